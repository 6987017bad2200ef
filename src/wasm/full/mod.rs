//! The bindings that only the full module has.

mod arguments;
mod chunks;
mod counting;
mod judge;
mod outcomes;
mod parts;
mod results;
mod strategy;

pub use results::input_error;
