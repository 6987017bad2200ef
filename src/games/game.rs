//! Which game is meant.

use super::solve::{ByPlayer, Info, Player};
use super::{Rulebook, chef_divyam, dota, shakti};
use crate::error::{Error, Result, refusal};
use crate::wording::{joined, quoted};
use std::fmt;
use std::str::FromStr;

/// One of the games. It parses from its id, and displays as it.
///
/// ```
/// use prime_games::Game;
///
/// assert_eq!("chef-divyam".parse(), Ok(Game::ChefDivyam));
/// assert_eq!(Game::Dota.to_string(), "dota");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Game {
    /// `shakti`: subtract from N a smaller divisor of it. Whoever is left with 1 loses.
    Shakti,
    /// `dota`: take 1 or a prime from the other's hit points, racing to bring them to 0.
    Dota,
    /// `chef-divyam`: from X!, subtract a number with at most Y distinct prime factors, to reach 0.
    ChefDivyam,
}

impl Game {
    /// Every game.
    pub const ALL: &[Self] = &[Self::Shakti, Self::Dota, Self::ChefDivyam];

    /// The game's rules, fields and judge. Constant time.
    ///
    /// ```
    /// let info = prime_games::Game::Dota.info();
    /// assert_eq!((info.fields[0].name, info.judge_cases), ("A", 1000));
    /// ```
    pub fn info(self) -> &'static Info {
        match self {
            Self::Shakti => &shakti::INFO,
            Self::Dota => &dota::INFO,
            Self::ChefDivyam => &chef_divyam::INFO,
        }
    }

    /// What the judge prints when `winner` wins. Constant time.
    ///
    /// ```
    /// use prime_games::{Game, Player};
    ///
    /// assert_eq!(Game::Shakti.verdict(Player::Second), "Sorry Shaktiman");
    /// ```
    // Inlined, a caller that names its game links no other part of its `Info`.
    #[inline(always)]
    pub fn verdict(self, winner: Player) -> &'static str {
        let ByPlayer { first, second } = self.info().verdicts;
        if winner == Player::First { first } else { second }
    }

    pub(crate) fn rulebook(self) -> &'static dyn Rulebook {
        match self {
            Self::Shakti => &shakti::Shakti,
            Self::Dota => &dota::Dota,
            Self::ChefDivyam => &chef_divyam::ChefDivyam,
        }
    }
}

impl FromStr for Game {
    type Err = Error;

    fn from_str(id: &str) -> Result<Self> {
        Self::ALL.iter().copied().find(|game| game.info().id == id).ok_or_else(|| {
            let ids = joined(Self::ALL, ", ");
            refusal!(InvalidValue, "The game must be one of {ids}, but is {}.", quoted(id.as_bytes()))
        })
    }
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.info().id)
    }
}
