//! Primality, counting and factoring. Knows no game.

mod bounds;
pub mod factor;
mod lmo;
pub mod pseudoprimes;
mod recent;
mod sieve;
mod table;
#[cfg(test)]
mod tests;
mod wheel;

pub use bounds::Bounds;
use recent::Recent;
use std::ops::RangeInclusive;
pub use table::{Neighbours, Table};

/// The largest number that the sieve covers.
pub const SIEVE_CAP: u64 = table::CAP as u64;

/// The largest x whose π(x) is counted exactly.
pub const COUNT_LIMIT: u64 = 10u64.pow(15);

/// Answering one value without the sieve costs about as much as sieving this many numbers.
const NUMBERS_PER_MISS: u64 = 2048;

/// Baillie–PSW, which has no exception below 2^64. Builds no table.
#[inline(never)]
pub const fn is_prime(n: u64) -> bool {
    // Dividing first is quicker for most numbers. The crate's own table for that costs 3 KB gzipped.
    let mut untried: &[u64] = &[2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37];
    while let [prime, rest @ ..] = untried {
        if n.is_multiple_of(*prime) {
            return n == *prime;
        }
        untried = rest;
    }
    if n < 41 * 41 { n > 1 } else { machine_prime::is_prime(n) }
}

#[inline(never)]
fn multiply_mod(a: u64, b: u64, modulus: u64) -> u64 {
    (u128::from(a) * u128::from(b) % u128::from(modulus)) as u64
}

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
    table: Table,
    recent: Recent,
    /// Batch values answered the slow way since a batch last grew the sieve.
    misses: u64,
    /// About how many values the batch in hand has.
    expected: u64,
}

impl Primes {
    /// Empty tables.
    pub const fn new() -> Self {
        Self { table: Table::new(), recent: Recent::new(), misses: 0, expected: 0 }
    }

    #[inline]
    pub(crate) fn table(&self) -> &Table {
        &self.table
    }

    /// π(x), or `None` above [`COUNT_LIMIT`].
    pub(crate) fn count(&mut self, x: u64) -> Option<u64> {
        if x <= SIEVE_CAP {
            self.table.count_through(x as u32);
            Some(self.table.count(x as u32).into())
        } else {
            (x <= COUNT_LIMIT).then(|| self.recent.count(x, &mut self.table))
        }
    }

    /// The cheapest bounds on π(x) that place it against every y in `ys`. They fail to only for a
    /// close call above [`COUNT_LIMIT`].
    #[inline(always)]
    pub(crate) fn count_bounds(&mut self, x: u64, ys: RangeInclusive<u64>) -> Bounds {
        if x < self.table.counted().into() {
            return Bounds::exactly(self.table.count(x as u32).into());
        }
        self.bounds_beyond_table(x, ys)
    }

    #[inline(never)]
    fn bounds_beyond_table(&mut self, x: u64, ys: RangeInclusive<u64>) -> Bounds {
        let rough = Bounds::rough(x);
        if rough.settles(&ys) {
            return rough;
        }
        let tight = Bounds::tight(x);
        if tight.settles(&ys) {
            return tight;
        }
        self.count(x).map_or(tight, Bounds::exactly)
    }

    pub(crate) fn expect_values(&mut self, count: u64) {
        self.expected = count;
    }

    /// Grows the sieve over every `stride`-th value, if the slow work that batches have done, and
    /// that this one seems to have ahead, pays for it.
    pub(crate) fn sieve_if_it_pays(&mut self, values: &[u64], stride: usize) {
        let sieved = u64::from(self.table.sieved());
        let (mut largest, mut misses) = (0, 0);
        for &value in values.iter().step_by(stride).filter(|value| (sieved..=SIEVE_CAP).contains(value)) {
            largest = largest.max(value);
            misses += 1;
        }
        self.misses += misses;
        let ahead = self.expected * misses / values.len() as u64;
        if misses > 0 && (self.misses + ahead) * NUMBERS_PER_MISS > largest - sieved {
            // A little extra saves growing again for each slightly larger value that follows.
            self.table.sieve_through((largest + largest / 64).min(SIEVE_CAP) as u32);
            self.misses = 0;
        }
    }

    /// Makes everything that is sieved countable.
    pub(crate) fn count_what_is_sieved(&mut self) {
        if let Some(last) = self.table.sieved().checked_sub(1) {
            self.table.count_through(last);
        }
    }
}
