//! A count line, and what to say when the cases do not match it.

use super::context::Context;
use super::line::{Cell, Line};
use crate::error::{Error, Fix, Place, Result, refusal};
use crate::wording::plural;
use serde::{Deserialize, Serialize};

#[derive(Clone, Serialize, Deserialize)]
pub struct Count {
    pub cases: u64,
    line: u64,
    /// Whether the same lines could be a list, and nobody said that they are not.
    may_be_list: bool,
    /// The first line that ended in the middle of a case, and whether it held more than one case.
    pub ragged: Option<(u64, bool)>,
    /// If the next line has this many values, it is a row of a table with further columns, and is refused.
    pub rival_width: Option<usize>,
}

/// For a line whose values would be scrambled into other cases, if it is a row.
pub fn may_be_row(line: &Line) -> Error {
    let found = line.quote(&line.all());
    let error = refusal!(
        Ambiguous,
        "{found} could be a row of a table with further columns. Give such a table no count, a header with the \
         fields' exact names, and commas or tabs between its columns."
    );
    line.blame(error).offering([Fix::CountLine(true)])
}

impl Count {
    pub fn read(line: &Line, cell: &Cell, context: &Context) -> Result<Self> {
        Ok(Self {
            cases: line.value(cell, &"The count", 0)?,
            line: line.start.line,
            may_be_list: context.count_line.is_none() && context.info.arity() == 1,
            ragged: None,
            rival_width: None,
        })
    }

    pub fn surplus(&self, line: &Line, cell: &Cell) -> Error {
        self.mismatch(&format!("{} follows the last of them", line.quote(cell)), line.place(cell))
    }

    pub fn mismatch(&self, what: &str, place: Place) -> Error {
        let (cases, line) = (plural(self.cases, "case"), self.line);
        let advice = match self.ragged {
            Some((_, false)) => "This is the first line that holds only part of a case; check it",
            Some((_, true)) => "This is the first line with a value left over; check it",
            None => "Correct the count or the cases",
        };
        refusal!(CountMismatch, "The count on line {line} promises {cases}, but {what}. {advice}.")
            .at(self.ragged.map_or(place, |(line, _)| Place::start_of(line)))
            .offering(self.may_be_list.then_some(Fix::CountLine(false)))
    }
}
