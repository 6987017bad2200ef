//! Splits a table's line into columns, by RFC 4180. The state is plain data, since a stream may stop
//! inside a cell.

use super::lanes::Lanes;
use super::line::{Cell, Line, trim};
use crate::text::lines::{first_line, line_end};
use serde::{Deserialize, Serialize};

/// What may stand between the columns of a table, the surest first.
pub const DELIMITERS: [u8; 4] = *b"\t;|,";

/// What may surround a name or a value in its cell.
const PADDING: &[u8] = b" \t\"'`";

/// Where in a cell the text has got to.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub enum State {
    #[default]
    Start,
    Plain,
    Quoted,
    Closed,
    /// Text has followed the closing quote, which no writer does.
    Spoilt,
    /// Markdown has no quotes, and escapes a bar.
    Escaped,
}

/// How far a cell goes before its delimiter or any line end, and its state there.
#[inline(always)]
pub fn cell_length(text: &[u8], delimiter: u8, mut state: State) -> (usize, State) {
    let mut at = 0;
    loop {
        if let (State::Plain | State::Quoted, Some(bytes)) = (state, text[at..].first_chunk()) {
            // No other byte changes these states, or starts a line end.
            at += Lanes::load(bytes).before_any([delimiter, b'"', b'\\', b'\n', b'\r', 0xc2, 0xe2]);
        }
        let Some(&byte) = text.get(at) else { return (at, state) };
        state = match (state, byte) {
            _ if line_end(&text[at..]).is_some() => return (at, state),
            (State::Quoted, b'"') => State::Closed,
            (State::Quoted, _) => State::Quoted,
            (State::Escaped, _) => State::Plain,
            _ if byte == delimiter => return (at, state),
            (_, b'\\') if delimiter == b'|' => State::Escaped,
            (State::Start | State::Closed, b'"') if delimiter != b'|' => State::Quoted,
            (State::Start | State::Closed, b' ') => state,
            (State::Closed | State::Spoilt, _) => State::Spoilt,
            _ => State::Plain,
        };
        at += 1;
    }
}

/// The start, the end and the last state of each cell, up to a line end that is not in quotes.
pub fn split(text: &[u8], delimiter: u8, state: State) -> Vec<(usize, usize, State)> {
    let mut cells = vec![(0, 0, state)];
    while let Some((_, end, state)) = cells.last_mut() {
        let length;
        (length, *state) = cell_length(&text[*end..], delimiter, *state);
        *end += length;
        match (text.get(*end), *end + 1) {
            (Some(_), next) if *state == State::Quoted => *end = next,
            (Some(&byte), next) if byte == delimiter => cells.push((next, next, State::Start)),
            _ => break,
        }
    }
    cells
}

/// The length of the first record and of its line end. A stray quote does not make it longer than a line.
pub fn first_record(text: &[u8], delimiter: u8) -> Option<(usize, usize)> {
    let cells = split(text, delimiter, State::Start);
    let (_, end, _) = cells[cells.len() - 1];
    let is_stray = cells.iter().any(|&(.., state)| state == State::Spoilt);
    if is_stray { first_line(text) } else { Some((end, line_end(&text[end..])?)) }
}

impl<'a> Line<'a> {
    /// The columns as a program writes them, without their padding.
    pub fn columns(&self, delimiter: u8, state: State) -> Vec<Cell<'a>> {
        let glyph = |byte: usize| self.offsets.partition_point(|&offset| offset < byte);
        let cells = split(self.source, delimiter, state).into_iter();
        cells.map(|(start, end, _)| trim(&self.text[glyph(start)..glyph(end)], PADDING)).collect()
    }

    /// The columns as a person types them: with quotes anywhere, and marks such as "，" and "“".
    pub fn typed_columns(&self, delimiter: u8) -> Vec<Cell<'a>> {
        let mut in_quotes = false;
        let columns = self.text.split(|&glyph| {
            in_quotes ^= glyph == b'"';
            glyph == delimiter && !in_quotes
        });
        columns.map(|column| trim(column, PADDING)).collect()
    }

    /// The columns that have something in them, or the words of a line with no delimiter.
    pub fn names(&self) -> Vec<Cell<'a>> {
        let names = self.delimiter.map_or_else(|| self.words.clone(), |mark| self.typed_columns(mark));
        names.into_iter().filter(|name| !name.is_empty()).collect()
    }
}
