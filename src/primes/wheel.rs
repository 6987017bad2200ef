//! The bit layout that every sieve here shares: a byte holds the 8 numbers in 30 that are coprime
//! to 2, 3 and 5, so a 64-bit word spans 240 numbers.
//!
//! With a running count beside each word, counting is two loads, a mask and a popcount.

use super::memory::{OutOfMemory, filled, with_room};
use crate::vector::kernel;

pub const RESIDUES: [u32; 8] = [1, 7, 11, 13, 17, 19, 23, 29];
pub const BYTE_SPAN: u32 = 30;
pub const WORD_SPAN: u32 = 240;

/// The bit that stands for each residue modulo 30, or 0 where it has none.
pub const BIT_OF: [u8; 30] = {
    let mut bits = [0; 30];
    let mut i = 0;
    while i < 8 {
        bits[RESIDUES[i] as usize] = 1 << i;
        i += 1;
    }
    bits
};

/// For each offset into a word, the bits of the numbers up to it. Any byte is a valid index.
pub static BITS_THROUGH: [u64; 256] = {
    let mut masks = [0; 256];
    let mut n = 1;
    while n < 240 {
        masks[n] = masks[n - 1] | (BIT_OF[n % 30] as u64) << (n / 30 * 8);
        n += 1;
    }
    masks
};

/// n / `divisor`, for n below 2^30 and a divisor from 30 to 240. V8's own multiplication for this ties
/// up two fixed registers, and shows in every look-up.
#[inline(always)]
pub fn divide(n: u32, divisor: u32) -> u32 {
    ((u64::from(n) * ((1 << 38) / u64::from(divisor) + 1)) >> 38) as u32
}

/// How many of 1..=n are coprime to 30.
#[inline(always)]
pub fn coprime_count(n: u64) -> u64 {
    n / 240 * 64 + u64::from(BITS_THROUGH[(n % 240) as usize].count_ones())
}

/// A stretch of numbers that starts at a multiple of 240, with running counts of its set bits.
#[derive(Default)]
pub struct RankedBits {
    pub words: Vec<[u8; 8]>,
    ranks: Vec<u32>,
}

impl RankedBits {
    pub const fn new() -> Self {
        Self { words: Vec::new(), ranks: Vec::new() }
    }

    /// So many words with every bit set, and room for their counts.
    #[inline(never)]
    pub fn full(words: usize) -> Result<Self, OutOfMemory> {
        Ok(Self { words: filled([0xff; 8], words)?, ranks: with_room(words)? })
    }

    /// Makes room for so many words in all, and for their counts.
    pub fn make_room(&mut self, words: usize) -> Result<(), OutOfMemory> {
        self.words.try_reserve_exact(words - self.words.len())?;
        Ok(self.ranks.try_reserve_exact(words - self.ranks.len())?)
    }

    /// The bits, to be changed. Counts are then stale until [`Self::rank_from`] 0.
    pub fn bytes_mut(&mut self) -> &mut [u8] {
        self.words.as_flattened_mut()
    }

    /// Extends the running counts over every word that lacks one.
    pub fn rank_new_words(&mut self) {
        self.rank_from(self.ranks.len().saturating_sub(1));
    }

    /// Recounts from a word whose own count is right.
    pub fn rank_from(&mut self, first: usize) {
        self.ranks.resize(self.words.len(), 0);
        let ranks = &mut self.ranks[first..];
        let words = &self.words[first..];
        kernel!({
            let mut total = ranks[0];
            for (rank, word) in ranks.iter_mut().zip(words) {
                *rank = total;
                total += u64::from_le_bytes(*word).count_ones();
            }
        });
    }

    /// Offsets below this can be counted.
    pub fn ranked_span(&self) -> u32 {
        self.ranks.len() as u32 * WORD_SPAN
    }

    /// The set bits at offsets up to and including `offset`.
    #[inline(always)]
    pub fn count_through(&self, offset: u32) -> u32 {
        self.counter()(offset)
    }

    /// [`Self::count_through`] for a loop, which then need not read again where the words are.
    #[inline(always)]
    pub fn counter(&self) -> impl Fn(u32) -> u32 {
        // Slices of one length need one bounds check between them.
        let ranks = &self.ranks[..];
        let words = &self.words[..ranks.len()];
        move |offset| {
            let word = divide(offset, WORD_SPAN);
            let mask = BITS_THROUGH[usize::from((offset - word * WORD_SPAN) as u8)];
            ranks[word as usize] + (u64::from_le_bytes(words[word as usize]) & mask).count_ones()
        }
    }

    /// The set bits in all ranked words.
    pub fn total(&self) -> u32 {
        self.ranked_span().checked_sub(1).map_or(0, |last| self.count_through(last))
    }
}

/// The offsets that the set bits of word number `index` stand for, in order.
#[inline(always)]
pub fn set_bits(index: usize, word: [u8; 8]) -> impl Iterator<Item = u32> {
    let mut bits = u64::from_le_bytes(word);
    std::iter::from_fn(move || {
        let bit = (bits != 0).then(|| bits.trailing_zeros())?;
        bits &= bits - 1;
        Some(index as u32 * WORD_SPAN + bit / 8 * BYTE_SPAN + RESIDUES[bit as usize % 8])
    })
}
