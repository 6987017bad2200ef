//! Who wins each case of a text.

use super::append::Sheet;
use super::batch::Batch;
use super::fixes::with_fixes;
use super::read::{Note, ReadOptions, Reader};
use super::sieving::Demand;
use super::write::{output_length, write_verdicts};
use crate::error::Result;
use crate::games::Rulebook;
use crate::games::solve::Info;
use crate::primes::{Allowance, Primes};
use crate::text::chunks::Text;

pub struct Solver<'a> {
    pub game: &'a dyn Rulebook,
    pub primes: &'a mut Primes,
    pub demand: &'a mut Demand,
    pub allowance: &'a mut Allowance,
}

pub struct Solution {
    pub first_wins: Vec<bool>,
    pub notes: Vec<Note>,
    /// Set if the input is to come back as a table.
    pub sheet: Option<Sheet>,
}

impl Solution {
    pub fn output_length(&self, info: &Info) -> usize {
        let lines = output_length(info, &self.first_wins);
        match &self.sheet {
            Some(sheet) => sheet.length_without_verdicts(info) + lines - self.first_wins.len(),
            None => lines,
        }
    }

    /// Passes on the verdicts or the table in order, a chunk at a time. `input` is the text that was solved.
    pub fn write(&self, info: &Info, input: &dyn Text, emit: &mut dyn FnMut(&[u8])) {
        match &self.sheet {
            Some(sheet) => sheet.write(info, input, &self.first_wins, emit),
            None => write_verdicts(info, &self.first_wins, emit),
        }
    }
}

impl Solver<'_> {
    pub fn solve(&mut self, text: &dyn Text, options: &ReadOptions) -> Result<Solution> {
        let info = self.game.info();
        let mut batch = Batch::for_text(info, text);
        let mut reader = Reader::for_whole(info, text, options);
        let notes = reader.read(text, true, &mut |block| {
            batch.add_block(self, block)?;
            if batch.is_crowded() { batch.answer_close_calls(self) } else { Ok(()) }
        });
        let notes = notes.map_err(|error| with_fixes(error, self.game, text, options))?;
        batch.answer_close_calls(self)?;
        Ok(Solution { first_wins: batch.first_wins, notes, sheet: reader.take_sheet() })
    }
}
