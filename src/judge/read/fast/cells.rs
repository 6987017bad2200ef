//! Plain cells, straight from their bytes. Each function gives `None` for a cell that needs a parser.

use crate::judge::read::body::totals::{SUMMARY_WORDS, ends_in_summary_word};
use crate::text::glyphs::{is_plain, reduce};
use crate::text::lines::line_count;
use crate::text::number::LEAST_ROUNDED_FLOAT;
use crate::vector::Lanes;

/// As many digits as cannot overflow.
const MOST_DIGITS: usize = 19;

const ZEROS: u64 = u64::from_le_bytes([b'0'; 8]);

/// The value of the first `length` bytes of `word`, which are from one to eight digits. All are converted
/// at once, so that no branch depends on the length.
#[inline(always)]
fn short_value(word: &[u8; 8], length: u32) -> u64 {
    let digits = (u64::from_le_bytes(*word) ^ ZEROS) << (64 - 8 * length);
    let pairs = digits.wrapping_mul(10 << 8 | 1) >> 8 & 0x00ff_00ff_00ff_00ff;
    let fours = pairs.wrapping_mul(100 << 16 | 1) >> 16 & 0x0000_ffff_0000_ffff;
    fours.wrapping_mul(10_000 << 32 | 1) >> 32
}

/// How many of the bytes are digits, before the first that is not.
#[inline(always)]
fn leading_digits(word: &[u8; 8]) -> u32 {
    let offsets = u64::from_le_bytes(*word) ^ ZEROS;
    let above_nine = (offsets | offsets.wrapping_add(0x0606_0606_0606_0606)) & 0xf0f0_f0f0_f0f0_f0f0;
    above_nine.trailing_zeros() / 8
}

/// Digits, perhaps in quotes or with ".0", and what follows them.
#[inline(always)]
pub fn value(text: &[u8]) -> Option<(u64, &[u8])> {
    let quoted = text.strip_prefix(b"\"");
    let text = quoted.unwrap_or(text);
    let word = text.first_chunk()?;
    let length = leading_digits(word);
    if length == 0 {
        return None;
    }
    let mut value = short_value(word, length);
    let mut rest = &text[length as usize..];
    while let [digit @ b'0'..=b'9', after @ ..] = rest {
        value = value.wrapping_mul(10).wrapping_add((digit - b'0').into());
        rest = after;
    }
    if text.len() - rest.len() > MOST_DIGITS {
        return None;
    }
    if value < LEAST_ROUNDED_FLOAT {
        rest = rest.strip_prefix(b".0").unwrap_or(rest);
    }
    if quoted.is_some() {
        rest = rest.strip_prefix(b"\"")?;
    }
    Some((value, rest))
}

#[inline(always)]
pub fn skip_spaces(mut text: &[u8]) -> &[u8] {
    while let [b' ', rest @ ..] = text {
        text = rest;
    }
    text
}

/// The inside of a CSV cell whose opening quote is just before `text`, and what follows the cell.
#[inline(always)]
pub fn quoted_cell(text: &[u8], delimiter: u8) -> Option<(&[u8], &[u8])> {
    let (cell, closed) = text.split_at(text.iter().position(|&byte| byte == b'"')?);
    let after = &closed[1..];
    let ends_cell = |byte: &u8| [delimiter, b'\n', b'\r'].contains(byte);
    // A quote with nothing visible beside it could be a ditto mark.
    let is_firm_edge =
        |edge: Option<&u8>| edge.is_none_or(|byte| byte.is_ascii_graphic() && *byte != delimiter);
    let has_firm_edges = is_firm_edge(cell.first()) && is_firm_edge(cell.last());
    (ends_cell(after.first()?) && (has_firm_edges || !cell.iter().any(ends_cell))).then_some((cell, after))
}

/// A cell with no quote and no line end in it, and what follows it.
#[inline(always)]
pub fn bare_cell(text: &[u8], delimiter: u8) -> Option<(&[u8], &[u8])> {
    let marks = [delimiter, b'\n', b'\r', b'"'];
    let ascii = Lanes::load(text.first_chunk()?).ascii_before_any(marks);
    if marks.contains(text.get(ascii)?) {
        return Some(text.split_at(ascii));
    }
    let (cell, after) = text.split_at(text.iter().position(|byte| marks.contains(byte))?);
    (line_count(cell) == 0).then_some((cell, after))
}

/// Whether a cell, as it is written, would say that its row sums up.
#[inline(always)]
pub fn is_summary_label(cell: &[u8]) -> bool {
    let Some(last) = cell.last().map(u8::to_ascii_lowercase) else { return false };
    // The last letter alone clears most cells.
    if last.is_ascii_alphanumeric() && !SUMMARY_WORDS.iter().any(|word| word.as_bytes().ends_with(&[last])) {
        return false;
    }
    if is_plain(cell) { ends_in_summary_word(cell) } else { ends_in_summary_word(&reduce(cell).0) }
}
