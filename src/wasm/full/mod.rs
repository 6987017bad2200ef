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
