//! Values in any layout, as `scanf` reads the judge's format. Only their count checks them.

use crate::error::{Error, ErrorKind, Place, Result, refusal};
use crate::judge::read::cases::Cases;
use crate::judge::read::line::Line;
use crate::judge::read::line::labels::{is_output, starts_output};
use crate::text::lines::{LONGEST_PIECE, first_line, starts_character};
use crate::wording::quoted;

/// The length of the first line and of its end, or of a piece of a long line that splits no value, and 0.
pub fn first_piece(unread: &[u8], start: Place, delimiter: Option<u8>) -> Result<Option<(usize, usize)>> {
    let window = &unread[..unread.len().min(LONGEST_PIECE)];
    if let found @ Some(_) = first_line(window) {
        return Ok(found);
    } else if window.len() < LONGEST_PIECE {
        return Ok(None);
    }
    let is_cut =
        |glyph: &u8| delimiter.map_or(matches!(glyph, b' ' | b'\t'), |delimiter| *glyph == delimiter);
    if let Some(last) = window.iter().rposition(|byte| is_cut(byte) && *byte != b';') {
        return Ok(Some((last + 1, 0)));
    }
    let whole_characters = window.iter().rposition(|&byte| starts_character(byte)).unwrap_or(window.len());
    let line = Line::new(&window[..whole_characters], start)?;
    let last = line.text.iter().rposition(is_cut).ok_or_else(|| {
        let cause = format!("{} runs on for {LONGEST_PIECE} bytes or more", quoted(window));
        refusal!(TooLong, "{cause}. Put spaces or line ends between values.").at(start)
    })?;
    Ok(Some((line.offset(last + 1), 0)))
}

/// Takes a line, or a piece of one that `goes_on`.
pub fn read_line(line: &Line, goes_on: bool, delimiter: Option<u8>, cases: &mut Cases) -> Result<()> {
    let mut cells = line.cells(delimiter);
    cells.pop_if(|last| last.is_empty());
    let edge = usize::from(delimiter == Some(b'|') && cells.first().is_some_and(|first| first.is_empty()));
    for (index, &cell) in cells.iter().enumerate().skip(edge) {
        if let Some(count) = cases.completed_count() {
            // A web table has the output in the next column.
            let is_beside =
                index > 0 && line.between(cells[index - 1], cell).iter().any(|glyph| b"\t|".contains(glyph));
            if !is_beside || !is_output(&line.text[line.index(cell)..], cases.info) {
                return Err(count.surplus(line, cell));
            }
            cases.note(line.start.line, "Skipped the output beside the input.".into());
            return Ok(());
        } else if cell.is_empty() {
            return Err(line
                .refuse(ErrorKind::BadRow, "has an empty cell. Fill it, or remove it.")
                .at(line.place(cell)));
        }
        line.ensure_one_value(cell, delimiter)?;
        let value = cases.value(line, cell, delimiter, cases.next_field());
        cases.push(value.map_err(|error| early_output(line, cases).unwrap_or(error))?, line.start.line);
    }
    if goes_on || cases.next_field() == 0 {
        return Ok(());
    }
    let is_long = cells.len() > cases.info.arity() || line.start.column > 1;
    let fault = if is_long { "a value left over" } else { "only part of a case" };
    if delimiter.is_some() {
        return Err(line.refuse(ErrorKind::BadRow, &format!("has {fault}. Correct it.")));
    } else if let Some(count) = &mut cases.count {
        let advice = || format!("Line {} is the first with {fault}; check it", line.start.line);
        count.suspect.get_or_insert_with(|| (line.start.line, advice()));
    }
    Ok(())
}

/// The true cause, where the output starts before the count is reached.
pub fn early_output(line: &Line, cases: &Cases) -> Option<Error> {
    let count = cases.count.as_ref().filter(|_| starts_output(line, cases.info))?;
    if is_output(&line.text, cases.info) {
        return Some(count.early_answer(line, cases.done));
    }
    Some(count.shortage(cases.done, cases.last_line))
}
