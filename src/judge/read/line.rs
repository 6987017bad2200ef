//! One line of text, and its places and quotations for messages.

use super::causes::Cause;
use super::csv::DELIMITERS;
use crate::error::{Code, Error, Place, Result};
use crate::text::glyphs::{Glyphs, character_count};
use crate::text::number::{Fault, parse};
use crate::wording::quoted;
use std::fmt::Display;

/// A slice of a line's `text`, from which the line can tell its place and how it was written.
pub type Cell<'a> = &'a [u8];

/// A line, or one piece of a line that is too long to hold.
pub struct Line<'a> {
    pub source: &'a [u8],
    /// The line end, which is empty for a piece that more of its line follows.
    pub end: &'a [u8],
    pub start: Place,
    /// The source as glyphs, and where each starts in it.
    pub text: Cell<'a>,
    pub offsets: &'a [usize],
    /// The surest that it has of those that may part columns.
    pub delimiter: Option<u8>,
    /// What stands between separators, whatever they are.
    pub words: Vec<Cell<'a>>,
    /// The first word that was split at commas which could also mark thousands.
    pub open_commas: Option<Cell<'a>>,
}

pub fn trim<'a>(cell: Cell<'a>, unwanted: &[u8]) -> Cell<'a> {
    let is_unwanted = |glyph: &&u8| unwanted.iter().any(|mark| mark == *glyph);
    let rest = &cell[cell.iter().take_while(is_unwanted).count()..];
    &rest[..rest.len() - rest.iter().rev().take_while(is_unwanted).count()]
}

impl<'a> Line<'a> {
    pub fn new(source: &'a [u8], end: &'a [u8], start: Place, glyphs: &'a mut Glyphs) -> Self {
        glyphs.read(source);
        let Glyphs { ascii: text, offsets } = glyphs;
        let delimiter = DELIMITERS.into_iter().find(|delimiter| text.contains(delimiter));
        let line =
            Self { source, end, start, text, offsets, delimiter, words: Vec::new(), open_commas: None };
        let (words, open_commas) = line.split(false);
        Self { words, open_commas, ..line }
    }

    pub fn is_whole(&self) -> bool {
        !self.end.is_empty() && self.start.column == 1
    }

    pub fn has(&self, glyph: u8) -> bool {
        self.text.contains(&glyph)
    }

    pub fn index(&self, cell: Cell) -> usize {
        cell.as_ptr().addr() - self.text.as_ptr().addr()
    }

    /// From the start of one cell to the end of another.
    pub fn span(&self, first: Cell, last: Cell) -> Cell<'a> {
        &self.text[self.index(first)..self.index(last) + last.len()]
    }

    /// What stands between two cells.
    pub fn gap(&self, before: Cell, after: Cell) -> Cell<'a> {
        &self.text[self.index(before) + before.len()..self.index(after)]
    }

    pub fn written(&self, cell: Cell) -> &[u8] {
        &self.source[self.offsets[self.index(cell)]..self.offsets[self.index(cell) + cell.len()]]
    }

    pub fn quote(&self, cell: Cell) -> String {
        quoted(self.written(cell.trim_ascii()))
    }

    pub fn place(&self, cell: Cell) -> Place {
        let before = &self.source[..self.offsets[self.index(cell.trim_ascii())]];
        Place { column: self.start.column + character_count(before), ..self.start }
    }

    /// The cell's value, which must be at least `least`.
    pub fn value(&self, cell: Cell, name: &dyn Display, least: u64) -> Result<u64> {
        let value = parse(cell).and_then(|value| if value < least { Err(Fault::Zero) } else { Ok(value) });
        value.map_err(|fault| fault.refusal(name, self.written(cell), least, u64::MAX).at(self.place(cell)))
    }

    pub fn refuse(&self, cell: Cell, (code, words): Cause) -> Error {
        Error::new(code, format_args!("{} {words}", self.quote(cell))).at(self.place(cell))
    }

    /// Refuses the line as a whole.
    pub fn blame(&self, cause: Cause) -> Error {
        self.refuse(self.text, cause)
    }

    /// The error for a row or header that lacks the field called `name`.
    pub fn missing(&self, name: &str) -> Error {
        self.blame((Code::BadRow, &format!("has no {name}. Add it, or remove the line.")))
    }
}
