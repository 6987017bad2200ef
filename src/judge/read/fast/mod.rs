//! The fast paths. They take only lines about which the parsers would write no note and no error.

pub mod rows;
pub mod scan;
pub mod values;

/// How many bytes and line ends were read.
pub type Taken = (usize, u64);
