//! Crosses multiples off a stretch of wheel bytes.
//!
//! Stores dominate the cost: a prime p clears 8 bits in every p bytes. Small primes are cheaper to
//! remove by ANDing repeating patterns, 16 bytes an instruction.

use super::wheel::{BIT_OF, BYTE_SPAN, RESIDUES, divide};

/// Fits the level-1 cache of current processors. Larger segments visit each prime less often, but
/// their stores miss that cache.
pub const SEGMENT_BYTES: usize = 32 * 1024;

/// Primes whose multiples one pattern removes. A pattern is as long as their product, and each one
/// costs a pass over the segment, which past the last pair is no cheaper than crossing off.
const PATTERN_PRIMES: [&[u32]; 16] = [
    &[7, 23, 37],
    &[11, 19, 31],
    &[13, 17, 29],
    &[41, 163],
    &[43, 157],
    &[47, 151],
    &[53, 149],
    &[59, 139],
    &[61, 137],
    &[67, 131],
    &[71, 127],
    &[73, 113],
    &[79, 109],
    &[83, 107],
    &[89, 103],
    &[97, 101],
];
pub const LAST_PATTERN_PRIME: u32 = 163;

/// Bytes ANDed in one go. Each pattern is padded by this much, so that a run never wraps.
const RUN: usize = 2048;

/// The multiples of the primes from 7 to [`LAST_PATTERN_PRIME`].
pub struct Patterns([Vec<u8>; 16]);

impl Patterns {
    pub fn new() -> Self {
        Self(PATTERN_PRIMES.map(|primes| {
            let mut pattern = vec![0xff; primes.iter().product::<u32>() as usize + RUN];
            for &prime in primes {
                cross_off(&mut pattern, 0, prime);
            }
            pattern
        }))
    }

    /// Sets the bits of the numbers that no pattern prime divides. `first` is the index of
    /// `bytes[0]` among all wheel bytes.
    #[inline(never)]
    pub fn fill(&self, bytes: &mut [u8], first: u64) {
        bytes.fill(0xff);
        for group in self.0.as_chunks::<4>().0 {
            for (run, start) in bytes.chunks_mut(RUN).zip((first..).step_by(RUN)) {
                let part = |i: usize| &group[i][(start % (group[i].len() - RUN) as u64) as usize..][..RUN];
                and_patterns(run, [part(0), part(1), part(2), part(3)]);
            }
        }
    }
}

#[inline(never)]
fn and_patterns(run: &mut [u8], patterns: [&[u8]; 4]) {
    let [a, b, c, d] = patterns.map(|pattern| &pattern[..run.len()]);
    for i in 0..run.len() {
        run[i] &= a[i] & b[i] & c[i] & d[i];
    }
}

/// For each residue of a prime, the masks that clear its multiples by each of the [`RESIDUES`].
static MASKS: [[u8; 8]; 30] = {
    let mut masks = [[0; 8]; 30];
    let mut i = 0;
    while i < 30 * 8 {
        masks[i / 8][i % 8] = !BIT_OF[i / 8 * RESIDUES[i % 8] as usize % 30];
        i += 1;
    }
    masks
};

/// The multiples of a prime p repeat in cycles of p bytes, eight to a cycle.
struct Sieving {
    prime: u32,
    /// Where its next cycle starts.
    next: usize,
}

impl Sieving {
    /// Crosses off the cycle that `bytes` starts in, and stops at the next.
    fn start(bytes: &mut [u8], first: u64, prime: u32) -> Self {
        let phase = (first % u64::from(prime)) as usize;
        cross_part(bytes, phase, prime);
        Self { prime, next: prime as usize - phase }
    }

    /// Crosses off the cycle that `bytes` ends in.
    fn finish(&self, bytes: &mut [u8]) {
        if let Some(rest) = bytes.get_mut(self.next..) {
            cross_part(rest, 0, self.prime);
        }
    }
}

/// One cycle, from `phase` bytes into it, as far as `bytes` goes.
fn cross_part(bytes: &mut [u8], phase: usize, prime: u32) {
    let masks = &MASKS[(prime % BYTE_SPAN) as usize];
    for (residue, mask) in RESIDUES.into_iter().zip(masks) {
        let offset = divide(prime * residue, BYTE_SPAN) as usize;
        if let Some(byte) = bytes.get_mut(offset.wrapping_sub(phase)) {
            *byte &= mask;
        }
    }
}

/// Advances primes of one residue over every whole cycle that fits. A copy for each residue turns
/// the masks into constants, which frees eight registers.
#[inline(never)]
fn cross_cycles<const RESIDUE: u32>(bytes: &mut [u8], primes: &mut [Sieving]) {
    for sieving in primes {
        let (period, quotient) = (sieving.prime as usize, divide(sieving.prime, BYTE_SPAN));
        let Some(mut rest) = bytes.get_mut(sieving.next..).filter(|rest| rest.len() >= period) else {
            continue;
        };
        let offsets = RESIDUES.map(|residue| (quotient * residue + RESIDUE * residue / BYTE_SPAN) as usize);
        // Stated once, so that the loop needs no bounds checks.
        assert!(offsets.iter().all(|&offset| offset < period));
        while let Some((cycle, after)) = rest.split_at_mut_checked(period) {
            for (offset, mask) in offsets.into_iter().zip(MASKS[RESIDUE as usize]) {
                cycle[offset] &= mask;
            }
            rest = after;
            sieving.next += period;
        }
    }
}

type CrossCycles = fn(&mut [u8], &mut [Sieving]);

const CROSS_CYCLES: [CrossCycles; 8] = [
    cross_cycles::<1>,
    cross_cycles::<7>,
    cross_cycles::<11>,
    cross_cycles::<13>,
    cross_cycles::<17>,
    cross_cycles::<19>,
    cross_cycles::<23>,
    cross_cycles::<29>,
];

fn residue_index(prime: u32) -> usize {
    BIT_OF[(prime % BYTE_SPAN) as usize].trailing_zeros() as usize
}

/// Clears every multiple of `prime`, itself included. `first` is as in [`Patterns::fill`].
#[inline(never)]
pub fn cross_off(bytes: &mut [u8], first: u64, prime: u32) {
    let mut sieving = [Sieving::start(bytes, first, prime)];
    if sieving[0].next < bytes.len() {
        CROSS_CYCLES[residue_index(prime)](bytes, &mut sieving);
        sieving[0].finish(bytes);
    }
}

/// Leaves the bits of the primes. `primes` must hold every prime above [`LAST_PATTERN_PRIME`] up to
/// the square root of the stretch's end, in order, and the stretch must lie above them.
#[inline(never)]
pub fn sieve(bytes: &mut [u8], first: u64, patterns: &Patterns, primes: &[u32]) {
    let (small, large) =
        primes.split_at(primes.iter().take_while(|&&prime| prime as usize <= SEGMENT_BYTES).count());
    let mut by_residue: [Vec<Sieving>; 8] = Default::default();
    for start in (0..bytes.len()).step_by(SEGMENT_BYTES) {
        let end = bytes.len().min(start + SEGMENT_BYTES);
        let bytes = &mut bytes[..end];
        patterns.fill(&mut bytes[start..], first + start as u64);
        for &prime in if start == 0 { small } else { &[] } {
            let mut sieving = Sieving::start(bytes, first, prime);
            // Smaller primes take care of the multiples below this one's square.
            let square = (u64::from(prime / BYTE_SPAN) * u64::from(prime)).saturating_sub(first);
            sieving.next = sieving.next.max(square as usize);
            by_residue[residue_index(prime)].push(sieving);
        }
        // A cycle that straddles the segment's end waits for the next one, which saves a branch a store.
        for (cross, primes) in CROSS_CYCLES.iter().zip(&mut by_residue) {
            cross(bytes, primes);
        }
    }
    by_residue.iter().flatten().for_each(|sieving| sieving.finish(bytes));
    large.iter().for_each(|&prime| cross_off(bytes, first, prime));
}
