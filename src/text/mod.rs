//! From bytes to characters, lines and numbers. Knows no judge.

pub mod chunks;
pub mod decode;
pub mod glyphs;
pub mod lines;
pub mod number;
#[cfg(test)]
mod tests;
