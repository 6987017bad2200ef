//! C, the easy leaves of the primes p above √y and up to x*: Σ π(x / pq) − π(p) + 2 over the primes q
//! above both p and x / p³, and up to y. The few easy leaves of smaller primes are left to D.
//!
//! Above √(x / p), many q share a value of π. Those pairs are counted from the other side of the
//! hyperbola, as A's are, where most of their terms are those of the smaller q again.

use super::easy::Counts;
use super::tables::Context;
use super::terms::{Stretch, Sum};
use std::num::Wrapping;

/// Each p up to `most`, with x / p and the largest q that is not its leaf.
fn primes<'a>(context: &'a Context, most: u64) -> impl Iterator<Item = (u64, u64, u64)> + 'a {
    let primes = context.primes_between(context.y.isqrt(), context.x_star.min(most));
    let with_limits =
        primes.iter().map(|&p| u64::from(p)).map(|p| (p, context.x / p, p.max(context.x / (p * p * p))));
    with_limits.filter(|&(.., least)| least < context.y)
}

#[inline(never)]
pub fn in_segment(context: &Context, counts: &Counts) -> Stretch {
    let mut stretch = counts.stretch();
    for (_, n, least) in primes(context, counts.largest_prime(context.x)) {
        counts.add_leaves(context, n, least, &mut stretch);
    }
    stretch
}

/// The 2 − π(p) of each leaf, and the rectangles that reflecting leaves over.
pub fn beside_the_walk(context: &Context) -> Sum {
    let y = context.y;
    let pi = |n| Wrapping(context.pi(n));
    let terms = primes(context, u64::MAX).map(|(p, n, least)| {
        let reflected =
            if n.isqrt() < y { pi(y) * pi(n / y) - pi(n.isqrt()) * pi(n.isqrt()) } else { Wrapping(0) };
        (pi(y) - pi(least)) * (Wrapping(2) - pi(p)) + reflected
    });
    terms.sum()
}
