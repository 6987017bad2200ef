//! What a line is, from the line alone, when it is not plainly data.

use super::causes::{DOUBTFUL, REVERSED};
use super::header::Header;
use super::line::{Cell, Line};
use super::order::{Order, is_one_of, order_of};
use crate::error::Error;
use crate::games::solve::{Field, Info};
use crate::text::glyphs::{OTHER, is_numeral};
use crate::text::number::{Fault, parse, parse_sum};

/// What programs write in place of a number that they do not have.
const MISSING_WORDS: &[&str] =
    &["nan", "n/a", "na", "<na>", "null", "nil", "none", "inf", "infinity", "undefined", "\\n"];

pub enum Kind {
    Header(Header),
    Rule,
    /// Such as "| - | - |": a rule straight under a label, and elsewhere a row with no values.
    Dashes,
    Label,
    /// Words with digits, which could be a title or a row.
    Doubtful,
    /// Words that could name the fields in reverse.
    Unordered,
    /// Data with a slip in it, or a header that cannot be followed.
    Damaged(Error),
}

pub fn kind_of(line: &Line, info: &Info) -> Kind {
    let words = || line.words.iter().copied();
    let is_named = |field: &&Field| words().any(|word| is_one_of(word, &[field.name]));
    let is_doubtful =
        |word: Cell| word.iter().any(u8::is_ascii_digit) || is_error(word) && !word.ends_with(b"#");
    if let Some(header) = Header::recognise(line, info) {
        Kind::Header(header)
    } else if is_rule(line) {
        Kind::Rule
    } else if line.has(b'|') && words().all(is_drawn) {
        Kind::Dashes
    } else if is_like_data(line) {
        let error = words().find_map(|word| line.value(word, &"A value", 1).err());
        Kind::Damaged(error.unwrap_or_else(|| line.blame(DOUBTFUL)))
    } else if info.fields.iter().filter(is_named).count() == line.words.len()
        && let Some(field) = info.fields.iter().find(|field| !is_named(field))
    {
        Kind::Damaged(line.missing(field.name))
    } else {
        match order_of(line, info) {
            Order::Reversed => Kind::Damaged(line.blame(REVERSED)),
            _ if words().any(is_doubtful) || words().all(is_placeholder) => Kind::Doubtful,
            Order::Unsure => Kind::Unordered,
            Order::Plain => Kind::Label,
        }
    }
}

fn has_digit(cell: Cell) -> bool {
    cell.iter().any(is_numeral)
}

fn is_placeholder(word: Cell) -> bool {
    matches!(word, b"-" | b"--" | b"?" | b"??")
}

fn is_drawn(word: Cell) -> bool {
    word.iter().all(|glyph| b"-=+:~".contains(glyph))
}

pub fn is_rule(line: &Line) -> bool {
    line.words.iter().all(|word| is_drawn(word) && !is_placeholder(word))
}

pub fn is_code_fence(line: &Line) -> bool {
    let text = line.text.trim_ascii();
    line.is_whole() && matches!(text, [b'`' | b'~', _, _, ..]) && text.iter().all(|&glyph| glyph == text[0])
}

/// Spreadsheets translate their errors, but keep the shape: #N/A, #DIV/0!, #WERT!, ####.
fn is_error(word: Cell) -> bool {
    match word {
        [b'#', second, _, ..] => !second.is_ascii_digit() && !word.iter().any(u8::is_ascii_lowercase),
        [b'E', b'r', b'r', b':', ..] => true,
        [b'+' | b'-', word @ ..] | word => is_one_of(word, MISSING_WORDS),
    }
}

/// A number in any spelling, valid or not.
pub fn is_number(word: Cell) -> bool {
    parse(word) != Err(Fault::NotANumber) || parse_sum(word) != Err(Fault::NotANumber)
}

/// A number, a power such as "(10^9+7)" or "1<<20", or digits with one slip. "#1" numbers a heading.
fn is_like_a_number(word: Cell) -> bool {
    let slips = Vec::from_iter(word.iter().copied().filter(|glyph| !is_numeral(glyph)));
    let is_power = slips.iter().all(|glyph| b"^<*+-(){}$".contains(glyph))
        && (word.contains(&b'^') || word.windows(2).any(|pair| pair == b"<<"));
    is_number(word) || is_power || slips.len() < 2 && !matches!(slips[..], [b'#' | OTHER..])
}

/// Whether the line is data, sound or damaged.
pub fn is_like_data(line: &Line) -> bool {
    let is_datum = |word: &Cell| has_digit(word) && is_like_a_number(word) || is_error(word);
    let is_stand_in =
        |word: &Cell| is_placeholder(word) || matches!(word, [b'a'..=b'z' | b'+' | b'*' | b'^']);
    line.words.iter().all(|word| is_stand_in(word) || is_datum(word)) && line.words.iter().any(is_datum)
}

/// The words of a whole input that shares its line with labels, as in "Input: 2 212 7" or a table's
/// row. The count must match within the line, which is what rules out other readings.
pub fn inline_input<'a>(line: &Line<'a>, arity: usize) -> Option<Vec<Cell<'a>>> {
    let words = &line.words;
    let start = words.iter().position(|word| has_digit(word))?;
    let end = words.iter().rposition(|word| has_digit(word))? + 1;
    // Values that tabs part from each other are a row of a table, whatever stands beside them.
    let bars: &[u8] = if line.span(words[start], words[end - 1]).contains(&b'\t') { b"|" } else { b"|\t" };
    let barred =
        |next: usize| line.gap(words[next - 1], words[next]).iter().any(|glyph| bars.contains(glyph));
    let is_input = end - start > 1
        && parse(words[start]).ok()?.checked_mul(arity as u64) == Some((end - start - 1) as u64)
        && words[start..end].iter().all(|word| parse(word).is_ok())
        && (start == 0 || barred(start) || words[start - 1].ends_with(b":"))
        && (end == words.len() || barred(end));
    is_input.then(|| words[start..end].to_vec())
}

/// Whether the line goes on from this word with verdicts and no number.
pub fn is_output(line: &Line, word: Cell, info: &Info) -> bool {
    let rest = &line.text[line.index(word)..];
    let starts_with = |verdict: &str| is_one_of(&rest[..verdict.len().min(rest.len())], &[verdict]);
    info.verdicts.starting_with(true).into_iter().any(starts_with) && !has_digit(rest)
}
