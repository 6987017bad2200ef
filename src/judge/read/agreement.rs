//! The property that the tests and the fuzzer share.

use super::{Note, ReadOptions, Reader};
use crate::error::Result;
use crate::games::Game;
use crate::games::solve::Info;
use crate::judge::append::Sheet;

#[derive(Debug, PartialEq)]
pub struct Reading {
    /// The line and the values of each.
    pub cases: Vec<(u64, Vec<u64>)>,
    notes: Vec<Note>,
    sheet: Option<Sheet>,
}

pub fn read_in_chunks(
    info: &'static Info,
    text: &[u8],
    options: &ReadOptions,
    size: usize,
    has_fast_paths: bool,
) -> Result<Reading> {
    let mut reader = Reader::for_whole(info, &text, options);
    reader.has_fast_paths = has_fast_paths;
    let mut cases = Vec::new();
    let mut notes = Vec::new();
    for (chunk, is_end) in text.chunks(size).map(|chunk| (chunk, false)).chain([(&[][..], true)]) {
        notes.extend(reader.read(&chunk, is_end, &mut |block| {
            assert_eq!(block.before, cases.len() as u64);
            assert!(!block.values.contains(&0));
            cases.extend((0..block.len()).map(|index| (block.line(index), block.case(index).to_vec())));
            Ok(())
        })?);
    }
    Ok(Reading { cases, notes, sheet: reader.take_sheet() })
}

/// The parsers alone give the same cases, notes, errors and table as with the fast paths, in any chunks.
pub fn assert_readers_agree(text: &[u8], chunk_size: usize) {
    let ways = [
        ReadOptions::default(),
        ReadOptions { append: true, ..ReadOptions::default() },
        ReadOptions { count_line: Some(true), ..ReadOptions::default() },
        ReadOptions { count_line: Some(false), ..ReadOptions::default() },
        ReadOptions { strict: true, ..ReadOptions::default() },
    ];
    for info in Game::ALL.iter().map(|game| game.info()) {
        for options in &ways {
            let expected = read_in_chunks(info, text, options, usize::MAX, false);
            for size in [usize::MAX, chunk_size] {
                let found = read_in_chunks(info, text, options, size, true);
                let shown = || String::from_utf8_lossy(text);
                assert_eq!(found, expected, "{} in chunks of {size}: {:?}", info.id, shown());
            }
            if let Ok(Reading { cases, sheet: Some(sheet), .. }) = expected {
                assert_length_is_known(info, text, &sheet, cases.len());
            }
        }
    }
}

fn assert_length_is_known(info: &Info, text: &[u8], sheet: &Sheet, cases: usize) {
    let mut written = 0;
    sheet.write(info, &text, &vec![true; cases], &mut |chunk| written += chunk.len());
    assert_eq!(written, sheet.length_without_verdicts(info) + cases * info.verdict(true).len());
}
