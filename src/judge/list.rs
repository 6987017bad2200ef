//! The cases of a text, each with its number and line.

use super::fixes::with_fixes;
use super::read::{ReadOptions, Reader};
use crate::error::{Result, refusal};
use crate::games::Rulebook;
use crate::text::chunks::Text;
use crate::wording::as_number;
use serde::Serialize;
use std::ops::Range;

/// The most cases that one call turns into objects.
pub const MOST_LISTED: u64 = 1_000_000;

#[derive(Debug, PartialEq, Serialize)]
pub struct Case {
    #[serde(serialize_with = "as_number")]
    pub case: u64,
    #[serde(serialize_with = "as_number")]
    pub line: u64,
    pub values: Vec<u64>,
}

/// Passes on the cases that follow `window.start` others, up to case number `window.end`. The whole
/// text is checked all the same.
pub fn list_cases(
    game: &dyn Rulebook,
    text: &dyn Text,
    options: &ReadOptions,
    window: Range<u64>,
    each: &mut dyn FnMut(Case),
) -> Result<()> {
    let read = Reader::read_whole(game.info(), text, options, &mut |block| {
        let end = window.end.min(block.before + block.len() as u64);
        if end.saturating_sub(window.start) > MOST_LISTED {
            return Err(refusal!(
                InvalidValue,
                "At most {MOST_LISTED} cases can be listed at once. Ask for fewer."
            ));
        }
        for before in window.start.max(block.before)..end {
            let index = (before - block.before) as usize;
            each(Case { case: before + 1, line: block.line(index), values: block.case(index).to_vec() });
        }
        Ok(())
    });
    read.map(drop).map_err(|error| with_fixes(error, game, text, options))
}
