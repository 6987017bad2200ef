//! The primes from 0 up to a limit that grows on demand.
//!
//! Sieving dominates the cost of growth, and cache misses that of look-ups. Running counts are
//! added only when something counts, since primality alone needs none.

use super::sieve::{LAST_PATTERN_PRIME, Patterns, sieve};
use super::wheel::{BIT_OF, BYTE_SPAN, RankedBits, WORD_SPAN, divide, lowest_offset};
use crate::lanes::grow;

/// The largest number that the table covers. Full, it takes 13.4 MB with its counts.
pub const CAP: u32 = 1 << 28;

/// Growth goes in steps of this many words, so that rising queries do not each pay to start a sieve.
const GROWTH_WORDS: u32 = 512;

/// Room is reserved in a few leaps, because WebAssembly never gives back what a reallocation frees.
const RESERVATIONS: [u32; 4] = [1 << 21, 1 << 24, 1 << 27, CAP];

/// The primes from 7 to 239, from which the rest are sieved.
const FIRST_WORD: [u8; 8] = {
    let mut word = [0; 8];
    let mut n = 7;
    while n < WORD_SPAN as usize {
        if machine_prime::is_prime(n as u64) {
            word[n / 30] |= BIT_OF[n % 30];
        }
        n += 1;
    }
    word
};

/// For each residue, its bit and the bit of the number two below, in a byte and the byte before.
static PAIR_MASKS: [[u16; 2]; 32] = {
    let mut masks = [[0; 2]; 32];
    let mut r = 0;
    while r < 30 {
        let below = if r < 2 { BIT_OF[r + 28] as u16 } else { (BIT_OF[r - 2] as u16) << 8 };
        masks[r] = [(BIT_OF[r] as u16) << 8, below];
        r += 1;
    }
    masks
};

#[derive(Default)]
pub struct Table {
    bits: RankedBits,
}

/// The byte of an odd number. An even one has no bit, so it gets a byte that is likely to be cached.
#[inline(always)]
fn odd_byte(n: u32) -> usize {
    (divide(n, BYTE_SPAN) * (n % 2)) as usize
}

fn words_through(n: u32) -> usize {
    (n / WORD_SPAN + 1).next_multiple_of(GROWTH_WORDS) as usize
}

impl Table {
    pub const fn new() -> Self {
        Self { bits: RankedBits::new() }
    }

    /// Numbers below this are sieved.
    #[inline(always)]
    pub fn sieved(&self) -> u32 {
        self.bits.words.len() as u32 * WORD_SPAN
    }

    /// Numbers below this can be counted.
    #[inline(always)]
    pub fn counted(&self) -> u32 {
        self.bits.ranked_span()
    }

    /// Sieves as far as `n`, which is at most [`CAP`].
    pub fn sieve_through(&mut self, n: u32) {
        if n < self.sieved() {
            return;
        }
        let room = RESERVATIONS.into_iter().find(|&room| room >= n).expect("n is within the cap");
        self.bits.words.reserve_exact(words_through(room) - self.bits.words.len());
        if self.bits.words.is_empty() {
            self.bits.words.push(FIRST_WORD);
        }
        let patterns = Patterns::new();
        while self.bits.words.len() < words_through(n) {
            // The primes known so far can sieve as far as their square.
            let known = self.bits.words.len();
            let end = words_through(n).min(known.saturating_mul(known).saturating_mul(WORD_SPAN as usize));
            let primes = self.sieving_primes(end as u64 * u64::from(WORD_SPAN));
            grow(&mut self.bits.words, end);
            sieve(self.bits.words[known..].as_flattened_mut(), known as u64 * 8, &patterns, &primes);
        }
    }

    /// Sieves and counts as far as `n`, which is at most [`CAP`].
    pub fn count_through(&mut self, n: u32) {
        if n >= self.counted() {
            self.sieve_through(n);
            self.bits.rank_new_words();
        }
    }

    /// π(n), for n below [`Self::counted`].
    #[inline(always)]
    pub fn count(&self, n: u32) -> u32 {
        // The wheel has no bits for 2, 3 and 5.
        if n < 5 { u32::from(n >= 2) + u32::from(n >= 3) } else { self.bits.count_through(n) + 3 }
    }

    /// Whether all values are sieved. It also pulls their bytes into the cache: a loop this short
    /// has many more misses in flight than one that goes on to use them.
    #[inline(never)]
    pub fn fetch(&self, values: &[u64]) -> bool {
        let (bytes, sieved, mut seen) = (self.bits.words.as_flattened(), u64::from(self.sieved()), 0);
        for &value in values {
            if value >= sieved {
                return false;
            }
            seen |= bytes[odd_byte(value as u32)];
        }
        std::hint::black_box(seen);
        true
    }

    /// Whether n and n − 2 are prime, from one load, for n from 30 to below [`Self::sieved`].
    #[inline(always)]
    pub fn primality_with_two_below(&self, n: u32) -> [bool; 2] {
        let byte = odd_byte(n).max(1);
        let bytes = &self.bits.words.as_flattened()[..=byte];
        let bits = u16::from_le_bytes([bytes[byte - 1], bytes[byte]]);
        let [own, below] = PAIR_MASKS[(n - divide(n, BYTE_SPAN) * BYTE_SPAN) as usize % 32];
        [bits & own != 0, bits & below != 0]
    }

    /// The primes above `low` and up to `high`, in order, as far as they are sieved.
    #[inline(never)]
    pub fn primes_between(&self, low: u32, high: u32) -> Vec<u32> {
        let mut primes = vec![2, 3, 5];
        let words = self.bits.words.iter().enumerate().take((high / WORD_SPAN) as usize + 1);
        for (index, word) in words.skip((low / WORD_SPAN) as usize) {
            let mut bits = u64::from_le_bytes(*word);
            while bits != 0 {
                primes.push(lowest_offset(index, bits));
                bits &= bits - 1;
            }
        }
        primes.retain(|&prime| prime > low && prime <= high);
        primes
    }

    /// What [`sieve`] needs for a stretch that ends at `end`.
    pub fn sieving_primes(&self, end: u64) -> Vec<u32> {
        self.primes_between(LAST_PATTERN_PRIME, end.isqrt() as u32)
    }
}
