//! One case of a game, and who wins it.

use super::Game;
use super::chef_divyam::ChefDivyam;
use super::dota::Dota;
use super::shakti::Shakti;
use super::solve::{Player, Solve};
use crate::error::{Result, refusal};
use crate::primes::Primes;
use crate::wording::plural;

/// The values that a game starts from. Each is from 1 to 2^64 − 1: a 0 is refused when the case is used.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Case {
    /// The first player wins exactly when `n` is even.
    Shakti {
        /// The starting number.
        n: u64,
    },
    /// The first player wins exactly when `b` is a sum of no more primes and ones than `a` is.
    Dota {
        /// The first player's hit points.
        a: u64,
        /// The second player's hit points.
        b: u64,
    },
    /// The first player wins exactly when there are at most `y` primes up to `x`.
    ChefDivyam {
        /// The board starts at `x` factorial.
        x: u64,
        /// The most distinct prime factors that a move may have.
        y: u64,
    },
}

impl Case {
    /// The case of a game that is chosen at run time. Constant time.
    ///
    /// # Errors
    ///
    /// [`InvalidValue`](crate::ErrorKind::InvalidValue), unless there is one value for each field and none is 0.
    ///
    /// ```
    /// use prime_games::{Case, Game};
    ///
    /// assert_eq!(Case::new(Game::Dota, &[2, 4]), Ok(Case::Dota { a: 2, b: 4 }));
    /// assert!(Case::new(Game::Shakti, &[2, 4]).is_err());
    /// ```
    pub fn new(game: Game, values: &[u64]) -> Result<Self> {
        let info = game.info();
        if values.len() != info.arity() {
            let wanted = plural(info.arity() as u64, "value");
            return Err(refusal!(InvalidValue, "A case of {game} has {wanted}, not {}.", values.len()));
        }
        info.ensure_positive(values)?;
        Ok(Self::of(game, values))
    }

    /// `values` has one for each field.
    pub(crate) fn of(game: Game, values: &[u64]) -> Self {
        match game {
            Game::Shakti => Self::Shakti { n: values[0] },
            Game::Dota => Self::Dota { a: values[0], b: values[1] },
            Game::ChefDivyam => Self::ChefDivyam { x: values[0], y: values[1] },
        }
    }

    /// The game that this is a case of. Constant time.
    ///
    /// ```
    /// use prime_games::{Case, Game};
    ///
    /// assert_eq!(Case::Shakti { n: 7 }.game(), Game::Shakti);
    /// ```
    pub fn game(self) -> Game {
        match self {
            Self::Shakti { .. } => Game::Shakti,
            Self::Dota { .. } => Game::Dota,
            Self::ChefDivyam { .. } => Game::ChefDivyam,
        }
    }

    /// The values, in the order of the game's fields. Constant time.
    ///
    /// ```
    /// assert_eq!(prime_games::Case::Dota { a: 2, b: 4 }.values(), [2, 4]);
    /// ```
    pub fn values(self) -> Vec<u64> {
        match self {
            Self::Shakti { n } => vec![n],
            Self::Dota { a, b } => vec![a, b],
            Self::ChefDivyam { x, y } => vec![x, y],
        }
    }

    /// Who wins with best play.
    ///
    /// `shakti` takes constant time, and `dota` a few primality tests. So does `chef-divyam`, but for a
    /// [close call](Self::close_call), which costs [`prime_count`](crate::prime_count).
    ///
    /// # Errors
    ///
    /// [`InvalidValue`](crate::ErrorKind::InvalidValue) if a value is 0, and [those of a count](Primes#errors).
    ///
    /// ```
    /// use prime_games::{Case, Player, Primes};
    ///
    /// let primes = &mut Primes::new();
    /// assert_eq!(Case::ChefDivyam { x: 1_000_000, y: 78_498 }.winner(primes), Ok(Player::First));
    /// assert_eq!(Case::ChefDivyam { x: 1_000_000, y: 78_497 }.winner(primes), Ok(Player::Second));
    /// ```
    // Inlined, a caller that names its game gets that game's solver alone.
    #[inline(always)]
    pub fn winner(self, primes: &mut Primes) -> Result<Player> {
        match self {
            Self::Shakti { n } => winner(&Shakti, primes, &[n]),
            Self::Dota { a, b } => winner(&Dota, primes, &[a, b]),
            Self::ChefDivyam { x, y } => winner(&ChefDivyam, primes, &[x, y]),
        }
    }

    /// The x whose exact π(x) decides this case, if the proved bounds leave it open. Constant time.
    ///
    /// Up to [the sieve's cap](crate::limits::SIEVE_CAP) that count is quick, and no limit applies.
    ///
    /// ```
    /// use prime_games::Case;
    ///
    /// let x = 1_000_000_000;
    /// assert_eq!(Case::ChefDivyam { x, y: 50_847_534 }.close_call(), Some(x));
    /// assert_eq!(Case::ChefDivyam { x, y: 5 }.close_call(), None);
    /// ```
    pub fn close_call(self) -> Option<u64> {
        self.game().rulebook().close_call(&self.values())
    }

    pub(crate) fn positive_values(self) -> Result<Vec<u64>> {
        let values = self.values();
        self.game().info().ensure_positive(&values)?;
        Ok(values)
    }
}

#[inline(always)]
fn winner(game: &impl Solve, primes: &mut Primes, case: &[u64]) -> Result<Player> {
    game.info().ensure_positive(case)?;
    // With no closure, all of this is inlined into a single call.
    let first_wins = game.first_wins(primes, case);
    primes.progress.end(first_wins.is_ok());
    first_wins.map(Player::first_if)
}
