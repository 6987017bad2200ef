//! What a line is, judged alone: data, a heading, output or decoration.

use super::{Cell, Line, trim};
use crate::games::solve::Info;
use crate::text::glyphs::{OTHER, is_numeral};
use crate::text::number::{Fault, parse, parse_sum};

/// What programs write in place of a number that they do not have.
const MISSING: &[&str] =
    &["nan", "n/a", "na", "<na>", "null", "nil", "none", "inf", "infinity", "undefined", "\\n"];

/// What a sample is numbered after, as in "Sample Input 2".
const NUMBERED: &[&str] = &["input", "output", "sample", "example", "test", "case", "testcase"];

/// With those, what a heading is made of.
const HEADING: &[&str] = &[
    "inputs",
    "samples",
    "examples",
    "tests",
    "cases",
    "testcases",
    "stdin",
    "standard",
    "copy",
    "copied",
    "code",
];

#[inline(never)]
pub fn is_one_of(word: Cell, list: &[&str]) -> bool {
    list.iter().any(|known| word.eq_ignore_ascii_case(known.as_bytes()))
}

/// The line's words of English letters.
pub fn letter_runs<'a>(line: &'a Line) -> impl Iterator<Item = Cell<'a>> {
    line.text.split(|glyph| !glyph.is_ascii_alphabetic()).filter(|run| !run.is_empty())
}

#[inline(never)]
pub fn has_digit(cell: Cell) -> bool {
    cell.iter().any(is_numeral)
}

/// A number in any spelling, valid or not.
#[inline(never)]
pub fn is_number(word: Cell) -> bool {
    has_digit(word) && (parse(word) != Err(Fault::NotANumber) || parse_sum(word) != Err(Fault::NotANumber))
}

pub fn is_all_numbers(line: &Line) -> bool {
    line.words().all(is_number) && line.words().next().is_some()
}

/// A number, a power such as "1<<20", digits with one slip, or what stands for a lost number.
fn is_datum(word: Cell) -> bool {
    let slips = Vec::from_iter(word.iter().copied().filter(|glyph| !is_numeral(glyph)));
    let is_power =
        slips.iter().all(|glyph| b"^<*+-{}$".contains(glyph)) && (word.contains(&b'^') || slips == b"<<");
    let has_one_slip = slips.len() < 2 && !matches!(slips[..], [b'#' | OTHER]);
    match word {
        // Spreadsheets translate their errors, but keep the shape: #N/A, #DIV/0!, #WERT!, Err:502.
        [b'#', second, _, ..] => {
            !second.is_ascii_digit() && !word.iter().any(u8::is_ascii_lowercase) && *second != b'#'
        }
        [b'E', b'r', b'r', b':', ..] => true,
        _ if has_digit(word) => is_number(word) || is_power || has_one_slip,
        _ => is_one_of(trim(word, b"+-"), MISSING),
    }
}

/// Whether a word with digits starts as "V1" and "p2" do. O, I and l pass for digits.
fn is_numbered_name(word: Cell) -> bool {
    matches!(word, [first, b'0'..=b'9', ..] if first.is_ascii_alphabetic() && !b"OoIl".contains(first))
}

/// Whether the line is data, sound or damaged.
pub fn is_like_data(line: &Line) -> bool {
    let is_stand_in = |word: Cell| matches!(word, b"--" | [b'a'..=b'z' | b'+' | b'*' | b'^' | b'-' | b'?']);
    line.words().all(|word| is_stand_in(word) || is_datum(word))
        && line.words().any(|word| is_datum(word) && !is_numbered_name(word))
}

/// The numbers among a label's words, as in "Input: 3" or "T=3", unless one only numbers a sample.
pub fn numbers_in<'a>(line: &'a Line) -> Vec<Cell<'a>> {
    let parts = line.words().flat_map(|word| word.split(|glyph| b":=>#".contains(glyph)));
    let mut numbers = Vec::from_iter(parts.filter(|part| has_digit(part) && is_datum(part)));
    if let [number] = numbers[..] {
        let before = line.text[..line.index(number)].trim_ascii_end();
        let word = before.rsplit(|glyph| !glyph.is_ascii_alphabetic()).next().unwrap_or_default();
        numbers.pop_if(|_| is_one_of(word, NUMBERED) || matches!(before.last(), Some(&(b'#' | OTHER))));
    }
    numbers
}

/// Such as "Sample Input 1:", "Copy" or the game's name.
pub fn is_heading(line: &Line, info: &Info) -> bool {
    let is_known = |word| [NUMBERED, HEADING, &[info.id]].iter().any(|list| is_one_of(word, list));
    letter_runs(line).next().is_some()
        && letter_runs(line).all(is_known)
        && line.words().filter(|word| has_digit(word)).count() < 2
        && !line.has(b',')
        && !line.has(b';')
}

pub fn is_field(word: Cell, info: &Info) -> bool {
    info.fields.iter().any(|field| is_one_of(word, &[field.name]))
}

/// In a game of one value: whether the line has its name as a word, or is one English word that is no heading.
pub fn may_name_lone_column(line: &Line, info: &Info) -> bool {
    let words = line.words().filter(|word| word.iter().any(u8::is_ascii_alphanumeric)).count();
    let is_one_word =
        words == 1 && line.text.is_ascii() && numbers_in(line).into_iter().all(is_numbered_name);
    info.arity() == 1
        && !is_heading(line, info)
        && (is_one_word || letter_runs(line).any(|word| is_field(word, info)))
}

/// Whether the line has the second field's name as a word, and then the first's, as "B vs A" does.
pub fn names_fields_in_reverse(line: &Line, info: &Info) -> bool {
    let mut words = letter_runs(line);
    info.arity() > 1 && info.fields.iter().rev().all(|field| words.any(|word| is_one_of(word, &[field.name])))
}

/// Whether the text starts with a verdict, and has no number.
pub fn is_output(text: Cell, info: &Info) -> bool {
    let text = trim(text, b" \t|\"`");
    let starts_with =
        |verdict: &str| text[..verdict.len().min(text.len())].eq_ignore_ascii_case(verdict.as_bytes());
    info.verdicts.starting_with(true).into_iter().any(starts_with) && !has_digit(text)
}

/// Whether the line is the output's heading, or its first verdict.
pub fn starts_output(line: &Line, info: &Info) -> bool {
    is_output(&line.text, info) || letter_runs(line).any(|word| is_one_of(word, &["output", "stdout"]))
}

pub fn is_code_fence(line: &Line) -> bool {
    let text = line.text.trim_ascii();
    (text.starts_with(b"```") || text.starts_with(b"~~~")) && !has_digit(text)
}

/// A line drawn across a table. A dash or two could be a lost value, unless bars show Markdown.
pub fn is_rule(line: &Line) -> bool {
    let mut strokes = line.text.split(|glyph| b" \t|".contains(glyph));
    line.text.iter().all(|glyph| b"-=+:~ \t|".contains(glyph))
        && strokes.any(|stroke| stroke.len() >= if line.has(b'|') { 1 } else { 3 })
}

/// The words of a whole input that shares its line with labels, as in "Input: 2 212 7" or a web
/// table's row. The count must match within the line, which is what rules out other readings.
pub fn inline_input<'a>(line: &'a Line, arity: usize) -> Option<Vec<Cell<'a>>> {
    let words = line.cells(None);
    let start = words.iter().position(|word| has_digit(word))?;
    let end = words.iter().rposition(|word| has_digit(word))? + 1;
    let values = &words[start..end];
    let is_barred =
        |next: usize| line.between(words[next - 1], words[next]).iter().any(|glyph| b"|\t".contains(glyph));
    let is_input = (2..words.len()).contains(&values.len())
        && parse(values[0]).ok()?.checked_mul(arity as u64) == Some(values.len() as u64 - 1)
        && values.iter().all(|value| parse(value).is_ok())
        && !(start + 1..end).any(is_barred)
        && (start == 0 || is_barred(start) || words[start - 1].ends_with(b":"))
        && (end == words.len() || is_barred(end));
    is_input.then(|| values.to_vec())
}
