//! A new CSV of the cases and their winners.

use super::WINNER;
use super::output::Output;
use crate::games::solve::Info;
use crate::wording::joined;

/// The engine swaps in optimised code only at a call, so rows are written this many a call.
const ROWS_AT_ONCE: usize = 1024;

#[derive(Debug, Default, PartialEq)]
pub struct NewTable {
    /// Those of every case, in order.
    values: Vec<u64>,
    /// How many digits they have in all.
    digits: usize,
}

impl NewTable {
    #[inline(never)]
    pub fn add(&mut self, values: &[u64]) {
        self.values.extend_from_slice(values);
        self.digits += values.iter().map(|value| value.ilog10() as usize + 1).sum::<usize>();
    }

    pub(super) fn length_without_verdicts(&self, info: &Info) -> usize {
        let commas = self.values.len();
        let line_ends = self.values.len() / info.arity();
        header(info).len() + self.digits + commas + line_ends
    }

    pub(super) fn write(&self, info: &Info, first_wins: &[bool], output: &mut Output) {
        output.put(header(info).as_bytes());
        let values = self.values.chunks(ROWS_AT_ONCE * info.arity());
        for (values, first_wins) in values.zip(first_wins.chunks(ROWS_AT_ONCE)) {
            write_rows(values, info.arity(), first_wins, output);
        }
    }
}

fn header(info: &Info) -> String {
    format!("{},{WINNER}\n", joined(info.fields.iter().map(|field| field.name), ","))
}

#[inline(never)]
fn write_rows(values: &[u64], arity: usize, first_wins: &[bool], output: &mut Output) {
    for (case, &wins) in values.chunks_exact(arity).zip(first_wins) {
        for &value in case {
            output.put_number(value);
            output.put_byte(b',');
        }
        output.put_verdict(wins);
        output.put_byte(b'\n');
    }
}
