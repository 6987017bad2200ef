//! Gathers values into cases, holds them to the count and the limits, and hands them on.

use super::body::decimals::ThreeDecimals;
use super::body::mismatch::Count;
use super::line::{Cell, Line};
use crate::error::{Error, Place, Result, refusal};
use crate::games::solve::{Field, Info};
use crate::judge::append::{OwnTable, Sheet};
use std::mem::take;

/// Something that a person should know about a line, which is not an error.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Note {
    /// Counted from 1.
    pub line: u64,
    /// The remark, in plain words.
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
    /// The largest values that need no note: the first field's, and the last's.
    pub quiet_limits: [u64; 2],
    /// The sum of each field over a table's rows.
    pub sums: [u128; 2],
    pub three_decimals: ThreeDecimals,
    pub notes: Vec<Note>,
    /// Set once the layout is known, if the input is to come back as a table.
    pub sheet: Option<Sheet>,
    /// What is not yet handed on: the values, which may end in part of a case, and each case's line.
    values: Vec<u64>,
    lines: Vec<u64>,
}

impl Cases {
    pub fn new(info: &'static Info, most: u64) -> Self {
        Self {
            info,
            count: None,
            most,
            done: 0,
            last_line: 0,
            quiet_limits: [0, info.arity() - 1].map(|field| info.fields[field].judge_limit),
            sums: [0; 2],
            three_decimals: ThreeDecimals::default(),
            notes: Vec::new(),
            sheet: None,
            values: Vec::new(),
            lines: Vec::new(),
        }
    }

    pub fn note(&mut self, line: u64, message: String) {
        self.notes.push(Note { line, message });
    }

    pub fn appends(&self) -> bool {
        self.sheet.is_some()
    }

    /// The table that is being read, if it is to come back as it is.
    pub fn own_table(&mut self) -> Option<&mut OwnTable> {
        match &mut self.sheet {
            Some(Sheet::Own(table)) => Some(table),
            _ => None,
        }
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
        }
        if value > self.quiet_limits[field] {
            self.quiet_limits = [u64::MAX; 2];
            let excess = format!("{name} = {value} is above the judge's limit of {judge_limit}");
            self.note(line.place(cell).line, excess + ". It is answered, as are any later ones.");
        }
        // A spreadsheet writes neither spaces between values nor, by itself, a count above one column.
        let is_lone_column = self.info.arity() == 1 && self.count.is_none();
        if delimiter.is_some() || is_lone_column || cell.contains(&b',') && line.has(b'\t') {
            self.three_decimals.see(line, cell);
        }
        Ok(value)
    }

    #[cold]
    pub fn too_many(&self, place: Place) -> Error {
        let cause = format!("There are more than the {} cases that can be held at once", self.most);
        refusal!(TooManyCases, "{cause}. Split the input, or solve it as a stream.").at(place)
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
    pub fn push_rows(&mut self, values: &[u64], lines: impl IntoIterator<Item = u64>) {
        self.values.extend_from_slice(values);
        self.lines.extend(lines);
        self.done += (values.len() / self.info.arity()) as u64;
        if !values.is_empty() {
            self.last_line = self.lines[self.lines.len() - 1];
        }
        let mut sums = self.sums;
        if self.info.arity() == 1 {
            values.iter().for_each(|&value| sums[0] += u128::from(value));
        } else {
            for &[first, second] in values.as_chunks().0 {
                sums[0] += u128::from(first);
                sums[1] += u128::from(second);
            }
        }
        self.sums = sums;
    }

    pub fn waiting(&self) -> usize {
        self.lines.len()
    }

    /// Hands on the whole cases that were pushed.
    pub fn flush(&mut self, sink: Sink) -> Result<()> {
        let mut values = take(&mut self.values);
        let mut lines = take(&mut self.lines);
        let whole = values.len() / self.info.arity();
        let whole_values = whole * self.info.arity();
        self.done -= whole as u64;
        let handed = self.hand_on(&values[..whole_values], &|case| lines[case], sink);
        values.drain(..whole_values);
        lines.drain(..whole);
        self.values = values;
        self.lines = lines;
        handed
    }

    /// Hands on whole cases, where none are waiting.
    pub fn hand_on(&mut self, values: &[u64], line_of: &dyn Fn(usize) -> u64, sink: Sink) -> Result<()> {
        if values.is_empty() {
            return Ok(());
        }
        let block = Block { before: self.done, arity: self.info.arity(), values, line_of };
        self.done += block.len() as u64;
        if let Some(Sheet::New(table)) = &mut self.sheet {
            table.add(values);
        }
        sink(&block)
    }
}
