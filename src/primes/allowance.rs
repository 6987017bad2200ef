//! How much counting one call may do.

use super::recent::walking_cost;
use super::{block, gourdon};

/// A count to here takes about half a second.
pub const DEFAULT_COUNT_LIMIT: u64 = 10u64.pow(15);

/// With no limit of the caller's, one call does the work of this many counts to the default one.
const DEFAULT_COUNTS: f64 = 10.0;

/// Work is judged from the values alone, in any order, so what is remembered never changes an answer.
pub struct Allowance {
    /// The largest x beyond the sieve whose primes are counted.
    pub count_limit: u64,
    /// The cost that may still be spent, if there is a budget.
    left: Option<f64>,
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
    pub fn new(count_limit: Option<u64>) -> Self {
        let left = count_limit.is_none().then(|| DEFAULT_COUNTS * cost(None, DEFAULT_COUNT_LIMIT));
        Self { count_limit: count_limit.unwrap_or(DEFAULT_COUNT_LIMIT), left, paid: Vec::new() }
    }

    /// Pays for a count to x, and says whether there was enough.
    pub fn pay_for(&mut self, x: u64) -> bool {
        let start = block::start_of(x);
        let Some(left) = &mut self.left else { return true };
        if let Err(place) = self.paid.binary_search(&start) {
            let below = place.checked_sub(1).map(|index| self.paid[index]);
            let saved =
                self.paid.get(place).map_or(0.0, |&above| cost(below, above) - cost(Some(start), above));
            *left -= cost(below, start) - saved;
            self.paid.insert(place, start);
        }
        *left >= 0.0
    }
}
