//! Gathers values into cases, holds them to the count and the limits, and hands them on.

use super::body::mismatch::Count;
use super::line::{Cell, Line};
use crate::error::{Error, Place, Result, refusal};
use crate::games::solve::{Field, Info};
use crate::wording::as_number;
use serde::Serialize;
use std::mem::replace;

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
    line_of: &'a dyn Fn(usize) -> u64,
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

pub struct Cases {
    pub info: &'static Info,
    pub count: Option<Count>,
    pub most: u64,
    pub done: u64,
    /// The line of the last value.
    pub last_line: u64,
    /// The largest values that need no note, by field.
    pub quiet_limits: [u64; 2],
    /// Each field's sum, kept where the last row could be a total.
    pub sums: Option<[u128; 2]>,
    pub notes: Vec<Note>,
    /// What is not yet handed on: the values, which may end in part of a case, and each case's line.
    values: Vec<u64>,
    lines: Vec<u64>,
}

impl Cases {
    pub fn new(info: &'static Info, most: u64) -> Self {
        let quiet_limits = [0, info.arity() - 1].map(|field| info.fields[field].judge_limit);
        let (notes, values, lines) = Default::default();
        Self {
            info,
            count: None,
            most,
            done: 0,
            last_line: 0,
            quiet_limits,
            sums: None,
            notes,
            values,
            lines,
        }
    }

    pub fn note(&mut self, line: u64, message: String) {
        self.notes.push(Note { line, message });
    }

    /// The field that the next value is of.
    pub fn next_field(&self) -> usize {
        self.values.len() & (self.info.arity() - 1)
    }

    /// How many more cases there may be.
    pub fn room(&self) -> u64 {
        self.count.as_ref().map_or(self.most, |count| count.cases.min(self.most)) - self.done
    }

    /// The count, if all of its cases are read.
    pub fn completed_count(&self) -> Option<&Count> {
        self.count.as_ref().filter(|count| count.cases == self.done)
    }

    /// The value of a field of the next case.
    pub fn value(&mut self, line: &Line, cell: Cell, delimiter: Option<u8>, field: usize) -> Result<u64> {
        let Field { name, judge_limit, .. } = self.info.fields[field];
        let value = line.value(cell, delimiter, &format_args!("{name} of case {}", self.done + 1), 1)?;
        if self.done == self.most {
            return Err(self.too_many(line.place(cell)));
        } else if value > self.quiet_limits[field] {
            self.quiet_limits = [u64::MAX; 2];
            let excess = format!("{name} = {value} is above the judge's limit of {judge_limit}");
            self.note(line.place(cell).line, excess + ". It is answered, as are any later ones.");
        }
        Ok(value)
    }

    pub fn too_many(&self, place: Place) -> Error {
        let (most, advice) = (self.most, "Split the input, or solve it as a stream");
        refusal!(TooManyCases, "There are more than the {most} cases that can be held at once. {advice}.")
            .at(place)
    }

    pub fn push(&mut self, value: u64, line: u64) {
        if self.next_field() == 0 {
            self.lines.push(line);
        }
        self.values.push(value);
        self.done += u64::from(self.next_field() == 0);
        self.last_line = line;
    }

    /// Whole cases, with the line of each.
    pub fn push_all(&mut self, values: &[u64], lines: &[u64]) {
        self.values.extend_from_slice(values);
        self.lines.extend_from_slice(lines);
        self.done += lines.len() as u64;
        self.last_line = lines.last().copied().unwrap_or(self.last_line);
    }

    pub fn waiting(&self) -> usize {
        self.lines.len()
    }

    /// Hands on the whole cases that were pushed.
    pub fn flush(&mut self, sink: Sink) -> Result<()> {
        let whole = self.values.len() / self.info.arity();
        let (part, part_line) =
            (self.values.split_off(whole * self.info.arity()), self.lines.split_off(whole));
        let (values, lines) = (replace(&mut self.values, part), replace(&mut self.lines, part_line));
        self.done -= whole as u64;
        self.hand_on(&values, &|case| lines[case], sink)
    }

    /// Hands on whole cases, where none are waiting.
    pub fn hand_on(&mut self, values: &[u64], line_of: &dyn Fn(usize) -> u64, sink: Sink) -> Result<()> {
        if values.is_empty() {
            return Ok(());
        }
        let block = Block { before: self.done, arity: self.info.arity(), values, line_of };
        self.done += block.len() as u64;
        for (field, sum) in self.sums.iter_mut().flatten().take(block.arity).enumerate() {
            *sum += values[field..].iter().step_by(block.arity).map(|&value| u128::from(value)).sum::<u128>();
        }
        sink(&block)
    }
}
