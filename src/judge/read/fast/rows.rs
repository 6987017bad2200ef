//! Takes rows of plain digits straight from their bytes, as far as the parsers would have nothing to say.
//!
//! `csv-core` alone takes three times as long as the whole of a text in the judge's format. So it gets only
//! the rows that this leaves: any with a doubled quote, a spelt value or a fault.

use super::Taken;
use crate::judge::read::body::totals::names_a_summary;
use crate::judge::read::cases::Cases;
use crate::judge::read::layout::header::Columns;
use crate::text::glyphs::is_plain;
use crate::text::lines::line_count;
use crate::vector::Lanes;

const ROWS_AT_ONCE: usize = 128;

/// The first row and the last are left, since a table compares them to know whether its rows are numbered.
/// Line ends in a quoted cell are passed only if they `may_break`, having had their note.
#[inline(never)]
pub fn take_plain_rows(
    window: &[u8],
    first_line: u64,
    columns: Columns,
    may_break: bool,
    cases: &mut Cases,
) -> Taken {
    let (arity, [first_limit, last_limit]) = (cases.info.arity(), cases.quiet_limits);
    let most = if cases.done == 0 { 0 } else { cases.room().min(ROWS_AT_ONCE as u64) as usize };
    let (mut values, mut lines) = ([0; 2 * ROWS_AT_ONCE], [0; ROWS_AT_ONCE]);
    let (mut rest, mut line, mut taken) = (window, first_line, 0);
    let mut before_last = (0, 0);
    while taken < most {
        if let Some(row @ Row { values: [first, last], after: [b'\n' | b'\r', ..], .. }) =
            plain_row(rest, &columns)
            && (1..=first_limit).contains(&first)
            && (arity == 1 || (1..=last_limit).contains(&last))
            && (row.lines == 0 || may_break)
        {
            (values[taken * arity], values[taken * arity + 1]) = (first, last);
            lines[taken] = line + row.lines_before;
            before_last = (window.len() - rest.len(), line - first_line);
            (rest, line, taken) = (row.after, line + row.lines, taken + 1);
        }
        let ([b'\r', b'\n', below @ ..] | [b'\n' | b'\r', below @ ..]) = rest else { break };
        (rest, line) = (below, line + 1);
    }
    let kept = taken.saturating_sub(1);
    cases.push_all(&values[..kept * arity], &lines[..kept]);
    if taken > 0 { before_last } else { (window.len() - rest.len(), line - first_line) }
}

struct Row<'a> {
    values: [u64; 2],
    /// The line ends in its quoted cells: those before its first value, and all of them.
    lines_before: u64,
    lines: u64,
    after: &'a [u8],
}

#[inline(always)]
fn plain_row<'a>(mut text: &'a [u8], columns: &Columns) -> Option<Row<'a>> {
    let Columns { delimiter, fields, .. } = *columns;
    let (mut values, mut lines_before, mut lines) = ([0; 2], 0, 0);
    for column in 0..columns.most {
        text = match (column, delimiter, text) {
            (0, ..) => text,
            (_, None, [b' ', rest @ ..] | [0xc2, 0xa0, rest @ ..]) => rest,
            (_, Some(delimiter), [first, rest @ ..]) if *first == delimiter => rest,
            _ => return None,
        };
        if column == fields[0] || column == fields[1] {
            let (found, after) = value(skip_spaces(text))?;
            (values, text) =
                (if column == fields[0] { [found, values[1]] } else { [values[0], found] }, after);
            lines_before = if column == fields[0].min(fields[1]) { lines } else { lines_before };
            text = if delimiter.is_some() { skip_spaces(text) } else { text };
        } else if columns.is_wide {
            text = other_cell(text, delimiter?, columns.has_records, &mut lines)?;
        }
    }
    let after = match skip_spaces(text) {
        [first, rest @ ..] if Some(*first) == delimiter => rest,
        after => after,
    };
    Some(Row { values, lines_before, lines, after })
}

#[inline(always)]
fn skip_spaces(mut text: &[u8]) -> &[u8] {
    while let [b' ', rest @ ..] = text {
        text = rest;
    }
    text
}

/// Up to 19 digits, which cannot overflow, perhaps in quotes or with ".0".
#[inline(always)]
fn value(text: &[u8]) -> Option<(u64, &[u8])> {
    let quoted = text.strip_prefix(b"\"");
    let text = quoted.unwrap_or(text);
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
    let after = rest.strip_prefix(b".0").unwrap_or(rest);
    let after = if quoted.is_some() { after.strip_prefix(b"\"")? } else { after };
    (text.len() - rest.len() < 20).then_some((value, after))
}

/// What follows a cell that holds no value. Its line ends are added to `lines`.
#[inline(always)]
fn other_cell<'a>(text: &'a [u8], delimiter: u8, is_csv: bool, lines: &mut u64) -> Option<&'a [u8]> {
    let (cell, after) = match text {
        [b'"', inner @ ..] if is_csv => {
            let (cell, after) = inner.split_at(inner.iter().position(|&byte| byte == b'"')?);
            *lines += line_count(cell);
            (str::from_utf8(cell).ok()?.as_bytes(), &after[1..])
        }
        _ => {
            let marks = [delimiter, b'\n', b'\r', b'"'];
            let mut length = Lanes::load(text.first_chunk()?).ascii_before_any(marks);
            if !marks.contains(text.get(length)?) {
                length = text.iter().position(|byte| marks.contains(byte))?;
                str::from_utf8(&text[..length]).ok().filter(|cell| line_count(cell.as_bytes()) == 0)?;
            }
            text.split_at(length)
        }
    };
    let is_inert = is_csv || delimiter == b'|' && is_plain(cell) && !cell.contains(&b'\\');
    (is_inert && !names_a_summary(cell)).then_some(after)
}
