//! Takes each of many cases by the cheapest way that works: from the sieve, case by case, or later, as a
//! close call.

use super::read::Block;
use crate::error::{Error, Place, Result};
use crate::games::{Game, Rulebook};
use crate::limits::MOST_CASES;
use crate::primes::{Allowance, Primes};
use std::collections::BinaryHeap;

/// About the length of a value and its separator.
const BYTES_PER_VALUE: usize = 8;

/// The close calls that should wait to be answered together, at 32 bytes each.
const MOST_WAITING: usize = 1 << 18;

pub struct Batch {
    game: &'static dyn Rulebook,
    expected_values: usize,
    allowance: Allowance,
    pub first_wins: Vec<bool>,
    /// Where it is given, the indices of undecided cases go here, and are no reason to refuse.
    pub undecided: Option<Vec<usize>>,
    unsorted: BinaryHeap<CloseCall>,
    /// The one with the least x is last.
    sorted: Vec<CloseCall>,
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct CloseCall {
    /// The value to count to.
    x: u64,
    index: usize,
    case: [u64; 2],
}

impl Batch {
    pub fn new(game: Game) -> Self {
        Self {
            game: game.rulebook(),
            expected_values: 0,
            allowance: Allowance::new(),
            first_wins: Vec::new(),
            undecided: None,
            unsorted: BinaryHeap::new(),
            sorted: Vec::new(),
        }
    }

    pub fn expect_values(&mut self, values: usize) {
        self.expected_values = values;
        self.first_wins.reserve(values / self.game.info().arity());
    }

    /// A text's length is a fact, where its count line is only a claim.
    pub fn expect_text(&mut self, bytes: usize) {
        self.expect_values((bytes / BYTES_PER_VALUE).min(2 * MOST_CASES as usize));
    }

    pub fn add_block(&mut self, primes: &mut Primes, block: &Block) -> Result<()> {
        self.add(primes, block.values, &|index, error| error.at(Place::start_of(block.line(index))))
    }

    /// Makes no count beyond the sieve. `locate` adds to an error where the case with that index stands.
    pub fn add(
        &mut self,
        primes: &mut Primes,
        values: &[u64],
        locate: &dyn Fn(usize, Error) -> Error,
    ) -> Result<()> {
        let info = self.game.info();
        let start = self.first_wins.len();
        self.first_wins.resize(start + values.len() / info.arity(), false);
        if self.game.look_up(primes, values, &mut self.first_wins[start..]) {
            return Ok(());
        }

        let with_fields = values.iter().zip(info.fields.iter().cycle());
        let sieved = with_fields.filter(|(_, field)| field.is_sieved).map(|(&value, _)| value);
        let times = self.expected_values as f64 / values.len() as f64;
        primes.demand.sieve_if_it_pays(&mut primes.table, sieved, times);

        for (index, case) in values.chunks_exact(info.arity()).enumerate() {
            self.add_case(primes, case, start + index).map_err(|error| locate(index, error))?;
        }
        Ok(())
    }

    fn add_case(&mut self, primes: &mut Primes, case: &[u64], index: usize) -> Result<()> {
        if self.game.look_up(primes, case, &mut self.first_wins[index..=index]) {
            return Ok(());
        }
        if let Some(x) = self.game.long_count(case).filter(|&x| primes.may_count(x)) {
            self.allowance.pay_for(x, primes)?;
            self.unsorted.push(CloseCall { x, index, case: [case[0], case[case.len() - 1]] });
            return Ok(());
        }
        match (self.game.first_wins(primes, case), &mut self.undecided) {
            (Ok(first_wins), _) => self.first_wins[index] = first_wins,
            (Err(_), Some(undecided)) => undecided.push(index),
            (Err(error), None) => return Err(error),
        }
        Ok(())
    }

    pub fn has_close_calls(&self) -> bool {
        !self.unsorted.is_empty() || !self.sorted.is_empty()
    }

    pub fn is_crowded(&self) -> bool {
        self.unsorted.len() >= MOST_WAITING
    }

    /// Puts up to `most` more close calls in order, and says whether that was all.
    pub fn sort_close_calls(&mut self, most: usize) -> bool {
        self.sorted.extend(std::iter::from_fn(|| self.unsorted.pop()).take(most));
        self.unsorted.is_empty()
    }

    /// The x of each sorted close call, in the order of their answering.
    pub fn counts(&self) -> Vec<u64> {
        self.sorted.iter().rev().map(|call| call.x).collect()
    }

    /// After an error the close call still waits.
    pub fn answer_next_close_call(&mut self, primes: &mut Primes) -> Result<()> {
        if let Some(call) = self.sorted.last() {
            let case = &call.case[..self.game.info().arity()];
            self.first_wins[call.index] = self.game.first_wins(primes, case)?;
            self.sorted.pop();
        }
        Ok(())
    }

    /// In rising order, each count starts from the last, and no stretch is sieved twice.
    pub fn answer_close_calls(&mut self, primes: &mut Primes) -> Result<()> {
        self.sort_close_calls(usize::MAX);
        primes.expect_counts(&self.counts());
        while self.has_close_calls() {
            self.answer_next_close_call(primes)?;
        }
        Ok(())
    }
}
