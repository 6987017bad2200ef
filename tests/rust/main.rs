//! The crate as a dependent sees it. One program, since each would be linked apart.

mod api;
mod check;
mod counts;
mod extremes;
mod generate;
mod streams;
mod tables;
