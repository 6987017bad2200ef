//! Reads judge text as it arrives, with results that do not depend on how it is cut into chunks.
//!
//! [`layout`] decides once, from the start of the text, how the cases are written. A parser in [`body`]
//! then reads them with no doubt left, and [`fast`] spares it the plain lines. [`mod@line`] splits a line
//! into cells for them.

#[cfg(any(test, fuzzing))]
pub mod agreement;
mod body;
mod cases;
mod cursor;
mod fast;
mod layout;
mod line;
mod options;
mod reader;
mod strict;
#[cfg(test)]
mod tests;

pub use cases::{Block, Note, Sink};
pub use options::ReadOptions;
pub use reader::Reader;
