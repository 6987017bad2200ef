//! The crate as a dependent sees it. One program, since each would be linked apart.

mod api;
mod tables;
