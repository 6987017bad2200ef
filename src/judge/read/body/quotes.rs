//! Quotes that are not CSV's own, and would swallow rows or cells.

use crate::error::{Error, Place, Result, refusal};
use crate::judge::read::layout::columns::Columns;
use crate::judge::read::line::{Cell, Line, unwrapped};
use crate::text::number::parse;

pub fn has_open_quote(text: Cell) -> bool {
    text.iter().filter(|&&glyph| glyph == b'"').count() % 2 == 1
}

#[cold]
pub fn open_quote(start: Place) -> Error {
    let cause = "This row opens a quote that is not closed at the end of its cell";
    refusal!(BadRow, "{cause}. Close it, or remove it.").at(start)
}

/// Refuses a record with a quote alone in a cell, if cases are lost by taking that for CSV's quote.
/// People write one for "the same as above".
pub fn ensure_no_ditto_mark(record: &Line, cells: &[Cell], columns: &Columns) -> Result<()> {
    let Some(delimiter) = columns.delimiter.filter(|_| record.has(b'"')) else { return Ok(()) };
    let mut has_lone_quote = false;
    let mut plain_cases = Vec::new();
    let mut lines = 0;
    let mut offset = 0;
    for line in record.source.split(|byte| matches!(byte, b'\n' | b'\r')) {
        let mut plain_cells = Vec::new();
        for written in line.split(|&byte| byte == delimiter) {
            has_lone_quote |= written.trim_ascii() == b"\"";
            plain_cells.push(record.glyphs_of(offset..offset + written.len()));
            offset += written.len() + 1;
        }
        // With a plain mark in a value's place, the line would be no row.
        if columns
            .fields
            .iter()
            .filter_map(|&column| plain_cells.get(column))
            .any(|cell| has_open_quote(cell))
        {
            return Ok(());
        }
        if plain_cells.len() <= columns.width {
            plain_cases.extend(case_in(&plain_cells, columns));
        }
        lines += 1;
    }
    let is_lost = match (&plain_cases[..], case_in(cells, columns)) {
        ([], _) => false,
        ([plain], Some(quoted)) => lines == 1 && *plain != quoted,
        _ => true,
    };
    if !has_lone_quote || !is_lost {
        return Ok(());
    }
    let cause =
        "A quote that is alone in its cell could be a ditto mark, or could start or end a longer cell";
    Err(refusal!(Ambiguous, "{cause}. Write out what it stands for, or remove it.").at(record.start))
}

fn case_in(cells: &[Cell], columns: &Columns) -> Option<[u64; 2]> {
    let [first, last] = columns.fields.map(|column| parse(unwrapped(cells.get(column)?)).ok());
    Some([first?, last?])
}
