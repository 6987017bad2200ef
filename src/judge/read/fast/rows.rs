//! Takes the plain rows of a list or a table.
//!
//! `csv-core` alone takes three times as long as the whole of a text in the judge's format. So it gets only
//! the rows that this leaves: any with a doubled quote, a spelt value or a fault.

use super::Taken;
use super::cells::{bare_cell, is_summary_label, quoted_cell, skip_spaces, value};
use crate::judge::append::{Entry, Slot};
use crate::judge::read::cases::Cases;
use crate::judge::read::layout::columns::Columns;
use crate::judge::read::line::Position;
use crate::text::glyphs::is_plain;
use crate::text::lines::line_count;

const ROWS_AT_ONCE: usize = 128;

/// A row that needs no parser.
struct PlainRow {
    /// That of the first field, and of the last.
    values: [u64; 2],
    /// Up to the line end.
    length: usize,
    /// Where the header's last column ends in it, or else how many columns it stops short of that.
    last_column_end: usize,
    padding: u32,
    /// The line ends in its quoted cells: those before its first value, and all of them.
    breaks_before: u64,
    breaks: u64,
}

/// The first row and the last are left, since a table compares them to know whether its rows are numbered.
/// Line ends in a quoted cell are passed only if they `may_break`, having had their note.
#[inline(never)]
pub fn take_plain_rows(
    window: &[u8],
    start: Position,
    columns: Columns,
    may_break: bool,
    cases: &mut Cases,
) -> Taken {
    let arity = cases.info.arity();
    let limits = cases.quiet_limits;
    let most = if cases.done == 0 { 0 } else { cases.room().min(ROWS_AT_ONCE as u64) as usize };
    let mut values = [0; 2 * ROWS_AT_ONCE];
    let mut lines = [0; ROWS_AT_ONCE];
    let mut slots = [(0, 0); ROWS_AT_ONCE];
    let mut rows = 0;
    let mut taken = Taken::default();
    let mut before_last = Taken::default();
    while rows < most {
        if let Some(row) = plain_row(&window[taken.bytes..], &columns)
            && (may_break || row.breaks == 0)
            && (1..=limits[0]).contains(&row.values[0])
            && (1..=limits[1]).contains(&row.values[1])
        {
            values[rows * arity..][..2].copy_from_slice(&row.values);
            lines[rows] = start.place.line + taken.lines + row.breaks_before;
            slots[rows] = (taken.bytes + row.last_column_end, row.padding);
            rows += 1;
            before_last = taken;
            taken.bytes += row.length;
            taken.lines += row.breaks;
        }
        taken.bytes += match window[taken.bytes..] {
            [b'\n', ..] => 1,
            [b'\r', b'\n', ..] => 2,
            [b'\r', ..] => 1,
            _ => break,
        };
        taken.lines += 1;
    }
    let Some(kept) = rows.checked_sub(1) else { return taken };
    cases.push_rows(&values[..kept * arity], lines[..kept].iter().copied());
    if let Some(table) = cases.own_table() {
        for &(offset, padding) in &slots[..kept] {
            table.add(Slot { offset: start.offset + offset, padding, entry: Entry::Verdict });
        }
    }
    before_last
}

#[inline(always)]
fn plain_row(text: &[u8], columns: &Columns) -> Option<PlainRow> {
    let Columns { delimiter, fields, width, .. } = *columns;
    let mut row =
        PlainRow { values: [0; 2], length: 0, last_column_end: 0, padding: 0, breaks_before: 0, breaks: 0 };
    let mut has_spaced_value = false;
    let mut rest = text;
    for column in 0..width {
        rest = match (column, delimiter, rest) {
            (0, ..) => rest,
            (_, None, [b' ', after @ ..] | [0xc2, 0xa0, after @ ..]) => after,
            (_, Some(delimiter), [first, after @ ..]) if *first == delimiter => after,
            // A value that the row stops short of stays 0, which is not taken.
            (_, Some(_), [b'\n' | b'\r', ..]) => {
                row.padding = (width - column) as u32;
                break;
            }
            _ => return None,
        };
        if column == fields[0] || column == fields[1] {
            let (found, after) = value(skip_spaces(rest))?;
            has_spaced_value |= rest.starts_with(b" ") || after.starts_with(b" ");
            if column == fields[0] {
                row.values[0] = found;
            }
            if column == fields[1] {
                row.values[1] = found;
            }
            if column == columns.first_value() {
                row.breaks_before = row.breaks;
            }
            rest = if delimiter.is_some() { skip_spaces(after) } else { after };
        } else if columns.is_wide {
            rest = other_cell(rest, column, columns, &mut row.breaks)?;
        }
    }
    // Only the parser can tell whether a record of several lines has its quotes where a writer puts them.
    if row.breaks > 0 && has_spaced_value {
        return None;
    }
    rest = skip_spaces(rest);
    row.last_column_end = text.len() - rest.len();
    if rest.first().copied() == delimiter {
        rest = rest.get(1..)?;
    }
    row.length = text.len() - rest.len();
    matches!(rest, [b'\n' | b'\r', ..]).then_some(row)
}

/// What follows a cell that holds no value. Its line ends are added to `breaks`.
#[inline(always)]
fn other_cell<'a>(text: &'a [u8], column: usize, columns: &Columns, breaks: &mut u64) -> Option<&'a [u8]> {
    let delimiter = columns.delimiter?;
    let (cell, after) = match text {
        [b'"', inside @ ..] if columns.has_records => {
            let (cell, after) = quoted_cell(inside, delimiter)?;
            *breaks += line_count(cell);
            (cell, after)
        }
        _ => bare_cell(text, delimiter)?,
    };
    let is_inert = columns.has_records || delimiter == b'|' && is_plain(cell) && !cell.contains(&b'\\');
    let may_sum_up = column < columns.first_value() && is_summary_label(cell);
    (is_inert && !may_sum_up).then_some(after)
}
