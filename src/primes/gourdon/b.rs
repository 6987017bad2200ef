//! B: Σ π(x / p) over the primes p above y and up to √x.
//!
//! Those values lie in the range that D sieves. So B takes D's finished segments a block at a time, crosses
//! off the primes that are left, and counts there.

use super::small::FIRST_PRIMES;
use super::tables::Context;
use super::terms::Stretch;
use crate::primes::memory::{OutOfMemory, with_room};
use crate::primes::sieve::{Multiples, SEGMENT_BYTES, Sieve};
use crate::primes::wheel::{BYTE_SPAN, RankedBits, WORD_SPAN, set_bits};
use crate::vector::kernel;
use std::num::Wrapping;
use std::ops::RangeInclusive;

/// A longer block visits each large prime less often, but must fit the level-2 cache.
pub const SPAN: u64 = 16 * SEGMENT_BYTES as u64 * BYTE_SPAN as u64;

/// The primes p are sieved this many words at a time.
const DIVISOR_WORDS: usize = SEGMENT_BYTES / 8;

pub struct Block {
    bits: RankedBits,
    divisors: Vec<[u8; 8]>,
}

impl Block {
    pub fn new() -> Result<Self, OutOfMemory> {
        let bits = RankedBits::full((SPAN / u64::from(WORD_SPAN)) as usize)?;
        Ok(Self { bits, divisors: with_room(DIVISOR_WORDS)? })
    }

    /// The bytes for D to fill.
    pub fn covering(&mut self, span: u64) -> &mut [u8] {
        self.bits.words.resize((span / u64::from(WORD_SPAN)) as usize, [0; 8]);
        self.bits.bytes_mut()
    }
}

/// How many primes are crossed off in all. What survives is 1 and the larger primes.
pub fn crossed(context: &Context) -> usize {
    (context.pi((context.x / context.y).isqrt()) as usize).max(context.small.count())
}

/// Finds the multiples from `low` on of each prime that D or B crosses off.
#[inline(never)]
pub fn start_sieving(context: &Context, low: u64, multiples: &mut Vec<Multiples>) {
    let primes = &context.primes[FIRST_PRIMES..crossed(context)];
    multiples.clear();
    multiples.extend(primes.iter().map(|&prime| Multiples::new(prime, low / u64::from(BYTE_SPAN))));
}

#[inline(never)]
pub fn in_block(
    context: &Context,
    sieve: &mut Sieve,
    block: &mut Block,
    low: u64,
    left: &mut [Multiples],
) -> Stretch {
    let Block { bits, divisors } = block;
    left.iter_mut().for_each(|multiples| multiples.cross_off(bits.bytes_mut()));
    bits.rank_from(0);
    let &Context { x, y, .. } = context;
    let above = y.max(x / (low + u64::from(bits.ranked_span())));
    let through = x.isqrt().min(x / low.max(1));
    let mut stretch = Stretch::default();
    let word_span = u64::from(WORD_SPAN);
    for start in (above - above % word_span..=through).step_by(DIVISOR_WORDS * WORD_SPAN as usize) {
        divisors.resize((((through - start) / word_span) as usize + 1).min(DIVISOR_WORDS), [0; 8]);
        context.fill_with_primes(sieve, divisors.as_flattened_mut(), start);
        stretch.append(leaves(x, divisors, start, above + 1..=through, bits, low));
    }
    stretch.sum += stretch.weight * Wrapping(crossed(context) as u64 - 1);
    stretch.survivors = Wrapping(bits.total().into());
    stretch
}

/// The counts in `block`, which starts at `low`, at each x / p. The primes p are the bits of `divisors`, which
/// start at `start`, that are within `range`.
fn leaves(
    x: u64,
    divisors: &[[u8; 8]],
    start: u64,
    range: RangeInclusive<u64>,
    block: &RankedBits,
    low: u64,
) -> Stretch {
    kernel!({
        let count_through = block.counter();
        let mut leaves = Stretch::default();
        for (index, &word) in divisors.iter().enumerate() {
            for offset in set_bits(index, word) {
                let p = start + u64::from(offset);
                if range.contains(&p) {
                    leaves.sum += u64::from(count_through((x / p - low) as u32));
                    leaves.weight += 1;
                }
            }
        }
        leaves
    })
}
