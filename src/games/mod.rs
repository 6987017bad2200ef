//! The games: rules, limits, solvers and edge cases. Reads no text.

pub mod chef_divyam;
pub mod dota;
mod edges;
pub mod play;
pub mod shakti;
pub mod table;
#[cfg(test)]
mod tests;

use crate::error::{Result, not_allowed, quoted, refusal};
use crate::primes::Primes;
use crate::random::Random;
pub use edges::Family;
use play::Play;
use table::Area;

pub static GAMES: &[&dyn Game] = &[&shakti::Shakti, &dota::Dota, &chef_divyam::ChefDivyam];

/// What is declared about a game. Pairs are in the order of play.
pub struct Info {
    pub id: &'static str,
    pub title: &'static str,
    pub rules: &'static str,
    pub players: [&'static str; 2],
    pub verdicts: [&'static str; 2],
    pub fields: &'static [Field],
    /// The most cases that the judge sends.
    pub judge_cases: u64,
    pub sample: &'static str,
    pub source: &'static str,
    pub url: Option<&'static str>,
}

/// One value of a case.
pub struct Field {
    pub name: &'static str,
    pub meaning: &'static str,
    pub judge_limit: u64,
}

pub struct Explanation {
    pub first_wins: bool,
    pub reason: String,
    pub facts: Vec<(&'static str, Fact)>,
}

/// A piece of an explanation, in a shape that a binding can pass on without knowing the game.
pub enum Fact {
    Nothing,
    Small(u32),
    Value(u64),
    Values(Vec<u64>),
    Group(Vec<(&'static str, Fact)>),
}

/// A case is one value for each field, none of them 0.
pub trait Game: Play + Sync {
    fn info(&self) -> &'static Info;

    fn first_wins(&self, primes: &mut Primes, case: &[u64]) -> Result<bool>;

    /// Answers many cases at once. Returns false, while its tables fall short, to have them asked singly.
    fn answer_block(&self, primes: &mut Primes, cases: &[u64], first_wins: &mut [bool]) -> bool;

    fn explain(&self, primes: &mut Primes, case: &[u64]) -> Result<Explanation>;

    /// Fills a row-major outcome table.
    fn fill_table(&self, primes: &mut Primes, area: &Area, cells: &mut [u8]);

    /// Adjusts a random case, within 1..=`top`, so that each verdict is common and the case is
    /// quick to answer.
    fn balance(&self, _primes: &mut Primes, _random: &mut Random, _top: u64, _case: &mut [u64]) {}

    /// Cases that break plausible solutions, with values up to `top`.
    fn edge_families(&self, primes: &mut Primes, random: &mut Random, top: u64) -> Vec<Family>;
}

impl Info {
    pub fn arity(&self) -> usize {
        self.fields.len()
    }

    #[inline]
    pub fn verdict(&self, first_wins: bool) -> &'static str {
        self.verdicts[usize::from(!first_wins)]
    }
}

pub fn find(id: &str) -> Result<&'static dyn Game> {
    GAMES.iter().copied().find(|game| game.info().id == id).ok_or_else(|| {
        refusal!(INVALID_VALUE, "The game must be one of {}, but is {}.", ids(), quoted(id.as_bytes()))
    })
}

pub fn ids() -> String {
    GAMES.iter().fold(String::new(), |list, game| list + ", " + game.info().id).split_off(2)
}

/// The verdict of one case whose values are not yet checked.
pub fn winner(game: &dyn Game, primes: &mut Primes, case: &[u64]) -> Result<&'static str> {
    if let Some(zero) = case.iter().position(|&value| value == 0) {
        return Err(not_allowed(&game.info().fields[zero].name, 1, u64::MAX, format_args!("is 0")));
    }
    Ok(game.info().verdict(game.first_wins(primes, case)?))
}
