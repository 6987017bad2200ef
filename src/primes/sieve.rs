//! Crosses multiples off a stretch of wheel bytes.
//!
//! Stores dominate the cost: a prime p clears 8 bits in every p bytes. Small primes are cheaper to
//! remove by ANDing repeating patterns, 16 bytes an instruction.

use super::memory::{OutOfMemory, filled, with_room};
use super::wheel::{BIT_OF, BYTE_SPAN, RESIDUES, divide};
use crate::vector::kernel;

/// Fits the level-1 cache of current processors. Larger segments visit each prime less often, but
/// their stores miss that cache.
pub const SEGMENT_BYTES: usize = 32 * 1024;

/// Primes whose multiples one pattern removes, padded with 1. A pattern is as long as their product, and each one
/// costs a pass over the segment, which past the last pair is no cheaper than crossing off.
const PATTERN_PRIMES: [[u8; 3]; 16] = [
    [7, 23, 37],
    [11, 19, 31],
    [13, 17, 29],
    [41, 163, 1],
    [43, 157, 1],
    [47, 151, 1],
    [53, 149, 1],
    [59, 139, 1],
    [61, 137, 1],
    [67, 131, 1],
    [71, 127, 1],
    [73, 113, 1],
    [79, 109, 1],
    [83, 107, 1],
    [89, 103, 1],
    [97, 101, 1],
];
const LAST_PATTERN_PRIME: u32 = 163;

/// Bytes ANDed in one go. Each pattern is padded by this much, so that a run never wraps.
const RUN: usize = 2048;

/// The multiples of the primes from 7 to [`LAST_PATTERN_PRIME`], one pattern after another.
struct Patterns(Vec<u8>);

/// Where each pattern starts, and where the last ends.
const STARTS: [usize; 17] = {
    let mut starts = [0; 17];
    let mut index = 0;
    while index < 16 {
        let [a, b, c] = PATTERN_PRIMES[index];
        starts[index + 1] = starts[index] + a as usize * b as usize * c as usize + RUN;
        index += 1;
    }
    starts
};

impl Patterns {
    fn new() -> Result<Self, OutOfMemory> {
        let mut bytes = filled(0xff, STARTS[16])?;
        for (primes, &[start, end]) in PATTERN_PRIMES.iter().zip(STARTS.array_windows()) {
            for &prime in primes.iter().filter(|&&prime| prime > 1) {
                cross_off_from_zero(&mut bytes[start..end], prime.into());
            }
        }
        Ok(Self(bytes))
    }

    /// A run of a pattern, from the wheel byte numbered `first`.
    #[inline(never)]
    fn run(&self, pattern: usize, first: u64) -> &[u8] {
        let bytes = &self.0[STARTS[pattern]..STARTS[pattern + 1]];
        &bytes[(first % (bytes.len() - RUN) as u64) as usize..]
    }

    /// Sets the bits of the numbers that no pattern prime divides. `first` is the index of
    /// `bytes[0]` among all wheel bytes.
    #[inline(never)]
    fn fill(&self, bytes: &mut [u8], first: u64) {
        for (run, first) in bytes.chunks_mut(RUN).zip((first..).step_by(RUN)) {
            run.fill(0xff);
            for group in (0..PATTERN_PRIMES.len()).step_by(4) {
                and_patterns(run, [0, 1, 2, 3].map(|index| self.run(group + index, first)));
            }
        }
    }
}

fn and_patterns(run: &mut [u8], [a, b, c, d]: [&[u8]; 4]) {
    kernel!({
        for ((((byte, a), b), c), d) in run.iter_mut().zip(a).zip(b).zip(c).zip(d) {
            *byte &= a & b & c & d;
        }
    })
}

/// Where a prime's multiples fall. Those on each bit are one in every `prime` bytes, and no two of
/// these eight series share a bit, so the masks are constants.
pub struct Multiples {
    pub prime: u32,
    /// For each bit, the next byte that has a multiple there. Each is below `prime`.
    next: [u32; 8],
}

impl Multiples {
    /// Those from the wheel byte numbered `first` on, the prime itself included. It is from 7 to 2^25.
    pub fn new(prime: u32, first: u64) -> Self {
        let phase = (first % u64::from(prime)) as u32;
        let mut next = [0; 8];
        for multiple in RESIDUES.map(|residue| residue * prime) {
            let byte = divide(multiple, BYTE_SPAN);
            let bit = BIT_OF[(multiple - byte * BYTE_SPAN) as usize].trailing_zeros() as usize;
            next[bit % 8] = byte.wrapping_sub(phase).min((byte + prime).wrapping_sub(phase));
        }
        Self { prime, next }
    }

    /// Clears the multiples in the next stretch.
    #[inline(never)]
    pub fn cross_off(&mut self, bytes: &mut [u8]) {
        self.cross_off_counting(bytes, |_, _| {});
    }

    /// Also calls `cleared` with the index of each byte that it visits, and 1 if a bit was set there, or 0.
    #[inline(always)]
    pub fn cross_off_counting(&mut self, bytes: &mut [u8], mut cleared: impl FnMut(usize, u8)) {
        let period = self.prime as usize;
        let offsets = self.next.map(|offset| offset as usize);
        // Stated once, so that the loop needs no bounds checks.
        assert!(offsets.iter().all(|&offset| offset < period));
        let mut rest = &mut *bytes;
        let mut start = 0;
        while let Some((cycle, after)) = rest.split_at_mut_checked(period) {
            for (bit, offset) in offsets.into_iter().enumerate() {
                let byte = cycle[offset];
                cycle[offset] = byte & !(1 << bit);
                cleared(start + offset, byte >> bit & 1);
            }
            rest = after;
            start += period;
        }
        // Which series reach into the last, partial cycle cannot be predicted, so none is branched on.
        let length = (bytes.len() - start) as u32;
        for (bit, next) in self.next.iter_mut().enumerate() {
            let inside = (next.wrapping_sub(length) as i32 >> 31) as u32;
            let index = (start + *next as usize) & inside as usize;
            cleared(index, bytes[index] >> bit & inside as u8 & 1);
            bytes[index] &= !(inside as u8 & 1 << bit);
            *next = *next + (self.prime & inside) - length;
        }
    }
}

/// Clears a prime and its multiples in the first wheel bytes, for a pattern.
#[inline(never)]
pub fn cross_off_from_zero(bytes: &mut [u8], prime: u32) {
    Multiples::new(prime, 0).cross_off(bytes);
}

/// Clears the multiples of a prime so large that a stretch has few of them, or none.
#[inline(always)]
pub fn cross_off_sparse(bytes: &mut [u8], first: u64, prime: u32) {
    let end = bytes.len() as u32 * BYTE_SPAN;
    let mut offset = prime - 1 - ((first * u64::from(BYTE_SPAN) - 1) % u64::from(prime)) as u32;
    while offset < end {
        let byte = divide(offset, BYTE_SPAN);
        bytes[byte as usize] &= !BIT_OF[(offset - byte * BYTE_SPAN) as usize];
        offset += prime;
    }
}

/// Sieves one stretch after another.
pub struct Sieve {
    patterns: Patterns,
    /// The number of the next wheel byte.
    first: u64,
    /// Those of the primes whose squares have been reached.
    multiples: Vec<Multiples>,
}

impl Sieve {
    /// With room to cross off so many primes.
    pub fn new(primes: usize) -> Result<Self, OutOfMemory> {
        Ok(Self { patterns: Patterns::new()?, first: 0, multiples: with_room(primes)? })
    }

    /// Leaves the bits of the numbers that none of `primes` divides, from the wheel byte numbered `first`.
    /// They are all primes from 2 on, to [`LAST_PATTERN_PRIME`] at least, and the stretch lies above them.
    /// It is quickest to go on from the last stretch.
    #[inline(never)]
    pub fn sieve(&mut self, bytes: &mut [u8], first: u64, primes: &[u32]) {
        if first != std::mem::replace(&mut self.first, first) {
            self.multiples.clear();
        }
        let primes = &primes[primes.partition_point(|&prime| prime <= LAST_PATTERN_PRIME)..];
        for segment in bytes.chunks_mut(SEGMENT_BYTES) {
            let start = self.first;
            self.first += segment.len() as u64;
            let root = self.first.saturating_mul(BYTE_SPAN.into()).isqrt();
            let due = primes[self.multiples.len()..].iter().take_while(|&&prime| u64::from(prime) <= root);
            self.multiples.extend(due.map(|&prime| Multiples::new(prime, start)));
            self.patterns.fill(segment, start);
            self.multiples.iter_mut().for_each(|multiples| multiples.cross_off(segment));
        }
    }
}
