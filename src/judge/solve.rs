//! Who wins each case of a text.

use super::batch::Batch;
use super::fixes::with_fixes;
use super::read::{Note, Reader, Settings, Sink};
use super::sieving::Demand;
use crate::error::Result;
use crate::games::Game;
use crate::primes::{Allowance, Primes};
use crate::text::chunks::Text;

pub struct Solver<'a> {
    pub game: &'a dyn Game,
    pub primes: &'a mut Primes,
    pub demand: &'a mut Demand,
    pub allowance: &'a mut Allowance,
}

pub struct Solution {
    pub first_wins: Vec<bool>,
    pub notes: Vec<Note>,
}

impl Solver<'_> {
    /// Answers a whole text.
    pub fn solve(&mut self, text: &dyn Text, settings: &Settings) -> Result<Solution> {
        let info = self.game.info();
        self.answer(text, &mut |sink| Reader::read_whole(info, text, settings, sink))
            .map_err(|error| with_fixes(error, self.game, text, settings))
    }

    /// Answers the cases that the next part of a text completes.
    pub fn solve_part(&mut self, reader: &mut Reader, text: &dyn Text, is_end: bool) -> Result<Solution> {
        self.answer(text, &mut |sink| reader.read(text, is_end, sink))
    }

    fn answer(
        &mut self,
        text: &dyn Text,
        read: &mut dyn FnMut(Sink) -> Result<Vec<Note>>,
    ) -> Result<Solution> {
        let mut batch = Batch::for_text(self.game.info(), text);
        let notes = read(&mut |block| {
            batch.add_block(self, block)?;
            if batch.is_crowded() { batch.answer_close_calls(self) } else { Ok(()) }
        })?;
        batch.answer_close_calls(self)?;
        Ok(Solution { first_wins: batch.first_wins, notes })
    }
}
