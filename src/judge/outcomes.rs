//! Many cases that are already numbers.

use super::batch::Batch;
use crate::error::{Result, refusal};
use crate::games::Game;
use crate::games::solve::Player;
use crate::limits::MOST_CASES;
use crate::parameter::Parameter;
use crate::primes::Primes;
use crate::wording::plural;

/// The values that are looked up together, which stay in the cache.
const BLOCK_VALUES: usize = 4096;

impl Game {
    /// The winner of each of many cases, whose values stand one after another. A close call above the count limit
    /// is `None`.
    ///
    /// This is much quicker than asking of each case, since it sieves where that pays, and neighbouring close
    /// calls share a count. The time is linear in the cases, plus those counts.
    ///
    /// # Errors
    ///
    /// [`InvalidValue`](crate::ErrorKind::InvalidValue) for a 0, a part of a case, or more than [`MOST_CASES`],
    /// and [those of a count](Primes#errors).
    ///
    /// ```
    /// use prime_games::{Game, Player, Primes};
    ///
    /// let winners = Game::Dota.outcomes(&mut Primes::new(), [[2, 4], [4, 4]].as_flattened())?;
    /// assert_eq!(winners, [Some(Player::Second), Some(Player::First)]);
    /// # Ok::<(), prime_games::Error>(())
    /// ```
    pub fn outcomes(self, primes: &mut Primes, values: &[u64]) -> Result<Vec<Option<Player>>> {
        let arity = self.info().arity();
        if !values.len().is_multiple_of(arity) {
            let given = plural(values.len() as u64, "value");
            return Err(refusal!(
                InvalidValue,
                "A case of {self} has {arity} values, so {given} leave one over."
            ));
        }
        self.outcomes_from(primes, values.len() / arity, |before, block| {
            block.copy_from_slice(&values[before * arity..][..block.len()]);
        })
    }

    /// As [`outcomes`](Self::outcomes), for values that are not held in one slice.
    ///
    /// `fill` gets how many cases came before, and writes the values of as many more as fit.
    ///
    /// # Errors
    ///
    /// Those of [`outcomes`](Self::outcomes).
    ///
    /// ```
    /// use prime_games::{Game, Player, Primes};
    ///
    /// let winners = Game::Shakti.outcomes_from(&mut Primes::new(), 10_000, |before, values| {
    ///     values.iter_mut().zip(before as u64 + 1..).for_each(|(value, n)| *value = n);
    /// })?;
    /// assert_eq!(winners[9_999], Some(Player::First));
    /// # Ok::<(), prime_games::Error>(())
    /// ```
    pub fn outcomes_from(
        self,
        primes: &mut Primes,
        cases: usize,
        mut fill: impl FnMut(usize, &mut [u64]),
    ) -> Result<Vec<Option<Player>>> {
        Parameter::new("The number of cases", 0..=MOST_CASES).check(cases as u64)?;
        let arity = self.info().arity();
        let mut batch = Batch::new(self);
        batch.expect_values(cases * arity);
        batch.undecided = Some(Vec::new());

        let mut values = vec![0; BLOCK_VALUES];
        for before in (0..cases).step_by(BLOCK_VALUES / arity) {
            let values = &mut values[..BLOCK_VALUES.min((cases - before) * arity)];
            // A value that `fill` leaves out is then refused, and never taken from the last block.
            values.fill(0);
            fill(before, values);
            if has_zero(values) {
                values.chunks_exact(arity).try_for_each(|case| self.info().ensure_positive(case))?;
            }
            batch.add(primes, values, &|_, error| error)?;
        }
        primes.as_one_call(|primes| batch.answer_close_calls(primes))?;

        let mut winners: Vec<_> = batch.first_wins.into_iter().map(Player::first_if).map(Some).collect();
        for index in batch.undecided.into_iter().flatten() {
            winners[index] = None;
        }
        Ok(winners)
    }
}

/// With no early exit, this is done with vectors.
#[inline(never)]
fn has_zero(values: &[u64]) -> bool {
    values.iter().fold(0, |zeros, &value| zeros | u64::from(value == 0)) != 0
}
