//! Lines that are not data: which may be skipped, and which could be data that was damaged.

use super::glyphs::OTHER;
use super::header::{Header, missing_field, names_fields_out_of_order};
use super::line::{Cell, Line};
use super::number::Fault;
use crate::error::{Error, Result, refusal};
use crate::games::Info;
use crate::saved::saved_fields;
use std::ops::Range;

/// What programs write in place of a number that they do not have.
const MISSING_WORDS: [&str; 11] =
    ["nan", "n/a", "na", "<na>", "null", "nil", "none", "inf", "infinity", "undefined", "\\n"];

fn has_digit(text: &[u8]) -> bool {
    text.iter().any(u8::is_ascii_digit)
}

/// Spreadsheets translate their errors, but keep the shape: #N/A, #DIV/0!, #WERT!, ####.
fn is_error_word(text: &[u8]) -> bool {
    match text {
        [b'#', second, _, ..] => !second.is_ascii_digit() && !text.iter().any(u8::is_ascii_lowercase),
        [b'E', b'r', b'r', b':', ..] => true,
        [b'+' | b'-', word @ ..] | word => {
            MISSING_WORDS.iter().any(|known| word.eq_ignore_ascii_case(known.as_bytes()))
        }
    }
}

fn is_placeholder(text: &[u8]) -> bool {
    matches!(text, b"-" | b"--" | b"?" | b"??")
}

/// A number, valid or not, or one with a single slip in it. "#1" is a heading's number.
fn is_like_a_number(line: &Line, cell: &Cell) -> bool {
    let text = line.text(cell);
    let mut slips = text.iter().filter(|glyph| !glyph.is_ascii_digit());
    line.number(cell) != Err(Fault::NotANumber)
        || has_digit(text) && !matches!(slips.next(), Some(&b'#' | &OTHER)) && slips.next().is_none()
}

/// Whether the line is data, sound or damaged.
pub fn is_like_data(line: &Line, cells: &[Cell]) -> bool {
    let is_datum = |cell: &Cell| is_like_a_number(line, cell) || is_error_word(line.text(cell));
    let is_stand_in = |text: &[u8]| is_placeholder(text) || matches!(text, [b'a'..=b'z']);
    cells.iter().any(is_datum) && cells.iter().all(|cell| is_datum(cell) || is_stand_in(line.text(cell)))
}

/// The cells of a whole input that shares its line with labels, as in "Input: 2 212 7" or a table's
/// row. The count must match within the line, which is what rules out other readings.
pub fn inline_input(line: &Line, cells: &[Cell], arity: usize) -> Option<Range<usize>> {
    let start = cells.iter().position(|cell| has_digit(line.text(cell)))?;
    let end = cells.iter().rposition(|cell| has_digit(line.text(cell)))? + 1;
    let count = line.number(&cells[start]).ok()?;
    let barred = |next: usize| line.text(&(cells[next - 1].end..cells[next].start)).contains(&b'|');
    let is_input = count > 0
        && count.checked_mul(arity as u64) == Some((end - start - 1) as u64)
        && cells[start..end].iter().all(|cell| line.number(cell).is_ok())
        && (start == 0 || barred(start) || line.text(&cells[start - 1]).ends_with(b":"))
        && (end == cells.len() || barred(end));
    is_input.then_some(start..end)
}

/// What the lines above the data said, and what is still open about them.
#[derive(Default)]
pub struct Preamble {
    pub header: Option<Header>,
    /// Whether some line had the shape of a header, whatever its names.
    pub is_table: bool,
    /// The first line that only a header below it can excuse.
    damaged: Option<Error>,
    /// The first line that a header or a count can excuse.
    doubtful: Option<Error>,
    /// Counts that would match just as well if a number in a label were the real count.
    rivals: Vec<(u64, Error)>,
}

saved_fields!(Preamble: header, is_table, damaged, doubtful, rivals);

impl Preamble {
    pub fn read_label(&mut self, line: &Line, cells: &[Cell], info: &Info) {
        let found = line.quote(&line.all());
        let texts = || cells.iter().map(|cell| line.text(cell));
        let is_rule =
            texts().all(|text| !is_placeholder(text) && text.iter().all(|glyph| b"-=+:~".contains(glyph)));
        let is_suspect = texts().any(|text| has_digit(text) || is_error_word(text) && !text.ends_with(b"#"))
            || !is_rule && texts().all(is_placeholder);
        let is_header_shaped = info.arity() > 1
            && line.delimiter().is_some_and(|delimiter| {
                line.columns(delimiter).iter().filter(|column| !column.is_empty()).count() == info.arity()
            });

        if let Some(header) = Header::recognise(line, cells, info) {
            *self = Self { header: Some(header), is_table: true, ..Self::default() };
        } else if is_like_data(line, cells) {
            let error = cells.iter().find_map(|cell| line.value(cell, &"A value", 1).err());
            self.damaged = self.damaged.take().or(error);
        } else if let Some(name) = missing_field(line, cells, info) {
            let error =
                refusal!(BAD_ROW, "The header {found} has no {name}. Add that column, or remove the header.");
            self.damaged.get_or_insert(line.blame(error));
        } else if names_fields_out_of_order(line, is_header_shaped, info) {
            let error = refusal!(
                AMBIGUOUS,
                "{found} names the values in an unusual order. Remove it, or make it a plain header."
            );
            self.damaged.get_or_insert(line.blame(error));
        } else if is_suspect || !is_rule && (self.header.is_some() || self.is_table && is_header_shaped) {
            let error = refusal!(
                AMBIGUOUS,
                "{found} could be a label or damaged data. Remove it if it is a label, or else correct it."
            );
            self.note_rivals(line, cells, info.arity() as u64, line.blame(error));
        } else if is_header_shaped && !is_rule {
            *self = Self { is_table: true, damaged: self.damaged.take(), ..Self::default() };
        } else {
            // A count is followed by values, so no number above this label is one.
            self.rivals.clear();
        }
    }

    /// Whether the next line is the first under a header that has no other columns.
    pub fn has_header_just_above(&self) -> bool {
        self.doubtful.is_none() && self.header.as_ref().is_some_and(|header| !header.has_other_columns())
    }

    fn note_rivals(&mut self, line: &Line, cells: &[Cell], arity: u64, error: Error) {
        for (cell, values_after) in
            cells.iter().rev().take_while(|cell| has_digit(line.text(cell))).zip(1..=8)
        {
            let text = line.text(cell);
            let mut runs = text.split(|glyph| !glyph.is_ascii_digit()).filter(|run| !run.is_empty());
            if let (Some(Ok(count)), None, false) =
                (runs.next().map(super::number::parse), runs.next(), text.contains(&b'#'))
                && let Some(values) = count.saturating_mul(arity).checked_sub(values_after)
                && values % arity == 0
            {
                self.rivals.push((values / arity, error.clone()));
            }
        }
        self.doubtful.get_or_insert(error);
    }

    /// Closes the questions about the labels, now that the data starts with this count or with none.
    pub fn settle(&mut self, count: Option<u64>) -> Result<()> {
        let Self { damaged, doubtful, rivals, .. } = std::mem::take(self);
        let open = match count {
            Some(count) => rivals.into_iter().find(|(rival, _)| *rival == count).map(|(_, error)| error),
            None => doubtful,
        };
        damaged.or(open).map_or(Ok(()), Err)
    }
}
