//! Which labels may be skipped, and which could be damaged data or a header that was not understood.

use super::context::Context;
use super::count::may_be_row;
use super::damage::{has_digit, is_error_word, is_like_data, is_placeholder};
use super::header::Header;
use super::line::{Cell, Line};
use super::names::{
    has_reversed_names, missing_field, names_every_field, names_fields_out_of_order, signs_of_reversal,
};
use crate::error::{Error, Result, refusal};
use crate::games::solve::Info;
use crate::text::lines::LONGEST_PIECE;
use crate::text::number;
use serde::{Deserialize, Serialize};

/// The most lines of labels on either side of the data.
pub const MOST_LABELS: u64 = 1000;

pub fn ensure_label_fits(line: &Line, labels: u64, most: u64) -> Result<()> {
    if line.is_whole() && labels <= most {
        return Ok(());
    }
    let found = line.quote(&line.all());
    Err(line.blame(refusal!(
        TooLong,
        "{found} is not data, and labels may take only {most} lines of {LONGEST_PIECE} bytes here. Remove the text \
         around the input."
    )))
}

pub fn note_label(line: &Line, more: &str, context: &mut Context) {
    context.note(line.start.line, format!("Skipped the label {}.{more}", line.quote(&line.all())));
}

/// What the labels above the data said, and what is still open about them.
#[derive(Default, Serialize, Deserialize)]
pub struct Labels {
    pub header: Option<Header>,
    /// Whether some line had the shape of a header, whatever its names.
    pub is_table: bool,
    last: Shape,
    doubts: Doubts,
}

/// How far a label looks like the header of some table.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
struct Shape {
    names: usize,
    has_fields: bool,
    delimiter: Option<u8>,
}

#[derive(Default, Serialize, Deserialize)]
struct Doubts {
    /// The first line that only a header below it can excuse.
    damaged: Option<Error>,
    /// The first line that a header or a count can excuse.
    doubtful: Option<Error>,
    /// Counts that would match just as well if a number in a label were the real count.
    rivals: Vec<(u64, Error)>,
}

impl Labels {
    pub fn read(&mut self, line: &Line, cells: &[Cell], info: &Info) {
        let (found, names) = (line.quote(&line.all()), line.names(cells));
        let texts = || cells.iter().map(|cell| line.text(cell));
        let is_rule =
            texts().all(|text| !is_placeholder(text) && text.iter().all(|glyph| b"-=+:~".contains(glyph)));
        let is_suspect = texts().any(|text| has_digit(text) || is_error_word(text) && !text.ends_with(b"#"))
            || !is_rule && texts().all(is_placeholder);
        let is_header_shaped = info.arity() == 2 && names.len() == 2 && line.delimiter().is_some();
        let reversal = match &names[..] {
            [left, right] if info.arity() == 2 => signs_of_reversal(line.text(left), line.text(right), info),
            _ => 0,
        };
        let unusual_order = || {
            line.blame(refusal!(
                Ambiguous,
                "{found} names the values in an unusual order. Remove it, or make it a plain header."
            ))
        };
        if !is_rule {
            self.last = Shape {
                names: names.len(),
                has_fields: names_every_field(line, info),
                delimiter: line.delimiter(),
            };
        }

        let doubts = &mut self.doubts;
        if let Some(header) = Header::recognise(line, cells, info) {
            (self.header, self.is_table, *doubts) = (Some(header), true, Doubts::default());
        } else if is_like_data(line, cells) {
            let error = cells.iter().find_map(|cell| line.value(cell, &"A value", 1).err());
            doubts.damaged = doubts.damaged.take().or(error);
        } else if let Some(name) = missing_field(line, cells, info) {
            let error =
                refusal!(BadRow, "The header {found} has no {name}. Add that column, or remove the header.");
            doubts.damaged.get_or_insert(line.blame(error));
        } else if reversal == 2 && cells.len() == 2 || names_fields_out_of_order(line, is_header_shaped, info)
        {
            doubts.damaged.get_or_insert_with(unusual_order);
        } else if is_suspect || !is_rule && (self.header.is_some() || self.is_table && is_header_shaped) {
            let error = refusal!(
                Ambiguous,
                "{found} could be a label or damaged data. Remove it if it is a label, or else correct it."
            );
            doubts.note_rivals(line, cells, info.arity() as u64, line.blame(error));
        } else if is_header_shaped && !is_rule {
            (self.is_table, doubts.doubtful, doubts.rivals) =
                (true, (reversal > 0).then(unusual_order), Vec::new());
        } else {
            // A count is followed by values, so no number above this label is one.
            doubts.rivals.clear();
            if has_reversed_names(line, cells, info) {
                doubts.doubtful.get_or_insert_with(unusual_order);
            }
        }
    }

    /// Whether the next line is the first under a header that has no other columns.
    pub fn has_header_just_above(&self) -> bool {
        self.doubts.doubtful.is_none()
            && self.header.as_ref().is_some_and(|header| !header.has_other_columns())
    }

    /// The width of the rows that the last label may head, given a count's line. That
    /// line is refused at once if it fits the label well.
    pub fn rival_width(&self, line: &Line, cells: &[Cell], arity: usize) -> Result<Option<usize>> {
        let (Shape { names, has_fields, delimiter }, width) = (self.last, cells.len());
        if width <= arity {
            // Under a lone count, a line of whole cases is ordinary judge input.
            return Ok((has_fields && names > arity && names % arity != 0).then_some(names));
        }
        let has_same_columns =
            delimiter.is_some() && delimiter == line.delimiter() && line.names(cells).len() == names;
        if has_same_columns
            || has_fields && (names == width || self.header.is_some() && line.delimiter().is_some())
        {
            return Err(may_be_row(line));
        }
        // A column's name may be several words.
        let may_head = names == width || arity == 2 && names > width;
        Ok((has_fields || may_head).then_some(width))
    }

    /// Closes the questions about the labels, now that the data starts with this count or with none.
    pub fn settle(&mut self, count: Option<u64>) -> Result<()> {
        let Doubts { damaged, doubtful, rivals } = std::mem::take(&mut self.doubts);
        let open = match count {
            Some(count) => rivals.into_iter().find(|(rival, _)| *rival == count).map(|(_, error)| error),
            None => doubtful,
        };
        damaged.or(open).map_or(Ok(()), Err)
    }
}

impl Doubts {
    fn note_rivals(&mut self, line: &Line, cells: &[Cell], arity: u64, error: Error) {
        for (cell, values_after) in
            cells.iter().rev().take_while(|cell| has_digit(line.text(cell))).zip(1..=8)
        {
            let text = line.text(cell);
            let mut runs = text.split(|glyph| !glyph.is_ascii_digit()).filter(|run| !run.is_empty());
            if let (Some(Ok(count)), None, false) =
                (runs.next().map(number::parse), runs.next(), text.contains(&b'#'))
                && let Some(values) = count.saturating_mul(arity).checked_sub(values_after)
                && values % arity == 0
            {
                self.rivals.push((values / arity, error.clone()));
            }
        }
        self.doubtful.get_or_insert(error);
    }
}
