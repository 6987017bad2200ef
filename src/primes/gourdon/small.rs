//! The smallest primes, whose multiples are taken out by repeating patterns.

use super::segment::RUN;
use crate::primes::memory::{OutOfMemory, filled};
use crate::primes::sieve::cross_off_from_zero;
use crate::primes::wheel::{BYTE_SPAN, RankedBits};

/// The primes up to 13 are out from the start, and have no leaves.
pub const FIRST_PRIMES: usize = 6;
const FIRST_PERIOD: u64 = 2 * 3 * 5 * 7 * 11 * 13;
const FIRST_BYTES: usize = (FIRST_PERIOD / BYTE_SPAN as u64) as usize;

/// Up to here, it is cheaper to AND a prime's pattern and count again than to visit its multiples.
const LAST_PATTERN_PRIME: u32 = 170;

/// Wheel bytes that repeat every `period`. They go on for a run more, so that no run wraps.
pub struct Pattern<'a> {
    pub bytes: &'a [u8],
    pub period: usize,
}

pub struct SmallPrimes {
    first: RankedBits,
    next: Vec<[u8; LAST_PATTERN_PRIME as usize + RUN]>,
}

impl SmallPrimes {
    pub fn new(primes: &[u32]) -> Result<Self, OutOfMemory> {
        let mut first = RankedBits::full((FIRST_BYTES + RUN).div_ceil(8))?;
        for &prime in &primes[3..FIRST_PRIMES] {
            cross_off_from_zero(first.bytes_mut(), prime);
        }
        first.rank_from(0);
        let primes = &primes[FIRST_PRIMES..primes.partition_point(|&prime| prime <= LAST_PATTERN_PRIME)];
        let mut next = filled([0xff; _], primes.len())?;
        for (pattern, &prime) in next.iter_mut().zip(primes) {
            cross_off_from_zero(pattern, prime);
        }
        Ok(Self { first, next })
    }

    /// How many primes have a pattern.
    pub fn count(&self) -> usize {
        FIRST_PRIMES + self.next.len()
    }

    /// The pattern of the first primes together.
    pub fn first(&self) -> Pattern<'_> {
        Pattern { bytes: self.first.words.as_flattened(), period: FIRST_BYTES }
    }

    /// The pattern of a prime that has `b` primes before it, if it has one.
    pub fn of(&self, b: usize, prime: u32) -> Option<Pattern<'_>> {
        Some(Pattern { bytes: self.next.get(b - FIRST_PRIMES)?, period: prime as usize })
    }

    /// φ(n, 6).
    pub fn phi(&self, n: u64) -> u64 {
        const IN_A_PERIOD: u64 = 2 * 4 * 6 * 10 * 12;
        n / FIRST_PERIOD * IN_A_PERIOD + u64::from(self.first.count_through((n % FIRST_PERIOD) as u32))
    }
}
