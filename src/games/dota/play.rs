use super::explain::{reason, shortest_attack};
use super::{Dota, INFO, hits, is_move};
use crate::error::{Result, refusal};
use crate::games::play::{Play, State, spread};
use crate::primes::factor::factorisation;

/// The totals of the player to move and of the opponent.
fn sides(state: &State) -> (u64, u64) {
    let (a, b) = (state.position[0], state.position[1]);
    if state.first_to_move { (a, b) } else { (b, a) }
}

impl Play for Dota {
    fn is_position(&self, state: &State) -> bool {
        state.position.len() == 2 && sides(state).1 > 0
    }

    fn is_over(&self, state: &State) -> bool {
        sides(state).0 == 0
    }

    fn mover_wins(&self, state: &State) -> Result<bool> {
        let (own, target) = sides(state);
        Ok(own > 0 && hits(target)? <= hits(own)?)
    }

    fn reason(&self, state: &State) -> Result<String> {
        let players = INFO.players.starting_with(state.first_to_move);
        Ok(match sides(state) {
            (0, _) => format!("{} has no hit points left.", players[0]),
            (own, target) => reason(players, &shortest_attack(target)?, &shortest_attack(own)?),
        })
    }

    fn legal_moves(&self, state: &State, limit: u64) -> Vec<u64> {
        spread(sides(state).1, limit, &is_move)
    }

    fn best_move(&self, state: &State) -> Result<u64> {
        Ok(shortest_attack(sides(state).1)?[0])
    }

    fn position_after(&self, state: &State, amount: u64) -> Result<Vec<u64>> {
        let target = sides(state).1;
        if amount > target {
            return Err(refusal!(IllegalMove, "{amount} is too large: the opponent has only {target} left."));
        }
        if !is_move(amount) {
            let factors = factorisation(amount);
            return Err(refusal!(IllegalMove, "{amount} = {factors} is not prime. A move is 1 or a prime."));
        }
        let mut position = state.position.clone();
        position[usize::from(state.first_to_move)] -= amount;
        Ok(position)
    }
}
