//! The bindings that only the full module has.

mod arguments;
mod catalogue;
mod chunks;
mod counting;
mod judge;
mod matches;
mod outcomes;
mod parts;
mod report;
mod results;
mod strategy;

pub use results::input_error;

use wasm_bindgen::prelude::*;

/// Logs a panic with its place. The small module runs the same code, and saves the room.
#[wasm_bindgen(start)]
fn start() {
    std::panic::set_hook(Box::new(console_error_panic_hook::hook));
}
