//! Rows of one case each. The delimiter holds for every row, and a cell is one value.

use super::quotes::{ensure_no_ditto_mark, open_quote};
use super::row::Row;
use super::totals::{Totals, summary_label};
use super::values::early_output;
use crate::error::{Error, ErrorKind, Fix, Place, Result, refusal};
use crate::judge::append::Entry;
use crate::judge::read::cases::Cases;
use crate::judge::read::fast::Taken;
use crate::judge::read::layout::columns::Columns;
use crate::judge::read::line::csv::Csv;
use crate::judge::read::line::labels::{
    ensure_no_list_mark, has_digit, is_code_fence, is_output, is_row_count,
};
use crate::judge::read::line::{Line, Position, unwrapped};
use crate::text::lines::{first_line, line_count};

const LONGEST_ROW: usize = 1 << 20;

pub struct Table {
    pub columns: Columns,
    /// Set where rows are CSV records.
    csv: Option<Box<Csv>>,
    totals: Totals,
    pub noted_line_breaks: bool,
    pub is_fenced: bool,
}

impl Table {
    pub fn new(columns: Columns) -> Self {
        let csv = columns.delimiter.filter(|_| columns.has_records).map(Csv::new);
        Self { columns, csv, totals: Totals::default(), noted_line_breaks: false, is_fenced: false }
    }

    /// Takes one row, or returns `None` if it has not ended.
    pub fn read_row(
        &mut self,
        unread: &[u8],
        start: Position,
        is_end: bool,
        cases: &mut Cases,
    ) -> Result<Option<Taken>> {
        let window = &unread[..unread.len().min(LONGEST_ROW)];
        let is_record = self.csv.is_some() && !matches!(window[0], b'\n' | b'\r');
        let taken = if is_record {
            self.read_record(window, start, cases)?
        } else {
            self.read_line(window, start, cases)?
        };
        if taken.is_none() && (is_end || window.len() == LONGEST_ROW) {
            return Err(unended(window, start.place));
        }
        Ok(taken)
    }

    fn read_line(&mut self, window: &[u8], start: Position, cases: &mut Cases) -> Result<Option<Taken>> {
        let Some((length, end)) = first_line(window) else { return Ok(None) };
        let line = Line::new(&window[..length], start.place)?;
        let row = Row { line: &line, cells: line.cells(self.columns.delimiter), columns: self.columns };
        self.take_row(&row, start.offset, cases)?;
        Ok(Some(Taken { bytes: length + end, lines: 1 }))
    }

    fn read_record(&mut self, window: &[u8], start: Position, cases: &mut Cases) -> Result<Option<Taken>> {
        let csv = self.csv.as_mut().expect("the rows are records");
        let Some(spans) = csv.spans(window) else { return Ok(None) };
        let record = &window[..spans[spans.len() - 1].end];
        let line = Line::of_any_text(record, start.place);
        let cells = Vec::from_iter(spans.into_iter().map(|span| unwrapped(line.glyphs_of(span))));
        ensure_no_ditto_mark(&line, &cells, &self.columns)?;
        if csv.has_stray_quote(record) {
            return Err(open_quote(start.place));
        }
        self.take_row(&Row { line: &line, cells, columns: self.columns }, start.offset, cases)?;
        let breaks = line_count(record);
        if breaks > 0 && !self.noted_line_breaks {
            self.noted_line_breaks = true;
            let first = start.place.line;
            cases.note(first, format!("A cell runs from here to line {}.", first + breaks));
        }
        Ok(Some(Taken { bytes: record.len() + 1, lines: breaks + 1 }))
    }

    fn take_row(&mut self, row: &Row, offset: usize, cases: &mut Cases) -> Result<()> {
        if is_code_fence(row.line) && row.cells.len() < 2 {
            self.is_fenced = cases.count.is_none();
            return Ok(());
        }
        if row.is_filler() {
            return Ok(());
        }
        let entry = self.read_cells(row, cases).map_err(|error| no_row(row.line, cases).unwrap_or(error))?;
        if let Some(table) = cases.own_table() {
            table.add(row.slot(offset, entry));
            // A lone column has no delimiter of its own, and a comma would split a value such as 1,500.
            if self.columns.delimiter.is_none() && row.line.cells(Some(table.delimiter)).len() > 1 {
                table.delimiter = b'\t';
            }
        }
        Ok(())
    }

    /// Takes the row's case, if it has one, and says what belongs beside the row.
    fn read_cells(&mut self, row: &Row, cases: &mut Cases) -> Result<Entry> {
        if cases.done == 0 {
            row.ensure_no_row_name()?;
        }
        row.ensure_ends_with_header()?;
        if let Some(label) = summary_label(row) {
            self.totals.leave_out(row, label, cases)?;
            return Ok(Entry::Empty);
        }
        row.ensure_is_delimited(cases.info.arity())?;
        if row.has_no_values() {
            return if cases.appends() { Ok(Entry::Empty) } else { Err(no_values(row.line)) };
        }
        let case = row.case(cases)?;
        self.totals.see_case(row, case, cases.done);
        cases.push_rows(&case[..cases.info.arity()], [row.case_line()]);
        Ok(Entry::Verdict)
    }

    /// The checks that need the last row.
    pub fn finish(&self, cases: &mut Cases) -> Result<()> {
        let is_from_spreadsheet = self.columns.has_header || self.columns.delimiter.is_some();
        if is_from_spreadsheet && cases.count.is_none() { self.totals.finish(cases) } else { Ok(()) }
    }
}

#[cold]
fn no_values(line: &Line) -> Error {
    line.refuse(ErrorKind::BadRow, "has no values, so it is no case. Fill them in, or remove the row.")
        .offering([Fix::Append])
}

/// The true cause of a refusal, where the line was never meant as a row.
#[cold]
fn no_row(line: &Line, cases: &Cases) -> Option<Error> {
    if is_row_count(line) {
        return Some(
            line.refuse(ErrorKind::BadRow, "is no row, but says how many there are. Remove the line."),
        );
    }
    if let Err(error) = ensure_no_list_mark(line) {
        return Some(error);
    }
    if cases.count.is_some() {
        return early_output(line, cases).filter(|_| !has_digit(&line.text));
    }
    let is_answer = is_output(&line.text, cases.info) && !line.has(b',');
    is_answer.then(|| line.refuse(ErrorKind::BadRow, "is an answer, and no case. Remove the answers."))
}

#[cold]
fn unended(window: &[u8], start: Place) -> Error {
    if first_line(window).is_some() && window.len() < LONGEST_ROW {
        return open_quote(start);
    }
    refusal!(TooLong, "This row runs on for {LONGEST_ROW} bytes or more. Shorten it, or close its quote.")
        .at(start)
}
