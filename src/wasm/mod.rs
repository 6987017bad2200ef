//! The JavaScript bindings: the only place that knows wasm-bindgen, and that holds global tables.
//!
//! Exports take any JavaScript value and check it here, because wasm-bindgen would wrap or truncate
//! a number that does not fit an integer parameter.

mod arguments;
mod judge;
mod results;
mod strategy;
mod winners;

use crate::primes::Primes;
use std::sync::Mutex;
use wasm_bindgen::prelude::*;

/// Never contended: WebAssembly has one thread here, and the lock is a flag.
static PRIMES: Mutex<Primes> = Mutex::new(Primes::new());

/// `work` must not run a user's code, which could call back in: read all arguments first.
#[inline(always)]
fn with_primes<T>(work: impl FnOnce(&mut Primes) -> T) -> T {
    let Ok(mut primes) = PRIMES.try_lock() else { panic!("the tables are in use") };
    work(&mut primes)
}

#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}
