//! Reads judge text as it arrives, with results that do not depend on how it is cut into chunks.
//!
//! [`phase`] holds the rules, a line at a time, and alone writes notes and errors. While it is among
//! the cases, [`fast`] takes the lines that it can prove need no comment.

mod above;
#[cfg(any(test, fuzzing))]
pub mod agreement;
mod below;
mod cases;
mod context;
mod count;
mod damage;
mod data;
mod fast;
mod header;
mod labels;
mod lanes;
mod line;
mod names;
mod phase;
mod reader;
mod rows;
mod scan;
mod strict;
#[cfg(test)]
mod tests;
mod totals;

pub use context::{Block, Case, Note, Settings, Sink};
pub use reader::Reader;
