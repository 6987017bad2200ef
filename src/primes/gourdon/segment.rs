//! D's sieve: one segment, from which primes are crossed off one by one, and counted in between.

use crate::primes::memory::{OutOfMemory, zeroed};
use crate::primes::sieve::{Multiples, SEGMENT_BYTES};
use crate::primes::wheel::{BITS_THROUGH, BYTE_SPAN, RankedBits, WORD_SPAN, divide};
use crate::vector::{and_counting, count_ones, sum_of_ranks};

/// The primes up to 13 are out from the start, and have no leaves.
pub const FIRST_PRIMES: usize = 6;
const FIRST_PERIOD: u64 = 2 * 3 * 5 * 7 * 11 * 13;

/// Up to here, it is cheaper to AND a prime's pattern and count again than to visit its multiples.
const LAST_PATTERN_PRIME: u32 = 200;

/// Survivors are counted for each run of this many bytes. Shorter runs make a count cheaper within a run,
/// and dearer across them.
const RUN: usize = 256;
const RUNS: usize = SEGMENT_BYTES / RUN;
const WORDS: usize = SEGMENT_BYTES / 8;
pub const RUN_SPAN: u64 = RUN as u64 * BYTE_SPAN as u64;

/// From this many leaves, it pays to give every word a running count first.
const DENSE_LEAVES: usize = 200;

/// The repeating patterns of the smallest primes.
pub struct SmallPrimes {
    first: RankedBits,
    /// One period of each next prime, and a run more so that no run wraps.
    next: Vec<Vec<u8>>,
}

impl SmallPrimes {
    pub fn new(primes: &[u32]) -> Self {
        let without = |primes: &[u32], bytes: &mut [u8]| {
            bytes.fill(0xff);
            primes.iter().for_each(|&prime| Multiples::new(prime, 0).cross_off(bytes));
        };
        let mut first = RankedBits::with_words((FIRST_PERIOD / u64::from(BYTE_SPAN)) as usize);
        without(&primes[3..FIRST_PRIMES], first.bytes_mut());
        first.rank_from(0);
        let next =
            primes[FIRST_PRIMES..].iter().take_while(|&&prime| prime <= LAST_PATTERN_PRIME).map(|&prime| {
                let mut pattern = vec![0; prime as usize + RUN];
                without(&[prime], &mut pattern);
                pattern
            });
        Self { first, next: next.collect() }
    }

    /// How many primes have a pattern.
    pub fn count(&self) -> usize {
        FIRST_PRIMES + self.next.len()
    }

    /// φ(n, 6).
    pub fn phi(&self, n: u64) -> u64 {
        const IN_A_PERIOD: u64 = 2 * 4 * 6 * 10 * 12;
        n / FIRST_PERIOD * IN_A_PERIOD + u64::from(self.first.count_through((n % FIRST_PERIOD) as u32))
    }
}

pub struct Segment {
    words: Box<[[u8; 8]; WORDS]>,
    /// How many runs are in use.
    runs: usize,
    /// The number of the first wheel byte.
    first: u64,
    in_run: [u16; RUNS],
    /// The survivors before each word or, for few leaves, before each run.
    ranks: Box<[u32; WORDS]>,
}

impl Segment {
    pub fn new() -> Result<Self, OutOfMemory> {
        Ok(Self { words: zeroed()?, runs: 0, first: 0, in_run: [0; _], ranks: zeroed()? })
    }

    /// Starts on `length` bytes from `low`, both in whole runs, with the first primes out.
    pub fn start(&mut self, small: &SmallPrimes, low: u64, length: usize) {
        (self.first, self.runs) = (low / u64::from(BYTE_SPAN), length / RUN);
        self.words.fill([0xff; 8]);
        self.in_run.fill(0);
        self.and_pattern(small.first.words.as_flattened(), (FIRST_PERIOD / u64::from(BYTE_SPAN)) as usize);
    }

    pub fn bytes_mut(&mut self) -> &mut [u8] {
        &mut self.words.as_flattened_mut()[..self.runs * RUN]
    }

    /// Crosses off `primes[b]`.
    pub fn cross_off(&mut self, small: &SmallPrimes, b: usize, multiples: &mut Multiples) {
        match small.next.get(b - FIRST_PRIMES) {
            Some(pattern) => self.and_pattern(pattern, multiples.prime as usize),
            None => self.cross_off_multiples(multiples),
        }
    }

    #[inline(never)]
    fn and_pattern(&mut self, pattern: &[u8], period: usize) {
        let (mut phase, step) = ((self.first % period as u64) as usize, RUN % period);
        let runs = self.words.as_flattened_mut().as_chunks_mut::<RUN>().0;
        for (run, in_run) in runs[..self.runs].iter_mut().zip(&mut self.in_run) {
            *in_run = and_counting(run.as_chunks_mut().0, pattern[phase..][..RUN].as_chunks().0) as u16;
            phase = (phase + step).min((phase + step).wrapping_sub(period));
        }
    }

    #[inline(never)]
    fn cross_off_multiples(&mut self, multiples: &mut Multiples) {
        let (bytes, in_run) = (&mut self.words.as_flattened_mut()[..self.runs * RUN], &mut self.in_run);
        multiples
            .cross_off_counting(bytes, |index, was_set| in_run[index / RUN % RUNS] -= u16::from(was_set));
    }

    pub fn survivors(&self) -> u32 {
        self.in_run.iter().map(|&count| u32::from(count)).sum()
    }

    /// For each list of divisors m, the sum of the survivors up to each n / m, which must fall here.
    pub fn sums_at(&mut self, n: u64, lists: [&[u32]; 3]) -> [u64; 3] {
        match lists.iter().map(|list| list.len()).sum() {
            0 => [0; 3],
            1..DENSE_LEAVES => {
                self.rank_runs();
                lists.map(|list| if list.is_empty() { 0 } else { self.sum_by_runs(n, list) })
            }
            _ => {
                self.rank_words();
                lists.map(|list| self.sum_by_words(n, list))
            }
        }
    }

    #[inline(never)]
    fn rank_runs(&mut self) {
        let mut total = 0;
        for (rank, &count) in self.ranks.iter_mut().zip(&self.in_run) {
            (*rank, total) = (total, total + u32::from(count));
        }
        self.ranks[RUNS] = total;
    }

    #[inline(never)]
    fn rank_words(&mut self) {
        let mut total = 0;
        for (rank, word) in self.ranks.iter_mut().zip(&self.words[..self.runs * RUN / 8]) {
            (*rank, total) = (total, total + u64::from_le_bytes(*word).count_ones());
        }
    }

    #[inline(never)]
    fn sum_by_runs(&self, n: u64, divisors: &[u32]) -> u64 {
        let (low, pairs) = (self.first * u64::from(BYTE_SPAN), self.words.as_flattened().as_chunks().0);
        let count = |&m: &u32| {
            let (word, within) = self.within_word((n / u64::from(m) - low) as u32);
            let odd_word = u64::from_le_bytes(self.words[word & !1]).count_ones() * (word % 2) as u32;
            // The rest is counted from the nearer end of the run.
            let (pair, edge) = (word / 2, (word / 2 + RUN / 32) / (RUN / 16));
            let between = count_ones(&pairs[pair.min(edge * (RUN / 16))..pair.max(edge * (RUN / 16))]);
            let is_before = pair < edge * (RUN / 16);
            self.ranks[edge].wrapping_add(if is_before { between.wrapping_neg() } else { between })
                + odd_word
                + within
        };
        divisors.iter().map(count).map(u64::from).sum()
    }

    #[inline(never)]
    fn sum_by_words(&self, n: u64, divisors: &[u32]) -> u64 {
        let (low, (fours, rest)) = (self.first * u64::from(BYTE_SPAN), divisors.as_chunks());
        let count = |&m: &u32| {
            let (word, within) = self.within_word((n / u64::from(m) - low) as u32);
            u64::from(self.ranks[word] + within)
        };
        sum_of_ranks((&self.words, &self.ranks), &BITS_THROUGH, n, fours, low)
            + rest.iter().map(count).sum::<u64>()
    }

    /// The word that an offset is in, and its survivors up to that offset.
    #[inline(always)]
    fn within_word(&self, offset: u32) -> (usize, u32) {
        let word = divide(offset, WORD_SPAN);
        let mask = BITS_THROUGH[usize::from((offset - word * WORD_SPAN) as u8)];
        (word as usize % WORDS, (u64::from_le_bytes(self.words[word as usize % WORDS]) & mask).count_ones())
    }
}
