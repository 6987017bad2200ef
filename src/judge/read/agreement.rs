//! The property that the tests and the fuzzer share.

use super::context::{Note, Settings};
use super::reader::Reader;
use crate::error::Result;
use crate::games::GAMES;
use crate::games::solve::Info;

/// Each case's line and values, and the notes.
pub type Reading = Result<(Vec<(u64, Vec<u64>)>, Vec<Note>)>;

/// Reads in chunks, saving and loading the reader between them as a stream does.
pub fn read_in_chunks(info: &Info, text: &[u8], settings: Settings, size: usize, fast: bool) -> Reading {
    let mut reader = Reader::for_stream(settings);
    let (mut cases, mut notes) = (Vec::new(), Vec::new());
    for (chunk, is_end) in text.chunks(size).map(|chunk| (chunk, false)).chain([(&[][..], true)]) {
        reader = Reader::load(&reader.save());
        reader.cursor.fast.is_off = !fast;
        notes.extend(reader.read(info, &chunk, is_end, &mut |block| {
            assert_eq!(block.before, cases.len() as u64);
            assert!(!block.values.contains(&0));
            cases.extend((0..block.len()).map(|index| (block.line(index), block.case(index).to_vec())));
            Ok(())
        })?);
    }
    Ok((cases, notes))
}

/// The phases alone give the same cases, notes and errors as with the fast paths, in any chunks.
pub fn assert_readers_agree(text: &[u8], chunk_size: usize) {
    for info in GAMES.iter().map(|game| game.info()) {
        for (count_line, strict) in [(None, false), (Some(true), false), (Some(false), false), (None, true)] {
            let settings = Settings { count_line, strict, ..Settings::default() };
            let expected = read_in_chunks(info, text, settings, usize::MAX, false);
            for size in [usize::MAX, chunk_size] {
                let found = read_in_chunks(info, text, settings, size, true);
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
