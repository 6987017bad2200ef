//! Φ0, the ordinary leaves: Σ μ(m) φ(x / m, 6) over the squarefree m up to y with no factor up to 13.

use super::factors::BySign;
use super::segment::FIRST_PRIMES;
use super::tables::Context;
use super::terms::Sum;
use std::num::Wrapping;

/// The part with m from `low` and below `high`.
pub fn between(context: &Context, low: u64, high: u64) -> Sum {
    let (above, through) = (low.saturating_sub(1), context.y.min(high - 1));
    let last_small = context.primes[FIRST_PRIMES - 1];
    let mut composites = BySign::default();
    context.factors.gather(last_small, above, through, &mut composites);
    let primes = context.primes_between(above.max(last_small.into()), through);
    let one: &[u32] = if low == 0 { &[1] } else { &[] };
    sum(context, one) - sum(context, primes) + sum(context, &composites[0]) - sum(context, &composites[1])
}

#[inline(never)]
fn sum(context: &Context, numbers: &[u32]) -> Sum {
    numbers.iter().map(|&m| Wrapping(context.small.phi(context.x / u64::from(m)))).sum()
}
