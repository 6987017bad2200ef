use super::explain::{largest_odd_divisor, reason};
use super::{INFO, Shakti, is_won};
use crate::error::{Result, refusal};
use crate::games::play::{Play, State};
use crate::primes::factor::{divisors, factorisation, least_prime_factor};

impl Play for Shakti {
    fn is_position(&self, state: &State) -> bool {
        matches!(state.position[..], [1..=u64::MAX])
    }

    fn is_over(&self, state: &State) -> bool {
        state.position[0] == 1
    }

    fn mover_wins(&self, state: &State) -> Result<bool> {
        Ok(is_won(state.position[0]))
    }

    fn reason(&self, state: &State) -> Result<String> {
        Ok(reason(state.position[0], INFO.players.starting_with(state.first_to_move)))
    }

    fn nearest_lost(&self, state: &State) -> Option<u64> {
        Some(state.position[0] - u64::from(is_won(state.position[0])))
    }

    fn legal_moves(&self, state: &State, limit: u64) -> Vec<u64> {
        let all = divisors(state.position[0]);
        let legal = all.len() as u64 - 1;
        let offered = limit.min(legal);
        (0..offered).map(|i| all[(i * legal / offered) as usize]).collect()
    }

    fn best_move(&self, state: &State) -> Result<u64> {
        let n = state.position[0];
        Ok(if is_won(n) { largest_odd_divisor(n) } else { n / least_prime_factor(n) })
    }

    fn position_after(&self, state: &State, amount: u64) -> Result<Vec<u64>> {
        let n = state.position[0];
        if amount >= n {
            Err(refusal!(IllegalMove, "{amount} is too large: a move is a divisor smaller than {n}."))
        } else if !n.is_multiple_of(amount) {
            let factors = factorisation(n);
            Err(refusal!(IllegalMove, "{amount} does not divide {n}, whose prime factors are {factors}."))
        } else {
            Ok(vec![n - amount])
        }
    }
}
