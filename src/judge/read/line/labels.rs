//! What a line is, judged alone: data, output or decoration.

use super::headings::{NUMBERED, is_sample_number, letters_of};
use super::{Cell, Line, trim, words_of};
use crate::error::{ErrorKind, Result};
use crate::games::solve::Info;
use crate::text::glyphs::{OTHER, UNREADABLE, is_numeral};
use crate::text::number::{Fault, parse, parse_sum};

/// What programs write in place of a number that they do not have.
const MISSING: &[&str] =
    &["nan", "n/a", "na", "<na>", "null", "nil", "none", "inf", "infinity", "undefined", "\\n"];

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
pub fn is_datum(word: Cell) -> bool {
    match word {
        // Spreadsheets translate their errors, but keep the shape: #N/A, #DIV/0!, #WERT!, Err:502.
        [b'#', second, _, ..] => {
            !second.is_ascii_digit() && !word.iter().any(u8::is_ascii_lowercase) && *second != b'#'
        }
        [b'E', b'r', b'r', b':', ..] => true,
        _ if has_digit(word) => is_number(word) || is_damaged_number(word),
        _ => is_one_of(trim(word, b"+-"), MISSING),
    }
}

fn is_damaged_number(word: Cell) -> bool {
    let slips = Vec::from_iter(word.iter().copied().filter(|glyph| !is_numeral(glyph)));
    let is_power =
        slips.iter().all(|glyph| b"^<*+-{}$".contains(glyph)) && (word.contains(&b'^') || slips == b"<<");
    let has_one_slip = slips.len() < 2 && !matches!(slips[..], [b'#' | OTHER]);
    // Between digits, bytes of another encoding are likely to be spaces.
    let is_spaced = slips.iter().all(|&glyph| glyph == UNREADABLE)
        && matches!(word, [first, .., last] if is_numeral(first) && is_numeral(last));
    is_power || has_one_slip || is_spaced
}

/// Whether a word with digits starts as "V1" and "p2" do. O, I and l pass for digits.
fn is_numbered_name(word: Cell) -> bool {
    matches!(word, [first, b'0'..=b'9', ..] if first.is_ascii_alphabetic() && !b"OoIl".contains(first))
}

/// Whether a word is a value, sound or damaged.
pub fn is_value_like(word: Cell) -> bool {
    is_datum(word) && !is_numbered_name(word)
}

/// Whether the line is data, sound or damaged.
pub fn is_like_data(line: &Line) -> bool {
    let is_stand_in = |word: Cell| matches!(word, b"--" | [b'a'..=b'z' | b'+' | b'*' | b'^' | b'-' | b'?']);
    line.words().all(|word| is_stand_in(word) || is_datum(word)) && line.words().any(is_value_like)
        || list_mark(line).is_some()
}

/// The mark of a list item or a quotation, such as "•", if only numbers follow it.
fn list_mark<'a>(line: &'a Line) -> Option<Cell<'a>> {
    let (mark, rest) = line.text.trim_ascii_start().split_at_checked(1)?;
    let mut words = words_of(rest).peekable();
    let is_before_numbers = words.peek().is_some() && words.all(is_number);
    let is_mark = match mark[0] {
        b'-' | b'+' => rest.starts_with(b" "),
        b'*' | b'>' => true,
        OTHER => is_before_numbers && letters_of(line).trim().is_empty(),
        _ => false,
    };
    (is_mark && is_before_numbers).then_some(mark)
}

pub fn ensure_no_list_mark(line: &Line) -> Result<()> {
    let Some(mark) = list_mark(line) else { return Ok(()) };
    let cause = format!("starts with the mark {}. Remove the marks before the values.", line.quote(mark));
    Err(line.refuse(ErrorKind::InvalidValue, &cause))
}

/// The numbers among a label's words, as in "Input: 3" or "T=3", unless one only numbers a sample.
pub fn numbers_in<'a>(line: &'a Line) -> Vec<Cell<'a>> {
    let parts = line.words().flat_map(|word| word.split(|glyph| b":=>#".contains(glyph)));
    let numbers = Vec::from_iter(parts.filter(|part| has_digit(part) && is_datum(part)));
    match numbers[..] {
        [number] if numbers_a_sample(line, number) => Vec::new(),
        _ => numbers,
    }
}

/// Whether a short number follows "Test", "#" or a word in another script.
fn numbers_a_sample(line: &Line, number: Cell) -> bool {
    let before = line.text[..line.index(number)].trim_ascii_end();
    let word = before.rsplit(|glyph| !glyph.is_ascii_alphabetic()).next().unwrap_or_default();
    let is_labelled =
        is_one_of(word, NUMBERED) || matches!(before.last(), Some(&(b'#' | OTHER | UNREADABLE)));
    is_labelled && number.iter().all(is_numeral) && is_sample_number(number)
}

pub fn is_field(word: Cell, info: &Info) -> bool {
    info.fields.iter().any(|field| is_one_of(word, &[field.name]))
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

/// Whether the line has a stroke of dashes under each word of `header`, as sqlite3 and PowerShell print.
pub fn is_underline(line: &Line, header: &Line) -> bool {
    if !line.has(b'-') || !line.text.iter().all(|glyph| b"- ".contains(glyph)) {
        return false;
    }
    let strokes = line.cells(None);
    let names = header.cells(None);
    strokes.len() == names.len()
        && strokes.iter().zip(&names).all(|(stroke, name)| stroke.len() >= name.len())
}

/// Such as "(1 row)", which databases and data frames print under a table.
pub fn is_row_count(line: &Line) -> bool {
    let mut words = line.words();
    words.next().is_some_and(is_number) && words.next().is_some_and(|word| is_one_of(word, &["row", "rows"]))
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
