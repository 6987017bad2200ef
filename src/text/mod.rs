//! From bytes to characters, lines and numbers. Knows no judge.

mod decode;
pub mod glyphs;
pub mod lines;
pub mod number;
pub mod source;
#[cfg(test)]
mod tests;
