//! Rows of one case each. The delimiter holds for every row, and a cell is one value.

use super::totals::{LastRow, names_a_summary};
use super::values::early_output;
use crate::error::{Error, ErrorKind, Place, Result, refusal};
use crate::judge::read::cases::Cases;
use crate::judge::read::fast::Taken;
use crate::judge::read::layout::header::Columns;
use crate::judge::read::line::csv::Csv;
use crate::judge::read::line::labels::{has_digit, is_code_fence, is_rule};
use crate::judge::read::line::{Cell, Line, unwrapped};
use crate::text::lines::{first_line, line_count};
use crate::wording::plural;

const LONGEST_ROW: usize = 1 << 20;

pub struct Table {
    pub columns: Columns,
    /// Set where rows are CSV records.
    csv: Option<Box<Csv>>,
    last_row: LastRow,
    pub noted_line_breaks: bool,
    pub is_fenced: bool,
}

impl Table {
    pub fn new(columns: Columns) -> Self {
        let csv = columns.delimiter.filter(|_| columns.has_records).map(Csv::new);
        Self { columns, csv, last_row: LastRow::default(), noted_line_breaks: false, is_fenced: false }
    }

    /// Takes one row, or returns `None` if it has not ended.
    pub fn read_row(
        &mut self,
        unread: &[u8],
        start: Place,
        is_end: bool,
        cases: &mut Cases,
    ) -> Result<Option<Taken>> {
        let window = &unread[..unread.len().min(LONGEST_ROW)];
        let is_cut = is_end || window.len() == LONGEST_ROW;
        let unended = || if is_cut { Err(unended(window, start)) } else { Ok(None) };
        let Some(csv) = self.csv.as_mut().filter(|_| !matches!(window[0], b'\n' | b'\r')) else {
            let Some((length, end)) = first_line(window) else { return unended() };
            let line = Line::new(&window[..length], start)?;
            self.take_cells(&line, &line.cells(self.columns.delimiter), cases)?;
            return Ok(Some((length + end, 1)));
        };
        let Some(spans) = csv.spans(window) else { return unended() };
        let record = &window[..spans[spans.len() - 1].end];
        let breaks = line_count(record);
        if csv.has_stray_quote(record) {
            return Err(open_quote(start));
        }
        let line = Line::of_any_text(record, start)?;
        let cells = Vec::from_iter(spans.into_iter().map(|span| unwrapped(line.glyphs_of(span))));
        self.take_cells(&line, &cells, cases)?;
        if breaks > 0 && !std::mem::replace(&mut self.noted_line_breaks, true) {
            cases.note(start.line, format!("A cell runs from here to line {}.", start.line + breaks));
        }
        Ok(Some((record.len() + 1, breaks + 1)))
    }

    fn take_cells(&mut self, row: &Line, cells: &[Cell], cases: &mut Cases) -> Result<()> {
        let Columns { delimiter, fields, least, most, is_wide, .. } = self.columns;
        let info = cases.info;
        // A writer quotes an empty cell that stands alone, so that it is not taken for a blank line.
        let is_blank = cells.iter().all(|cell| cell.is_empty()) && (cells.len() > 1 || !row.has(b'"'));
        if is_code_fence(row) && cells.len() < 2 {
            self.is_fenced = cases.count.is_none();
            return Ok(());
        } else if is_blank || is_rule(row) && (row.has(b'+') || row.has(b'=')) {
            return Ok(());
        } else if let Some(extra) = cells.iter().skip(most).find(|cell| !cell.is_empty()) {
            return Err(self.too_wide(row, extra));
        } else if let Some(error) = early_output(row, cases).filter(|_| !has_digit(&row.text)) {
            return Err(error);
        }
        if let (Some(delimiter), [_], true) = (delimiter, cells, least > 1 && row.words().count() > 1) {
            return Err(undelimited(row, delimiter));
        }
        let mut case = [0; 2];
        for field in (0..info.arity()).map(|index| index ^ usize::from(self.columns.is_reversed())) {
            let cell = cells.get(fields[field]).filter(|cell| !cell.is_empty());
            let cell = cell.ok_or_else(|| row.lacks(info.fields[field].name))?;
            row.ensure_one_value(cell, delimiter.filter(|_| !self.columns.has_header))?;
            case[field] = cases.value(row, cell, delimiter, field)?;
        }
        if cells.len() < least {
            let cause = format!(
                "has {}, where the header has {least}. Complete the row.",
                plural(cells.len() as u64, "cell")
            );
            return Err(row.refuse(ErrorKind::BadRow, &cause));
        }
        let others =
            cells.iter().enumerate().filter(|(column, cell)| !fields.contains(column) && !cell.is_empty());
        for (_, cell) in others {
            if !is_wide {
                return Err(self.too_wide(row, cell));
            } else if names_a_summary(row.written(cell)) {
                let cause = format!(
                    "sums up other rows, as {} says. Remove it, or change that cell.",
                    row.quote(cell)
                );
                return Err(row.refuse(ErrorKind::Ambiguous, &cause));
            }
        }
        self.last_row.see(cells, fields, case, cases.done);
        let line =
            if self.columns.has_records { row.place(cells[fields[0].min(fields[1])]) } else { row.start }
                .line;
        case[..info.arity()].iter().for_each(|&value| cases.push(value, line));
        Ok(())
    }

    fn too_wide(&self, row: &Line, extra: Cell) -> Error {
        let cause = if self.columns.has_header {
            "goes beyond the header's last column. Remove what is extra, such as a row number or a thousands mark, or name its column."
        } else {
            "has too many values: with no count, each line is one case. Remove what is extra."
        };
        row.refuse(ErrorKind::BadRow, cause).at(row.place(extra))
    }

    /// Refuses a last row that is the sum of two or more above it. A lone column needs three, as 2, 3, 5 shows.
    pub fn finish(&self, cases: &Cases) -> Result<()> {
        let least_above = if cases.info.arity() == 1 && !self.columns.is_wide { 3 } else { 2 };
        if cases.done <= least_above || !cases.sums.is_some_and(|sums| self.last_row.is_total(sums)) {
            return Ok(());
        }
        let advice =
            "Remove it if it is a total. If it is a case, move it up, or number the rows under a header";
        Err(refusal!(Ambiguous, "The last row is the sum of those above it. {advice}.")
            .at(Place::start_of(cases.last_line)))
    }
}

fn undelimited(row: &Line, delimiter: u8) -> Error {
    if row.text.iter().filter(|&&glyph| glyph == b'"').count() % 2 == 1 {
        return open_quote(row.start);
    }
    let mark = if delimiter == b'\t' { "tab".into() } else { format!("\"{}\"", char::from(delimiter)) };
    row.refuse(
        ErrorKind::BadRow,
        &format!("is one cell, since it has no {mark} as the lines above do. Add what is missing."),
    )
}

fn open_quote(start: Place) -> Error {
    refusal!(BadRow, "This row opens a quote that is not closed at the end of its cell. Close it.").at(start)
}

fn unended(window: &[u8], start: Place) -> Error {
    if first_line(window).is_some() && window.len() < LONGEST_ROW {
        return open_quote(start);
    }
    refusal!(TooLong, "This row runs on for {LONGEST_ROW} bytes or more. Shorten it, or close its quote.")
        .at(start)
}
