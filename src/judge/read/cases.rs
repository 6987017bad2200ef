//! Gathers values into cases, notes the unusual ones, and hands the cases on.

use super::context::{Block, Context};
use super::line::{Cell, Line};
use super::totals::Totals;
use crate::error::Result;
use crate::games::solve::{Field, Info};
use crate::text::number::may_be_rounded;
use serde::{Deserialize, Serialize};

#[derive(Default, Serialize, Deserialize)]
pub struct Cases {
    /// Whether a header has put the second value first.
    pub is_reversed: bool,
    pub done: u64,
    /// The first value of an unfinished case, and its line.
    pub held: Option<(u64, u64)>,
    /// The line of the last value.
    pub last_line: u64,
    /// Kept for a table with other columns.
    pub totals: Option<Totals>,
    noted_judge_limit: bool,
    noted_rounding: bool,
}

impl Cases {
    /// The field of the value that is `ahead` places after the next.
    pub fn field<'a>(&self, info: &'a Info, ahead: usize) -> &'a Field {
        &info.fields[(usize::from(self.held.is_some() != self.is_reversed) + ahead) % info.arity()]
    }

    /// The largest values that need no note: the next one's, and that of the one after.
    pub fn quiet_limits(&self, info: &Info) -> [u64; 2] {
        [0, 1]
            .map(|ahead| if self.noted_judge_limit { u64::MAX } else { self.field(info, ahead).judge_limit })
    }

    /// The value of the next cell.
    pub fn read(&mut self, line: &Line, cell: &Cell, context: &mut Context) -> Result<u64> {
        let Field { name, judge_limit, .. } = *self.field(context.info, 0);
        let value = line.value(cell, &format_args!("{name} of case {}", self.done + 1), 1)?;
        if !self.noted_rounding && may_be_rounded(line.text(cell)) {
            self.noted_rounding = true;
            let found = line.quote(cell);
            let message =
                format!("{found} is read as {value}. A spreadsheet may have rounded it, and any like it.");
            context.note(line.start.line, message);
        }
        if value > judge_limit && !self.noted_judge_limit {
            self.noted_judge_limit = true;
            let message = format!(
                "{name} = {value} is above the judge's limit of {judge_limit}. It is answered, as are any later ones."
            );
            context.note(line.start.line, message);
        }
        Ok(value)
    }

    pub fn take_value(&mut self, value: u64, line: u64, context: &mut Context) -> Result<()> {
        let taken = match self.held.take() {
            None if context.info.arity() == 1 => self.take_cases(&[value], &|_| line, context),
            Some((first, start)) if self.is_reversed => self.take_cases(&[value, first], &|_| start, context),
            Some((first, start)) => self.take_cases(&[first, value], &|_| start, context),
            None => {
                self.held = Some((value, line));
                Ok(())
            }
        };
        self.last_line = line;
        taken
    }

    /// Whole cases, with their values in the fields' order.
    pub fn take_cases(
        &mut self,
        values: &[u64],
        line_of: &dyn Fn(usize) -> u64,
        context: &mut Context,
    ) -> Result<()> {
        let block = Block { before: self.done, arity: context.info.arity(), values, line_of };
        self.done += block.len() as u64;
        if let Some(totals) = &mut self.totals {
            totals.add(&block);
        }
        context.sink.as_mut().map_or(Ok(()), |sink| sink(&block))
    }
}
