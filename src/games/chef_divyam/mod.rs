//! The board starts at X!. A move subtracts a number with at most Y distinct prime factors, and
//! whoever writes 0 wins.
//!
//! Let P be the product of the first Y + 1 primes. Every number below P is a move and no multiple
//! of P is, so a board is lost exactly when P divides it. The first player wins exactly when
//! π(X) ≤ Y.

mod cases;
mod explain;
mod play;
mod tables;

use super::solve::{ByPlayer, Field, Info, Solve, Source};
use crate::error::{Error, Result};
use crate::primes::{Bounds, Primes, above_limit};
use crate::vector::kernel;

pub struct ChefDivyam;

impl Solve for ChefDivyam {
    // Inlined into its export, a single call takes a fifth less time.
    #[inline(always)]
    fn first_wins(&self, primes: &mut Primes, case: &[u64]) -> Result<bool> {
        let (x, y) = (case[0], case[1]);
        primes.count_bounds(x, y..=y)?.at_most(y).ok_or_else(|| too_close(x, y))
    }

    fn look_up(&self, primes: &mut Primes, cases: &[u64], first_wins: &mut [bool]) -> bool {
        primes.table.count_what_is_sieved();
        let table = &primes.table;
        let counted = u64::from(table.counted());
        kernel!({
            let count = table.counter();
            for (wins, &[x, y]) in first_wins.iter_mut().zip(cases.as_chunks().0) {
                if x >= counted {
                    return false;
                }
                *wins = u64::from(count(x as u32)) <= y;
            }
            true
        })
    }

    fn close_call(&self, case: &[u64]) -> Option<u64> {
        let (x, y) = (case[0], case[1]);
        Bounds::against(x, &(y..=y)).at_most(y).is_none().then_some(x)
    }

    fn info(&self) -> &'static Info {
        &INFO
    }
}

#[cold]
fn too_close(x: u64, y: u64) -> Error {
    above_limit(
        x,
        format_args!("X = {x}, Y = {y} is too close to call, and the primes up to X were not counted"),
    )
}

const JUDGE_LIMIT: u64 = 1_000_000;

pub static INFO: Info = Info {
    id: "chef-divyam",
    title: "Chef and Divyam",
    rules: "The board starts at X! (X factorial), and Chef moves first. A move subtracts a number, no larger \
            than the board, that has at most Y distinct prime factors. Whoever writes 0 wins.",
    players: ByPlayer { first: "Chef", second: "Divyam" },
    verdicts: ByPlayer { first: "Chef", second: "Divyam" },
    fields: &[
        Field { name: "X", meaning: "the board starts at X!", judge_limit: JUDGE_LIMIT, is_sieved: true },
        Field {
            name: "Y",
            meaning: "most distinct primes in a move",
            judge_limit: JUDGE_LIMIT,
            is_sieved: false,
        },
    ],
    judge_cases: 1_000_000,
    sample: "3\n1 2\n3 1\n2021 42\n",
    source: Source { name: "CodeChef PRIGAME", url: Some("https://www.codechef.com/problems/PRIGAME") },
};
