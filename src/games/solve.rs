//! What a game declares, and who wins a case. The winner functions need nothing else.

use crate::error::{Error, Result};
use crate::limits::SIEVE_CAP;
use crate::parameter::Parameter;
use crate::primes::Primes;

/// A case is one value for each field, none of them 0.
pub trait Solve {
    fn first_wins(&self, primes: &mut Primes, case: &[u64]) -> Result<bool>;

    /// Answers many cases from the sieve as it stands. Returns false if it falls short of any.
    fn look_up(&self, primes: &mut Primes, cases: &[u64], first_wins: &mut [bool]) -> bool;

    /// The value up to which this case needs the primes counted exactly, if there is one.
    fn close_call(&self, _case: &[u64]) -> Option<u64> {
        None
    }

    /// The same, where that value is beyond the sieve.
    fn long_count(&self, case: &[u64]) -> Option<u64> {
        // The first test spares most cases the bounds.
        case.iter().any(|&value| value > SIEVE_CAP).then(|| self.close_call(case))?.filter(|&x| x > SIEVE_CAP)
    }

    fn info(&self) -> &'static Info;
}

/// A game as its judge sets it. [`Game::info`](crate::Game::info) gives it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Info {
    /// The name that the game parses from.
    pub id: &'static str,
    /// A name for people.
    pub title: &'static str,
    /// The rules, in plain words.
    pub rules: &'static str,
    /// The players' names.
    pub players: ByPlayer,
    /// What the judge prints when each player wins.
    pub verdicts: ByPlayer,
    /// The one or two values of a case, in order.
    pub fields: &'static [Field],
    /// The most cases that the judge sends.
    pub judge_cases: u64,
    /// A small judge input.
    pub sample: &'static str,
    /// Where the problem was set.
    pub source: Source,
}

/// One value of a case.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Field {
    /// Its letter, which a table's header may have.
    pub name: &'static str,
    /// What it is, in a few words.
    pub meaning: &'static str,
    /// The largest value that the judge sends. Larger ones are answered too.
    pub judge_limit: u64,
    /// Whether [`Solve::look_up`] needs the sieve to reach this value.
    pub(crate) is_sieved: bool,
}

/// The judge that set a problem.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Source {
    /// The judge, with its code for the problem.
    pub name: &'static str,
    /// The problem's address, if it is known.
    pub url: Option<&'static str>,
}

/// A text for each player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ByPlayer {
    /// That of [`Player::First`].
    pub first: &'static str,
    /// That of [`Player::Second`].
    pub second: &'static str,
}

impl ByPlayer {
    pub(crate) fn starting_with(self, is_first: bool) -> [&'static str; 2] {
        if is_first { [self.first, self.second] } else { [self.second, self.first] }
    }
}

/// One side of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Player {
    /// The player who moves first.
    First,
    /// The player who replies.
    Second,
}

impl Player {
    pub(crate) fn first_if(is_first: bool) -> Self {
        if is_first { Self::First } else { Self::Second }
    }
}

impl Field {
    /// The field's name with the values that it may have. Constant time.
    ///
    /// ```
    /// let a = prime_games::Game::Dota.info().fields[0].parameter();
    /// assert_eq!(a.parse("10^9+7"), Ok(1_000_000_007));
    /// assert!(a.parse("0").is_err());
    /// ```
    pub fn parameter(&self) -> Parameter<'static> {
        Parameter::new(self.name, 1..=u64::MAX)
    }

    #[cold]
    fn refuse_zero(&self) -> Error {
        self.parameter().refuse("0")
    }
}

impl Info {
    pub(crate) fn arity(&self) -> usize {
        self.fields.len()
    }

    pub(crate) fn verdict(&self, first_wins: bool) -> &'static str {
        self.verdicts.starting_with(first_wins)[0]
    }

    #[inline(always)]
    pub(crate) fn ensure_positive(&self, case: &[u64]) -> Result<()> {
        match case.iter().position(|&value| value == 0) {
            Some(field) => Err(self.fields[field].refuse_zero()),
            None => Ok(()),
        }
    }
}
