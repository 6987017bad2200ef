use super::{ChefDivyam, INFO, too_close};
use crate::error::Result;
use crate::games::explain::{Explain, Explanation, Facts};
use crate::games::solve::{ByPlayer, Player};
use crate::primes::{Bounds, Primes};

impl Explain for ChefDivyam {
    fn explain(&self, primes: &mut Primes, case: &[u64]) -> Result<Explanation> {
        let (x, y) = (case[0], case[1]);
        let mut bounds = primes.stable_bounds(x);
        if bounds.at_most(y).is_none() {
            bounds = primes.count_bounds(x, y..=y)?;
        }
        let first_wins = bounds.at_most(y).ok_or_else(|| too_close(x, y))?;
        let Bounds { low, high } = bounds;
        let ByPlayer { first, second } = INFO.players;
        let count = if low < high {
            format!("π({x}) lies from {low} to {high}")
        } else {
            format!("π({x}) = {low}")
        };
        let reason = if first_wins {
            format!(
                "{count}, so the number of primes up to X is at most Y = {y}. No other prime \
                 divides X!, so {first} takes the whole board in one move."
            )
        } else {
            format!(
                "{count}, so the number of primes up to X is more than Y = {y}. X! is then a multiple \
                 of the product of the first {} primes, and no move is. Whatever {first} takes, {second} \
                 restores such a multiple, down to 0.",
                y + 1
            )
        };
        let facts = Facts::ChefDivyam { prime_count: bounds };
        Ok(Explanation { winner: Player::first_if(first_wins), facts, reason })
    }
}
