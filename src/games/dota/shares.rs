//! The share of a block follows from how many of its A, and of its B, take one, two and three hits.

use super::{conjectured_hits, hits};
use crate::games::explain::{Axis, Blocks};
use crate::primes::{SIEVE_CAP, Table};

/// An axis of at most this many values has each one tested, which needs no sieve and works beyond it.
const MOST_TESTED: u64 = 1 << 13;

/// How many totals take 1, 2 and 3 hits.
type Tally = [u64; 3];

fn tested(first: u64, last: u64) -> Option<Tally> {
    let mut tally = [0; 3];
    for total in first..=last {
        tally[usize::from(hits(total).ok()?) - 1] += 1;
    }
    Some(tally)
}

fn counted(table: &mut Table, first: u64, last: u64) -> Tally {
    // The counts below hold from here, where neither h nor h − 2 can be 2, 3 or 5.
    const REGULAR: u64 = 8;
    let mut tally = [0; 3];
    (first..=last.min(REGULAR - 1)).for_each(|total| tally[usize::from(conjectured_hits(total)) - 1] += 1);
    if last >= REGULAR {
        let (below, last) = (first.max(REGULAR) as u32 - 1, last as u32);
        table.count_through(last);
        let primes = table.count(last) - table.count(below);
        let above_primes = table.count(last - 2) - table.count(below - 2) - table.upper_twins(below, last);
        let twos = last / 2 - below / 2 + above_primes;
        for (sum, count) in tally.iter_mut().zip([primes, twos, last - below - primes - twos]) {
            *sum += u64::from(count);
        }
    }
    tally
}

fn tallies(table: &mut Table, axis: &Axis) -> Vec<Option<Tally>> {
    let is_short = axis.step.saturating_mul(axis.length) <= MOST_TESTED;
    let tally = |(first, last)| {
        if is_short { tested(first, last) } else { (last <= SIEVE_CAP).then(|| counted(table, first, last)) }
    };
    axis.spans().map(tally).collect()
}

/// The mean hits of each stretch of totals, or NaN where it is not worked out.
pub fn mean_hits(table: &mut Table, axis: &Axis) -> Vec<f64> {
    let mean = |[one, two, three]: Tally| (one + 2 * two + 3 * three) as f64 / axis.step as f64;
    tallies(table, axis).into_iter().map(|tally| tally.map_or(f64::NAN, mean)).collect()
}

pub fn fill(table: &mut Table, Blocks { columns, rows }: &Blocks, shares: &mut [f64]) {
    let cases = columns.step as f64 * rows.step as f64;
    let by_column = tallies(table, columns);
    for (shares, row) in shares.chunks_exact_mut(by_column.len()).zip(tallies(table, rows)) {
        for (share, column) in shares.iter_mut().zip(&by_column) {
            let wins = column.zip(row).map(|(a, b)| a[0] * b[0] + a[1] * (b[0] + b[1]) + a[2] * rows.step);
            *share = wins.map_or(f64::NAN, |wins| wins as f64 / cases);
        }
    }
}
