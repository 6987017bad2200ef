//! How much counting one call may do.

use super::recent::walking_cost;
use super::{Bounds, Primes, block, gourdon};
use crate::error::{Error, Fix, Result, refusal};
use crate::limits::DEFAULT_COUNT_LIMIT;

/// With no limit of the caller's, one call does the work of this many counts to the default one.
const DEFAULT_COUNTS: f64 = 10.0;

/// Work is judged from the values alone, in any order, so what is remembered never changes an answer.
pub struct Allowance {
    /// The cost that may still be spent.
    left: f64,
    /// The start of each block that is paid for, in order.
    paid: Vec<u64>,
}

/// The cost of every count in the block at `start`, given the nearest block below that is paid for.
fn cost(below: Option<u64>, start: u64) -> f64 {
    below
        .and_then(|below| walking_cost(below, start))
        .unwrap_or_else(|| gourdon::cost(start) + block::cost(start))
}

impl Allowance {
    pub fn new() -> Self {
        Self { left: DEFAULT_COUNTS * cost(None, DEFAULT_COUNT_LIMIT), paid: Vec::new() }
    }

    /// Pays for a count to x, or refuses it. A limit that the caller has set is the only one.
    pub fn pay_for(&mut self, x: u64, primes: &Primes) -> Result<()> {
        if primes.count_limit.is_some() {
            return Ok(());
        }
        let start = block::start_of(x);
        if let Err(place) = self.paid.binary_search(&start) {
            let below = place.checked_sub(1).map(|index| self.paid[index]);
            let saved =
                self.paid.get(place).map_or(0.0, |&above| cost(below, above) - cost(Some(start), above));
            self.left -= cost(below, start) - saved;
            self.paid.insert(place, start);
        }
        if self.left >= 0.0 { Ok(()) } else { Err(over_budget(x)) }
    }
}

#[cold]
fn over_budget(x: u64) -> Error {
    refusal!(
        Undecided,
        "With the count to X = {x}, the close calls need more work than one call does by default."
    )
    .within(Bounds::tight(x))
    .offering([Fix::CountLimit(DEFAULT_COUNT_LIMIT)])
}
