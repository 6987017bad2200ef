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

    /// A terminal shows each answer right below its case.
    pub fn early_answer(&self, answer: &Line, done: u64) -> Error {
        let advice = "Remove any answers between the cases, or correct the count";
        let what = format!("the answer {} stands after {done}", answer.quote(&answer.text));
        self.refusal(&what, advice).at(answer.place(&answer.text))
    }

    fn mismatch(&self, what: &str, place: Place) -> Error {
        match &self.suspect {
            Some((line, advice)) => self.refusal(what, advice).at(Place::start_of(*line)),
            None => self.refusal(what, "Correct the count or the cases").at(place),
        }
    }

    #[cold]
    fn refusal(&self, what: &str, advice: &str) -> Error {
        let promise =
            format!("The count on line {} promises {}", self.place.line, plural(self.cases, "case"));
        refusal!(CountMismatch, "{promise}, but {what}. {advice}.")
            .offering(self.may_be_list.then_some(Fix::CountLine(false)))
    }
}
