//! A long count as short steps and pure chunks, for `prime-games/async`. Costs are about nanoseconds.

use crate::games::chef_divyam;
use crate::primes::SIEVE_CAP;
use crate::primes::gourdon::{self, Chunk, Parameters, Tables, Terms};
use crate::primes::recent::Step;
use crate::wasm::tables::with_primes;
use std::sync::Mutex;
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

/// The share of a count's cost that each of its chunks has.
#[wasm_bindgen(js_name = chunkShares)]
pub fn chunk_shares(x: u64) -> Vec<f64> {
    let chunks = gourdon::chunks(Parameters::new(x));
    let total: f64 = chunks.iter().map(|chunk| chunk.cost).sum();
    chunks.iter().map(|chunk| chunk.cost / total).collect()
}

#[wasm_bindgen(js_name = countMemory)]
pub fn count_memory(x: u64) -> usize {
    Parameters::new(x).memory()
}

#[wasm_bindgen(js_name = appendTerms)]
pub fn append_terms(earlier: &[u64], next: &[u64]) -> Vec<u64> {
    let mut terms = Terms::from_words(earlier);
    terms.append(&Terms::from_words(next));
    terms.to_words()
}

/// π(x), from the terms of all its chunks. It is remembered.
#[wasm_bindgen(js_name = finishCount)]
pub fn finish_count(x: u64, terms: &[u64]) -> u64 {
    let count = gourdon::formula(x, &Terms::from_words(terms));
    with_primes(|primes| primes.recent.remember(x, count));
    count
}

/// Evaluates a chunk, and returns the address of its terms: their length and then their words. It is 0 for
/// lack of memory. This calls no import, so a worker needs nothing but the compiled module.
#[wasm_bindgen]
pub fn lane_chunk(x: u64, index: usize) -> usize {
    static COUNT: Mutex<Option<(Tables, Vec<Chunk>)>> = Mutex::new(None);
    static WORDS: Mutex<Vec<u64>> = Mutex::new(Vec::new());
    let (Ok(mut count), Ok(mut words)) = (COUNT.try_lock(), WORDS.try_lock()) else { unreachable!() };
    with_primes(|primes| {
        // The old tables go first, so that both are never held.
        count.take_if(|(tables, _)| tables.parameters.x != x);
        if count.is_none() {
            let parameters = Parameters::new(x);
            *count = Tables::new(parameters, &mut primes.table)
                .map(|tables| (tables, gourdon::chunks(parameters)));
        }
        let Some((tables, chunks)) = &mut *count else { return 0 };
        *words = gourdon::evaluate(&chunks[index], tables, &primes.table).to_words();
        let length = words.len() as u64;
        words.insert(0, length);
        words.as_ptr().addr()
    })
}
