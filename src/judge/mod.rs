//! Judge text in, verdicts out. Names no game.

mod answers;
pub mod append;
pub mod batch;
pub mod check;
pub mod fixes;
pub mod generate;
mod lining;
pub mod list;
mod pattern;
pub mod read;
pub mod sieving;
pub mod solve;
mod spelling;
#[cfg(test)]
mod tests;
pub mod write;

/// The most cases in an input that is held whole. A stream has no limit.
pub const MOST_CASES: u64 = 20_000_000;
