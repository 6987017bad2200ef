//! One line of text: its cells, and their places and quotations for messages.

pub mod csv;
pub mod headings;
pub mod labels;

use crate::error::{Error, ErrorKind, Place, Result, refusal};
use crate::text::glyphs::{CONTROL, OTHER, UNREADABLE, is_plain, reduce};
use crate::text::lines::place_after;
use crate::text::number::{Fault, is_grouped, parse, with_marks_swapped};
use crate::wording::quoted;
use std::borrow::Cow;
use std::fmt::Display;
use std::ops::Range;

/// What may stand between the cells of a row, the surest first. With none, white space does.
pub const DELIMITERS: [u8; 4] = *b"\t;|,";

/// A slice of a line's `text`, from which the line can tell its place and how it was written.
pub type Cell<'a> = &'a [u8];

/// A place in a text, and its offset in the text as UTF-8.
#[derive(Clone, Copy)]
pub struct Position {
    pub offset: usize,
    pub place: Place,
}

/// A line, a piece of a long one, or a CSV record.
#[derive(Clone)]
pub struct Line<'a> {
    pub source: &'a [u8],
    pub start: Place,
    /// The source as glyphs.
    pub text: Cow<'a, [u8]>,
    /// Where each glyph starts in the source. Empty if each byte is its own glyph.
    offsets: Vec<usize>,
}

#[inline(never)]
pub fn trim<'a>(cell: Cell<'a>, unwanted: &[u8]) -> Cell<'a> {
    let is_unwanted = |glyph: &&u8| unwanted.iter().any(|mark| mark == *glyph);
    let rest = &cell[cell.iter().take_while(is_unwanted).count()..];
    &rest[..rest.len() - rest.iter().rev().take_while(is_unwanted).count()]
}

/// A cell without its spaces and quotes, or the `="…"` that keeps a spreadsheet from rounding it.
#[inline(never)]
pub fn unwrapped(cell: Cell) -> Cell {
    match trim(cell, b" \t\"'`") {
        [b'=', b'"', inner @ ..] => trim(inner, b"\""),
        bare => bare,
    }
}

/// What stands between separators of any kind.
pub fn words_of(text: Cell<'_>) -> impl Iterator<Item = Cell<'_>> {
    let words = text.split(|glyph| b" \t,;|\"`".contains(glyph));
    words.map(|word| trim(word, b"'()[]=")).filter(|word| !word.is_empty())
}

/// A printed tuple or array, such as "(2, 4),", without its brackets. Those of a name such as "A (hp)" stay.
fn without_brackets(text: Cell) -> Cell {
    let bare = trim(text, b" \t");
    let inside = trim(bare.strip_suffix(b",").unwrap_or(bare), b"()[] ");
    let is_bracketed = matches!(bare, [b'(' | b'[', ..] | [.., b')' | b']']);
    let has_names = inside.iter().any(|glyph| glyph.is_ascii_alphabetic() || *glyph == OTHER);
    let has_own_brackets = has_names && inside.iter().any(|glyph| b"()[]".contains(glyph));
    if is_bracketed && !has_own_brackets { inside } else { text }
}

#[cold]
fn not_text(what: &str, place: Place) -> Error {
    refusal!(NotText, "{what}, so this is not UTF-8 text. Save it as text or CSV, in UTF-8.").at(place)
}

impl<'a> Line<'a> {
    /// A control character is refused.
    pub fn new(source: &'a [u8], start: Place) -> Result<Self> {
        let line = Self::of_any_text(source, start);
        match line.text.iter().position(|&glyph| glyph == CONTROL) {
            Some(at) => Err(not_text("There is a control character", line.place(&line.text[at..]))),
            None => Ok(line),
        }
    }

    pub fn of_any_text(source: &'a [u8], start: Place) -> Self {
        if is_plain(source) {
            return Self { source, start, text: source.into(), offsets: Vec::new() };
        }
        let (text, offsets) = reduce(source);
        Self { source, start, text: text.into(), offsets }
    }

    pub fn has_unreadable(&self) -> bool {
        self.has(UNREADABLE)
    }

    /// Refuses a cell whose bytes are not UTF-8.
    pub fn ensure_readable(&self, cell: Cell) -> Result<()> {
        match cell.iter().position(|&glyph| glyph == UNREADABLE) {
            Some(at) => Err(not_text("There is a byte of another encoding", self.place(&cell[at..]))),
            None => Ok(()),
        }
    }

    #[inline(never)]
    pub fn has(&self, glyph: u8) -> bool {
        self.text.contains(&glyph)
    }

    pub fn words(&self) -> impl Iterator<Item = Cell<'_>> {
        words_of(&self.text)
    }

    /// Between delimiters a cell may be empty. Between spaces it never is.
    #[inline(never)]
    pub fn cells(&self, delimiter: Option<u8>) -> Vec<Cell<'_>> {
        match delimiter {
            Some(delimiter) => self.written_cells(delimiter).into_iter().map(unwrapped).collect(),
            None => self.spaced_cells(),
        }
    }

    /// The cells with their spaces and quotes.
    pub fn written_cells(&self, delimiter: u8) -> Vec<Cell<'_>> {
        let text = if delimiter == b',' { without_brackets(&self.text) } else { &self.text };
        let mut is_escaped = false;
        let cells = text.split(|&glyph| {
            let ends_cell = glyph == delimiter && !is_escaped;
            // Between bars there are no quotes, and a backslash escapes a bar.
            if delimiter == b'|' {
                is_escaped = glyph == b'\\' && !is_escaped;
            } else if glyph == b'"' {
                is_escaped = !is_escaped;
            }
            ends_cell
        });
        cells.collect()
    }

    fn spaced_cells(&self) -> Vec<Cell<'_>> {
        let mut cells = Vec::new();
        let mut in_quotes = false;
        for part in self.text.split(|glyph| b"\t|\"`".contains(glyph)) {
            in_quotes ^= self.text[..self.index(part)].ends_with(b"\"");
            let opens_formula = self.text[self.index(part) + part.len()..].starts_with(b"\"");
            let part = trim(part, if opens_formula { b" =" } else { b" " });
            // Spaces mark thousands in quotes, and no-break spaces do between tabs.
            if is_grouped(part, b' ') && (in_quotes || self.has(b'\t') && !self.written(part).contains(&b' '))
            {
                cells.push(part);
            } else {
                cells.extend(
                    part.split(|&glyph| glyph == b' ').map(unwrapped).filter(|cell| !cell.is_empty()),
                );
            }
        }
        cells
    }

    /// The cells that have something in them.
    #[inline(never)]
    pub fn filled_cells(&self, delimiter: Option<u8>) -> Vec<Cell<'_>> {
        self.cells(delimiter).into_iter().filter(|cell| !cell.is_empty()).collect()
    }

    pub fn index(&self, cell: Cell) -> usize {
        cell.as_ptr().addr() - self.text.as_ptr().addr()
    }

    /// Where a glyph starts in the source.
    pub fn offset(&self, index: usize) -> usize {
        self.offsets.get(index).copied().unwrap_or(index)
    }

    /// The glyphs of some bytes of the source.
    pub fn glyphs_of(&self, bytes: Range<usize>) -> Cell<'_> {
        let index =
            |byte| if self.offsets.is_empty() { byte } else { self.offsets.partition_point(|&at| at < byte) };
        &self.text[index(bytes.start)..index(bytes.end)]
    }

    /// What stands between two cells.
    pub fn between(&self, before: Cell, after: Cell) -> Cell<'_> {
        &self.text[self.index(before) + before.len()..self.index(after)]
    }

    #[inline(never)]
    pub fn written(&self, cell: Cell) -> &'a [u8] {
        &self.source[self.offset(self.index(cell))..self.offset(self.index(cell) + cell.len())]
    }

    pub fn quote(&self, cell: Cell) -> String {
        quoted(self.written(cell.trim_ascii()))
    }

    #[inline(never)]
    pub fn place(&self, cell: Cell) -> Place {
        place_after(self.start, &self.source[..self.offset(self.index(cell.trim_ascii_start()))])
    }

    /// The cell's value, which must be at least `least`. Between semicolons, a comma is a decimal mark.
    pub fn value(&self, cell: Cell, delimiter: Option<u8>, name: &dyn Display, least: u64) -> Result<u64> {
        self.ensure_readable(cell)?;
        let swapped =
            || Some(parse(&with_marks_swapped(cell))).filter(|value| *value != Err(Fault::NotANumber));
        let value = match parse(cell) {
            value if delimiter == Some(b';') && cell.contains(&b',') => swapped().unwrap_or(value),
            // Elsewhere a decimal comma is not read, but it can still tell the cause.
            value @ Err(Fault::NotANumber) => swapped().filter(|value| value.is_err()).unwrap_or(value),
            value => value,
        };
        let value = value.and_then(|value| if value < least { Err(Fault::Zero) } else { Ok(value) });
        value.map_err(|fault| fault.refusal(name, self.written(cell), least, u64::MAX).at(self.place(cell)))
    }

    /// With no header, a plain space in a cell could as well part two values, or a count from a value.
    pub fn ensure_one_value(&self, cell: Cell, delimiter: Option<u8>) -> Result<()> {
        let is_quoted = self.text[..self.index(cell)].ends_with(b"\"");
        if is_quoted
            || !matches!(delimiter, Some(b',' | b'\t'))
            || !self.written(cell).contains(&b' ')
            || parse(cell).is_err()
        {
            return Ok(());
        }
        Err(self.refuse(
            ErrorKind::Ambiguous,
            "has a space that could mark thousands, or part two values. Write plain digits.",
        ))
    }

    /// Refuses a row that has no value for the field called `name`.
    pub fn lacks(&self, name: &str) -> Error {
        self.refuse(ErrorKind::BadRow, &format!("has no {name}. Add it, or remove the line."))
    }

    /// Refuses the line as a whole. The cause follows its text.
    #[cold]
    pub fn refuse(&self, code: ErrorKind, cause: &str) -> Error {
        Error::new(code, format_args!("{} {cause}", self.quote(&self.text))).at(self.place(&self.text))
    }
}
