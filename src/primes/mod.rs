//! Primality, counting and factoring. Knows no game and no batch.

mod bounds;
pub mod factor;
mod lmo;
mod modular;
mod primality;
pub mod pseudoprimes;
mod recent;
mod sieve;
mod squarefree;
mod table;
#[cfg(test)]
mod tests;
mod wheel;

pub use bounds::Bounds;
pub use primality::is_prime;
use recent::Recent;
use std::fmt;
use std::ops::RangeInclusive;
pub use table::Table;

/// The largest number that the sieve covers.
pub const SIEVE_CAP: u64 = table::CAP as u64;

/// The largest x whose π(x) is counted exactly.
pub const COUNT_LIMIT: u64 = 10u64.pow(15);

/// The primes from `start` upwards, by testing each number.
pub fn primes_from(start: u64) -> impl Iterator<Item = u64> {
    (start..=u64::MAX).filter(|&n| is_prime(n))
}

/// The largest prime that is at most `n`.
pub fn prime_at_most(n: u64) -> Option<u64> {
    (2..=n).rev().find(|&n| is_prime(n))
}

/// Prime tables that grow as queries need them, to about 20 MB at most.
///
/// A new value is empty and costs nothing. Reusing one makes later calls faster, and never changes
/// an answer.
#[derive(Default)]
pub struct Primes {
    pub(crate) table: Table,
    recent: Recent,
}

impl fmt::Debug for Primes {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Primes").field("sieved", &self.table.sieved()).finish_non_exhaustive()
    }
}

impl Primes {
    /// Empty tables.
    pub const fn new() -> Self {
        Self { table: Table::new(), recent: Recent::new() }
    }

    /// π(x), or `None` for an x above both the sieve's cap and `count_limit`.
    pub(crate) fn count(&mut self, x: u64, count_limit: u64) -> Option<u64> {
        if x <= SIEVE_CAP {
            self.table.count_through(x as u32);
            Some(self.table.count(x as u32).into())
        } else {
            (x <= count_limit).then(|| self.recent.count(x, &mut self.table))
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
