//! How messages and results show things.

use crate::error::{Error, refusal};
use crate::text::glyphs::characters;
use std::fmt::{self, Display, Write};

/// The refusal of a value that is not a whole number from `least` to `most`.
pub fn not_allowed(name: &dyn Display, least: u64, most: u64, why: fmt::Arguments) -> Error {
    let most: &dyn Display = if most == u64::MAX { &"2^64 - 1" } else { &most };
    refusal!(InvalidValue, "{name} must be a whole number from {least} to {most}, but {why}.")
}

/// A user's text in quotes, cut short, with nothing in it that could steer a terminal.
///
/// This is how errors show a text. It looks at no more than the start, so it takes constant time.
///
/// ```
/// assert_eq!(prime_games::quoted(b"red\x1b[31m"), "\"red\u{fffd}[31m\"");
/// ```
pub fn quoted(text: &[u8]) -> String {
    const LONGEST: usize = 40;
    let start = characters(&text[..text.len().min(4 * (LONGEST + 1))]);
    let shown = start.take(LONGEST + 1).enumerate().map(|(i, (_, c))| match c {
        _ if i == LONGEST => '…',
        '\t' | '\n' | '\r' => ' ',
        '\0'..='\x1f' | '\x7f'..='\u{9f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => '\u{fffd}',
        _ => c,
    });
    format!("\"{}\"", String::from_iter(shown))
}

/// "1 case" or "2 cases".
#[inline(never)]
pub fn plural(count: u64, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// "65,536".
pub fn grouped(value: u64) -> String {
    if value < 1000 { value.to_string() } else { format!("{},{:03}", grouped(value / 1000), value % 1000) }
}

pub fn joined(items: impl IntoIterator<Item: Display>, separator: &str) -> String {
    let mut text = String::new();
    for (index, item) in items.into_iter().enumerate() {
        _ = write!(text, "{}{item}", if index == 0 { "" } else { separator });
    }
    text
}
