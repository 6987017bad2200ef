//! The start of a text that has a count: what else its line could be, and how the values below are parted.

use super::header::{Columns, may_be_header};
use super::opening::{Body, Found, Opening, Position, Start};
use crate::error::{ErrorKind, Fix, Result};
use crate::games::solve::Info;
use crate::judge::read::body::mismatch::Count;
use crate::judge::read::line::labels::{
    inline_input, is_field, is_heading, may_name_lone_column, numbers_in,
};
use crate::judge::read::line::{Cell, Line};
use crate::text::lines::place_after;
use crate::text::number::parse;

const ARRAY: &str =
    "is in brackets, so its first value may be no count. Say whether it is, or write one case a line.";
const VALUE: &str = "could be a count, or the first value of a list. Say which.";
const ROW: &str = "could be a count with values, or a row with a row number or further columns. Put a count on a \
                   line of its own, or name the columns in a header.";
const THOUSANDS: &str = "could start with a count, or with a value that has a thousands mark. Put a count on a line \
                         of its own, or write plain digits.";

/// Refuses a first line that is as likely to be a row, or a value, as to hold a count.
pub fn ensure_is_count(opening: &mut Opening, first: &Found, delimiter: Option<u8>) -> Result<()> {
    let line = &first.line;
    ensure_title_is_no_header(opening, line)?;
    let (arity, words) = (opening.info.arity(), line.cells(None));
    let is_plain = |gap| line.written(gap).iter().all(|byte| b" \t`\"'".contains(byte));
    let (cause, fixes): (_, &[bool]) = match line.filled_cells(delimiter).len() {
        _ if line.has(b'[') || line.has(b'(') || opening.follows_bracket(first) => (ARRAY, &[false]),
        1 if arity == 1 && delimiter.is_some() => (VALUE, &[false, true]),
        0 | 1 => return Ok(()),
        _ if !matches!(delimiter, None | Some(b'\t')) => (ROW, &[]),
        _ if !words.get(1).is_some_and(|second| is_plain(line.between(words[0], second))) => {
            (THOUSANDS, &[true])
        }
        values if opening.peek().is_some_and(|next| next.line.cells(None).len() == values) => (ROW, &[]),
        _ => return Ok(()),
    };
    Err(line.refuse(ErrorKind::Ambiguous, cause).offering(fixes.iter().copied().map(Fix::CountLine)))
}

/// Refuses a label before the `count` that could as well name a list, as in "primes: 3 5 7 11".
pub fn ensure_label_is_no_name(info: &Info, line: &Line, count: Cell) -> Result<()> {
    let label = Line::new(&line.source[..line.offset(line.index(count))], line.start)?;
    if may_name_lone_column(&label, info) {
        let cause = "could start with a count, or be a list with its name. Say that it is a count, or write one case a line.";
        return Err(line.refuse(ErrorKind::Ambiguous, cause).offering([Fix::CountLine(true)]));
    }
    Ok(())
}

/// The count is a checksum, so most titles may stand above it. One that could name a column may not.
fn ensure_title_is_no_header(opening: &Opening, line: &Line) -> Result<()> {
    let info = opening.info;
    let Some(title) = opening.last_title().filter(|title| !is_heading(title, info)) else { return Ok(()) };
    let values = line.cells(None).len();
    if may_name_lone_column(title, info) || values > 1 && may_be_header(title, None, values) {
        // A lone column's name is the whole title, which has no tab to be split at.
        let mut error = opening.ask_names(title, line, (values == 1).then_some(b'\t'));
        error.0.fixes.push(Fix::CountLine(true));
        return Err(error);
    } else if title.words().all(|word| is_field(word, info)) {
        return Err(title.refuse(
            ErrorKind::BadRow,
            "is a header that lacks a field. Add its column, or remove the line.",
        ));
    }
    Ok(())
}

/// The count is the first value of `first`.
pub fn counted(opening: &mut Opening, first: &Found) -> Result<(Count, Start)> {
    let (arity, line, is_told) = (opening.info.arity(), &first.line, opening.options.count_line.is_some());
    let inline = inline_input(line, arity);
    let delimiter = opening.delimiter_of(line).filter(|&mark| inline.is_none() && mark != b'\t');
    let values = inline.unwrap_or_else(|| line.filled_cells(delimiter));
    let cell = values.first().copied().unwrap_or(&line.text);
    let cases = line.value(cell, delimiter, &"The count", 0)?;
    if let Some(title) = opening.last_title().filter(|title| may_hold_count(title, cases, arity)) {
        let cause = "could be a title, or hold the count. Remove it, or put the count on a line of its own.";
        return Err(title.refuse(ErrorKind::Ambiguous, cause));
    }
    let may_be_list = !is_told && arity == 1 && values.len() == 1;
    let mut count = Count { cases, place: line.place(cell), may_be_list, suspect: None };
    if let Some(second) = values.get(1) {
        let quotes =
            line.between(cell, second).iter().rev().take_while(|glyph| b"\"=".contains(glyph)).count();
        let before = &line.source[..line.offset(line.index(second) - quotes)];
        let at =
            Position { offset: first.start.offset + before.len(), place: place_after(line.start, before) };
        return Ok((count, Start { at, body: Body::Values(delimiter) }));
    } else if let Some(header) = opening.header_below()? {
        return Ok((count, header));
    }
    // The first line of values says what parts them.
    let (at, next) = (opening.next, opening.peek());
    let Some((row, Some(mark))) = next.as_ref().map(|next| (&next.line, opening.delimiter_of(&next.line)))
    else {
        return Ok((count, Start { at, body: Body::Values(None) }));
    };
    let columns = Columns::of_list(row, Some(mark), arity);
    if !is_told {
        opening.ensure_no_header_above(row)?;
    }
    // A spreadsheet saves a count with empty cells after it. So it does a row that has lost a value.
    if !is_told && line.has(mark) {
        if line.cells(Some(mark)).iter().position(|cell| !cell.is_empty()) > Some(columns.fields[0]) {
            return Err(line.lacks(opening.info.fields[0].name));
        }
        count.suspect = Some((line.start.line, "If that line is a row, add its missing value".into()));
    }
    let body = match mark {
        b'\t' => Body::Values(None),
        _ if row.filled_cells(Some(mark)).len() > arity => Body::Values(Some(mark)),
        _ => Body::Table(columns),
    };
    Ok((count, Start { at, body }))
}

/// Whether the same values would match a count in the title, as they would in "Input: 3" above a count of 2.
fn may_hold_count(title: &Line, cases: u64, arity: usize) -> bool {
    let values = |cases: u64| u128::from(cases) * arity as u128;
    let mut numbers = numbers_in(title).into_iter().rev().zip(1..);
    numbers.any(|(number, after)| parse(number).is_ok_and(|count| values(count) == after + values(cases)))
}
