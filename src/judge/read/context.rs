//! What the reader is told, and what it hands on.

use super::line::{Cell, Line};
use crate::error::{Code, Result, refusal};
use crate::games::solve::Info;
use crate::primes::COUNT_LIMIT;
use crate::text::lines::LONGEST_PIECE;
use crate::wording::as_number;
use serde::{Deserialize, Serialize};

/// The most lines of labels on either side of the data.
pub const MOST_LABELS: u64 = 1000;

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Settings {
    /// Whether the first value is a count. `None` lets the reader work it out.
    pub count_line: Option<bool>,
    pub strict: bool,
    pub count_limit: u64,
}

impl Default for Settings {
    fn default() -> Self {
        Self { count_line: None, strict: false, count_limit: COUNT_LIMIT }
    }
}

/// Something that a person should know about a line, which is not an error.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Note {
    #[serde(serialize_with = "as_number")]
    pub line: u64,
    pub message: String,
}

/// Consecutive cases.
pub struct Block<'a> {
    /// How many cases came before these.
    pub before: u64,
    pub arity: usize,
    pub values: &'a [u64],
    pub(super) line_of: &'a dyn Fn(usize) -> u64,
}

impl Block<'_> {
    pub fn len(&self) -> usize {
        self.values.len() / self.arity
    }

    pub fn case(&self, index: usize) -> &[u64] {
        &self.values[index * self.arity..][..self.arity]
    }

    /// The line of a case's first value. It may have to be searched for.
    pub fn line(&self, index: usize) -> u64 {
        (self.line_of)(index)
    }
}

pub type Sink<'a> = &'a mut dyn FnMut(&Block) -> Result<()>;

/// What every phase works with, for the length of one call.
pub struct Context<'a> {
    pub info: &'a Info,
    pub count_line: Option<bool>,
    pub most_cases: u64,
    /// `None` once the text is sure to be refused, so that no work is spent on its cases.
    pub sink: Option<Sink<'a>>,
    pub notes: Vec<Note>,
}

impl Context<'_> {
    pub fn note(&mut self, line: u64, message: String) {
        self.notes.push(Note { line, message });
    }

    /// What the note on a header adds.
    pub fn order(&self, is_reversed: bool) -> String {
        let [first, second] = self.info.fields else { return String::new() };
        let [left, right] = if is_reversed { [second, first] } else { [first, second] };
        format!(" The values are read as {}, then {}.", left.name, right.name)
    }

    pub fn ensure_room_for(&self, cases: u64, line: &Line, cell: Cell) -> Result<()> {
        let most = self.most_cases;
        if cases <= most {
            return Ok(());
        }
        let advice = "If that is right, split the input or solve it as a stream";
        let error = refusal!(
            TooManyCases,
            "{cases} cases are more than the {most} that can be held at once. {advice}."
        );
        Err(error.at(line.place(cell)))
    }
}

/// The note on a label.
pub fn skipped(line: &Line) -> String {
    format!("Skipped the label {}.", line.quote(line.text))
}

pub fn ensure_label_fits(line: &Line, labels: u64, most: u64) -> Result<()> {
    if line.is_whole() && labels <= most {
        return Ok(());
    }
    let limit = format!("labels may take only {most} lines of {LONGEST_PIECE} bytes here");
    Err(line.blame((Code::TooLong, &format!("is not data, and {limit}. Remove the text around the input."))))
}
