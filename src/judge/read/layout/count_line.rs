//! The start of a text that has a count: what else its line could be, and how the values below are parted.

use super::columns::Columns;
use super::names::names_in;
use super::opening::{Found, Opening};
use super::other_names::{ask_lone_name, ask_names, may_be_header, splits_alike};
use super::{Body, Start};
use crate::error::{Error, ErrorKind, Fix, Result};
use crate::games::solve::Info;
use crate::judge::read::body::mismatch::Count;
use crate::judge::read::line::headings::is_heading;
use crate::judge::read::line::labels::{inline_input, is_field, is_value_like, numbers_in};
use crate::judge::read::line::{Cell, Line, Position};
use crate::text::lines::place_after;
use crate::text::number::parse;

const ARRAY: &str = "is in brackets, so its first value may be no count. Write a count, and then one case a line \
                     with no brackets.";
const VALUE: &str = "could be a count, or the first value of a list. Say which.";
const ROW: &str = "could be a count with values, or a row with a row number or further columns. Put a count on a \
                   line of its own, or name the columns in a header.";
const THOUSANDS: &str = "could start with a count, or with a value that has a thousands mark. Put a count on a line \
                         of its own, or write plain digits.";
const LABEL: &str = "could start with a count, or be a list with its name. If the first value is a count, remove \
                     the label. If not, put a count in the label's place.";

/// Refuses a first line that is as likely to be a row, or a value, as to hold a count.
pub fn ensure_is_count(opening: &mut Opening, first: &Found, delimiter: Option<u8>) -> Result<()> {
    let line = &first.line;
    let arity = opening.info.arity();
    let doubt = |cause, fixes: &[bool]| {
        Err(line.refuse(ErrorKind::Ambiguous, cause).offering(fixes.iter().copied().map(Fix::CountLine)))
    };
    if line.has(b'[') || line.has(b'(') || opening.follows_bracket(first) {
        return doubt(ARRAY, &[false]);
    }
    ensure_title_is_no_header(opening, line)?;
    let words = line.cells(None);
    let is_plain = |gap| line.written(gap).iter().all(|byte| b" \t`\"'".contains(byte));
    let has_plain_gap = words.get(1).is_some_and(|second| is_plain(line.between(words[0], second)));
    match line.filled_cells(delimiter).len() {
        1 if arity == 1 && delimiter.is_some() => doubt(VALUE, &[false, true]),
        0 | 1 => Ok(()),
        _ if !matches!(delimiter, None | Some(b'\t')) => doubt(ROW, &[]),
        _ if !has_plain_gap => doubt(THOUSANDS, &[true]),
        values if opening.peek().is_some_and(|[next]| next.cells(None).len() == values) => doubt(ROW, &[]),
        _ => Ok(()),
    }
}

/// In a game of one value, refuses a label before the `count` that is no heading, as in "primes: 3 5 7 11".
pub fn ensure_label_is_no_name(info: &Info, line: &Line, count: Cell) -> Result<()> {
    let label = Line::new(&line.source[..line.offset(line.index(count))], line.start)?;
    if info.arity() == 1 && label.words().next().is_some() && !is_heading(&label, info) {
        return Err(line.refuse(ErrorKind::Ambiguous, LABEL).offering([Fix::CountLine(true)]));
    }
    Ok(())
}

/// The count is a checksum, so most titles may stand above it. One that could name columns may not. In a
/// game of one value, that is any title right above it.
fn ensure_title_is_no_header(opening: &Opening, line: &Line) -> Result<()> {
    let info = opening.info;
    let Some(title) = opening.last_title().filter(|title| !is_heading(title, info)) else { return Ok(()) };
    let values = line.cells(None).len();
    let or_a_title = |mut error: Error| {
        error.0.fixes.push(Fix::CountLine(true));
        Err(error)
    };
    if values > 1 && may_be_header(title, None, values) {
        or_a_title(ask_names(opening, title, line, None))
    } else if info.arity() == 1 && !opening.is_title_set_apart {
        // A spreadsheet pads a lone column with empty cells.
        match opening.delimiter_of(line) {
            Some(mark) if title.has(mark) => or_a_title(ask_names(opening, title, line, Some(mark))),
            _ if values > 1 => or_a_title(ask_names(opening, title, line, None)),
            _ => or_a_title(ask_lone_name(opening, title)),
        }
    } else if title.words().all(|word| is_field(word, info)) {
        let cause = "is a header that lacks a field. Add its column, or remove the line.";
        Err(title.refuse(ErrorKind::BadRow, cause).naming(names_in(title, None)))
    } else {
        Ok(())
    }
}

/// The count is the first value of `first`.
pub fn counted(opening: &mut Opening, first: &Found) -> Result<(Count, Start)> {
    let arity = opening.info.arity();
    let line = &first.line;
    let inline = inline_input(line, arity);
    let delimiter = opening.delimiter_of(line).filter(|&mark| inline.is_none() && mark != b'\t');
    let values = inline.unwrap_or_else(|| line.filled_cells(delimiter));
    let cell = values.first().copied().unwrap_or(&line.text);
    let cases = line.value(cell, delimiter, &"The count", 0)?;
    if let Some(title) = opening.last_title().filter(|title| may_hold_count(title, cases, arity)) {
        let cause = "could be a title, or hold the count. Remove it, or put the count on a line of its own.";
        return Err(title.refuse(ErrorKind::Ambiguous, cause));
    }
    let may_be_list = opening.options.count_line.is_none() && arity == 1 && values.len() == 1;
    let mut count = Count { cases, place: line.place(cell), may_be_list, suspect: None };
    let start = if let Some(second) = values.get(1) {
        Start { at: start_of_value(first, cell, second), body: Body::Values(delimiter) }
    } else if let Some(header) = opening.header_below()? {
        header.table()
    } else {
        Start { at: opening.next, body: body_below(opening, line, &mut count)? }
    };
    Ok((count, start))
}

/// Where the `value` that follows the `count` on its line starts, with any quote that opens it.
fn start_of_value(found: &Found, count: Cell, value: Cell) -> Position {
    let line = &found.line;
    let quotes = line.between(count, value).iter().rev().take_while(|glyph| b"\"=".contains(glyph)).count();
    let before = &line.source[..line.offset(line.index(value) - quotes)];
    Position { offset: found.start.offset + before.len(), place: place_after(line.start, before) }
}

/// The first line of values says what parts them.
fn body_below(opening: &mut Opening, count_line: &Line, count: &mut Count) -> Result<Body> {
    let arity = opening.info.arity();
    let Some([row]) = opening.peek() else { return Ok(Body::Values(None)) };
    let Some(mark) = opening.delimiter_of(&row) else { return Ok(Body::Values(None)) };
    ensure_is_no_header(opening, &row, mark)?;
    let columns = Columns::of_list(&row, Some(mark), arity);
    if opening.options.count_line.is_none() {
        if let Some(title) =
            opening.last_title().filter(|title| splits_alike(opening, title, &row, Some(mark)))
        {
            return Err(ask_names(opening, title, &row, Some(mark)));
        }
        // A spreadsheet saves a count with empty cells after it. So it does a row that has lost a value.
        if count_line.has(mark) {
            let count_column = count_line.cells(Some(mark)).iter().position(|cell| !cell.is_empty());
            if count_column > Some(columns.fields[0]) {
                return Err(count_line.lacks(opening.info.fields[0].name));
            }
            count.suspect =
                Some((count_line.start.line, "If that line is a row, add its missing value".into()));
        }
    }
    Ok(match mark {
        b'\t' => Body::Values(None),
        _ if row.filled_cells(Some(mark)).len() > arity => Body::Values(Some(mark)),
        _ => Body::Table(columns),
    })
}

/// Refuses a header with other names, where it stands below the count.
fn ensure_is_no_header(opening: &mut Opening, line: &Line, delimiter: u8) -> Result<()> {
    if !line.cells(Some(delimiter)).into_iter().any(is_value_like)
        && let Some([_, row]) = opening.peek()
        && splits_alike(opening, line, &row, Some(delimiter))
    {
        return Err(ask_names(opening, line, &row, Some(delimiter)));
    }
    Ok(())
}

/// Whether the same values would match a count in the title, as they would in "Input: 3" above a count of 2.
fn may_hold_count(title: &Line, cases: u64, arity: usize) -> bool {
    let values = |cases: u64| u128::from(cases) * arity as u128;
    let mut numbers = numbers_in(title).into_iter().rev().zip(1..);
    numbers.any(|(number, after)| parse(number).is_ok_and(|count| values(count) == after + values(cases)))
}
