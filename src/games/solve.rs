//! What a game declares, and who wins a case. The winner functions need nothing else.

use crate::error::Result;
use crate::primes::Primes;
use crate::wording::{as_number, not_allowed};
use serde::Serialize;

/// A case is one value for each field, none of them 0.
pub trait Solve {
    /// `count_limit` is the largest value beyond the sieve up to which primes may be counted.
    fn first_wins(&self, primes: &mut Primes, case: &[u64], count_limit: u64) -> Result<bool>;

    /// Answers many cases from the sieve as it stands. Returns false if it falls short of any.
    fn look_up(&self, primes: &mut Primes, cases: &[u64], first_wins: &mut [bool]) -> bool;

    /// The value beyond the sieve up to which this case needs the primes counted, if there is one.
    fn long_count(&self, _case: &[u64]) -> Option<u64> {
        None
    }

    fn info(&self) -> &'static Info;
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Info {
    pub id: &'static str,
    pub title: &'static str,
    pub rules: &'static str,
    pub players: ByPlayer,
    pub verdicts: ByPlayer,
    /// One or two.
    pub fields: &'static [Field],
    /// The most cases that the judge sends.
    #[serde(serialize_with = "as_number")]
    pub judge_cases: u64,
    pub sample: &'static str,
    pub source: Source,
}

/// One value of a case.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Field {
    pub name: &'static str,
    pub meaning: &'static str,
    #[serde(serialize_with = "as_number")]
    pub judge_limit: u64,
    /// Whether [`Solve::look_up`] needs the sieve to reach this value.
    #[serde(skip)]
    pub is_sieved: bool,
}

#[derive(Serialize)]
pub struct Source {
    pub name: &'static str,
    pub url: Option<&'static str>,
}

#[derive(Clone, Copy, Serialize)]
pub struct ByPlayer {
    pub first: &'static str,
    pub second: &'static str,
}

impl ByPlayer {
    pub fn starting_with(self, is_first: bool) -> [&'static str; 2] {
        if is_first { [self.first, self.second] } else { [self.second, self.first] }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Player {
    First,
    Second,
}

impl Player {
    pub fn first_if(is_first: bool) -> Self {
        if is_first { Self::First } else { Self::Second }
    }
}

impl Info {
    pub fn arity(&self) -> usize {
        self.fields.len()
    }

    pub fn verdict(&self, first_wins: bool) -> &'static str {
        self.verdicts.starting_with(first_wins)[0]
    }
}

/// The verdict of one case whose values may still be 0.
pub fn winner(
    game: &impl Solve,
    primes: &mut Primes,
    case: &[u64],
    count_limit: u64,
) -> Result<&'static str> {
    if let Some(zero) = case.iter().position(|&value| value == 0) {
        return Err(not_allowed(&game.info().fields[zero].name, 1, u64::MAX, format_args!("is 0")));
    }
    Ok(game.info().verdict(game.first_wins(primes, case, count_limit)?))
}
