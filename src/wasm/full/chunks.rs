//! A count's chunks, for the workers of `prime-games/async`.

use crate::chunks::{Plan, Tables, Terms};
use crate::wasm::tables::with_primes;
use crate::wasm::thrown::Outcome;
use crate::{Error, ErrorKind};
use std::cell::RefCell;
use wasm_bindgen::prelude::*;

/// The share of a count's cost that each of its chunks has.
#[wasm_bindgen(js_name = chunkShares)]
pub fn chunk_shares(x: u64) -> Outcome<Vec<f64>> {
    Ok(Plan::new(x)?.shares().collect())
}

#[wasm_bindgen(js_name = countMemory)]
pub fn count_memory(x: u64) -> Outcome<usize> {
    Ok(Plan::new(x)?.memory())
}

#[wasm_bindgen(js_name = appendTerms)]
pub fn append_terms(earlier: &[u64], next: &[u64]) -> Outcome<Vec<u64>> {
    let mut terms = Terms::from_words(earlier)?;
    terms.append(&Terms::from_words(next)?)?;
    Ok(terms.to_words()?)
}

/// π(x), from the terms of all its chunks. It is remembered.
#[wasm_bindgen(js_name = finishCount)]
pub fn finish_count(x: u64, terms: &[u64]) -> Outcome<u64> {
    let count = Terms::from_words(terms).and_then(|terms| terms.finish(x))?;
    with_primes(|primes| primes.remember(x, count))?;
    Ok(count)
}

/// For an instance that outlives its count.
#[wasm_bindgen(js_name = dropTables)]
pub fn drop_tables() {
    TABLES.set(None);
}

// The exports below call no import, so a worker needs nothing but the compiled module.

thread_local! {
    /// Those of the last chunk, which most often serve the next.
    static TABLES: RefCell<Option<Tables>> = const { RefCell::new(None) };
    static TERMS: RefCell<Vec<u64>> = const { RefCell::new(Vec::new()) };
}

fn words_of_chunk(kept: &mut Option<Tables>, x: u64, index: usize) -> Result<Vec<u64>, Error> {
    // The old tables go first, so that both are never held.
    let tables = match kept.take().filter(|tables| tables.plan().x() == x) {
        Some(tables) => tables,
        None => Tables::new(Plan::new(x)?)?,
    };
    kept.insert(tables).evaluate(index)?.to_words()
}

/// Returns whether there was the memory for the chunk. If so, its terms are the [`terms_length`] words at
/// [`terms_address`].
#[wasm_bindgen]
pub fn evaluate_chunk(x: u64, index: usize) -> bool {
    match TABLES.with_borrow_mut(|kept| words_of_chunk(kept, x, index)) {
        Ok(words) => {
            TERMS.set(words);
            true
        }
        Err(error) if error.kind() == ErrorKind::OutOfMemory => false,
        Err(error) => panic!("{error}"),
    }
}

#[wasm_bindgen]
pub fn terms_address() -> *const u64 {
    TERMS.with_borrow(Vec::as_ptr)
}

#[wasm_bindgen]
pub fn terms_length() -> usize {
    TERMS.with_borrow(Vec::len)
}
