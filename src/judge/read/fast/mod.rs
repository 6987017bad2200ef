//! The fast paths. They take only lines about which the parsers would write no note and no error.

mod cells;
pub mod pairs;
pub mod rows;
pub mod scan;
pub mod values;

/// How much of a text was read.
#[derive(Clone, Copy, Default)]
pub struct Taken {
    pub bytes: usize,
    /// The line ends among them.
    pub lines: u64,
}
