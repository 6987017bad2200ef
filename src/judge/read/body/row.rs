//! One row of a table or a list, set against the columns.

use super::quotes::{has_open_quote, open_quote};
use crate::error::{Error, ErrorKind, Result};
use crate::judge::append::{Entry, Slot};
use crate::judge::read::cases::Cases;
use crate::judge::read::layout::columns::Columns;
use crate::judge::read::line::labels::{is_all_numbers, is_datum, is_rule};
use crate::judge::read::line::{Cell, Line};
use crate::wording::plural;

pub struct Row<'a> {
    pub line: &'a Line<'a>,
    pub cells: Vec<Cell<'a>>,
    pub columns: Columns,
}

impl<'a> Row<'a> {
    /// Whether the row is empty, is a line drawn across the table, or closes an array.
    pub fn is_filler(&self) -> bool {
        let line = self.line;
        // A writer quotes an empty cell that stands alone, so that it is not taken for a blank line.
        let is_empty = self.first_filled().is_none() && (self.cells.len() > 1 || !line.has(b'"'));
        let is_drawn = is_rule(line) && (line.has(b'+') || line.has(b'='));
        let closes_array =
            !self.columns.has_header && line.text.iter().all(|glyph| b"])}; \t".contains(glyph));
        is_empty || is_drawn || closes_array
    }

    pub fn first_filled(&self) -> Option<Cell<'a>> {
        self.cells.iter().copied().find(|cell| !cell.is_empty())
    }

    fn filled_cell(&self, column: usize) -> Option<Cell<'a>> {
        self.cells.get(column).copied().filter(|cell| !cell.is_empty())
    }

    pub fn value_cell(&self, field: usize) -> Option<Cell<'a>> {
        self.filled_cell(self.columns.fields[field])
    }

    /// Whether the row is under a header, and all of its value cells are empty.
    pub fn has_no_values(&self) -> bool {
        let Columns { has_header, is_wide, fields, .. } = self.columns;
        let is_valueless = fields.iter().all(|&column| self.filled_cell(column).is_none());
        has_header && is_valueless && (is_wide || self.first_filled().is_none())
    }

    /// The row's case. Its cells are read from left to right, so that faults are told in their order.
    pub fn case(&self, cases: &mut Cases) -> Result<[u64; 2]> {
        let Columns { delimiter, has_header, .. } = self.columns;
        let mut case = [0; 2];
        for &field in self.columns.fields_by_column() {
            let cell =
                self.value_cell(field).ok_or_else(|| self.line.lacks(cases.info.fields[field].name))?;
            if !has_header {
                self.line.ensure_one_value(cell, delimiter)?;
            }
            case[field] = cases.value(self.line, cell, delimiter, field)?;
        }
        self.ensure_no_cell_is_closed_up()?;
        self.ensure_only_values()?;
        Ok(case)
    }

    /// The line of the row's first value.
    pub fn case_line(&self) -> u64 {
        if self.columns.has_records {
            self.line.place(self.cells[self.columns.first_value()]).line
        } else {
            self.line.start.line
        }
    }

    /// Where a cell goes that is right of the header's last. The row starts at `offset`.
    pub fn slot(&self, offset: usize, entry: Entry) -> Slot {
        let line = self.line;
        let Columns { delimiter: Some(delimiter), width, .. } = self.columns else {
            return Slot { offset: offset + line.source.len(), padding: 0, entry };
        };
        // Any cells beyond the header's last are empty, so each has no delimiter but the one before it.
        let beyond = self.cells.len().saturating_sub(width);
        let delimiters = (0..line.text.len()).rev().filter(|&index| line.text[index] == delimiter);
        let end = delimiters.take(beyond).last().map_or(line.source.len(), |index| line.offset(index));
        Slot { offset: offset + end, padding: width.saturating_sub(self.cells.len()) as u32, entry }
    }

    /// Refuses a first row that also reads with its first cell as a row name, as R writes tables.
    pub fn ensure_no_row_name(&self) -> Result<()> {
        let Columns { delimiter, fields, width, has_header, .. } = self.columns;
        let has_one_more = has_header && delimiter != Some(b'|') && self.cells.len() == width + 1;
        if !has_one_more || !fields.iter().all(|&column| is_datum(self.cells[column + 1])) {
            return Ok(());
        }
        let cause = format!(
            "has one cell more than the header. If the first is a row number or a row name, add a name for it \
             at the header's start. {}",
            self.advice_on_extra_cell()
        );
        let extra = self.filled_cell(width).unwrap_or(&self.line.text);
        Err(self.line.refuse(ErrorKind::Ambiguous, &cause).at(self.line.place(extra)))
    }

    pub fn ensure_ends_with_header(&self) -> Result<()> {
        match self.cells.iter().skip(self.columns.width).find(|cell| !cell.is_empty()) {
            Some(extra) => Err(self.too_wide(extra)),
            None => Ok(()),
        }
    }

    /// Refuses a line of several words that lacks the table's delimiter. A remark in a column of its
    /// own is only a short row.
    pub fn ensure_is_delimited(&self, arity: usize) -> Result<()> {
        let line = self.line;
        let Some(delimiter) = self.columns.delimiter else { return Ok(()) };
        if self.cells.len() > 1 || self.columns.named == 1 {
            return Ok(());
        }
        let words = Vec::from_iter(line.words());
        let may_hold_case = words.windows(arity).any(|values| values.iter().all(|value| is_datum(value)));
        if words.len() < 2 || self.has_no_values() && !may_hold_case {
            return Ok(());
        }
        if has_open_quote(&line.text) {
            return Err(open_quote(line.start));
        }
        let mark = name_of(delimiter);
        let cause = if is_all_numbers(line) {
            format!("is one cell, since it has no {mark} as the lines above do. Put one between its values.")
        } else {
            format!("is no row, since it has no {mark}. Remove the line, or put one between its cells.")
        };
        Err(line.refuse(ErrorKind::BadRow, &cause))
    }

    /// Between spaces an empty cell leaves no trace, so nothing tells which one a short row lacks.
    fn ensure_no_cell_is_closed_up(&self) -> Result<()> {
        let Columns { delimiter, width, .. } = self.columns;
        if delimiter.is_some() || self.cells.len() >= width {
            return Ok(());
        }
        let cells = plural(self.cells.len() as u64, "cell");
        let cause = format!("has {cells}, where the header has {width}. Complete the row.");
        Err(self.line.refuse(ErrorKind::BadRow, &cause))
    }

    /// Only a header can make room for other cells.
    fn ensure_only_values(&self) -> Result<()> {
        if self.columns.is_wide {
            return Ok(());
        }
        let mut others = (0..self.cells.len()).filter(|column| !self.columns.fields.contains(column));
        match others.find_map(|column| self.filled_cell(column)) {
            Some(extra) => Err(self.too_wide(extra)),
            None => Ok(()),
        }
    }

    #[cold]
    fn too_wide(&self, extra: Cell) -> Error {
        let cause = if self.columns.has_header {
            format!("has more cells than the header. {}", self.advice_on_extra_cell())
        } else {
            "has too many values for a list. Write one case a line, and nothing else.".into()
        };
        self.line.refuse(ErrorKind::BadRow, &cause).at(self.line.place(extra))
    }

    fn advice_on_extra_cell(&self) -> String {
        match self.columns.delimiter {
            None => {
                "If a value has a thousands mark, write plain digits. Remove any other extra cell.".into()
            }
            Some(b'|') => "If a cell has a bar in it, write that as \\|. Remove any other extra cell.".into(),
            Some(delimiter) => {
                let mark = name_of(delimiter);
                format!("If a cell has a {mark} in it, put that cell in quotes. Remove any other extra cell.")
            }
        }
    }
}

fn name_of(delimiter: u8) -> &'static str {
    match delimiter {
        b'\t' => "tab",
        b';' => "semicolon",
        b'|' => "bar",
        _ => "comma",
    }
}
