//! Judge text in, verdicts out. Names no game.

mod answers;
pub mod append;
mod batch;
mod check;
pub mod close_calls;
pub mod fixes;
pub mod generate;
mod lining;
pub mod list;
mod outcomes;
mod pattern;
pub mod read;
pub mod report;
pub mod solution;
pub mod solver;
mod spelling;
pub mod stream;
#[cfg(test)]
mod tests;
mod write;
