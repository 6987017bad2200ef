//! Primality, counting and factoring. Knows no game and no batch.

mod allowance;
mod block;
mod bounds;
pub mod factor;
pub mod gourdon;
pub mod memory;
mod modular;
mod primality;
pub mod pseudoprimes;
mod recent;
mod route;
mod sieve;
mod table;
#[cfg(test)]
mod tests;
mod wheel;

pub use allowance::{Allowance, DEFAULT_COUNT_LIMIT};
pub use bounds::Bounds;
pub use primality::is_prime;
use recent::Recent;
pub use route::{KnownCount, Route, Step};

use std::fmt;
use std::ops::RangeInclusive;
pub use table::Table;

/// The largest number that the sieve covers.
pub const SIEVE_CAP: u64 = table::CAP as u64;

/// The primes from `start` upwards, by testing each number.
pub fn primes_from(start: u64) -> impl Iterator<Item = u64> {
    (start..=u64::MAX).filter(|&n| is_prime(n))
}

/// The largest prime that is at most `n`.
pub fn prime_at_most(n: u64) -> Option<u64> {
    (2..=n).rev().find(|&n| is_prime(n))
}

/// Prime tables that grow as queries need them, to about 20 MB at most. A long count takes more while it
/// runs, up to about 110 MB.
///
/// A new value is empty and costs nothing. Reusing one makes later calls faster, and never changes
/// an answer.
#[derive(Default)]
pub struct Primes {
    pub(crate) table: Table,
    pub(crate) recent: Recent,
    /// The limit of the calls in the Rust API.
    pub(crate) count_limit: Option<u64>,
}

impl fmt::Debug for Primes {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Primes").field("sieved", &self.table.sieved()).finish_non_exhaustive()
    }
}

impl Primes {
    /// Empty tables.
    pub const fn new() -> Self {
        Self { table: Table::new(), recent: Recent::new(), count_limit: None }
    }

    /// Empty tables, with which primes are counted up to `count_limit`, however long that takes.
    ///
    /// By default they are counted up to 10^15, and one call does about ten such counts' work at most.
    ///
    /// ```
    /// use prime_games::{Primes, prime_count};
    ///
    /// let primes = &mut Primes::with_count_limit(1_000_000_000);
    /// assert_eq!(prime_count(primes, 1_000_000_000), Ok(50_847_534));
    /// assert_eq!(prime_count(primes, 1_000_000_001).unwrap_err().code(), "undecided");
    /// ```
    pub const fn with_count_limit(count_limit: u64) -> Self {
        Self { table: Table::new(), recent: Recent::new(), count_limit: Some(count_limit) }
    }

    /// π(x), or `None` for an x above both the sieve's cap and `count_limit`, or for lack of memory.
    pub(crate) fn count(&mut self, x: u64, count_limit: u64) -> Option<u64> {
        if x <= SIEVE_CAP {
            self.table.count_through(x as u32);
            Some(self.table.count(x as u32).into())
        } else {
            (x <= count_limit).then(|| self.recent.count(x, &mut self.table))?
        }
    }

    /// The cheapest bounds on π(x) that place it against every y in `ys`. They fail to only for a
    /// close call that [`Self::count`] refuses.
    #[inline]
    pub(crate) fn count_bounds(&mut self, x: u64, ys: RangeInclusive<u64>, count_limit: u64) -> Bounds {
        if x < self.table.counted().into() {
            return Bounds::exactly(self.table.count(x as u32).into());
        }
        self.bounds_beyond_table(x, ys, count_limit)
    }

    #[inline(never)]
    fn bounds_beyond_table(&mut self, x: u64, ys: RangeInclusive<u64>, count_limit: u64) -> Bounds {
        let bounds = Bounds::against(x, &ys);
        if bounds.settles(&ys) { bounds } else { self.count(x, count_limit).map_or(bounds, Bounds::exactly) }
    }
}
