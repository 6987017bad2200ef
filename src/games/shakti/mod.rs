//! A move subtracts from N a divisor smaller than N, and whoever is left with 1 loses.
//!
//! The first player wins exactly when N is even: every move from an odd number leaves an even one,
//! and subtracting an odd divisor from an even number leaves an odd one.

mod cases;
mod explain;
mod play;
mod tables;

use super::solve::{ByPlayer, Field, Info, Solve, Source};
use crate::error::Result;
use crate::primes::Primes;

pub struct Shakti;

fn is_won(n: u64) -> bool {
    n.is_multiple_of(2)
}

impl Solve for Shakti {
    fn first_wins(&self, _: &mut Primes, case: &[u64]) -> Result<bool> {
        Ok(is_won(case[0]))
    }

    fn look_up(&self, _: &mut Primes, cases: &[u64], first_wins: &mut [bool]) -> bool {
        for (wins, &n) in first_wins.iter_mut().zip(cases) {
            *wins = is_won(n);
        }
        true
    }

    fn info(&self) -> &'static Info {
        &INFO
    }
}

pub static INFO: Info = Info {
    id: "shakti",
    title: "Shaktiman and Kilwish",
    rules: "Shaktiman moves first, then Kilwish. A move subtracts from N one of its divisors, other than N \
            itself. Whoever is left with 1 cannot move and loses.",
    players: ByPlayer { first: "Shaktiman", second: "Kilwish" },
    verdicts: ByPlayer { first: "Thankyou Shaktiman", second: "Sorry Shaktiman" },
    fields: &[Field { name: "N", meaning: "starting number", judge_limit: 1_000_000, is_sieved: false }],
    judge_cases: 99_999,
    sample: "2\n212\n424\n",
    source: Source { name: "SPOJ SHAKTI", url: Some("https://www.spoj.com/problems/SHAKTI/") },
};
