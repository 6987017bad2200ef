//! A: Σ χ π(x / pq) over the primes p above x* and up to ∛x, and the primes q above p and up to √(x / p).
//! χ is 2 where x / pq is below y, and otherwise 1.

use super::easy::Counts;
use super::tables::{Context, cube_root};
use super::terms::Stretch;

#[inline(never)]
pub fn in_segment(context: &Context, counts: &Counts) -> Stretch {
    let x = context.x;
    let mut stretch = counts.stretch();
    for &p in context.primes_between(context.x_star, cube_root(x).min(counts.largest_prime(x))) {
        counts.add_leaves(context, x / u64::from(p), p.into(), &mut stretch);
    }
    stretch
}
