use super::{ChefDivyam, INFO};
use crate::error::{Result, refusal};
use crate::games::play::{Play, State, spread};
use crate::primes::factor::{
    distinct_primes, factorisation, has_at_most_distinct_primes, least_prime_factor,
};
use crate::primes::primes_from;
use crate::wording::plural;

/// The largest X whose factorial fits in 64 bits.
const LARGEST_PLAYABLE: u64 = 20;

/// How many winning amounts are tried, from the largest down, in search of a legal one.
const LARGE_MOVES_TRIED: usize = 500;

/// The product of the first Y + 1 primes, unless that passes 64 bits.
fn losing_modulus(y: u64) -> Option<u64> {
    primes_from(2).zip(0..=y).try_fold(1u64, |product, (prime, _)| product.checked_mul(prime))
}

/// The Grundy value of a board.
fn remainder(board: u64, y: u64) -> u64 {
    losing_modulus(y).map_or(board, |modulus| board % modulus)
}

impl Play for ChefDivyam {
    fn start(&self, case: &[u64]) -> Result<Vec<u64>> {
        let (x, y) = (case[0], case[1]);
        if x > LARGEST_PLAYABLE {
            return Err(refusal!(
                InvalidValue,
                "To play, X must be from 1 to {LARGEST_PLAYABLE}, so that X! fits in 64 bits, but is {x}."
            ));
        }
        Ok(vec![(1..=x).product(), y])
    }

    fn is_position(&self, state: &State) -> bool {
        matches!(state.position[..], [_, 1..=u64::MAX])
    }

    fn is_over(&self, state: &State) -> bool {
        state.position[0] == 0
    }

    fn mover_wins(&self, state: &State) -> Result<bool> {
        Ok(remainder(state.position[0], state.position[1]) != 0)
    }

    fn reason(&self, state: &State) -> Result<String> {
        let (board, y) = (state.position[0], state.position[1]);
        let [mover, other] = INFO.players.starting_with(state.first_to_move);
        let product = |modulus| format!("{modulus}, the product of the first {} primes", y + 1);
        Ok(match losing_modulus(y).filter(|&modulus| modulus <= board) {
            _ if board == 0 => format!("{other} wrote 0."),
            None => format!(
                "{board} has at most {}, so {mover} can take it all.",
                plural(y, "distinct prime factor")
            ),
            Some(modulus) if board.is_multiple_of(modulus) => format!(
                "{board} is a multiple of {}, and no move is. Whatever {mover} takes, {other} restores such a \
                 multiple, down to 0.",
                product(modulus)
            ),
            Some(modulus) => format!(
                "{board} is {rest} more than a multiple of {}. {mover} can take {rest} and leave such a multiple. \
                 No move is one, so {mover} can always restore it, down to 0.",
                product(modulus),
                rest = board % modulus
            ),
        })
    }

    fn nearest_lost(&self, state: &State) -> Option<u64> {
        Some(state.position[0] - remainder(state.position[0], state.position[1]))
    }

    fn legal_moves(&self, state: &State, limit: u64) -> Vec<u64> {
        spread(state.position[0], limit, &|amount| has_at_most_distinct_primes(amount, state.position[1]))
    }

    fn best_move(&self, state: &State) -> Result<u64> {
        let (board, y) = (state.position[0], state.position[1]);
        let is_legal = |amount: &u64| has_at_most_distinct_primes(*amount, y);
        let Some(modulus) = losing_modulus(y) else { return Ok(board) };
        let least = board % modulus;
        if least == 0 {
            return Ok((1..=board).rfind(is_legal).unwrap_or(1));
        }
        // Every winning move is `least` plus a multiple of the modulus. When `least` alone uses up
        // Y, few of those are legal, but raising the power of one of its primes adds no new one.
        let mut from_top = (0..=board / modulus).rev().take(LARGE_MOVES_TRIED).map(|k| least + k * modulus);
        Ok(from_top.find(is_legal).unwrap_or_else(|| {
            let prime = least_prime_factor(least.max(2));
            let powers = std::iter::successors(Some(least), |amount| amount.checked_mul(prime));
            powers
                .take_while(|&amount| amount <= board)
                .filter(|amount| amount % modulus == least)
                .last()
                .unwrap_or(least)
        }))
    }

    fn position_after(&self, state: &State, amount: u64) -> Result<Vec<u64>> {
        let (board, y) = (state.position[0], state.position[1]);
        if amount > board {
            return Err(refusal!(IllegalMove, "{amount} is too large: the board is only {board}."));
        }
        if !has_at_most_distinct_primes(amount, y) {
            let factors = factorisation(amount);
            let found = plural(distinct_primes(amount), "distinct prime factor");
            return Err(refusal!(IllegalMove, "{amount} = {factors} has {found}, and Y allows only {y}."));
        }
        Ok(vec![board - amount, y])
    }
}
