//! Gathers values into cases, notes the unusual ones, and hands the cases on.

use super::context::{Block, Context};
use super::line::{Cell, Line};
use crate::error::Result;
use crate::games::solve::{Field, Info};
use crate::text::number::may_be_rounded;
use serde::{Deserialize, Serialize};
use std::mem::replace;

#[derive(Default, Serialize, Deserialize)]
pub struct Cases {
    /// Whether a header has put the second value first.
    pub is_reversed: bool,
    pub done: u64,
    /// The first value of an unfinished case, and its line.
    pub held: Option<(u64, u64)>,
    /// The line of the last value.
    pub last_line: u64,
    /// Kept for a table with other columns, where a row of totals has its label in one that is ignored.
    sums: Option<[u128; 2]>,
    /// Whether each value of the latest row is the sum of two or more above it.
    pub is_last_a_total: bool,
    noted_judge_limit: bool,
    noted_rounding: bool,
}

impl Cases {
    pub fn new(is_reversed: bool, may_have_totals: bool) -> Self {
        Self { is_reversed, sums: may_have_totals.then_some([0; 2]), ..Self::default() }
    }

    /// The field of the value that is `ahead` places after the next.
    pub fn field<'a>(&self, info: &'a Info, ahead: usize) -> &'a Field {
        &info.fields[(usize::from(self.held.is_some() != self.is_reversed) + ahead) % info.arity()]
    }

    /// The largest values that need no note: the next one's, and that of the one after.
    pub fn quiet_limits(&self, info: &Info) -> [u64; 2] {
        [0, 1]
            .map(|ahead| if self.noted_judge_limit { u64::MAX } else { self.field(info, ahead).judge_limit })
    }

    pub fn take_cell(&mut self, line: &Line, cell: Cell, context: &mut Context) -> Result<()> {
        let (Field { name, judge_limit, .. }, number) = (self.field(context.info, 0), line.start.line);
        let value = line.value(cell, &format_args!("{name} of case {}", self.done + 1), 1)?;
        if may_be_rounded(cell) && !replace(&mut self.noted_rounding, true) {
            let doubt = "A spreadsheet may have rounded it, and any like it";
            context.note(number, format!("{} is read as {value}. {doubt}.", line.quote(cell)));
        }
        if value > *judge_limit && !replace(&mut self.noted_judge_limit, true) {
            let excess = format!("{name} = {value} is above the judge's limit of {judge_limit}");
            context.note(number, excess + ". It is answered, as are any later ones.");
        }
        context.ensure_room_for(self.done + 1, line, cell)?;
        self.take_value(value, number, context)
    }

    pub fn take_value(&mut self, value: u64, line: u64, context: &mut Context) -> Result<()> {
        self.last_line = line;
        match self.held.take() {
            None if context.info.arity() == 1 => self.take_cases(&[value], &|_| line, context),
            Some((first, start)) if self.is_reversed => self.take_cases(&[value, first], &|_| start, context),
            Some((first, start)) => self.take_cases(&[first, value], &|_| start, context),
            None => {
                self.held = Some((value, line));
                Ok(())
            }
        }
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
        if let Some(sums) = &mut self.sums {
            self.is_last_a_total = self.done > 2;
            for (field, sum) in sums.iter_mut().enumerate().take(block.arity) {
                *sum +=
                    values[field..].iter().step_by(block.arity).map(|&value| u128::from(value)).sum::<u128>();
                self.is_last_a_total &= *sum == 2 * u128::from(block.case(block.len() - 1)[field]);
            }
        }
        context.sink.as_mut().map_or(Ok(()), |sink| sink(&block))
    }
}
