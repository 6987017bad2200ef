//! The share of a block follows from how many of its A, and of its B, take one, two and three hits.

use super::{conjectured_hits, hits};
use crate::error::Result;
use crate::games::tables::{Axis, Grid};
use crate::limits::{MOST_BLOCKS, SIEVE_CAP};
use crate::parameter::Parameter;
use crate::primes::{Primes, Table};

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
        let below = first.max(REGULAR) as u32 - 1;
        let last = last as u32;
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

fn tallies(table: &mut Table, axis: Axis) -> Vec<Option<Tally>> {
    let is_short = axis.step.saturating_mul(axis.length) <= MOST_TESTED;
    let tally = |(first, last)| {
        if is_short { tested(first, last) } else { (last <= SIEVE_CAP).then(|| counted(table, first, last)) }
    };
    axis.spans().map(tally).collect()
}

/// The mean number of hits that a `dota` total takes, in each of `blocks` stretches of `step` totals from `first` on.
///
/// It costs what [`Game::win_shares`](crate::Game::win_shares) does, and is NaN where that is.
///
/// # Errors
///
/// [`InvalidValue`](crate::ErrorKind::InvalidValue) for a 0, more than [`MOST_BLOCKS`], or a total past 2^64 − 1.
///
/// ```
/// let primes = &mut prime_games::Primes::new();
/// assert_eq!(prime_games::mean_hits(primes, 1, 2, 2)?, [1.0, 1.5]);
/// # Ok::<(), prime_games::Error>(())
/// ```
pub fn mean_hits(primes: &mut Primes, first: u64, step: u64, blocks: u64) -> Result<Vec<f64>> {
    let length = Parameter::new("The number of blocks", 1..=MOST_BLOCKS).check(blocks)?;
    let axis = Axis { first, step, length }.checked("A total")?;
    let mean = |[one, two, three]: Tally| (one + 2 * two + 3 * three) as f64 / step as f64;
    Ok(tallies(&mut primes.table, axis).into_iter().map(|tally| tally.map_or(f64::NAN, mean)).collect())
}

pub fn of_blocks(table: &mut Table, grid: &Grid) -> Vec<f64> {
    let cases = grid.columns.step as f64 * grid.rows.step as f64;
    // The first player wins where B takes no more hits than A.
    let share =
        |(a, b): (Tally, Tally)| (a[0] * b[0] + a[1] * (b[0] + b[1]) + a[2] * grid.rows.step) as f64 / cases;
    let columns = tallies(table, grid.columns);
    let mut shares = Vec::with_capacity(grid.size());
    for row in tallies(table, grid.rows) {
        shares.extend(columns.iter().map(|column| column.zip(row).map_or(f64::NAN, share)));
    }
    shares
}
