//! D, the hard leaves: −Σ μ(m) φ(x / pm, π(p) − 1) over the primes p from 17 to x*, and the m above y / p
//! and up to y whose factors are all above p. Where p is above √y, m is a prime up to x / p³.
//!
//! The sieve to x / y crosses off one prime at a time, and each prime's leaves are read just before it goes.

use super::factors::BySign;
use super::segment::{FIRST_PRIMES, Segment};
use super::tables::Context;
use super::terms::Stretch;
use crate::primes::sieve::{Multiples, SEGMENT_BYTES};
use crate::primes::wheel::{BYTE_SPAN, RankedBits};
use std::num::Wrapping;

/// Past the primes with leaves, those up to here are still crossed off while the segment is in the cache.
const LAST_DENSE_PRIME: u32 = 8192;

/// Adds the leaves that fall in the block to `leaves`, by prime. Returns how many of `multiples` are then
/// out of the block.
#[inline(never)]
pub fn in_block(
    context: &Context,
    segment: &mut Segment,
    block: &mut RankedBits,
    low: u64,
    multiples: &mut [Multiples],
    leaves: &mut Vec<Stretch>,
) -> usize {
    // A leaf is below x / p². The count of these primes only falls from block to block.
    let largest = (context.x / low.max(1)).isqrt().min(context.x.isqrt().isqrt());
    let with_leaves = (context.pi(largest) as usize).max(context.small.count()) - FIRST_PRIMES;
    let crossed = multiples.partition_point(|multiples| multiples.prime <= LAST_DENSE_PRIME).max(with_leaves);
    leaves.resize(leaves.len().max(with_leaves), Stretch::default());
    let (mut low, mut composites) = (low, BySign::default());
    for bytes in block.bytes_mut().chunks_mut(SEGMENT_BYTES) {
        let high = low + bytes.len() as u64 * u64::from(BYTE_SPAN);
        segment.start(context.small, low, bytes.len());
        for (index, (multiples, leaves)) in multiples[..with_leaves].iter_mut().zip(&mut *leaves).enumerate()
        {
            leaves.append(of_prime(context, multiples.prime.into(), segment, (low, high), &mut composites));
            segment.cross_off(context.small, FIRST_PRIMES + index, multiples);
        }
        multiples[with_leaves..crossed]
            .iter_mut()
            .for_each(|multiples| multiples.cross_off(segment.bytes_mut()));
        bytes.copy_from_slice(segment.bytes_mut());
        low = high;
    }
    crossed
}

#[inline(never)]
fn of_prime(
    context: &Context,
    p: u64,
    segment: &mut Segment,
    (low, high): (u64, u64),
    composites: &mut BySign,
) -> Stretch {
    let (n, y) = (context.x / p, context.y);
    let (least, most) = if p * p <= y { (y / p, y) } else { (p, y.min(n / (p * p))) };
    let (above, through) = (least.max(n / high), most.min(n / low.max(1)));
    context.factors.gather(p as u32, above, through, composites);
    let (primes, [even, odd]) = (context.primes_between(above, through), composites);
    let [of_primes, of_even, of_odd] = segment.sums_at(n, [primes, even, odd]).map(Wrapping);
    Stretch {
        sum: of_primes - of_even + of_odd,
        weight: Wrapping((primes.len() + odd.len()) as u64) - Wrapping(even.len() as u64),
        survivors: Wrapping(segment.survivors().into()),
    }
}
