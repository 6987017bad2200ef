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
