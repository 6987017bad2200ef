//! The parsers, which read the cases once the layout is known, and check what follows them.

pub mod below;
pub mod mismatch;
pub mod table;
pub mod totals;
pub mod values;
