//! The JavaScript bindings: the only place that knows wasm-bindgen, and that holds global tables.
//!
//! They call the crate's public API alone, and only convert. Exports take any JavaScript value, because
//! wasm-bindgen would wrap or truncate a number that does not fit an integer parameter.

mod arguments;
#[cfg(feature = "all-bindings")]
mod full;
mod tables;
mod thrown;
mod winners;

use wasm_bindgen::prelude::*;

#[wasm_bindgen(start)]
fn start() {
    std::panic::set_hook(Box::new(console_error_panic_hook::hook));
}
