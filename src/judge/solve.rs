//! Who wins each case of a text.

use super::batch::Batch;
use super::fixes::with_fixes;
use super::read::{Note, ReadOptions, Reader};
use super::sieving::Demand;
use crate::error::Result;
use crate::games::Rulebook;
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
}

impl Solver<'_> {
    pub fn solve(&mut self, text: &dyn Text, options: &ReadOptions) -> Result<Solution> {
        let info = self.game.info();
        let mut batch = Batch::for_text(info, text);
        let notes = Reader::read_whole(info, text, options, &mut |block| {
            batch.add_block(self, block)?;
            if batch.is_crowded() { batch.answer_close_calls(self) } else { Ok(()) }
        });
        let notes = notes.map_err(|error| with_fixes(error, self.game, text, options))?;
        batch.answer_close_calls(self)?;
        Ok(Solution { first_wins: batch.first_wins, notes })
    }
}
