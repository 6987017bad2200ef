//! The first player has A hit points and the second B. A move takes from the opponent 1, or a prime
//! no larger than what the opponent has left, and whoever reaches 0 first loses.
//!
//! The totals never affect each other, so it is a race: the first player wins exactly when
//! hits(B) ≤ hits(A), where hits(h) is the fewest moves that sum to h.

mod cases;
mod explain;
mod play;
mod shares;
mod sieved;
mod tables;

pub use shares::mean_hits;

use super::solve::{ByPlayer, Field, Info, Solve, Source};
use crate::error::{Result, refusal};
use crate::primes::{Primes, is_prime, primes_from};

pub struct Dota;

const fn is_move(amount: u64) -> bool {
    amount == 1 || is_prime(amount)
}

/// Assumes Goldbach's conjecture. An odd total in two moves needs 2, the only even move, and three
/// always suffice (Helfgott).
const fn conjectured_hits(total: u64) -> u8 {
    match total {
        _ if is_move(total) => 1,
        _ if total.is_multiple_of(2) || is_prime(total - 2) => 2,
        _ => 3,
    }
}

fn hits(total: u64) -> Result<u8> {
    if total > GOLDBACH_VERIFIED && total.is_multiple_of(2) {
        goldbach_split(total)?;
    }
    Ok(conjectured_hits(total))
}

impl Solve for Dota {
    fn first_wins(&self, _: &mut Primes, case: &[u64]) -> Result<bool> {
        Ok(hits(case[1])? <= hits(case[0])?)
    }

    fn look_up(&self, primes: &mut Primes, cases: &[u64], first_wins: &mut [bool]) -> bool {
        sieved::look_up(&primes.table, cases, first_wins)
    }

    fn info(&self) -> &'static Info {
        &INFO
    }
}

/// Goldbach's conjecture is verified this far (Oliveira e Silva, Herzog and Pardi).
const GOLDBACH_VERIFIED: u64 = 4 * 10u64.pow(18);

/// The search for a split gives up here. In the verified range it never passes 9,781.
const GOLDBACH_SEARCH: u64 = 1 << 24;

/// Two primes that sum to an even number above 2, the larger first.
fn goldbach_split(even: u64) -> Result<[u64; 2]> {
    let mut candidates = primes_from(2).take_while(|&p| p <= GOLDBACH_SEARCH.min(even / 2));
    candidates.find(|p| is_prime(even - p)).map(|p| [even - p, p]).ok_or_else(|| {
        refusal!(Undecided, "No two primes were found that sum to {even}, so its hits are not proved.")
    })
}

pub static INFO: Info = Info {
    id: "dota",
    title: "God Li and Master Qiu",
    rules: "God Li has A hit points and attacks first; Master Qiu has B. An attack takes from the opponent \
            either 1 or a prime no larger than what the opponent has left. Whoever reaches 0 first loses.",
    players: ByPlayer { first: "God Li", second: "Master Qiu" },
    verdicts: ByPlayer { first: "God Li", second: "Master Qiu" },
    fields: &[
        Field { name: "A", meaning: "God Li's hit points", judge_limit: 100_000_000, is_sieved: true },
        Field { name: "B", meaning: "Master Qiu's hit points", judge_limit: 100_000_000, is_sieved: true },
    ],
    judge_cases: 1000,
    sample: "3\n2 4\n4 4\n99999989 4\n",
    source: Source { name: "A UESTC ACM team problem", url: None },
};
