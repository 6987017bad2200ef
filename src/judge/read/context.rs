//! What the reader is told, and what it hands on.

use crate::error::Result;
use crate::games::solve::Info;
use crate::primes::COUNT_LIMIT;
use crate::wording::as_number;
use serde::{Deserialize, Serialize};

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

#[derive(Debug, PartialEq, Serialize)]
pub struct Case {
    #[serde(serialize_with = "as_number")]
    pub case: u64,
    #[serde(serialize_with = "as_number")]
    pub line: u64,
    pub values: Vec<u64>,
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

    pub fn listed(&self, index: usize) -> Case {
        Case {
            case: self.before + index as u64 + 1,
            line: self.line(index),
            values: self.case(index).to_vec(),
        }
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
}
