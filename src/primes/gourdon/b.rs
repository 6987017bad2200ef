//! B: Σ π(x / p) over the primes p above y and up to √x.
//!
//! Those values lie in the range that D sieves. So B takes D's finished segments a block at a time, crosses
//! off the primes that are left, and counts there.

use super::segment::FIRST_PRIMES;
use super::tables::Context;
use super::terms::Stretch;
use crate::primes::sieve::{Multiples, SEGMENT_BYTES, Sieve};
use crate::primes::wheel::{BYTE_SPAN, RankedBits, WORD_SPAN, set_bits};
use std::num::Wrapping;

/// A longer block visits each large prime less often, but must fit the level-2 cache.
pub const SPAN: u64 = 16 * SEGMENT_BYTES as u64 * BYTE_SPAN as u64;

#[derive(Default)]
pub struct Block(RankedBits);

impl Block {
    pub fn covering(&mut self, span: u64) -> &mut RankedBits {
        self.0.words.resize((span / u64::from(WORD_SPAN)) as usize, [0; 8]);
        &mut self.0
    }
}

/// How many primes are crossed off in all. What survives is 1 and the larger primes.
fn crossed(context: &Context) -> usize {
    (context.pi((context.x / context.y).isqrt()) as usize).max(context.small.count())
}

/// The multiples from `low` on of each prime that D or B crosses off.
#[inline(never)]
pub fn sieving_primes(context: &Context, low: u64) -> Vec<Multiples> {
    let primes = &context.primes[FIRST_PRIMES..crossed(context)];
    primes.iter().map(|&prime| Multiples::new(prime, low / u64::from(BYTE_SPAN))).collect()
}

#[inline(never)]
pub fn in_block(
    context: &Context,
    sieve: &mut Sieve,
    block: &mut RankedBits,
    low: u64,
    left: &mut [Multiples],
) -> Stretch {
    left.iter_mut().for_each(|multiples| multiples.cross_off(block.bytes_mut()));
    block.rank_from(0);
    let (x, high) = (context.x, low + u64::from(block.ranked_span()));
    let (above, through) = (context.y.max(x / high), x.isqrt().min(x / low.max(1)));
    let mut stretch = Stretch { survivors: Wrapping(block.total().into()), ..Stretch::default() };
    let mut words = Vec::new();
    for start in (above - above % u64::from(WORD_SPAN)..=through).step_by(SEGMENT_BYTES * BYTE_SPAN as usize)
    {
        words
            .resize((((through - start) / u64::from(WORD_SPAN)) as usize + 1).min(SEGMENT_BYTES / 8), [0; 8]);
        context.fill_with_primes(sieve, words.as_flattened_mut(), start);
        add_counts(
            &words,
            start,
            (above, through),
            |p| block.count_through((x / p - low) as u32),
            &mut stretch,
        );
    }
    stretch.sum += stretch.weight * Wrapping(crossed(context) as u64 - 1);
    stretch
}

#[inline(never)]
fn add_counts(
    words: &[[u8; 8]],
    start: u64,
    (above, through): (u64, u64),
    count: impl Fn(u64) -> u32,
    stretch: &mut Stretch,
) {
    let (mut sum, mut weight) = (0, 0);
    for (index, &word) in words.iter().enumerate() {
        for p in set_bits(index, word)
            .map(|offset| start + u64::from(offset))
            .filter(|&p| p > above && p <= through)
        {
            (sum, weight) = (sum + u64::from(count(p)), weight + 1);
        }
    }
    (stretch.sum, stretch.weight) = (stretch.sum + Wrapping(sum), stretch.weight + Wrapping(weight));
}
