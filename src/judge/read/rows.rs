//! Reads the ordinary rows of a table straight from their bytes. Each function returns a case as it
//! is written and what follows it, or `None` for anything that could have another reading.

use super::csv::{State, cell_length};
use super::table::Table;

type Row<'a> = Option<([u64; 2], &'a [u8])>;

/// A value of up to 19 digits, which cannot overflow.
#[inline(always)]
fn digits(text: &[u8]) -> Option<(u64, &[u8])> {
    // The first eight bytes are converted at once, so that no branch depends on a short value's length.
    let word = u64::from_le_bytes(*text.first_chunk()?) ^ 0x3030_3030_3030_3030;
    let length =
        ((word | word.wrapping_add(0x0606_0606_0606_0606)) & 0xf0f0_f0f0_f0f0_f0f0).trailing_zeros() / 8;
    let pairs = word.checked_shl(64 - 8 * length)?.wrapping_mul(10 << 8 | 1) >> 8 & 0x00ff_00ff_00ff_00ff;
    let fours = pairs.wrapping_mul(100 << 16 | 1) >> 16 & 0x0000_ffff_0000_ffff;
    let (mut value, mut rest) = (fours.wrapping_mul(10_000 << 32 | 1) >> 32, &text[length as usize..]);
    while let [digit @ b'0'..=b'9', after @ ..] = rest {
        (value, rest) = (value.wrapping_mul(10).wrapping_add((digit - b'0').into()), after);
    }
    (text.len() - rest.len() < 20).then_some((value, rest))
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

/// A row that has all of its header's columns, and a line end that is sure to end it.
pub fn table_row<'a>(mut text: &'a [u8], table: &Table) -> Row<'a> {
    let (mut row, mut found) = ([0; 2], 0);
    for column in 0..table.header.columns {
        if column > 0 {
            text = text.strip_prefix(&[table.delimiter])?;
        }
        if table.header.holds_value(column) {
            (row[found], text) = value_column(text)?;
            found += 1;
        } else if column < table.header.named {
            let state = if let [b'"' | b' ', ..] = text { State::Start } else { State::Plain };
            let (length, state) = cell_length(text, table.delimiter, state);
            text = text.get(length..).filter(|_| state != State::Quoted)?;
        }
    }
    matches!(text, [b'\n' | b'\r', ..]).then_some((row, text))
}
