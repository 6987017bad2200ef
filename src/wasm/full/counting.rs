//! A long count as short steps and pure chunks, for `prime-games/async`. Costs are about nanoseconds.

use crate::games::chef_divyam;
use crate::primes::SIEVE_CAP;
use crate::primes::gourdon;
use crate::primes::recent::Step;
use crate::wasm::tables::with_primes;
use wasm_bindgen::prelude::*;

/// The table grows by this much in a step.
const TABLE_STEP: u64 = 1 << 25;

#[wasm_bindgen(js_name = isCloseCall)]
pub fn is_close_call(x: u64, y: u64) -> bool {
    chef_divyam::is_close_call(x, y)
}

/// The cost of reaching each of the rising `xs` beyond the sieve. It is negated where that takes a full count.
#[wasm_bindgen]
pub fn plan(xs: &[u64]) -> Vec<f64> {
    let cost = |(walk, &x): (Option<f64>, _)| walk.unwrap_or_else(|| -gourdon::cost(x));
    with_primes(|primes| primes.recent.plan(xs).zip(xs).map(cost).collect())
}

/// Whether a count at `known` makes a full count to x needless.
#[wasm_bindgen(js_name = isNear)]
pub fn is_near(known: u64, x: u64) -> bool {
    crate::primes::recent::walking_cost(known, x).is_some()
}

/// Takes a step towards π(x), and returns its cost: 0 once π(x) is at hand, and −1 if it takes a full count.
/// `reached` is empty at first, or a number with its count. The caller keeps it, so that no other call can
/// make it lose ground.
#[wasm_bindgen]
pub fn step(x: u64, reached: &mut [u64]) -> f64 {
    with_primes(|primes| {
        if x <= SIEVE_CAP {
            let goal = x.min(u64::from(primes.table.counted()) + TABLE_STEP);
            primes.count(goal, 0);
            return f64::from(goal < x);
        }
        let (recent, known) = (&mut primes.recent, reached[0]);
        if known > 0 && recent.nearest(x).is_none_or(|(near, _)| known.abs_diff(x) < near.abs_diff(x)) {
            recent.remember(known, reached[1]);
        }
        match recent.step(x, &mut primes.table) {
            Step::Known { .. } => 0.0,
            Step::Sieved { cost } => {
                (reached[0], reached[1]) = recent.nearest(x).unwrap_or_default();
                cost
            }
            Step::TooFar => -1.0,
        }
    })
}
