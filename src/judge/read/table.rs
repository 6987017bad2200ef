//! The rows under a header, read by position. A row may have any length, and any number of lines.

use super::causes::{TOO_WIDE, UNCLOSED};
use super::context::Context;
use super::csv::{State, cell_length, split};
use super::header::Header;
use super::line::{Cell, Line};
use crate::error::{Error, Result};
use crate::text::number::{Fault, parse};
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub struct Table {
    pub header: Header,
    pub delimiter: u8,
    /// The column and the state in which an unfinished row goes on.
    pub rest: Option<(usize, State)>,
    /// The line of a quote that is still open, and the error if it stays so.
    pub unclosed: Option<(u64, Error)>,
    is_noted: bool,
}

impl Table {
    pub fn under(header: Header) -> Option<Self> {
        Some(Self { header, delimiter: header.delimiter?, rest: None, unclosed: None, is_noted: false })
    }

    /// The column, the start and the state of the last cell in some more of a row.
    fn last_cell(&self, text: &[u8]) -> (usize, usize, State) {
        let (first, state) = self.rest.unwrap_or_default();
        let cells = split(text, self.delimiter, state);
        let (start, _, state) = cells[cells.len() - 1];
        (first + cells.len() - 1, start, state)
    }

    /// Where the row goes on after this line, if it does.
    pub fn rest_after(&self, line: &Line) -> Option<(usize, State)> {
        let (column, _, state) = self.last_cell(line.source);
        let is_text = !line.end.is_ascii() && !self.header.has_unicode_end && column < self.header.columns;
        match state {
            _ if line.end.is_empty() => Some((column, state)),
            _ if self.header.holds_value(column) => None,
            State::Quoted => Some((column, state)),
            State::Start | State::Plain if is_text => Some((column, State::Plain)),
            _ => None,
        }
    }

    /// Whether a line under the header is its first row, and not a rule, a count or another label.
    pub fn starts_with(&self, line: &Line, arity: usize) -> bool {
        let mut cells = line.columns(self.delimiter, State::Start).into_iter().chain(line.words.clone());
        line.is_whole() && line.has(self.delimiter) && cells.any(|cell| parse(cell) != Err(Fault::NotANumber))
            || self.header.columns > arity && self.rest_after(line).is_some()
    }

    /// Where to cut a long row, so that no value, character or line end is split.
    pub fn piece_length(&self, window: &[u8]) -> usize {
        let ((column, start, _), latest) = (self.last_cell(window), window.len() - 2);
        let character_start = (latest - 3..=latest).rfind(|&at| window[at] >> 6 != 0b10);
        if self.header.holds_value(column) { start } else { character_start.unwrap_or(latest) }
    }

    /// Follows a quote from line to line. A stray one would swallow rows, up to the next quote.
    fn follow_quote(&mut self, row: &Line, context: &mut Context) -> Result<()> {
        let (length, state) = cell_length(row.source, self.delimiter, self.rest.unwrap_or_default().1);
        let closed = self.unclosed.take_if(|_| length < row.source.len() || state != State::Quoted);
        if let Some((line, error)) = closed.filter(|(line, _)| *line < row.start.line) {
            if state == State::Spoilt {
                return Err(error);
            } else if !std::mem::replace(&mut self.is_noted, true) {
                context.note(line, format!("A quoted cell runs from here to line {}.", row.start.line));
            }
        }
        if self.last_cell(row.source).2 == State::Quoted {
            let rest = self.rest_after(row);
            let (_, error) = self.unclosed.get_or_insert_with(|| (row.start.line, row.blame(UNCLOSED)));
            rest.ok_or_else(|| error.clone())?;
        }
        Ok(())
    }

    /// The cells of a row, or of a part of one, that hold its case, in the order written.
    pub fn pick<'a>(&mut self, row: &Line<'a>, context: &mut Context) -> Result<Vec<Cell<'a>>> {
        self.follow_quote(row, context)?;
        let (header, (first, state), rest) =
            (self.header, self.rest.unwrap_or_default(), self.rest_after(row));
        let mut columns = row.columns(self.delimiter, state);
        // A program gives every row all of the columns, and a value in its place.
        let has_values =
            |row: &[Cell]| header.fields.iter().all(|&at| row.get(at).is_some_and(|c| parse(c).is_ok()));
        let (is_full, quotes) = (
            columns.len() == header.columns && !header.is_typed,
            row.text.iter().filter(|&&glyph| glyph == b'"'),
        );
        if self.rest.or(rest).is_none() && !(is_full && has_values(&columns)) && quotes.count() % 2 == 0 {
            let typed = row.typed_columns(self.delimiter);
            columns =
                if !is_full || typed.len() <= header.columns && has_values(&typed) { typed } else { columns };
        }
        self.rest = rest;
        // What follows a Markdown row's last bar is no column.
        let width = if self.delimiter == b'|' { header.named } else { header.columns };
        if let Some(extra) = columns.iter().skip(width.saturating_sub(first)).find(|cell| !cell.is_empty()) {
            return Err(row.blame(TOO_WIDE).at(row.place(extra)));
        }
        let (due, info) = (first..rest.map_or(usize::MAX, |(column, _)| column), context.info);
        let fields = (0..info.arity()).map(|index| index ^ usize::from(header.is_reversed()));
        let cells = fields.filter(|&field| due.contains(&header.fields[field])).map(|field| {
            let cell = columns.get(header.fields[field] - first).filter(|cell| !cell.is_empty());
            cell.copied().ok_or_else(|| row.missing(info.fields[field].name))
        });
        row.without_decimal_comma(cells.collect::<Result<_>>()?, info.arity())
    }
}
