//! D's sieve: one segment, from which primes are crossed off one by one, and counted in between.

use super::divide::{offset, sum_over_places};
use super::small::{Pattern, SmallPrimes};
use crate::primes::memory::{OutOfMemory, zeroed};
use crate::primes::sieve::{Multiples, SEGMENT_BYTES};
use crate::primes::wheel::{BITS_THROUGH, BYTE_SPAN, WORD_SPAN};
use crate::vector::kernel;
use std::ops::Range;

/// Survivors are counted for each run of this many bytes. Shorter runs make a count cheaper within a run,
/// and dearer across them.
pub const RUN: usize = 128;
const RUNS: usize = SEGMENT_BYTES / RUN;
const RUN_WORDS: usize = RUN / 8;
const WORDS: usize = SEGMENT_BYTES / 8;
pub const RUN_SPAN: u64 = RUN as u64 * BYTE_SPAN as u64;

/// The words in half of a run.
const HALF: usize = RUN_WORDS / 2;

/// For each word of a run, masks for the words of its half that lie between its start and the run's nearer edge.
static TOWARDS_EDGE: [[u64; HALF]; RUN_WORDS] = {
    let mut masks = [[0; HALF]; RUN_WORDS];
    let mut index = 0;
    while index < HALF * HALF {
        let word = index / HALF;
        let other = index % HALF;
        masks[if other < word { word } else { HALF + word }][other] = u64::MAX;
        index += 1;
    }
    masks
};

/// From this many leaves, it pays to give every word a running count first.
const DENSE_LEAVES: usize = 200;

pub struct Segment {
    words: Box<[[u8; 8]; WORDS]>,
    /// How many runs are in use.
    runs: usize,
    /// The number of the first wheel byte.
    first: u64,
    /// Narrower counts are slower to change.
    in_run: [u32; RUNS],
    ranks: Box<[u32; WORDS]>,
    ranked: Ranked,
}

/// What the ranks are the survivors before.
#[derive(Clone, Copy, PartialEq)]
enum Ranked {
    Nothing,
    Runs,
    Words,
}

/// The word that n / m is in, times 256, plus its offset into that word.
#[inline(always)]
fn place(n: u64, m: u32, low: u64) -> u32 {
    let offset = offset(n, m, low);
    // Below 2^20, this is the offset over 240, in 32 bits.
    let word = (offset / 16 * 34_953) >> 19;
    offset + word * (256 - WORD_SPAN)
}

/// Writes the total of the counts before each item, and returns that of all. The items come in eights, since V8
/// unrolls no loop.
#[inline(always)]
fn running_totals<T: Copy>(items: &[T], totals: &mut [u32], count: impl Fn(T) -> u32) -> u32 {
    let mut total = 0;
    for (items, totals) in items.as_chunks::<8>().0.iter().zip(totals.as_chunks_mut::<8>().0) {
        for (&item, before) in items.iter().zip(totals) {
            *before = total;
            total += count(item);
        }
    }
    total
}

/// ANDs `masks` into a run, and returns its survivors.
#[inline(always)]
fn and_counting(bytes: &mut [u8; RUN], masks: &[u8; RUN]) -> u32 {
    // A copy cannot overlap the bytes, so the compiler is free to use vectors.
    let mut left = *masks;
    for (left, byte) in left.iter_mut().zip(&*bytes) {
        *left &= byte;
    }
    *bytes = left;
    let mut count = 0;
    for &word in left.as_chunks().0 {
        count += u64::from(u64::from_le_bytes(word).count_ones());
    }
    count as u32
}

impl Segment {
    pub fn new() -> Result<Self, OutOfMemory> {
        Ok(Self {
            words: zeroed()?,
            runs: 0,
            first: 0,
            in_run: [0; _],
            ranks: zeroed()?,
            ranked: Ranked::Nothing,
        })
    }

    /// Starts on `length` bytes from `low`, both in whole runs, with the first primes out.
    pub fn start(&mut self, small: &SmallPrimes, low: u64, length: usize) {
        self.first = low / u64::from(BYTE_SPAN);
        self.runs = length / RUN;
        self.words.fill([0xff; 8]);
        self.in_run.fill(0);
        self.and_pattern(small.first());
    }

    #[inline(always)]
    pub fn numbers(&self) -> Range<u64> {
        let low = self.first * u64::from(BYTE_SPAN);
        low..low + self.runs as u64 * RUN_SPAN
    }

    pub fn bytes(&self) -> &[u8] {
        &self.words.as_flattened()[..self.runs * RUN]
    }

    /// Crosses off `primes[b]`.
    pub fn cross_off(&mut self, small: &SmallPrimes, b: usize, multiples: &mut Multiples) {
        match small.of(b, multiples.prime) {
            Some(pattern) => self.and_pattern(pattern),
            None => self.cross_off_multiples(multiples),
        }
    }

    fn and_pattern(&mut self, Pattern { bytes, period }: Pattern) {
        self.ranked = Ranked::Nothing;
        kernel!({
            let step = RUN % period;
            let mut phase = (self.first % period as u64) as usize;
            let runs = self.words.as_flattened_mut().as_chunks_mut::<RUN>().0;
            for (run, in_run) in runs[..self.runs].iter_mut().zip(&mut self.in_run) {
                let masks = bytes[phase..].first_chunk().expect("a pattern is padded by a run");
                *in_run = and_counting(run, masks);
                phase = (phase + step).min((phase + step).wrapping_sub(period));
            }
        });
    }

    fn cross_off_multiples(&mut self, multiples: &mut Multiples) {
        self.ranked = Ranked::Nothing;
        kernel!({
            let bytes = &mut self.words.as_flattened_mut()[..self.runs * RUN];
            let in_run = &mut self.in_run;
            multiples
                .cross_off_counting(bytes, |index, was_set| in_run[index / RUN % RUNS] -= u32::from(was_set));
        });
    }

    #[inline(always)]
    pub fn survivors(&self) -> u32 {
        if self.ranked == Ranked::Runs { self.ranks[RUNS] } else { self.in_run.iter().sum() }
    }

    /// The sum of the survivors up to each n / m, which must fall here.
    #[inline(always)]
    pub fn sum_at(&mut self, n: u64, divisors: &[u32]) -> u64 {
        if divisors.is_empty() {
            return 0;
        }
        if self.ranked != Ranked::Words && divisors.len() >= DENSE_LEAVES {
            self.rank_words();
        } else if self.ranked == Ranked::Nothing {
            self.rank_runs();
        }
        if self.ranked == Ranked::Words {
            self.sum_by_words(n, divisors)
        } else {
            self.sum_by_runs(n, divisors)
        }
    }

    #[inline(never)]
    fn rank_runs(&mut self) {
        self.ranked = Ranked::Runs;
        self.ranks[RUNS] = running_totals(&self.in_run, &mut *self.ranks, |count| count);
    }

    fn rank_words(&mut self) {
        self.ranked = Ranked::Words;
        let words = &self.words[..self.runs * RUN_WORDS];
        let ranks = &mut *self.ranks;
        kernel!(running_totals(words, ranks, |word| u64::from_le_bytes(word).count_ones()));
    }

    fn sum_by_runs(&self, n: u64, divisors: &[u32]) -> u64 {
        let low = self.numbers().start;
        kernel!(sum_over_places(
            divisors,
            |m| place(n, m, low),
            #[inline(always)]
            |place| self.count_from_edge(place)
        ))
    }

    fn sum_by_words(&self, n: u64, divisors: &[u32]) -> u64 {
        let low = self.numbers().start;
        kernel!(sum_over_places(divisors, |m| place(n, m, low), |place| self.count_from_word(place)))
    }

    /// The survivors up to a place, from the start of its word.
    #[inline(always)]
    fn count_from_word(&self, place: u32) -> u32 {
        let (word, within) = self.within_word(place);
        self.ranks[word] + within
    }

    /// The survivors up to a place, from the nearer edge of its run. Masks stand in for a loop whose length
    /// could not be predicted.
    #[inline(always)]
    fn count_from_edge(&self, place: u32) -> u32 {
        let (word, within) = self.within_word(place);
        let half = word / HALF;
        let mut between = 0;
        let words = &self.words.as_chunks::<HALF>().0[half];
        for (word, mask) in words.iter().zip(&TOWARDS_EDGE[word % RUN_WORDS]) {
            between += (u64::from_le_bytes(*word) & mask).count_ones();
        }
        let from_edge = if half % 2 == 1 { between.wrapping_neg() } else { between };
        self.ranks[half.div_ceil(2)].wrapping_add(from_edge) + within
    }

    /// The word that a place is in, and its survivors up to that place.
    #[inline(always)]
    fn within_word(&self, place: u32) -> (usize, u32) {
        let word = (place >> 8) as usize % WORDS;
        (word, (u64::from_le_bytes(self.words[word]) & BITS_THROUGH[usize::from(place as u8)]).count_ones())
    }
}
