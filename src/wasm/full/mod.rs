//! The bindings that only the full module has.

mod arguments;
mod judge;
mod results;
mod strategy;

pub use results::input_error;
