use super::{INFO, Shakti, is_won};
use crate::error::Result;
use crate::games::explain::{Explain, Explanation, Facts};
use crate::games::solve::Player;
use crate::primes::Primes;

pub fn grundy(n: u64) -> u32 {
    n.trailing_zeros()
}

pub fn largest_odd_divisor(n: u64) -> u64 {
    n >> n.trailing_zeros()
}

pub fn reason(n: u64, [mover, other]: [&str; 2]) -> String {
    let odd = largest_odd_divisor(n);
    match n {
        1 => format!("1 has no smaller divisor, so {mover} cannot move."),
        2 => format!("2 is even. {mover} subtracts 1 and leaves 1, from which {other} cannot move."),
        _ if is_won(n) => format!(
            "{n} is even. {mover} subtracts its odd divisor {odd} and leaves {}. Every move from an odd \
                 number leaves an even one, so {other} never gets anything but odd numbers, down to 1.",
            n - odd
        ),
        _ => format!(
            "{n} is odd, and so are all its divisors. Whatever {mover} subtracts leaves an even number, \
                 and {other} can always hand back an odd one, down to 1."
        ),
    }
}

impl Explain for Shakti {
    fn explain(&self, _: &mut Primes, case: &[u64]) -> Result<Explanation> {
        let n = case[0];
        let winning_move = is_won(n).then(|| largest_odd_divisor(n));
        Ok(Explanation {
            winner: Player::first_if(is_won(n)),
            facts: Facts::Shakti { grundy: grundy(n), winning_move },
            reason: reason(n, INFO.players.starting_with(true)),
        })
    }
}
