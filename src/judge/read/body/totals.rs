//! A table's rows of totals or averages, which must not become cases.

use super::row::Row;
use crate::error::{ErrorKind, Fix, Place, Result, refusal};
use crate::judge::read::cases::Cases;
use crate::judge::read::line::labels::is_one_of;
use crate::judge::read::line::{Cell, trim};
use crate::text::glyphs::OTHER;

pub const SUMMARY_WORDS: &[&str] = &["total", "totals", "subtotal", "sum", "average", "avg", "mean"];

/// The sum of fewer rows is often a case, as in 10, 20, 30.
const FEWEST_SUMMED: u64 = 3;

/// Rows that get a note each when they are left out.
const NOTED_ROWS: usize = 20;

/// Whether the cell's last word is one of [`SUMMARY_WORDS`], as in "Grand Total:".
pub fn ends_in_summary_word(cell: Cell) -> bool {
    let is_in_word = |glyph: &u8| glyph.is_ascii_alphanumeric() || *glyph >= OTHER;
    let last_word = cell.rsplit(|glyph| !is_in_word(glyph)).find(|word| !word.is_empty());
    last_word.is_some_and(|word| is_one_of(word, SUMMARY_WORDS))
}

/// The row's first filled cell, if that says that the row sums up others.
pub fn summary_label<'a>(row: &Row<'a>) -> Option<Cell<'a>> {
    row.first_filled().filter(|cell| row.columns.has_header && ends_in_summary_word(cell))
}

#[derive(Default)]
pub struct Totals {
    left_out: usize,
    /// The values of the last row, unless it was left out.
    last_case: Option<[u64; 2]>,
    /// The number in each cell of the first row, where it could start a numbering.
    starts: Vec<Option<u64>>,
    /// Whether some column has risen by one a row, as "t7" does to "t9" in three rows.
    is_numbered: bool,
}

impl Totals {
    /// Passes a row whose `label` says that it sums up. Without a table to show that it got no winner, it
    /// must prove itself by holding the sums.
    pub fn leave_out(&mut self, row: &Row, label: Cell, cases: &mut Cases) -> Result<()> {
        let line = row.line;
        if !cases.appends() && !holds_sums(row, cases) {
            let cause = format!(
                "could be a case, or sum up other rows as {} says. Remove the row, or change that cell.",
                line.quote(label)
            );
            return Err(line.refuse(ErrorKind::Ambiguous, &cause).offering([Fix::Append]));
        }
        self.last_case = None;
        self.left_out += 1;
        if self.left_out <= NOTED_ROWS {
            cases.note(line.start.line, format!("Left out the row {}, which sums up.", line.quote(label)));
        }
        Ok(())
    }

    /// Needs the first case and the last, but none of those between.
    pub fn see_case(&mut self, row: &Row, case: [u64; 2], cases_above: u64) {
        self.last_case = Some(case);
        let numbers = row.cells.iter().map(|cell| digits_as_number(cell));
        if cases_above == 0 {
            // Values themselves number the rows only from 1.
            let may_start = |column, number| number == 1 || !row.columns.fields.contains(&column);
            let starts = numbers.enumerate().map(|(column, start)| start.filter(|&n| may_start(column, n)));
            self.starts = starts.collect();
        } else {
            let expected = self.starts.iter().map(|start| start.map(|start| start.wrapping_add(cases_above)));
            self.is_numbered = numbers.zip(expected).any(|(found, due)| found.is_some() && found == due);
        }
    }

    /// Deals with a last row that has no such label, but is the sum of those above it.
    pub fn finish(&self, cases: &mut Cases) -> Result<()> {
        let Some(last_case) = self.last_case else { return Ok(()) };
        // The sums have the last case in them.
        let is_sum = cases.sums == last_case.map(|value| 2 * u128::from(value));
        if !is_sum || self.is_numbered || cases.done <= FEWEST_SUMMED {
            return Ok(());
        }
        let fact = "The last row is the sum of those above it";
        if cases.appends() {
            cases.note(cases.last_line, format!("{fact}. It is answered as a case."));
            return Ok(());
        }
        let error = refusal!(Ambiguous, "{fact}. Remove it if it is a total. If it is a case, move it up.");
        Err(error.at(Place::start_of(cases.last_line)).offering([Fix::Append]))
    }
}

/// Whether each value cell has the sum of the cases above.
fn holds_sums(row: &Row, cases: &Cases) -> bool {
    (0..cases.info.arity()).all(|field| {
        // Markdown's totals are often bold.
        let cell = row.value_cell(field).map(|cell| trim(cell, b"*_"));
        let value = cell.and_then(|cell| row.line.value(cell, row.columns.delimiter, &"A sum", 1).ok());
        value.map(u128::from) == Some(cases.sums[field])
    })
}

/// The digits of a cell such as "t7", whatever stands around them.
fn digits_as_number(cell: Cell) -> Option<u64> {
    let digits = cell.iter().filter(|glyph| glyph.is_ascii_digit()).map(|digit| u64::from(digit - b'0'));
    digits.reduce(|number, digit| number.wrapping_mul(10).wrapping_add(digit))
}
