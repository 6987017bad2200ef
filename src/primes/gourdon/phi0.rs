//! Φ0, the ordinary leaves: Σ μ(m) φ(x / m, 6) over the squarefree m up to y with no factor up to 13.

use super::factors::{SIGNS, Search};
use super::small::FIRST_PRIMES;
use super::tables::Context;
use super::terms::Sum;
use std::num::Wrapping;

/// The part with m from `low` and below `high`.
pub fn between(context: &Context, search: &mut Search, low: u64, high: u64) -> Sum {
    let above = low.saturating_sub(1);
    let through = context.y.min(high - 1);
    let last_small = context.primes[FIRST_PRIMES - 1].into();
    let one: &[u32] = if low == 0 { &[1] } else { &[] };
    let mut total = sum(context, one) - sum(context, context.primes_between(above.max(last_small), through));
    for mu in SIGNS {
        search.start(last_small, mu, above, through);
        while let Some(composites) = search.next_batch(context.factors) {
            total += sum(context, composites) * Wrapping(mu as u64);
        }
    }
    total
}

#[inline(never)]
fn sum(context: &Context, numbers: &[u32]) -> Sum {
    numbers.iter().map(|&m| Wrapping(context.small.phi(context.x / u64::from(m)))).sum()
}
