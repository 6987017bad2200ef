//! The property that the tests and the fuzzer share.

use super::{Note, ReadOptions, Reader};
use crate::error::Result;
use crate::games::GAMES;
use crate::games::solve::Info;

/// Each case's line and values, and the notes.
pub type Reading = Result<(Vec<(u64, Vec<u64>)>, Vec<Note>)>;

pub fn read_in_chunks(
    info: &'static Info,
    text: &[u8],
    options: &ReadOptions,
    size: usize,
    fast: bool,
) -> Reading {
    let mut reader = Reader::for_stream(info, options.clone());
    reader.has_fast_paths = fast;
    let (mut cases, mut notes) = (Vec::new(), Vec::new());
    for (chunk, is_end) in text.chunks(size).map(|chunk| (chunk, false)).chain([(&[][..], true)]) {
        notes.extend(reader.read(&chunk, is_end, &mut |block| {
            assert_eq!(block.before, cases.len() as u64);
            assert!(!block.values.contains(&0));
            cases.extend((0..block.len()).map(|index| (block.line(index), block.case(index).to_vec())));
            Ok(())
        })?);
    }
    Ok((cases, notes))
}

/// The parsers alone give the same cases, notes and errors as with the fast paths, in any chunks.
pub fn assert_readers_agree(text: &[u8], chunk_size: usize) {
    for info in GAMES.iter().map(|game| game.info()) {
        for (count_line, strict) in [(None, false), (Some(true), false), (Some(false), false), (None, true)] {
            let options = ReadOptions { count_line, strict, ..ReadOptions::default() };
            let expected = read_in_chunks(info, text, &options, usize::MAX, false);
            for size in [usize::MAX, chunk_size] {
                let found = read_in_chunks(info, text, &options, size, true);
                assert_eq!(
                    found,
                    expected,
                    "{} in chunks of {size}: {:?}",
                    info.id,
                    String::from_utf8_lossy(text)
                );
            }
        }
    }
}
