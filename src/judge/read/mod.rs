//! Reads judge text as it arrives, with results that do not depend on how it is cut into chunks.
//!
//! [`phase`] holds the rules, a line at a time, and alone writes notes and errors. While it is among
//! the cases, [`fast`] takes the lines that it can prove need no comment.

mod above;
#[cfg(any(test, fuzzing))]
pub mod agreement;
mod below;
mod cases;
mod causes;
mod context;
mod count;
mod csv;
mod data;
mod fast;
mod header;
mod kind;
mod lanes;
mod line;
mod order;
mod phase;
mod reader;
mod rows;
mod scan;
mod strict;
mod table;
#[cfg(test)]
mod tests;
mod words;

pub use context::{Block, Note, Settings, Sink};
pub use reader::Reader;
