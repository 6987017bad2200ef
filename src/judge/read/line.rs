//! One line of text, and how it splits into cells.

use super::glyphs::{Glyphs, character_count};
use super::number::{self, Fault, is_grouped};
use crate::error::{Error, Place, Result, quoted, refusal};
use std::fmt::Display;
use std::ops::Range;

/// A stretch of a line's glyphs.
pub type Cell = Range<usize>;

/// What may stand between the columns of a table, the surest first.
const DELIMITERS: &[u8] = b"\t;|,";

/// A line, or one piece of a line that is too long to hold.
pub struct Line<'a> {
    pub source: &'a [u8],
    pub glyphs: &'a Glyphs,
    pub start: Place,
    pub is_whole: bool,
}

pub fn is_separator(glyph: u8) -> bool {
    matches!(glyph, b' ' | b'\t' | b',' | b';' | b'|' | b'"' | b'`')
}

/// No mark is a digit, and most glyphs are.
#[inline(always)]
fn is_one_of(glyph: u8, marks: &[u8]) -> bool {
    !glyph.is_ascii_digit() && marks.contains(&glyph)
}

impl Line<'_> {
    pub fn all(&self) -> Cell {
        0..self.glyphs.ascii.len()
    }

    #[inline(always)]
    pub fn text(&self, cell: &Cell) -> &[u8] {
        &self.glyphs.ascii[cell.clone()]
    }

    pub fn has(&self, glyph: u8) -> bool {
        self.glyphs.ascii.contains(&glyph)
    }

    fn written(&self, cell: &Cell) -> &[u8] {
        &self.source[self.glyphs.offsets[cell.start]..self.glyphs.offsets[cell.end]]
    }

    pub fn quote(&self, cell: &Cell) -> String {
        quoted(self.written(&self.trimmed(cell.clone(), b" \t")))
    }

    pub fn place(&self, cell: &Cell) -> Place {
        let column = self.start.column + character_count(&self.source[..self.glyphs.offsets[cell.start]]);
        Place { column, ..self.start }
    }

    pub fn number(&self, cell: &Cell) -> std::result::Result<u64, Fault> {
        number::parse(self.text(cell))
    }

    /// The cell's value, which must be at least `least`.
    pub fn value(&self, cell: &Cell, name: &dyn Display, least: u64) -> Result<u64> {
        let value =
            self.number(cell).and_then(|value| if value < least { Err(Fault::Zero) } else { Ok(value) });
        value.map_err(|fault| fault.refusal(name, self.written(cell), least, u64::MAX).at(self.place(cell)))
    }

    /// Places an error at the line's first visible character.
    pub fn blame(&self, error: Error) -> Error {
        error.at(self.place(&self.trimmed(self.all(), b" \t")))
    }

    pub fn is_code_fence(&self) -> bool {
        let text = self.glyphs.ascii.trim_ascii();
        text.len() >= 3 && b"`~".contains(&text[0]) && text.iter().all(|&glyph| glyph == text[0])
    }

    pub fn delimiter(&self) -> Option<u8> {
        DELIMITERS.iter().copied().find(|&delimiter| self.has(delimiter))
    }

    #[inline(never)]
    fn trimmed(&self, mut cell: Cell, unwanted: &[u8]) -> Cell {
        while cell.start < cell.end && is_one_of(self.glyphs.ascii[cell.start], unwanted) {
            cell.start += 1;
        }
        while cell.start < cell.end && is_one_of(self.glyphs.ascii[cell.end - 1], unwanted) {
            cell.end -= 1;
        }
        cell
    }

    /// The parts of `cell` between any of `marks`, empty ones included.
    fn parts(&self, cell: Cell, marks: &'static [u8]) -> impl Iterator<Item = Cell> {
        let mut start = cell.start;
        std::iter::from_fn(move || {
            let mut part = start..start;
            while part.end < cell.end && !is_one_of(self.glyphs.ascii[part.end], marks) {
                part.end += 1;
            }
            start = part.end + 1;
            (part.start <= cell.end).then_some(part)
        })
    }

    /// The columns of a table's row by position, empty ones included, without their quotes.
    pub fn columns(&self, delimiter: u8) -> Vec<Cell> {
        let mut columns = Vec::new();
        let (mut start, mut in_quotes) = (0, false);
        for (at, &glyph) in self.glyphs.ascii.iter().enumerate() {
            in_quotes ^= glyph == b'"';
            if glyph == delimiter && !in_quotes {
                columns.push(start..at);
                start = at + 1;
            }
        }
        columns.push(start..self.all().end);
        columns.into_iter().map(|column| self.trimmed(column, b" \t\"'`")).collect()
    }

    /// Splits the line at every separator, but keeps a number's thousands together where quotes or
    /// another delimiter show that they are one cell. Where nothing shows it, `join_thousands`
    /// decides. Returns the first cell that it decided.
    #[inline(never)]
    pub fn split(&self, join_thousands: bool, cells: &mut Vec<Cell>) -> Option<Cell> {
        cells.clear();
        let mut decided = None;
        let has_semicolon = self.is_whole && self.has(b';');
        let is_delimited = has_semicolon || self.has(b'\t') || self.has(b'|');
        let mut in_quotes = false;
        for part in self.parts(self.without_brackets(), b"\t;|\"`") {
            in_quotes ^= self.glyphs.ascii[..part.start].ends_with(b"\"");
            let part = self.trimmed(part, b" ");
            if (in_quotes || has_semicolon) && self.is_whole && is_grouped(self.text(&part), b' ') {
                cells.push(part);
                continue;
            }
            for word in self.parts(part, b" ").map(|word| self.trimmed(word, b",'")) {
                let has_thousands =
                    self.is_whole && self.text(&word).contains(&b',') && is_grouped(self.text(&word), b',');
                let is_open = has_thousands && !in_quotes && !is_delimited;
                if is_open {
                    decided = decided.or(Some(word.clone()));
                }
                // Among semicolons a comma is a decimal mark, so it separates nothing.
                let stays_whole = if is_open { join_thousands } else { has_thousands || has_semicolon };
                let pieces = self.parts(word, if stays_whole { b"" } else { b"," });
                cells.extend(pieces.map(|piece| self.trimmed(piece, b"'")).filter(|piece| !piece.is_empty()));
            }
        }
        decided
    }

    /// Settles the commas that [`Self::split`] left open, as in "1,500", by which reading gives a
    /// number of cells that `fits`.
    pub fn settle_commas(
        &self,
        open: &Cell,
        cells: &mut Vec<Cell>,
        fits: &dyn Fn(usize) -> bool,
    ) -> Result<()> {
        if !fits(cells.len()) {
            self.split(true, cells);
        }
        if fits(cells.len()) {
            return Ok(());
        }
        let found = self.quote(open);
        let error = refusal!(
            AMBIGUOUS,
            "{found} could be one number or several. Remove its commas, or put spaces after them."
        );
        Err(error.at(self.place(open)))
    }

    /// Drops the brackets around a printed tuple or list, such as "(2, 4),".
    fn without_brackets(&self) -> Cell {
        let line = self.trimmed(self.all(), b" \t,");
        match self.text(&line) {
            [b'(', inner @ .., b')'] | [b'[', inner @ .., b']'] if inner.contains(&b',') => {
                line.start + 1..line.end - 1
            }
            _ => self.all(),
        }
    }
}
