//! D, the hard leaves: −Σ μ(m) φ(x / pm, π(p) − 1) over the primes p from 17 to x*, and the m above y / p
//! and up to y whose factors are all above p. Where p is above √y, m is a prime up to x / p³.
//!
//! The sieve to x / y crosses off one prime at a time, and each prime's leaves are read just before it goes.

use super::factors::{SIGNS, Search};
use super::segment::Segment;
use super::small::FIRST_PRIMES;
use super::tables::Context;
use super::terms::Stretch;
use crate::primes::sieve::{Multiples, SEGMENT_BYTES};
use crate::primes::wheel::BYTE_SPAN;
use crate::vector::kernel;
use std::num::Wrapping;

/// How many primes have leaves from `low` on, or a pattern. A leaf is below x / p², so they only get fewer.
pub fn primes_with_leaves(context: &Context, low: u64) -> usize {
    let largest = (context.x / low.max(1)).isqrt().min(context.x.isqrt().isqrt());
    (context.pi(largest) as usize).max(context.small.count()) - FIRST_PRIMES
}

/// Adds the leaves that fall in the block to `leaves`, by prime. Returns how many of `multiples` are then
/// out of the block.
#[inline(never)]
pub fn in_block(
    context: &Context,
    segment: &mut Segment,
    search: &mut Search,
    block: &mut [u8],
    mut low: u64,
    multiples: &mut [Multiples],
    leaves: &mut [Stretch],
) -> usize {
    let with_leaves = primes_with_leaves(context, low);
    for bytes in block.chunks_mut(SEGMENT_BYTES) {
        segment.start(context.small, low, bytes.len());
        for (index, (multiples, leaves)) in multiples[..with_leaves].iter_mut().zip(&mut *leaves).enumerate()
        {
            leaves.append(of_prime(context, multiples.prime.into(), segment, search));
            segment.cross_off(context.small, FIRST_PRIMES + index, multiples);
        }
        bytes.copy_from_slice(segment.bytes());
        low += bytes.len() as u64 * u64::from(BYTE_SPAN);
    }
    with_leaves
}

fn of_prime(context: &Context, p: u64, segment: &mut Segment, search: &mut Search) -> Stretch {
    kernel!({
        let &Context { x, y, .. } = context;
        let n = x / p;
        let (least, most) = if p * p <= y { (y / p, y) } else { (p, y.min(n / (p * p))) };
        let numbers = segment.numbers();
        let above = least.max(n / numbers.end);
        let through = most.min(n / numbers.start.max(1));
        let primes = context.primes_between(above, through);
        let mut stretch = Stretch {
            sum: Wrapping(segment.sum_at(n, primes)),
            weight: Wrapping(primes.len() as u64),
            survivors: Wrapping(segment.survivors().into()),
        };
        for mu in SIGNS {
            search.start(p, mu, above, through);
            while let Some(composites) = search.next_batch(context.factors) {
                stretch.sum -= Wrapping(segment.sum_at(n, composites)) * Wrapping(mu as u64);
                stretch.weight -= Wrapping(composites.len() as u64) * Wrapping(mu as u64);
            }
        }
        stretch
    })
}
