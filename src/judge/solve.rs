//! Who wins each case of a text. The reader hands over blocks of cases, and [`Batch::answer`] takes
//! each by the cheapest way that works: from the sieve, case by case, or later, as a close call.

use super::fixes::with_fixes;
use super::read::{Block, Note, Reader, Settings, Sink};
use super::sieving::Demand;
use crate::error::{Place, Result};
use crate::games::Game;
use crate::primes::Primes;
use crate::text::chunks::Text;

/// About the length of a value and its separator.
const BYTES_PER_VALUE: usize = 8;

/// The most close calls that wait to be answered together, at about 50 bytes each.
const MOST_WAITING: usize = 1 << 18;

pub struct Solver<'a> {
    pub game: &'a dyn Game,
    pub primes: &'a mut Primes,
    pub demand: &'a mut Demand,
    pub count_limit: u64,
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
        // The text's length is a fact, where its count line is only a claim.
        let expected_values = text.length() / BYTES_PER_VALUE;
        let mut batch = Batch {
            expected_values: expected_values as u64,
            count_limit: self.count_limit,
            first_wins: Vec::with_capacity(expected_values / self.game.info().arity()),
            close_calls: Vec::new(),
        };
        let notes = read(&mut |block| batch.answer(self, block))?;
        batch.answer_close_calls(self)?;
        Ok(Solution { first_wins: batch.first_wins, notes })
    }
}

struct Batch {
    expected_values: u64,
    count_limit: u64,
    first_wins: Vec<bool>,
    /// The value to count to, the index in `first_wins`, and the case.
    close_calls: Vec<(u64, usize, Vec<u64>)>,
}

impl Batch {
    fn answer(&mut self, solver: &mut Solver, block: &Block) -> Result<()> {
        let Solver { game, primes, demand, .. } = solver;
        let start = self.first_wins.len();
        self.first_wins.resize(start + block.len(), false);
        if game.look_up(primes, block.values, &mut self.first_wins[start..]) {
            return Ok(());
        }
        demand.sieve_if_it_pays(&mut primes.table, game.info(), block.values, self.expected_values);
        for (index, wins) in self.first_wins[start..].iter_mut().enumerate() {
            let case = block.case(index);
            if game.look_up(primes, case, std::slice::from_mut(wins)) {
                continue;
            }
            if let Some(count) = game.long_count(case).filter(|&count| count <= self.count_limit) {
                self.close_calls.push((count, start + index, case.to_vec()));
                continue;
            }
            let answer = game.first_wins(primes, case, self.count_limit);
            *wins = answer.map_err(|error| error.at(Place::start_of(block.line(index))))?;
        }
        if self.close_calls.len() < MOST_WAITING { Ok(()) } else { self.answer_close_calls(solver) }
    }

    /// In rising order, each count starts from the last, and no stretch is sieved twice.
    fn answer_close_calls(&mut self, solver: &mut Solver) -> Result<()> {
        self.close_calls.sort_unstable_by_key(|&(count, ..)| count);
        for (_, index, case) in self.close_calls.drain(..) {
            self.first_wins[index] = solver.game.first_wins(solver.primes, &case, self.count_limit)?;
        }
        Ok(())
    }
}
