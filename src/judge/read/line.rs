//! One line of text, and how it splits into cells.

use crate::error::{Error, Place, Result, refusal};
use crate::text::glyphs::{Glyphs, character_count};
use crate::text::number::{self, Fault, is_grouped};
use crate::wording::quoted;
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
    /// False for a piece that more of its line follows.
    pub is_last: bool,
}

pub fn is_separator(glyph: u8) -> bool {
    matches!(glyph, b' ' | b'\t' | b',' | b';' | b'|' | b'"' | b'`')
}

/// No mark is a digit, and most glyphs are.
fn is_one_of(glyph: u8, marks: &[u8]) -> bool {
    !glyph.is_ascii_digit() && marks.contains(&glyph)
}

/// Where `delimiter` stands outside quotes.
pub fn unquoted(glyphs: &[u8], delimiter: u8, in_quotes: &mut bool) -> impl Iterator<Item = usize> {
    (0..glyphs.len()).filter(move |&at| {
        *in_quotes ^= glyphs[at] == b'"';
        glyphs[at] == delimiter && !*in_quotes
    })
}

impl Line<'_> {
    pub fn is_whole(&self) -> bool {
        self.is_last && self.start.column == 1
    }

    pub fn all(&self) -> Cell {
        0..self.glyphs.ascii.len()
    }

    pub fn text(&self, cell: &Cell) -> &[u8] {
        &self.glyphs.ascii[cell.clone()]
    }

    /// What stands between two cells.
    pub fn gap(&self, before: &Cell, after: &Cell) -> &[u8] {
        self.text(&(before.end..after.start))
    }

    pub fn has(&self, glyph: u8) -> bool {
        self.glyphs.ascii.contains(&glyph)
    }

    pub fn written(&self, cell: &Cell) -> &[u8] {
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

    /// The error for a row that lacks the value called `name`.
    pub fn missing(&self, name: &str) -> Error {
        let found = self.quote(&self.all());
        self.blame(refusal!(BadRow, "The row {found} has no {name}. Fill it in, or remove the row."))
    }

    pub fn is_code_fence(&self) -> bool {
        let text = self.glyphs.ascii.trim_ascii();
        self.is_whole()
            && text.len() >= 3
            && b"`~".contains(&text[0])
            && text.iter().all(|&glyph| glyph == text[0])
    }

    pub fn delimiter(&self) -> Option<u8> {
        DELIMITERS.iter().copied().find(|&delimiter| self.has(delimiter))
    }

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
    /// `in_quotes` is carried from one piece of a row to the next.
    pub fn columns(&self, delimiter: u8, in_quotes: &mut bool) -> Vec<Cell> {
        let (mut columns, mut start) = (Vec::new(), 0);
        for end in unquoted(&self.glyphs.ascii, delimiter, in_quotes).chain([self.all().end]) {
            columns.push(self.trimmed(start..end, b" \t\"'`"));
            start = end + 1;
        }
        columns
    }

    /// The columns that have something in them, or the words of a line with no delimiter.
    pub fn names(&self, cells: &[Cell]) -> Vec<Cell> {
        let mut names =
            self.delimiter().map_or_else(|| cells.to_vec(), |mark| self.columns(mark, &mut false));
        names.retain(|name| !name.is_empty());
        names
    }

    /// Splits the line at every separator, but keeps a number's thousands together where quotes or
    /// another delimiter show that they are one cell. Where nothing shows it, `join_thousands`
    /// decides. Returns the first cell that it decided.
    pub fn split(&self, join_thousands: bool, cells: &mut Vec<Cell>) -> Option<Cell> {
        cells.clear();
        let mut decided = None;
        let has_semicolon = self.is_whole() && self.has(b';');
        let is_delimited = has_semicolon || self.has(b'\t') || self.has(b'|');
        let (mut in_quotes, body) = (false, self.without_brackets());
        for part in self.parts(body.clone(), b"\t;|\"`") {
            in_quotes ^= self.glyphs.ascii[..part.start].ends_with(b"\"");
            let part = self.trimmed(part, b" ");
            // Between tabs, a spreadsheet marks thousands with no-break spaces.
            let is_cell =
                || in_quotes || has_semicolon || self.has(b'\t') && !self.written(&part).contains(&b' ');
            if self.is_whole() && is_grouped(self.text(&part), b' ') && is_cell() {
                cells.push(part);
                continue;
            }
            for word in self.parts(part, b" ").map(|word| self.trimmed(word, b",'")) {
                // Brackets hold a list, so not one number.
                let may_be_one = self.is_whole() && (word != body || body == self.all());
                let has_thousands = may_be_one && is_grouped(self.text(&word), b',');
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
            Ambiguous,
            "{found} could be one number or several. Remove its commas, or put spaces after them."
        );
        Err(error.at(self.place(open)))
    }

    /// Refuses a comma that is the decimal mark of a value such as "1,23457E+11". A program writes two
    /// digits of exponent, and one before its point, so only such a value, ending a case of two, can follow
    /// a separator.
    pub fn refuse_decimal_comma(&self, cells: &[Cell], arity: usize) -> Result<()> {
        let Some([whole, rest]) = cells.array_windows().find(|[whole, rest]| {
            let places = self.text(rest).iter().take_while(|glyph| glyph.is_ascii_digit()).count();
            matches!(self.text(whole), [b'0'..=b'9'])
                && self.gap(whole, rest) == b","
                && matches!(self.text(rest)[places..], [b'e' | b'E', b'+' | b'-', _, _, ..])
                && (places > 1 || places == 1 && cells.len() != arity)
        }) else {
            return Ok(());
        };
        let found = self.quote(&(whole.start..rest.end));
        let error = refusal!(
            InvalidValue,
            "{found} looks like one number with a decimal comma, rounded by a spreadsheet. Write out all its digits."
        );
        Err(error.at(self.place(whole)))
    }

    /// Drops the brackets around a printed tuple or list, such as "(2, 4),".
    fn without_brackets(&self) -> Cell {
        let line = self.trimmed(self.all(), b" \t,");
        match self.text(&line) {
            [b'(', inner @ .., b')'] | [b'[', inner @ .., b']'] if inner.contains(&b',') => {
                self.trimmed(line.start + 1..line.end - 1, b" ,")
            }
            _ => self.all(),
        }
    }
}
