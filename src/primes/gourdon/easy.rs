//! The walk from 0 to √x that A and C share. Their leaves are values of π, and here each is one load.

use super::tables::Context;
use super::terms::Stretch;
use crate::primes::memory::{OutOfMemory, zeroed};
use crate::primes::sieve::Sieve;
use crate::primes::wheel::{BIT_OF, BYTE_SPAN};
use crate::vector::{add_to_each, sum_of_entries};
use std::num::Wrapping;

/// A longer segment visits each prime less often, but its counts must fit 16 bits and the level-2 cache.
const BYTES: usize = 1 << 14;
pub const SPAN: u64 = BYTES as u64 * BYTE_SPAN as u64;

const ENTRIES: usize = (SPAN as usize / 2).next_power_of_two();

/// π over one segment, counted from its start.
pub struct Counts {
    low: u64,
    high: u64,
    /// The primes below each even offset.
    below: Box<[u16; ENTRIES]>,
    /// For each wheel byte, its set bits below each of the 15 even offsets. The last makes whole vectors.
    by_byte: Box<[[[u16; 8]; 2]; 256]>,
    bytes: Vec<u8>,
}

impl Counts {
    pub fn new() -> Result<Self, OutOfMemory> {
        let mut by_byte: Box<[[[u16; 8]; 2]; 256]> = zeroed()?;
        for (byte, counts) in by_byte.iter_mut().enumerate() {
            let counts = counts.as_flattened_mut();
            (1..16).for_each(|half| {
                counts[half] = counts[half - 1] + u16::from(byte as u8 & BIT_OF[2 * half - 1] != 0)
            });
        }
        Ok(Self { low: 0, high: 0, below: zeroed()?, by_byte, bytes: Vec::new() })
    }

    /// `low` is a multiple of 30.
    pub fn of(&mut self, context: &Context, sieve: &mut Sieve, low: u64, high: u64) -> &Self {
        (self.low, self.high) = (low, high);
        self.bytes.resize((high - low).div_ceil(BYTE_SPAN.into()) as usize, 0);
        context.fill_with_primes(sieve, &mut self.bytes, low);
        // The wheel has no bits for 2, 3 and 5, and no leaf is so small that it matters where they are counted.
        self.expand(if low == 0 { 3 } else { 0 });
        self
    }

    #[inline(never)]
    fn expand(&mut self, mut count: u16) {
        let (below, by_byte) = (&mut *self.below, &*self.by_byte);
        for (index, &byte) in self.bytes.iter().enumerate() {
            let ([first, second], [early, late]) =
                (below[15 * index..][..16].as_chunks_mut().0, &by_byte[usize::from(byte)])
            else {
                unreachable!()
            };
            add_to_each(first, early, count);
            add_to_each(second, late, count);
            count += late[7];
        }
    }

    /// No leaves yet, and the segment's primes.
    pub fn stretch(&self) -> Stretch {
        Stretch {
            survivors: Wrapping(self.below[(self.high - self.low) as usize / 2].into()),
            ..Stretch::default()
        }
    }

    /// The largest p that has a leaf here, since a leaf is below x / p².
    pub fn largest_prime(&self, x: u64) -> u64 {
        (x / self.low.max(1)).isqrt()
    }

    /// Adds Σ χ π(n / q), for n = x / p, over the primes q above `least` and up to both y and √n whose
    /// n / q falls here. χ is 2 where n / q is below y: that stands for the pairs on the other side of √n.
    #[inline(never)]
    pub fn add_leaves(&self, context: &Context, n: u64, least: u64, stretch: &mut Stretch) {
        let above = least.max(n / self.high);
        // Where n / q is at least √n, q is at most √n.
        let root = if self.low * self.low > n { u64::MAX } else { n.isqrt() };
        let through = (n / self.low.max(1)).min(root).min(context.y);
        if above >= through {
            return;
        }
        let turn = if self.low >= context.y { through } else { (n / context.y).clamp(above, through) };
        for (above, through, chi) in [(above, turn, 1), (turn, through, 2)] {
            let primes = context.primes_between(above, through);
            // One is added to each offset, so that halving it gives the even offset above.
            let (base, (fours, rest)) = (self.low.wrapping_sub(1), primes.as_chunks());
            let one = |&q: &u32| u64::from(self.below[(n / u64::from(q)).wrapping_sub(base) as usize / 2]);
            let sum = sum_of_entries(&self.below, n, fours, base) + rest.iter().map(one).sum::<u64>();
            stretch.sum += Wrapping(chi * sum);
            stretch.weight += Wrapping(chi * primes.len() as u64);
        }
    }
}
