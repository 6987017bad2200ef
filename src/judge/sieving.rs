//! When a batch should grow the sieve, and when it is cheaper to answer its cases one by one.

use crate::games::solve::Info;
use crate::primes::{SIEVE_CAP, Table};

/// Answering one value without the sieve costs about as much as sieving this many numbers.
const NUMBERS_PER_MISS: u64 = 2048;

/// Kept from one batch to the next, so that many small ones earn a sieve too.
pub struct Demand {
    /// Values answered the slow way since the sieve last grew.
    misses: u64,
}

impl Demand {
    pub const fn new() -> Self {
        Self { misses: 0 }
    }

    /// Grows the sieve over `values`, if the slow work that is done, and that a batch of about
    /// `expected` values like these has ahead, pays for it.
    pub fn sieve_if_it_pays(&mut self, table: &mut Table, info: &Info, values: &[u64], expected: u64) {
        let sieved = u64::from(table.sieved());
        let (mut largest, mut misses) = (0, 0);
        for (&value, field) in values.iter().zip(info.fields.iter().cycle()) {
            if field.is_sieved && (sieved..=SIEVE_CAP).contains(&value) {
                (largest, misses) = (largest.max(value), misses + 1);
            }
        }
        self.misses += misses;
        let ahead = expected * misses / values.len() as u64;
        if misses > 0 && (self.misses + ahead) * NUMBERS_PER_MISS > largest - sieved {
            // A little extra saves growing again for each slightly larger value that follows.
            table.sieve_through((largest + largest / 64).min(SIEVE_CAP) as u32);
            self.misses = 0;
        }
    }
}

#[test]
fn a_batch_sieves_only_when_that_pays() {
    let (demand, table, info) = (&mut Demand::new(), &mut Table::new(), crate::games::GAMES[1].info());
    demand.sieve_if_it_pays(table, info, &[99_999_989; 2000], 2000);
    demand.sieve_if_it_pays(table, info, &[u64::MAX; 400], 2_000_000);
    assert_eq!(table.sieved(), 0);
    demand.sieve_if_it_pays(table, info, &[99_999_989; 400], 2_000_000);
    assert!(table.sieved() > 99_999_989);
}
