//! A table's row of totals or averages, which must not become a case.

use super::labels::is_one_of;
use super::line::trim;

/// Whether a cell beside the values says that its row sums up others, as "Grand Total" does.
#[inline(always)]
pub fn names_a_summary(cell: &[u8]) -> bool {
    // Few cells start or end as those words do, which spares the rest.
    let is_plain = |byte: u8, suspects: &[u8]| {
        byte.is_ascii_alphanumeric() && suspects.iter().all(|&one| one != byte | 0x20)
    };
    matches!(*cell, [first, _, .., last] if !(is_plain(first, b"t") && is_plain(last, b"lsmegn")))
        && is_summary(cell)
}

#[inline(never)]
fn is_summary(cell: &[u8]) -> bool {
    let text = trim(cell, b" \t\"'`*_:=()[]-.");
    match text.iter().position(|&byte| byte == b' ').map(|space| (&text[..space], &text[space + 1..])) {
        None => is_one_of(text, &["total", "totals", "subtotal", "sum", "average", "avg", "mean"]),
        Some((first, rest)) => is_one_of(first, &["total"]) || is_one_of(rest, &["total", "average"]),
    }
}

/// The sum of each field's values so far.
#[derive(Default)]
pub struct Sums {
    sums: [u128; 2],
    rows: u64,
    /// Whether each value of the latest row is the sum of those above it, and none is the row's number.
    pub ends_in_total: bool,
}

impl Sums {
    pub fn add(&mut self, cases: &[u64], arity: usize) {
        let last = &cases[cases.len() - arity..];
        self.rows += (cases.len() / arity) as u64;
        self.ends_in_total = !last.contains(&self.rows);
        for (field, sum) in self.sums[..arity].iter_mut().enumerate() {
            *sum += cases[field..].iter().step_by(arity).map(|&value| u128::from(value)).sum::<u128>();
            self.ends_in_total &= *sum == 2 * u128::from(last[field]);
        }
    }
}
