//! The primes of one stretch of numbers, anywhere below 2^64.
//!
//! Sieving visits every prime to √x, which dominates the cost, and at 2^64 they are 203 million. So a high
//! block is short, is sieved with small primes alone, and has each survivor tested.

use super::is_prime;
use super::memory::OutOfMemory;
use super::sieve::{SEGMENT_BYTES, Sieve, cross_off_sparse};
use super::table::Table;
use super::wheel::{BIT_OF, BYTE_SPAN, RankedBits, WORD_SPAN, set_bits};

/// Either kind takes a few hundredths of a second at most.
const LOW_SPAN: u64 = (1 << 14) * WORD_SPAN as u64;
const HIGH_SPAN: u64 = (1 << 9) * WORD_SPAN as u64;

/// Where the high blocks start, and the largest prime that sieves them.
const HIGH: u64 = (1u64 << 50) / LOW_SPAN * LOW_SPAN;
const LAST_PRIME_WHEN_HIGH: u32 = 1 << 17;

pub struct Block {
    pub start: u64,
    bits: RankedBits,
}

fn span_at(x: u64) -> u64 {
    if x < HIGH { LOW_SPAN } else { HIGH_SPAN }
}

/// The start of the block that x is in.
pub fn start_of(x: u64) -> u64 {
    x - x % span_at(x)
}

/// About how many blocks apart two numbers are.
pub fn distance(a: u64, b: u64) -> u64 {
    start_of(a).abs_diff(start_of(b)) / span_at(a.max(b))
}

/// The cost of the block that x is in, in the units of a full count's.
pub fn cost(x: u64) -> f64 {
    if x < HIGH { 1e6 + 0.6 * (x as f64).sqrt() } else { 1.5e7 }
}

impl Block {
    /// The block that x is in, for an x above the square of every prime that has a pattern.
    pub fn around(x: u64, table: &mut Table) -> Result<Self, OutOfMemory> {
        let bits = RankedBits::full((span_at(x) / u64::from(WORD_SPAN)) as usize)?;
        let mut block = Self { start: start_of(x), bits };
        let last_prime =
            if x < HIGH { (block.start + LOW_SPAN).isqrt() as u32 } else { LAST_PRIME_WHEN_HIGH };
        table.try_sieve_through(last_prime)?;
        let first = block.start / u64::from(BYTE_SPAN);
        let bytes = block.bits.bytes_mut();
        let last_dense = last_prime.min(SEGMENT_BYTES as u32);
        let dense = table.primes_through(last_dense)?;
        Sieve::new(dense.len())?.sieve(bytes, first, &dense);
        cross_off_large(bytes, first, table.primes_between(last_dense, last_prime));
        if x >= HIGH {
            block.test_survivors();
        }
        block.bits.rank_from(0);
        Ok(block)
    }

    #[inline(never)]
    fn test_survivors(&mut self) {
        for (index, word) in self.bits.words.iter_mut().enumerate() {
            for offset in set_bits(index, *word) {
                if !self.start.checked_add(offset.into()).is_some_and(is_prime) {
                    word[(offset % WORD_SPAN / BYTE_SPAN) as usize] &= !BIT_OF[(offset % BYTE_SPAN) as usize];
                }
            }
        }
    }

    pub fn last(&self) -> u64 {
        self.start.saturating_add(span_at(self.start) - 1)
    }

    pub fn contains(&self, x: u64) -> bool {
        (self.start..=self.last()).contains(&x)
    }

    /// The primes from the start up to x.
    pub fn count_through(&self, x: u64) -> u64 {
        self.bits.count_through((x - self.start) as u32).into()
    }
}

#[inline(never)]
fn cross_off_large(bytes: &mut [u8], first: u64, primes: impl Iterator<Item = u32>) {
    primes.for_each(|prime| cross_off_sparse(bytes, first, prime));
}
