//! Takes each of many cases by the cheapest way that works: from the sieve, case by case, or later, as a
//! close call.

use super::read::Block;
use super::solve::Solver;
use crate::error::{Error, Place, Result};
use crate::games::counting::over_budget;
use crate::games::solve::Info;
use crate::text::chunks::Text;
use std::collections::BinaryHeap;

/// About the length of a value and its separator.
const BYTES_PER_VALUE: usize = 8;

/// The close calls that should wait to be answered together, at 32 bytes each.
const MOST_WAITING: usize = 1 << 18;

pub struct Batch {
    expected_values: u64,
    pub first_wins: Vec<bool>,
    /// Where it is given, the indices of undecided cases go here, and are no reason to refuse.
    pub undecided: Option<Vec<usize>>,
    close_calls: BinaryHeap<CloseCall>,
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct CloseCall {
    /// The value to count to.
    pub x: u64,
    index: usize,
    case: [u64; 2],
}

impl Batch {
    pub fn new(info: &Info, expected_values: usize) -> Self {
        Self {
            expected_values: expected_values as u64,
            first_wins: Vec::with_capacity(expected_values / info.arity()),
            undecided: None,
            close_calls: BinaryHeap::new(),
        }
    }

    /// The text's length is a fact, where its count line is only a claim.
    pub fn for_text(info: &Info, text: &dyn Text) -> Self {
        Self::new(info, text.length() / BYTES_PER_VALUE)
    }

    pub fn add_block(&mut self, solver: &mut Solver, block: &Block) -> Result<()> {
        self.add(solver, block.values, &|index, error| error.at(Place::start_of(block.line(index))))
    }

    /// `locate` adds to an error where the case with that index stands.
    pub fn add(
        &mut self,
        solver: &mut Solver,
        values: &[u64],
        locate: &dyn Fn(usize, Error) -> Error,
    ) -> Result<()> {
        let Solver { game, primes, demand, allowance } = solver;
        let (start, arity) = (self.first_wins.len(), game.info().arity());
        self.first_wins.resize(start + values.len() / arity, false);
        if game.look_up(primes, values, &mut self.first_wins[start..]) {
            return Ok(());
        }
        demand.sieve_if_it_pays(&mut primes.table, game.info(), values, self.expected_values);
        for (index, (wins, case)) in
            self.first_wins[start..].iter_mut().zip(values.chunks_exact(arity)).enumerate()
        {
            if game.look_up(primes, case, std::slice::from_mut(wins)) {
                continue;
            }
            if let Some(x) = game.long_count(case).filter(|&x| x <= allowance.count_limit) {
                if !allowance.pay_for(x) {
                    return Err(locate(index, over_budget(x)));
                }
                self.close_calls.push(CloseCall {
                    x,
                    index: start + index,
                    case: [case[0], case[arity - 1]],
                });
                continue;
            }
            match (game.first_wins(primes, case, allowance.count_limit), &mut self.undecided) {
                (Ok(first_wins), _) => *wins = first_wins,
                (Err(_), Some(undecided)) => undecided.push(start + index),
                (Err(error), None) => return Err(locate(index, error)),
            }
        }
        Ok(())
    }

    pub fn is_crowded(&self) -> bool {
        self.close_calls.len() >= MOST_WAITING
    }

    /// The one with the largest X.
    pub fn take_close_call(&mut self) -> Option<CloseCall> {
        self.close_calls.pop()
    }

    pub fn answer(&mut self, solver: &mut Solver, call: &CloseCall) -> Result<()> {
        let case = &call.case[..solver.game.info().arity()];
        self.first_wins[call.index] =
            solver.game.first_wins(solver.primes, case, solver.allowance.count_limit)?;
        Ok(())
    }

    /// In rising order, each count starts from the last, and no stretch is sieved twice.
    pub fn answer_close_calls(&mut self, solver: &mut Solver) -> Result<()> {
        let falling: Vec<_> = std::iter::from_fn(|| self.take_close_call()).collect();
        falling.iter().rev().try_for_each(|call| self.answer(solver, call))
    }
}
