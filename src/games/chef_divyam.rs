//! The board starts at X!. A move subtracts a number with at most Y distinct prime factors, and
//! whoever writes 0 wins.
//!
//! Let P be the product of the first Y + 1 primes. Every number below P is a move and no multiple
//! of P is, so a board is lost exactly when P divides it. The first player wins exactly when
//! π(X) ≤ Y.

use super::play::{Play, State, spread};
use super::table::{Area, UNDECIDED};
use super::{Explanation, Fact, Family, Field, Game, Info, edges};
use crate::error::{Error, Plural, Result, refusal};
use crate::primes::factor::{distinct_prime_factors, factorisation, has_at_most_distinct_primes};
use crate::primes::{Bounds, Primes, SIEVE_CAP, Table, primes_from};
use crate::random::Random;

pub struct ChefDivyam;

const JUDGE_LIMIT: u64 = 1_000_000;

static INFO: Info = Info {
    id: "chef-divyam",
    title: "Chef and Divyam",
    rules: "The board starts at X! (X factorial), and Chef moves first. A move subtracts a number, no larger \
            than the board, that has at most Y distinct prime factors. Whoever writes 0 wins.",
    players: ["Chef", "Divyam"],
    verdicts: ["Chef", "Divyam"],
    fields: &[
        Field { name: "X", meaning: "the board starts at X!", judge_limit: JUDGE_LIMIT },
        Field { name: "Y", meaning: "most distinct primes in a move", judge_limit: JUDGE_LIMIT },
    ],
    judge_cases: 1_000_000,
    sample: "3\n1 2\n3 1\n2021 42\n",
    source: "CodeChef PRIGAME",
    url: Some("https://www.codechef.com/problems/PRIGAME"),
};

/// The largest X whose factorial fits in 64 bits.
const LARGEST_PLAYABLE: u64 = 20;

/// How many winning amounts are tried, from the largest down, in search of a legal one.
const LARGE_MOVES_TRIED: usize = 500;

/// Columns of a table that are worked out together, which bounds the memory of a very wide one.
const STRIP: usize = 4096;

#[cold]
fn undecided(x: u64, y: u64, Bounds { low, high }: Bounds) -> Error {
    refusal!(
        UNDECIDED,
        "X = {x}, Y = {y} is too close to call: the number of primes up to X is proved only to lie from \
         {low} to {high}, and exact counts stop at X = 10^15. A Y below {low}, or from {high} up, is answered."
    )
}

/// Exact inside the sieve's cap. Unlike [`Primes::count_bounds`], the same whatever was asked before.
fn stable_bounds(primes: &mut Primes, x: u64) -> Bounds {
    if x <= SIEVE_CAP
        && let Some(count) = primes.count(x)
    {
        Bounds::exactly(count)
    } else {
        Bounds::tight(x)
    }
}

/// Stops, and returns false, at an X beyond the table's counts.
#[inline(never)]
fn answer_counted(table: &Table, cases: &[[u64; 2]], first_wins: &mut [bool]) -> bool {
    let counted = u64::from(table.counted());
    for (wins, &[x, y]) in first_wins.iter_mut().zip(cases) {
        if x >= counted {
            return false;
        }
        *wins = u64::from(table.count(x as u32)) <= y;
    }
    true
}

/// The product of the first Y + 1 primes, unless that passes 64 bits.
fn losing_modulus(y: u64) -> Option<u64> {
    primes_from(2).zip(0..=y).try_fold(1u64, |product, (prime, _)| product.checked_mul(prime))
}

/// The Grundy value of a board.
fn remainder(board: u64, y: u64) -> u64 {
    losing_modulus(y).map_or(board, |modulus| board % modulus)
}

/// For each X, the cases just on either side of the boundary, as far as that is quick to know.
fn across_boundary(primes: &mut Primes, xs: &[u64]) -> Family {
    let mut family = Vec::new();
    for &x in xs {
        let Bounds { low, high } = stable_bounds(primes, x);
        family.extend([x, high.max(1)]);
        if low > 1 {
            family.extend([x, low - 1]);
        }
    }
    family
}

impl Game for ChefDivyam {
    fn info(&self) -> &'static Info {
        &INFO
    }

    #[inline(always)]
    fn first_wins(&self, primes: &mut Primes, case: &[u64]) -> Result<bool> {
        let (x, y) = (case[0], case[1]);
        let bounds = primes.count_bounds(x, y..=y);
        bounds.at_most(y).ok_or_else(|| undecided(x, y, bounds))
    }

    fn answer_block(&self, primes: &mut Primes, cases: &[u64], first_wins: &mut [bool]) -> bool {
        let is_counted = answer_counted(primes.table(), cases.as_chunks().0, first_wins);
        if !is_counted {
            primes.sieve_if_it_pays(cases, 2);
            primes.count_what_is_sieved();
        }
        is_counted
    }

    fn explain(&self, primes: &mut Primes, case: &[u64]) -> Result<Explanation> {
        let (x, y) = (case[0], case[1]);
        let mut bounds = stable_bounds(primes, x);
        if bounds.at_most(y).is_none() {
            bounds = primes.count(x).map_or(bounds, Bounds::exactly);
        }
        let first_wins = bounds.at_most(y).ok_or_else(|| undecided(x, y, bounds))?;
        let Bounds { low, high } = bounds;
        let [first, second] = INFO.players;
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
        let range = Fact::Group(vec![("low", Fact::Value(low)), ("high", Fact::Value(high))]);
        Ok(Explanation { first_wins, reason, facts: vec![("primeCount", range)] })
    }

    fn fill_table(&self, primes: &mut Primes, area: &Area, cells: &mut [u8]) {
        let width = area.width as usize;
        let row_of = |y: u64| y.saturating_sub(area.y).min(area.height) as u32;
        for left in (0..width).step_by(STRIP) {
            // For each column, the rows at which the second player's wins end and the first's begin.
            let steps: Vec<[u32; 2]> = (left..width.min(left + STRIP))
                .map(|column| {
                    primes.count_bounds(area.x + column as u64, area.y..=area.y + (area.height - 1))
                })
                .map(|bounds| [row_of(bounds.low), row_of(bounds.high)])
                .collect();
            for (cells, row) in cells.chunks_exact_mut(width).zip(0..) {
                for (cell, &[low, high]) in cells[left..].iter_mut().zip(&steps) {
                    *cell = if row >= high {
                        1
                    } else if row < low {
                        0
                    } else {
                        UNDECIDED
                    };
                }
            }
        }
    }

    /// A uniform Y nearly always favours the first player, so most are moved: below the boundary,
    /// or next to it. None is left where it would need a long count.
    fn balance(&self, primes: &mut Primes, random: &mut Random, top: u64, case: &mut [u64]) {
        let Bounds { low, high } = stable_bounds(primes, case[0]);
        let y = match random.below(6) {
            0 | 1 => case[1],
            2 | 3 => random.below(low.max(1)),
            4 => low.saturating_sub(1 + random.below(2)),
            _ => high + random.below(2),
        };
        case[1] = if (low..high).contains(&y) { high } else { y.clamp(1, top) };
    }

    fn edge_families(&self, primes: &mut Primes, random: &mut Random, top: u64) -> Vec<Family> {
        let mut small = Vec::new();
        for x in edges::smallest(30, top) {
            (1..=top.min(12)).for_each(|y| small.extend([x, y]));
        }
        let mut families = vec![small, vec![1, top, top, 1, top, top.div_ceil(2), top, top]];

        // Every step of the staircase within the judge's limit, and a sample of those beyond.
        let listed = top.min(JUDGE_LIMIT);
        primes.count(listed);
        let mut steps = edges::primes(random, top);
        steps.extend(primes.table().primes_between(0, listed as u32).into_iter().map(u64::from));
        for i in 0..steps.len() {
            steps.push(steps[i] - 1);
        }
        let kinds = [
            edges::largest(20, top),
            edges::around_powers(top),
            edges::prime_squares(random, top),
            edges::tidy(steps, top),
        ];
        for xs in &kinds {
            families.push(across_boundary(primes, xs));
        }
        // A Y that indexes past a list of primes, or overflows a narrow type.
        for x in [top.min(100), top] {
            let Bounds { low, high } = stable_bounds(primes, x);
            let mut family = Vec::new();
            kinds[1].iter().filter(|y| !(low..high).contains(y)).for_each(|&y| family.extend([x, y]));
            families.push(family);
        }
        families
    }
}

impl Play for ChefDivyam {
    fn start(&self, case: &[u64]) -> Result<Vec<u64>> {
        let (x, y) = (case[0], case[1]);
        if x > LARGEST_PLAYABLE {
            return Err(refusal!(
                INVALID_VALUE,
                "To play, X must be from 1 to {LARGEST_PLAYABLE}, so that X! fits in 64 bits, but is {x}."
            ));
        }
        Ok(vec![(1..=x).product(), y])
    }

    fn is_over(&self, state: &State) -> bool {
        state.position[0] == 0
    }

    fn mover_wins(&self, state: &State) -> Result<bool> {
        Ok(remainder(state.position[0], state.position[1]) != 0)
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
        let from_top = (0..=board / modulus).rev().take(LARGE_MOVES_TRIED).map(|k| least + k * modulus);
        Ok(from_top.into_iter().find(is_legal).unwrap_or_else(|| {
            let prime = distinct_prime_factors(least).first().copied().unwrap_or(2);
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
            return Err(refusal!(ILLEGAL_MOVE, "{amount} is too large: the board is only {board}."));
        }
        let distinct = distinct_prime_factors(amount).len() as u64;
        if distinct > y {
            let (factors, found) = (factorisation(amount), Plural(distinct, "distinct prime factor"));
            return Err(refusal!(ILLEGAL_MOVE, "{amount} = {factors} has {found}, and Y allows only {y}."));
        }
        Ok(vec![board - amount, y])
    }
}
