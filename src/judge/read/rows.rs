//! Reads the ordinary rows of a table straight from their bytes. Each function returns a case as it
//! is written and what follows it, or `None` for anything that could have another reading.

use super::header::Header;
use crate::text::glyphs::{CONTROL, first_character, glyph};
use crate::text::lines::line_end;

type Row<'a> = Option<([u64; 2], &'a [u8])>;

/// A value of up to 19 digits, which cannot overflow.
fn digits(text: &[u8]) -> Option<(u64, &[u8])> {
    let (mut value, mut rest) = (0u64, text);
    while let [digit @ b'0'..=b'9', after @ ..] = rest {
        (value, rest) = (value.wrapping_mul(10).wrapping_add((digit - b'0').into()), after);
    }
    (1..20).contains(&(text.len() - rest.len())).then_some((value, rest))
}

/// What stands before, between or after values.
#[derive(Default)]
struct Gap {
    /// It has a mark that never stands inside a number.
    is_sure: bool,
    /// It has a space or a comma, which may mark thousands where the line also has a sure mark.
    is_likely: bool,
}

fn gap(mut text: &[u8]) -> (Gap, &[u8]) {
    let mut gap = Gap::default();
    loop {
        match text {
            [b'\t' | b';' | b'|' | b'"', rest @ ..] => (gap.is_sure, text) = (true, rest),
            [b' ' | b',', rest @ ..] | [0xc2, 0xa0, rest @ ..] => (gap.is_likely, text) = (true, rest),
            [b'\'', rest @ ..] => text = rest,
            _ => return (gap, text),
        }
    }
}

/// A row with no header: nothing but separators around its values.
pub fn loose_row(text: &[u8], arity: usize) -> Row<'_> {
    let (before, text) = gap(text);
    let (first, text) = digits(text)?;
    let (between, text) = gap(text);
    if arity == 1 {
        return Some(([first, 0], text));
    }
    let (second, text) = digits(text)?;
    let (after, text) = gap(text);
    (between.is_sure || between.is_likely && !before.is_sure && !after.is_sure)
        .then_some(([first, second], text))
}

fn skip_spaces(mut text: &[u8]) -> &[u8] {
    while let [b' ', rest @ ..] = text {
        text = rest;
    }
    text
}

fn value_column(text: &[u8]) -> Option<(u64, &[u8])> {
    let (value, rest) = match skip_spaces(text) {
        [b'"', quoted @ ..] => {
            digits(quoted).and_then(|(value, rest)| Some((value, rest.strip_prefix(b"\"")?)))?
        }
        plain => digits(plain)?,
    };
    Some((value, skip_spaces(rest)))
}

fn other_column(mut text: &[u8], delimiter: u8) -> Option<&[u8]> {
    let mut in_quotes = false;
    loop {
        let length = match *text.first()? {
            byte if byte == delimiter && !in_quotes => return Some(text),
            byte @ (b' '..=b'%' | b'\''..=b'~' | b'\t') => {
                in_quotes ^= byte == b'"';
                1
            }
            _ if line_end(text).is_some() => return (!in_quotes).then_some(text),
            _ => {
                let (c, length) = first_character(text);
                glyph(c).is_none_or(|glyph| ![CONTROL, b'"', delimiter].contains(&glyph)).then_some(length)?
            }
        };
        text = &text[length..];
    }
}

/// A row under a header, by position.
pub fn table_row<'a>(mut text: &'a [u8], header: &Header) -> Row<'a> {
    let delimiter = header.delimiter?;
    let (mut row, mut found) = ([0; 2], 0);
    for column in 0.. {
        if header.holds_value(column) {
            (row[found], text) = value_column(text)?;
            found += 1;
        } else {
            text = if column < header.width { other_column(text, delimiter)? } else { skip_spaces(text) };
        }
        let Some(rest) = text.strip_prefix(&[delimiter]) else { break };
        text = rest;
    }
    (found == header.arity()).then_some((row, text))
}
