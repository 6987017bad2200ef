//! Reads judge text as it arrives, with results that do not depend on how it is cut into chunks.
//!
//! [`layout`] decides once, from the start of the text, how the cases are written. [`values`] or
//! [`table`] then reads them with no doubt left, and [`below`] checks what follows the last.

#[cfg(any(test, fuzzing))]
pub mod agreement;
mod below;
mod cases;
mod count;
mod counted;
mod csv;
mod fast;
mod header;
mod labels;
mod layout;
mod line;
mod opening;
mod options;
mod plain;
mod reader;
mod scan;
mod strict;
mod table;
#[cfg(test)]
mod tests;
mod totals;
mod values;

pub use cases::{Block, Note, Sink};
pub use options::ReadOptions;
pub use reader::Reader;
