//! A move subtracts from N a divisor smaller than N, and whoever is left with 1 loses.
//!
//! The first player wins exactly when N is even: every move from an odd number leaves an even one,
//! and subtracting an odd divisor from an even number leaves an odd one.

use super::play::{Play, State};
use super::table::Area;
use super::{Explanation, Fact, Family, Field, Game, Info, edges};
use crate::error::{Result, refusal};
use crate::primes::Primes;
use crate::primes::factor::{distinct_prime_factors, divisors, factorisation};
use crate::random::Random;

pub struct Shakti;

static INFO: Info = Info {
    id: "shakti",
    title: "Shaktiman and Kilwish",
    rules: "Shaktiman moves first, then Kilwish. A move subtracts from N one of its divisors, other than N \
            itself. Whoever is left with 1 cannot move and loses.",
    players: ["Shaktiman", "Kilwish"],
    verdicts: ["Thankyou Shaktiman", "Sorry Shaktiman"],
    fields: &[Field { name: "N", meaning: "starting number", judge_limit: 1_000_000 }],
    judge_cases: 99_999,
    sample: "2\n212\n424\n",
    source: "SPOJ SHAKTI",
    url: Some("https://www.spoj.com/problems/SHAKTI/"),
};

fn is_won(n: u64) -> bool {
    n.is_multiple_of(2)
}

fn largest_odd_divisor(n: u64) -> u64 {
    n >> n.trailing_zeros()
}

impl Game for Shakti {
    fn info(&self) -> &'static Info {
        &INFO
    }

    fn first_wins(&self, _: &mut Primes, case: &[u64]) -> Result<bool> {
        Ok(is_won(case[0]))
    }

    fn answer_block(&self, _: &mut Primes, cases: &[u64], first_wins: &mut [bool]) -> bool {
        for (wins, &n) in first_wins.iter_mut().zip(cases) {
            *wins = is_won(n);
        }
        true
    }

    fn explain(&self, _: &mut Primes, case: &[u64]) -> Result<Explanation> {
        let n = case[0];
        let [first, second] = INFO.players;
        let odd = largest_odd_divisor(n);
        let reason = match n {
            1 => format!("1 has no smaller divisor, so {first} cannot move."),
            2 => format!("2 is even. {first} subtracts 1 and leaves 1, from which {second} cannot move."),
            _ if is_won(n) => format!(
                "{n} is even. {first} subtracts its odd divisor {odd} and leaves {}. Every move from an odd \
                 number leaves an even one, so {second} never gets anything but odd numbers, down to 1.",
                n - odd
            ),
            _ => format!(
                "{n} is odd, and so are all its divisors. Whatever {first} subtracts leaves an even number, \
                 and {second} can always hand back an odd one, down to 1."
            ),
        };
        let winning_move = if is_won(n) { Fact::Value(odd) } else { Fact::Nothing };
        let facts = vec![("grundy", Fact::Small(n.trailing_zeros())), ("move", winning_move)];
        Ok(Explanation { first_wins: is_won(n), reason, facts })
    }

    fn fill_table(&self, _: &mut Primes, area: &Area, cells: &mut [u8]) {
        let most = if area.detail { u64::BITS } else { 1 };
        for (i, cell) in cells.iter_mut().enumerate() {
            *cell = (area.x + i as u64).trailing_zeros().min(most) as u8;
        }
    }

    fn edge_families(&self, _: &mut Primes, random: &mut Random, top: u64) -> Vec<Family> {
        vec![
            edges::smallest(200, top),
            edges::largest(20, top),
            edges::around_powers(top),
            edges::primes(random, top),
            edges::prime_squares(random, top),
            edges::primes(random, top.div_ceil(2)).iter().filter(|&&p| p <= top / 2).map(|p| 2 * p).collect(),
        ]
    }
}

impl Play for Shakti {
    fn is_over(&self, state: &State) -> bool {
        state.position[0] == 1
    }

    fn mover_wins(&self, state: &State) -> Result<bool> {
        Ok(is_won(state.position[0]))
    }

    fn legal_moves(&self, state: &State, limit: u64) -> Vec<u64> {
        let all = divisors(state.position[0]);
        let legal = all.len() as u64 - 1;
        let offered = limit.min(legal);
        (0..offered).map(|i| all[(i * legal / offered) as usize]).collect()
    }

    fn best_move(&self, state: &State) -> Result<u64> {
        let n = state.position[0];
        Ok(if is_won(n) { largest_odd_divisor(n) } else { n / distinct_prime_factors(n)[0] })
    }

    fn position_after(&self, state: &State, amount: u64) -> Result<Vec<u64>> {
        let n = state.position[0];
        if amount >= n {
            Err(refusal!(ILLEGAL_MOVE, "{amount} is too large: a move is a divisor smaller than {n}."))
        } else if !n.is_multiple_of(amount) {
            let factors = factorisation(n);
            Err(refusal!(ILLEGAL_MOVE, "{amount} does not divide {n}, whose prime factors are {factors}."))
        } else {
            Ok(vec![n - amount])
        }
    }
}
