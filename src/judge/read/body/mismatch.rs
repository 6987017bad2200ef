//! A count line, and what to say when the cases do not match it.

use crate::error::{Error, Fix, Place, refusal};
use crate::judge::read::line::{Cell, Line};
use crate::wording::plural;

pub struct Count {
    pub cases: u64,
    pub place: Place,
    /// Whether the same lines could be a list, and nobody said that they are not.
    pub may_be_list: bool,
    /// The line that a mismatch is blamed on, and what to say of it.
    pub suspect: Option<(u64, String)>,
}

impl Count {
    pub fn surplus(&self, line: &Line, cell: Cell) -> Error {
        self.mismatch(&format!("{} follows the last of them", line.quote(cell)), line.place(cell))
    }

    pub fn shortage(&self, done: u64, last_line: u64) -> Error {
        let below = Place::start_of(last_line.max(self.place.line) + 1);
        self.mismatch(&format!("the input ends after {done}"), below)
    }

    fn mismatch(&self, what: &str, place: Place) -> Error {
        let (cases, line) = (plural(self.cases, "case"), self.place.line);
        let (place, advice) = match &self.suspect {
            Some((line, advice)) => (Place::start_of(*line), advice.as_str()),
            None => (place, "Correct the count or the cases"),
        };
        let error =
            refusal!(CountMismatch, "The count on line {line} promises {cases}, but {what}. {advice}.");
        error.at(place).offering(self.may_be_list.then_some(Fix::CountLine(false)))
    }
}
