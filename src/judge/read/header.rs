//! A table's header: which column holds which field, and how a row is read by position.

use super::line::{Cell, Line, unquoted};
use super::names::is_second_first;
use crate::error::{Result, refusal};
use crate::games::solve::Info;
use serde::{Deserialize, Serialize};

/// A long column is cut this many glyphs short, since the last could be part of a character or entity.
const MARGIN: usize = 16;

#[derive(Serialize, Deserialize)]
pub struct Header {
    /// The column of each field.
    columns: Vec<usize>,
    /// The columns up to the last that has a name.
    pub width: usize,
    pub delimiter: Option<u8>,
    /// Where the next piece of a long row starts.
    column: usize,
    in_quotes: bool,
}

impl Header {
    /// A header has each field's name in a column of its own, among any others, or has just two
    /// names of one pattern. Anything looser would take sentences for headers.
    pub fn recognise(line: &Line, cells: &[Cell], info: &Info) -> Option<Self> {
        let delimiter = line.delimiter();
        let names = delimiter.map_or_else(|| cells.to_vec(), |delimiter| line.columns(delimiter, &mut false));
        let named: Vec<usize> = (0..names.len()).filter(|&column| !names[column].is_empty()).collect();
        let text = |column: usize| line.text(&names[column]);
        let width = named.last()? + 1;
        if let [left, right] = named[..]
            && info.arity() == 2
            && let Some(is_reversed) = is_second_first(text(left), text(right), info)
        {
            let columns = if is_reversed { vec![right, left] } else { vec![left, right] };
            return Some(Self { columns, width, delimiter, column: 0, in_quotes: false });
        }
        if named.len() != info.arity() && delimiter.is_none()
            || cells.iter().any(|cell| line.number(cell).is_ok())
        {
            return None;
        }
        let mut columns = Vec::new();
        for field in info.fields {
            let mut found =
                (0..width).filter(|&column| text(column).eq_ignore_ascii_case(field.name.as_bytes()));
            columns.push(found.next().filter(|_| found.next().is_none())?);
        }
        Some(Self { columns, width, delimiter, column: 0, in_quotes: false })
    }

    pub fn arity(&self) -> usize {
        self.columns.len()
    }

    pub fn is_reversed(&self) -> bool {
        !self.columns.is_sorted()
    }

    /// What a note on the header should add.
    pub fn remark(&self) -> &'static str {
        if self.is_reversed() { " Values are read in the header's order." } else { "" }
    }

    pub fn holds_value(&self, column: usize) -> bool {
        self.columns[0] == column || self.columns[self.arity() - 1] == column
    }

    pub fn has_other_columns(&self) -> bool {
        self.width > self.arity()
    }

    pub fn delimits(&self, row: &Line) -> bool {
        self.delimiter.is_some_and(|delimiter| row.has(delimiter))
    }

    /// Where to cut a long row: after a column, or inside one that holds no value.
    pub fn piece_length(&self, glyphs: &[u8]) -> Option<usize> {
        let last = unquoted(glyphs, self.delimiter?, &mut self.in_quotes.clone()).last();
        last.map(|at| at + 1).or(glyphs.len().checked_sub(MARGIN).filter(|_| !self.holds_value(self.column)))
    }

    /// The cells of a row, or of a piece of one, that hold its case, in the order written.
    pub fn pick(&mut self, row: &Line, info: &Info) -> Result<Vec<Cell>> {
        let columns = row.columns(self.delimiter.unwrap_or(b','), &mut self.in_quotes);
        if row.is_last && self.in_quotes {
            return Err(
                row.blame(refusal!(BadRow, "A quote in this row is not closed. Keep each row on one line."))
            );
        }
        let first = self.column;
        self.column = if row.is_last { 0 } else { first + columns.len() - 1 };
        if let Some(surplus) =
            columns.iter().skip(self.width.saturating_sub(first)).find(|cell| !cell.is_empty())
        {
            let found = row.quote(surplus);
            let error = refusal!(
                BadRow,
                "{found} is beyond the header's last column. Remove it, or name its column."
            );
            return Err(error.at(row.place(surplus)));
        }
        let due = first..if row.is_last { usize::MAX } else { self.column };
        let fields = (0..self.arity()).map(|i| i ^ usize::from(self.is_reversed()));
        let cell_of = |field: usize| {
            let cell = columns.get(self.columns[field] - first).filter(|cell| !cell.is_empty());
            cell.cloned().ok_or_else(|| row.missing(info.fields[field].name))
        };
        fields.filter(|&field| due.contains(&self.columns[field])).map(cell_of).collect()
    }
}
