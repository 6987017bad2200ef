//! The composite squarefree numbers up to y with no factor up to 13, each with its least factor and sign.

use super::small::FIRST_PRIMES;
use crate::primes::memory::{OutOfMemory, filled, zeroed};
use crate::primes::wheel::{BYTE_SPAN, RESIDUES, WORD_SPAN, coprime_count};
use crate::vector::{kernel, products_above};
use std::ops::Range;

/// As many entries as a word of the wheel has bits.
const GROUP: usize = 64;

/// Few enough to stay in the level-1 cache.
const MOST_FOUND: usize = 1024;

/// What each entry of a group stands for, from the group's start.
static OFFSETS: [u32; GROUP] = {
    let mut offsets = [0; GROUP];
    let mut index = 0;
    while index < GROUP {
        offsets[index] = index as u32 / 8 * BYTE_SPAN + RESIDUES[index % 8];
        index += 1;
    }
    offsets
};

/// The values that μ has for a squarefree number.
pub const SIGNS: [i16; 2] = [1, -1];

/// An entry for each number coprime to 30: its least factor times its μ, or 0 for a number that is not
/// wanted. The least factor is at most √y, so 15 bits hold it.
pub struct Factors(Vec<[i16; GROUP]>);

/// Finds some of those numbers, a batch at a time.
pub struct Search {
    /// The entries that are left.
    entries: Range<usize>,
    p: i16,
    mu: i16,
    found: Box<[u32; MOST_FOUND]>,
}

impl Factors {
    /// Each number is written once, as its least factor times a number whose factors are all larger.
    pub fn new(y: u32, primes: &[u32]) -> Result<Self, OutOfMemory> {
        let mut factors = Self(filled([0; GROUP], coprime_count(y.into()) as usize / GROUP + 1)?);
        let mut search = Search::new()?;
        for b in (FIRST_PRIMES..primes.partition_point(|&p| p <= y / p)).rev() {
            let p = primes[b];
            let larger = &primes[b + 1..];
            // The products are passed over, since their least factor is not above p.
            for mu in SIGNS {
                search.start(p.into(), mu, 0, (y / p).into());
                while let Some(cofactors) = search.next_batch(&factors) {
                    factors.set(p, cofactors, -mu);
                }
            }
            factors.set(p, &larger[..larger.partition_point(|&q| q <= y / p)], 1);
        }
        Ok(factors)
    }

    #[inline(never)]
    fn set(&mut self, p: u32, cofactors: &[u32], mu: i16) {
        for &m in cofactors {
            // A number coprime to 30 has 8 / 30 of itself of such numbers below it, rounded down.
            self.0.as_flattened_mut()[(p * m * 4 / 15) as usize] = p as i16 * mu;
        }
    }
}

impl Search {
    pub fn new() -> Result<Self, OutOfMemory> {
        Ok(Self { entries: 0..0, p: 0, mu: 0, found: zeroed()? })
    }

    /// Starts on the numbers above `low` and up to `high` that have this μ, and whose factors are all above `p`.
    #[inline(always)]
    pub fn start(&mut self, p: u64, mu: i16, low: u64, high: u64) {
        let low = low.max(if mu == 1 { p * p } else { p * p * p });
        self.entries =
            if low < high { coprime_count(low) as usize..coprime_count(high) as usize } else { 0..0 };
        self.p = p as i16;
        self.mu = mu;
    }

    #[inline(always)]
    pub fn next_batch(&mut self, factors: &Factors) -> Option<&[u32]> {
        if self.entries.is_empty() {
            return None;
        }
        let count = self.gather(factors);
        Some(&self.found[..count])
    }

    /// Returns how many it found.
    fn gather(&mut self, factors: &Factors) -> usize {
        kernel!({
            let Self { entries: Range { mut start, end }, p, mu, .. } = *self;
            let found = &mut *self.found;
            let mut count = 0;
            while start < end && count + GROUP <= MOST_FOUND {
                let group = start / GROUP;
                let next = end.min((group + 1) * GROUP);
                let mut bits = 0;
                for (index, sixteen) in factors.0[group].as_chunks().0.iter().enumerate() {
                    bits |= u64::from(products_above(sixteen, mu, p)) << (16 * index);
                }
                bits &= u64::MAX << (start % GROUP) & u64::MAX >> (next.wrapping_neg() % GROUP);
                while bits != 0 {
                    found[count % MOST_FOUND] =
                        group as u32 * WORD_SPAN + OFFSETS[bits.trailing_zeros() as usize];
                    count += 1;
                    bits &= bits - 1;
                }
                start = next;
            }
            self.entries.start = start;
            count
        })
    }
}
