//! The walk from 0 to √x that A and C share. Their leaves are values of π, and here each is one load.

use super::divide::{half_offset, sum_over_places};
use super::tables::Context;
use super::terms::Stretch;
use crate::primes::memory::{OutOfMemory, with_room, zeroed};
use crate::primes::sieve::Sieve;
use crate::primes::wheel::{BIT_OF, BYTE_SPAN};
use crate::vector::kernel;
use std::num::Wrapping;

/// A segment's length in wheel bytes. A short one stays in the cache, and a long one visits each prime less
/// often. Its counts must fit 16 bits.
const FEWEST_BYTES: u64 = 1 << 12;
const MOST_BYTES: u64 = 1 << 14;

/// The length of the segment from `low`. Leaves thin out as it rises, and the visits then cost more than they do.
pub fn span_at(low: u64) -> u64 {
    (low / 1024).clamp(FEWEST_BYTES, MOST_BYTES) * u64::from(BYTE_SPAN)
}

const ENTRIES: usize = (MOST_BYTES as usize * BYTE_SPAN as usize / 2).next_power_of_two();

/// π over one segment, counted from its start.
pub struct Counts {
    low: u64,
    high: u64,
    /// The primes below each even offset.
    below: Box<[[u8; 2]; ENTRIES]>,
    /// For each wheel byte, its set bits below each of the 15 even offsets and in all, four counts to a word.
    by_byte: Box<[[u64; 4]; 256]>,
    bytes: Vec<u8>,
}

impl Counts {
    pub fn new() -> Result<Self, OutOfMemory> {
        let mut by_byte: Box<[[u64; 4]; 256]> = zeroed()?;
        for (byte, words) in by_byte.iter_mut().enumerate() {
            let mut count = 0;
            for half in 1..16 {
                count += u64::from(byte as u8 & BIT_OF[2 * half - 1] != 0);
                words[half / 4] |= count << (half % 4 * 16);
            }
        }
        Ok(Self { low: 0, high: 0, below: zeroed()?, by_byte, bytes: with_room(MOST_BYTES as usize)? })
    }

    /// `low` is a multiple of 30.
    pub fn of(&mut self, context: &Context, sieve: &mut Sieve, low: u64, high: u64) -> &Self {
        self.low = low;
        self.high = high;
        self.bytes.resize((high - low).div_ceil(BYTE_SPAN.into()) as usize, 0);
        context.fill_with_primes(sieve, &mut self.bytes, low);
        // The wheel has no bits for 2, 3 and 5, and no leaf is so small that it matters where they are counted.
        self.expand(if low == 0 { 3 } else { 0 });
        self
    }

    fn expand(&mut self, mut count: u64) {
        kernel!({
            let below = &mut *self.below;
            let by_byte = &*self.by_byte;
            for (index, &byte) in self.bytes.iter().enumerate() {
                let within = by_byte[usize::from(byte)];
                let fours = below[15 * index..][..16].as_flattened_mut().as_chunks_mut().0;
                for (four, more) in fours.iter_mut().zip(within) {
                    *four = (count * 0x0001_0001_0001_0001 + more).to_le_bytes();
                }
                count += within[3] >> 48;
            }
        });
    }

    /// No leaves yet, and the segment's primes.
    pub fn stretch(&self) -> Stretch {
        let primes = u16::from_le_bytes(self.below[(self.high - self.low) as usize / 2]);
        Stretch { survivors: Wrapping(primes.into()), ..Stretch::default() }
    }

    /// The largest p that has a leaf here, since a leaf is below x / p².
    pub fn largest_prime(&self, x: u64) -> u64 {
        (x / self.low.max(1)).isqrt()
    }

    /// Adds Σ χ π(n / q), for n = x / p, over the primes q above `least` and up to both y and √n whose
    /// n / q falls here. χ is 2 where n / q is below y: that stands for the pairs on the other side of √n.
    pub fn add_leaves(&self, context: &Context, n: u64, least: u64, stretch: &mut Stretch) {
        kernel!({
            let above = least.max(n / self.high);
            // Where n / q is at least √n, q is at most √n. That root is exact, as n is below 2^52.
            let root = if self.low * self.low > n { u64::MAX } else { (n as f64).sqrt() as u64 };
            let through = (n / self.low.max(1)).min(root).min(context.y);
            if above >= through {
                return;
            }
            let turn = if self.low >= context.y { through } else { (n / context.y).clamp(above, through) };
            for (above, through, chi) in [(above, turn, 1), (turn, through, 2)] {
                if above == through {
                    continue;
                }
                let reciprocals = &context.reciprocals[context.indices_between(above, through)];
                stretch.sum += Wrapping(chi * self.sum_at(n, reciprocals));
                stretch.weight += Wrapping(chi * reciprocals.len() as u64);
            }
        });
    }

    /// The sum of the counts through each n / q.
    #[inline(always)]
    fn sum_at(&self, n: u64, reciprocals: &[f64]) -> u64 {
        let below = &*self.below;
        let low = self.low;
        sum_over_places(
            reciprocals,
            |reciprocal| half_offset(n, reciprocal, low),
            |half| u16::from_le_bytes(below[half as usize % ENTRIES]).into(),
        )
    }
}
