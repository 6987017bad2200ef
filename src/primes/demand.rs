//! When many look-ups should grow the sieve, and when it is cheaper to answer them one by one.

use super::Table;
use crate::limits::SIEVE_CAP;

/// Answering one value without the sieve costs about as much as sieving this many numbers.
const NUMBERS_PER_MISS: u64 = 2048;

/// Kept from one batch to the next, so that many small ones earn a sieve too.
#[derive(Default)]
pub struct Demand {
    /// Values answered the slow way since the sieve last grew.
    misses: u64,
}

impl Demand {
    pub const fn new() -> Self {
        Self { misses: 0 }
    }

    /// Grows the sieve over `values`, if the slow work that is done and that lies ahead pays for it. The whole
    /// batch is about `times` as long as they are.
    pub fn sieve_if_it_pays(&mut self, table: &mut Table, values: impl Iterator<Item = u64>, times: f64) {
        let sieved = u64::from(table.sieved());
        let mut largest = 0;
        let mut misses = 0;
        for value in values.filter(|value| (sieved..=SIEVE_CAP).contains(value)) {
            largest = largest.max(value);
            misses += 1;
        }
        self.misses += misses;
        let ahead = (misses as f64 * times) as u64;
        if misses > 0 && (self.misses + ahead) * NUMBERS_PER_MISS > largest - sieved {
            // A little extra saves growing again for each slightly larger value that follows.
            // Without the memory for it, each case is answered alone.
            _ = table.try_sieve_through((largest + largest / 64).min(SIEVE_CAP) as u32);
            self.misses = 0;
        }
    }
}

#[test]
fn a_batch_sieves_only_when_that_pays() {
    use std::iter::repeat_n;
    let mut demand = Demand::new();
    let table = &mut Table::new();
    demand.sieve_if_it_pays(table, repeat_n(99_999_989, 2000), 1.0);
    demand.sieve_if_it_pays(table, repeat_n(u64::MAX, 400), 5000.0);
    assert_eq!(table.sieved(), 0);
    demand.sieve_if_it_pays(table, repeat_n(99_999_989, 400), 5000.0);
    assert!(table.sieved() > 99_999_989);
}
