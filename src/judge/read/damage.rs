//! Tells data, sound or damaged, from the words around it.

use super::line::{Cell, Line};
use crate::games::solve::Info;
use crate::text::glyphs::{OTHER, is_numeral};
use crate::text::number::{Fault, parse_sum};
use std::ops::Range;

/// What programs write in place of a number that they do not have.
const MISSING_WORDS: [&str; 11] =
    ["nan", "n/a", "na", "<na>", "null", "nil", "none", "inf", "infinity", "undefined", "\\n"];

pub fn has_digit(text: &[u8]) -> bool {
    text.iter().any(is_numeral)
}

/// Spreadsheets translate their errors, but keep the shape: #N/A, #DIV/0!, #WERT!, ####.
pub fn is_error_word(text: &[u8]) -> bool {
    match text {
        [b'#', second, _, ..] => !second.is_ascii_digit() && !text.iter().any(u8::is_ascii_lowercase),
        [b'E', b'r', b'r', b':', ..] => true,
        [b'+' | b'-', word @ ..] | word => {
            MISSING_WORDS.iter().any(|known| word.eq_ignore_ascii_case(known.as_bytes()))
        }
    }
}

pub fn is_placeholder(text: &[u8]) -> bool {
    matches!(text, b"-" | b"--" | b"?" | b"??")
}

/// A number in any spelling, valid or not.
pub fn is_number(line: &Line, cell: &Cell) -> bool {
    line.number(cell) != Err(Fault::NotANumber) || parse_sum(line.text(cell)) != Err(Fault::NotANumber)
}

/// As in "(10^9+7)", "2^{64}" and "1<<20". A constraint such as "1<=t<=10^5" has a letter.
fn is_power(text: &[u8]) -> bool {
    has_digit(text)
        && text.iter().all(|glyph| is_numeral(glyph) || b"^<*+-(){}$".contains(glyph))
        && (text.contains(&b'^') || text.windows(2).any(|pair| pair == b"<<"))
}

/// A number, or one with a single slip in it. "#1" is a heading's number.
fn is_like_a_number(line: &Line, cell: &Cell) -> bool {
    let text = line.text(cell);
    let mut slips = text.iter().filter(|glyph| !is_numeral(glyph));
    is_number(line, cell)
        || is_power(text)
        || has_digit(text) && !matches!(slips.next(), Some(&b'#' | &OTHER)) && slips.next().is_none()
}

/// Whether the line is data, sound or damaged.
pub fn is_like_data(line: &Line, cells: &[Cell]) -> bool {
    let is_datum = |cell: &Cell| is_like_a_number(line, cell) || is_error_word(line.text(cell));
    let is_stand_in =
        |text: &[u8]| is_placeholder(text) || matches!(text, [b'a'..=b'z' | b'+' | b'*' | b'^']);
    cells.iter().any(is_datum) && cells.iter().all(|cell| is_datum(cell) || is_stand_in(line.text(cell)))
}

/// The cells of a whole input that shares its line with labels, as in "Input: 2 212 7" or a table's
/// row. The count must match within the line, which is what rules out other readings.
pub fn inline_input(line: &Line, cells: &[Cell], arity: usize) -> Option<Range<usize>> {
    let start = cells.iter().position(|cell| has_digit(line.text(cell)))?;
    let end = cells.iter().rposition(|cell| has_digit(line.text(cell)))? + 1;
    let count = line.number(&cells[start]).ok()?;
    // Values that tabs part from each other are a row of a table, whatever stands beside them.
    let bars: &[u8] =
        if line.text(&(cells[start].start..cells[end - 1].end)).contains(&b'\t') { b"|" } else { b"|\t" };
    let barred =
        |next: usize| line.gap(&cells[next - 1], &cells[next]).iter().any(|glyph| bars.contains(glyph));
    let is_input = count > 0
        && count.checked_mul(arity as u64) == Some((end - start - 1) as u64)
        && cells[start..end].iter().all(|cell| line.number(cell).is_ok())
        && (start == 0 || barred(start) || line.text(&cells[start - 1]).ends_with(b":"))
        && (end == cells.len() || barred(end));
    is_input.then_some(start..end)
}

/// Whether the line goes on from cell `index` with a further column of verdicts, as a web table's does.
pub fn is_output(line: &Line, cells: &[Cell], index: usize, info: &Info) -> bool {
    let rest = line.text(&(cells[index].start..line.all().end));
    let starts_with = |verdict: &&str| {
        rest.get(..verdict.len()).is_some_and(|start| start.eq_ignore_ascii_case(verdict.as_bytes()))
    };
    index > 0
        && line.gap(&cells[index - 1], &cells[index]).iter().any(|glyph| b"\t|".contains(glyph))
        && info.verdicts.starting_with(true).iter().any(starts_with)
        && !has_digit(rest)
}
