//! A table's row of totals or averages, which must not become a case.

use crate::judge::read::line::labels::is_one_of;
use crate::judge::read::line::{Cell, trim};

const TOTALS: &[&str] = &["total", "totals", "subtotal", "sub-total", "sum", "sums"];
const MEANS: &[&str] = &["average", "averages", "avg", "mean", "means"];

/// Whether a cell beside the values says that its row sums up others, as "Grand Total" does.
#[inline(always)]
pub fn names_a_summary(cell: &[u8]) -> bool {
    // Few cells start or end as those words do, which spares the rest.
    let is_plain = |byte: u8, suspects: &[u8]| {
        byte.is_ascii_alphanumeric() && suspects.iter().all(|&one| one != byte | 0x20)
    };
    matches!(*cell, [first, _, .., last] if !(is_plain(first, b"tam") && is_plain(last, b"lsmegn")))
        && is_summary(cell)
}

#[inline(never)]
fn is_summary(cell: &[u8]) -> bool {
    let mut words = trim(cell, b" \t\"'`*_:=()[]-.").split(|&byte| byte == b' ');
    let (first, last) = (words.next().unwrap_or_default(), words.next_back());
    let Some(last) = last else { return is_one_of(first, TOTALS) || is_one_of(first, MEANS) };
    // A label has capitals, as a spreadsheet's "North East Total" does. A remark seldom has.
    let is_capital = |word: &[u8]| word.first().is_some_and(u8::is_ascii_uppercase);
    let is_short = words.next().is_none();
    is_one_of(first, &["total"])
        || (is_short || is_capital(last)) && is_one_of(last, &["total", "average"])
        || is_short && is_capital(first) && is_one_of(first, MEANS) && !is_one_of(last, &["case", "test"])
}

/// What tells whether a table's last row is a total of those above it.
#[derive(Default)]
pub struct LastRow {
    values: [u64; 2],
    /// The number in each cell of the first row, where it could start a numbering.
    starts: Vec<Option<u64>>,
    /// Whether some column has risen by one a row, as "t7" does to "t9" in three rows.
    is_numbered: bool,
}

impl LastRow {
    /// Needs the first row and the last, but none of those between.
    pub fn see(&mut self, cells: &[Cell], fields: [usize; 2], values: [u64; 2], above: u64) {
        (self.values, self.is_numbered) = (values, false);
        for (column, cell) in cells.iter().enumerate() {
            let digits =
                cell.iter().filter(|glyph| glyph.is_ascii_digit()).map(|digit| u64::from(digit - b'0'));
            let number = digits.reduce(|number, digit| number.wrapping_mul(10).wrapping_add(digit));
            if above == 0 {
                self.starts.push(number.filter(|&number| number == 1 || !fields.contains(&column)));
            } else if let Some(Some(start)) = self.starts.get(column) {
                self.is_numbered |= number == Some(start.wrapping_add(above));
            }
        }
    }

    /// `sums` are those of each field, with this row.
    pub fn is_total(&self, sums: [u128; 2]) -> bool {
        !self.is_numbered && sums == self.values.map(|value| 2 * u128::from(value))
    }
}
