//! Σ = Σ0 + … + Σ6: the leaves whose value is 1, and what is left when A's pairs are reflected.
//!
//! As in the paper, a, b, c and d count the primes up to y, ∛x, √(x / y) and x*.

use super::tables::{Context, cube_root};
use super::terms::Sum;
use std::num::Wrapping;

/// The part of Σ0 that needs π(√x), which is known only once A has walked that far.
pub fn of_root(pi_of_root: Sum) -> Sum {
    pi_of_root * (pi_of_root - Wrapping(1)) / Wrapping(2)
}

/// No term passes 2^60, even at x = 2^64 − 1.
#[inline(never)]
pub fn without_root(context: &Context) -> Sum {
    let &Context { x, y, x_star, .. } = context;
    let pi = |n: u64| context.pi(n) as i64;
    let over_primes = |low, high, term: &dyn Fn(u64) -> i64| -> i64 {
        context.primes_between(low, high).iter().map(|&p| term(p.into())).sum()
    };
    let cube_root = cube_root(x);
    let turn = (x / y).isqrt();
    let [a, b, c, d] = [y, cube_root, turn, x_star].map(pi);
    let sigmas = [
        a - 1 - a * (a - 1) / 2,
        (a - b) * (a - b - 1) / 2,
        a * (b - c - c * (c - 3) / 2 + d * (d - 3) / 2),
        b * (b - 1) * (2 * b - 1) / 6 - b - d * (d - 1) * (2 * d - 1) / 6 + d,
        a * over_primes(x_star, turn, &|p| pi(x / (p * y))),
        over_primes(turn, cube_root, &|p| pi(x / (p * p))),
        -over_primes(x_star, cube_root, &|p| pi((x / p).isqrt()).pow(2)),
    ];
    Wrapping(sigmas.iter().sum::<i64>() as u64)
}
