//! Why a case is won.

use super::Case;
use super::solve::Player;
use crate::error::Result;
use crate::primes::{Bounds, Primes};
use std::fmt;

pub trait Explain {
    fn explain(&self, primes: &mut Primes, case: &[u64]) -> Result<Explanation>;
}

/// Who wins a case, and why. It displays as the reason, in plain words with the case's own numbers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Explanation {
    /// Who wins with best play.
    pub winner: Player,
    /// The numbers that the reason rests on.
    pub facts: Facts,
    pub(super) reason: String,
}

impl fmt::Display for Explanation {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.reason)
    }
}

/// What decides a case, in its game's own terms.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Facts {
    /// Of [`Case::Shakti`].
    Shakti {
        /// The Grundy value of N, which is its number of trailing zero bits.
        grundy: u32,
        /// A divisor that wins, if there is one.
        winning_move: Option<u64>,
    },
    /// Of [`Case::Dota`].
    Dota {
        /// A shortest list of moves that sums to A, the largest first.
        a: Vec<u64>,
        /// The same for B.
        b: Vec<u64>,
    },
    /// Of [`Case::ChefDivyam`].
    ChefDivyam {
        /// What is proved of π(X). It is exact up to the sieve's cap, and for a close call.
        prime_count: Bounds,
    },
}

impl Case {
    /// Who wins, and why.
    ///
    /// It costs what [`winner`](Self::winner) does, except that `chef-divyam` always sieves to an X within
    /// [the sieve's cap](crate::limits::SIEVE_CAP).
    ///
    /// # Errors
    ///
    /// Those of [`winner`](Self::winner).
    ///
    /// ```
    /// use prime_games::{Case, Facts, Player, Primes};
    ///
    /// let explanation = Case::Dota { a: 27, b: 4 }.explain(&mut Primes::new())?;
    /// assert_eq!(explanation.winner, Player::First);
    /// assert_eq!(explanation.facts, Facts::Dota { a: vec![19, 5, 3], b: vec![2, 2] });
    /// println!("{explanation}");
    /// # Ok::<(), prime_games::Error>(())
    /// ```
    pub fn explain(self, primes: &mut Primes) -> Result<Explanation> {
        let values = self.positive_values()?;
        primes.as_one_call(|primes| self.game().rulebook().explain(primes, &values))
    }
}
