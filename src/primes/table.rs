//! The primes from 0 up to a limit that grows on demand.
//!
//! Sieving dominates the cost of growth, and cache misses that of look-ups. Running counts are
//! added only when something counts, since primality alone needs none.

use super::memory::{OutOfMemory, with_room};
use super::sieve::Sieve;
use super::wheel::{BIT_OF, BITS_THROUGH, BYTE_SPAN, RankedBits, WORD_SPAN, coprime_count, divide, set_bits};

/// The largest number that the table covers. Full, it takes 13.4 MB with its counts.
pub const CAP: u32 = 1 << 28;

/// The least growth, in words.
const GROWTH_WORDS: u32 = 512;

/// Room is reserved in a few leaps, because WebAssembly never gives back what a reallocation frees.
const RESERVATIONS: [u32; 4] = [1 << 21, 1 << 24, 1 << 27, CAP];

/// No fewer than the primes up to the root of the cap.
const MOST_SIEVING_PRIMES: usize = CAP.isqrt() as usize / 8;

/// The primes from 7 to 239, from which the rest are sieved.
const FIRST_WORD: [u8; 8] = {
    let mut word = [0; 8];
    let mut n = 7;
    while n < WORD_SPAN as usize {
        if super::is_prime(n as u64) {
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

fn words_through(n: u32) -> usize {
    (n / WORD_SPAN + 1).next_multiple_of(GROWTH_WORDS) as usize
}

fn words_reserved_for(n: u32) -> usize {
    words_through(RESERVATIONS.into_iter().find(|&room| room >= n).expect("n is within the cap"))
}

impl Table {
    pub const fn new() -> Self {
        Self { bits: RankedBits::new() }
    }

    /// The bytes that a new table takes to count as far as `n`.
    pub fn memory_through(n: u32) -> usize {
        words_reserved_for(n) * (size_of::<u64>() + size_of::<u32>())
    }

    /// Numbers below this are sieved.
    pub fn sieved(&self) -> u32 {
        self.bits.words.len() as u32 * WORD_SPAN
    }

    /// Numbers below this can be counted. It stops at the cap, though the last word goes further.
    pub fn counted(&self) -> u32 {
        self.bits.ranked_span().min(CAP + 1)
    }

    /// Sieves as far as `n`, which is at most [`CAP`]. Without the memory for that, it keeps what it has.
    pub fn try_sieve_through(&mut self, n: u32) -> Result<(), OutOfMemory> {
        if n < self.sieved() {
            return Ok(());
        }
        // Each growth has a fixed cost, so rising queries must not make many.
        let n = n.max(self.sieved() / 8 * 9).min(CAP);
        self.bits.make_room(words_reserved_for(n))?;
        let mut sieve = Sieve::new(MOST_SIEVING_PRIMES)?;
        if self.bits.words.is_empty() {
            self.bits.words.push(FIRST_WORD);
        }
        while self.bits.words.len() < words_through(n) {
            // The primes known so far can sieve as far as their square.
            let known = self.bits.words.len();
            let end = words_through(n).min(known.saturating_mul(known).saturating_mul(WORD_SPAN as usize));
            let primes = self.primes_through((end as u32 * WORD_SPAN).isqrt())?;
            self.bits.words.resize(end, [0; 8]);
            sieve.sieve(self.bits.words[known..].as_flattened_mut(), known as u64 * 8, &primes);
        }
        Ok(())
    }

    /// Sieves and counts as far as `n`, which is at most [`CAP`].
    pub fn try_count_through(&mut self, n: u32) -> Result<(), OutOfMemory> {
        self.try_sieve_through(n)?;
        self.count_what_is_sieved();
        Ok(())
    }

    /// For a caller that has no error to give, and panics for lack of memory.
    pub fn sieve_through(&mut self, n: u32) {
        self.try_sieve_through(n).expect("there is memory for the table");
    }

    /// As [`Self::sieve_through`], and counts too.
    pub fn count_through(&mut self, n: u32) {
        self.try_count_through(n).expect("there is memory for the table");
    }

    /// Makes everything that is sieved countable.
    pub fn count_what_is_sieved(&mut self) {
        if self.bits.ranked_span() < self.sieved() {
            self.bits.rank_new_words();
        }
    }

    /// π(n), for n below [`Self::counted`].
    #[inline(always)]
    pub fn count(&self, n: u32) -> u32 {
        self.counter()(n)
    }

    /// [`Self::count`] for a loop.
    #[inline(always)]
    pub fn counter(&self) -> impl Fn(u32) -> u32 {
        let in_wheel = self.bits.counter();
        // The wheel has no bits for 2, 3 and 5.
        move |n| if n < 5 { u32::from(n >= 2) + u32::from(n >= 3) } else { in_wheel(n) + 3 }
    }

    /// How many primes above `low` and up to `high` are two above another, for `low` of at least 7.
    pub fn upper_twins(&self, low: u32, high: u32) -> u32 {
        // A twin has the residue 13, 19 or 1, and the bit next to its partner's.
        const UPPER: u64 = u64::from_le_bytes([BIT_OF[13] | BIT_OF[19] | BIT_OF[1]; 8]);
        let word = |index: u32| u64::from_le_bytes(self.bits.words[index as usize]);
        let twins = |index: u32| {
            word(index) & (word(index) << 1 | index.checked_sub(1).map_or(0, word) >> 63) & UPPER
        };
        let within_word =
            |n: u32| (twins(n / WORD_SPAN) & BITS_THROUGH[(n % WORD_SPAN) as usize]).count_ones();
        let whole_words: u32 =
            (low / WORD_SPAN..high / WORD_SPAN).map(|index| twins(index).count_ones()).sum();
        whole_words + within_word(high) - within_word(low)
    }

    /// Brings the bits of sieved numbers into the cache. A loop that does no more keeps the most misses in flight.
    pub fn fetch(&self, numbers: &[u32]) {
        let bytes = self.bits.words.as_flattened();
        let touch =
            |eight: &[u32; 8]| eight.iter().fold(0, |seen, &n| seen | bytes[divide(n, BYTE_SPAN) as usize]);
        std::hint::black_box(numbers.as_chunks().0.iter().map(touch).max());
    }

    /// Whether n and n − 2 are prime, for a sieved n of at least 30.
    pub fn primality_of_pair(&self, n: u32) -> [bool; 2] {
        let place = divide(n, BYTE_SPAN);
        let bytes = self.bits.words.as_flattened()[place as usize - 1..].first_chunk().expect("n is sieved");
        PAIR_MASKS[(n - place * BYTE_SPAN) as usize % 32].map(|mask| u16::from_le_bytes(*bytes) & mask != 0)
    }

    /// The primes above `low` and up to `high`, in order, as far as they are sieved.
    pub fn primes_between(&self, low: u32, high: u32) -> impl Iterator<Item = u32> {
        let words = self.bits.words.iter().enumerate().take((high / WORD_SPAN) as usize + 1);
        let sieved = words.skip((low / WORD_SPAN) as usize).flat_map(|(index, word)| set_bits(index, *word));
        [2, 3, 5].into_iter().chain(sieved).filter(move |&prime| prime > low && prime <= high)
    }

    /// The primes up to `n`, as far as they are sieved.
    pub fn primes_through(&self, n: u32) -> Result<Vec<u32>, OutOfMemory> {
        // Only 2, 3 and 5 are prime and have no bit.
        let most = if n < self.counted() { self.count(n).into() } else { coprime_count(n.into()) + 3 };
        let mut primes = with_room(most as usize)?;
        self.primes_between(0, n).for_each(|prime| primes.push(prime));
        Ok(primes)
    }

    /// The wheel bytes of all that is sieved.
    pub fn bytes(&self) -> &[u8] {
        self.bits.words.as_flattened()
    }
}
