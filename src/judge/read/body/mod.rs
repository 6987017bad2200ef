//! The parsers, which read the cases once the layout is known, and check what follows them.

pub mod below;
pub mod decimals;
pub mod mismatch;
mod quotes;
mod row;
pub mod table;
pub mod totals;
pub mod values;
