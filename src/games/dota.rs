//! The first player has A hit points and the second B. A move takes from the opponent 1, or a prime
//! no larger than what the opponent has left, and whoever reaches 0 first loses.
//!
//! The totals never affect each other, so it is a race: the first player wins exactly when
//! hits(B) ≤ hits(A), where hits(h) is the fewest moves that sum to h.

use super::play::{Play, State, spread};
use super::table::{Area, UNDECIDED};
use super::{Explanation, Fact, Family, Field, Game, Info, edges};
use crate::error::{Joined, Plural, Result, refusal};
use crate::lanes::grow;
use crate::primes::factor::factorisation;
use crate::primes::pseudoprimes::{carmichael_numbers, strong_bases_fooled, two_factor_pseudoprimes};
use crate::primes::{Neighbours, Primes, is_prime, prime_at_most, primes_from};
use crate::random::Random;

pub struct Dota;

static INFO: Info = Info {
    id: "dota",
    title: "God Li and Master Qiu",
    rules: "God Li has A hit points and attacks first; Master Qiu has B. An attack takes from the opponent \
            either 1 or a prime no larger than what the opponent has left. Whoever reaches 0 first loses.",
    players: ["God Li", "Master Qiu"],
    verdicts: ["God Li", "Master Qiu"],
    fields: &[
        Field { name: "A", meaning: "God Li's hit points", judge_limit: 100_000_000 },
        Field { name: "B", meaning: "Master Qiu's hit points", judge_limit: 100_000_000 },
    ],
    judge_cases: 1000,
    sample: "3\n2 4\n4 4\n99999989 4\n",
    source: "A UESTC ACM team problem",
    url: None,
};

/// Goldbach's conjecture is verified this far (Oliveira e Silva, Herzog and Pardi).
const GOLDBACH_VERIFIED: u64 = 4 * 10u64.pow(18);

/// The search for a split gives up here. In the verified range it never passes 9,781.
const GOLDBACH_SEARCH: u64 = 1 << 24;

/// The least plain values that take 1, 2 and 3 hits.
const YARDSTICKS: [u64; 3] = [3, 4, 27];

const fn is_move(amount: u64) -> bool {
    amount == 1 || is_prime(amount)
}

/// Two primes that sum to an even number above 2, the larger first.
fn goldbach_split(even: u64) -> Result<[u64; 2]> {
    let mut candidates = primes_from(2).take_while(|&p| p <= GOLDBACH_SEARCH.min(even / 2));
    candidates.find(|p| is_prime(even - p)).map(|p| [even - p, p]).ok_or_else(|| {
        refusal!(UNDECIDED, "No two primes were found that sum to {even}, so its hits are not proved.")
    })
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

/// The hits of the totals below 30, which [`Neighbours`] does not cover.
static SMALL_HITS: [u8; 30] = {
    let mut hits = [0; 30];
    let mut total = 1;
    while total < 30 {
        hits[total] = conjectured_hits(total as u64);
        total += 1;
    }
    hits
};

/// [`hits`] from the sieve, without a branch on primality or parity.
#[inline(always)]
fn sieved_hits(total: u64, neighbours: Neighbours) -> u8 {
    if total < 30 {
        return SMALL_HITS[total as usize];
    }
    let [prime, two_below] = neighbours.primality(total as u32);
    2 - u8::from(prime) + u8::from((total % 2 == 1) & !prime & !two_below)
}

#[inline(always)]
fn sieved_first_wins(case: &[u64], neighbours: &[Neighbours; 2]) -> bool {
    sieved_hits(case[1], neighbours[1]) <= sieved_hits(case[0], neighbours[0])
}

#[inline(never)]
fn answer_sieved(cases: &[[u64; 2]], neighbours: &[[Neighbours; 2]], first_wins: &mut [bool]) {
    for i in 0..first_wins.len().min(cases.len()).min(neighbours.len()) {
        first_wins[i] = sieved_first_wins(&cases[i], &neighbours[i]);
    }
}

/// A shortest list of moves that sums to `total`, the largest first.
fn shortest_attack(total: u64) -> Result<Vec<u64>> {
    Ok(match conjectured_hits(total) {
        1 => vec![total],
        2 if total.is_multiple_of(2) => goldbach_split(total)?.to_vec(),
        2 => vec![total - 2, 2],
        _ => [&goldbach_split(total - 3)?[..], &[3]].concat(),
    })
}

/// The totals of the player to move and of the opponent.
fn sides(state: &State) -> (u64, u64) {
    let (a, b) = (state.position[0], state.position[1]);
    if state.first_to_move { (a, b) } else { (b, a) }
}

/// Ties each value with a yardstick. As A, a count that is too low loses the tie; as B, one that is
/// too high does.
fn tied_with_yardsticks(values: &[u64], top: u64) -> [Family; 2] {
    let (mut as_a, mut as_b) = (Vec::new(), Vec::new());
    for &value in values {
        let hits = conjectured_hits(value);
        let yardstick = YARDSTICKS[usize::from(hits) - 1].min(top);
        if hits > 1 {
            as_a.extend([value, yardstick]);
        }
        if hits < 3 {
            as_b.extend([yardstick, value]);
        }
    }
    [as_a, as_b]
}

impl Game for Dota {
    fn info(&self) -> &'static Info {
        &INFO
    }

    fn first_wins(&self, primes: &mut Primes, case: &[u64]) -> Result<bool> {
        let mut neighbours = [Neighbours::default(); 2];
        if primes.table().gather(case, &mut neighbours) {
            return Ok(sieved_first_wins(case, &neighbours));
        }
        Ok(hits(case[1])? <= hits(case[0])?)
    }

    fn answer_block(&self, primes: &mut Primes, cases: &[u64], first_wins: &mut [bool]) -> bool {
        let mut neighbours = Vec::new();
        grow(&mut neighbours, cases.len());
        let is_sieved = primes.table().gather(cases, &mut neighbours);
        if is_sieved {
            answer_sieved(cases.as_chunks().0, neighbours.as_chunks().0, first_wins);
        } else {
            primes.sieve_if_it_pays(cases, 1);
        }
        is_sieved
    }

    fn explain(&self, _: &mut Primes, case: &[u64]) -> Result<Explanation> {
        let [first, second] = INFO.players;
        let (a, b) = (shortest_attack(case[0])?, shortest_attack(case[1])?);
        let need = |player: &str, total: u64, attack: &[u64]| {
            let hits = Plural(attack.len() as u64, "hit");
            match attack {
                [1] => format!("{player} needs {hits} to take 1."),
                [_] => format!("{player} needs {hits} to take {total}, a prime."),
                _ => format!("{player} needs {hits} to take {total} = {}.", Joined(attack, " + ")),
            }
        };
        let first_wins = b.len() <= a.len();
        let winner = if first_wins { first } else { second };
        let why = if a.len() == b.len() { "attacks first, so finishes first" } else { "needs fewer" };
        let reason = format!("{} {} {winner} {why}.", need(first, case[1], &b), need(second, case[0], &a));
        let facts = vec![("hits", Fact::Group(vec![("a", Fact::Values(a)), ("b", Fact::Values(b))]))];
        Ok(Explanation { first_wins, reason, facts })
    }

    fn fill_table(&self, _: &mut Primes, area: &Area, cells: &mut [u8]) {
        let columns: Vec<u8> = (0..area.width).map(|i| hits(area.x + i).unwrap_or(UNDECIDED)).collect();
        for (i, row) in cells.chunks_exact_mut(columns.len()).enumerate() {
            let b = hits(area.y + i as u64).unwrap_or(UNDECIDED);
            for (cell, &a) in row.iter_mut().zip(&columns) {
                let known = if area.detail { a.wrapping_sub(b).wrapping_add(2) } else { u8::from(b <= a) };
                *cell = if a.max(b) == UNDECIDED { UNDECIDED } else { known };
            }
        }
    }

    /// Large primes are rare, and are the slowest values for trial division.
    fn balance(&self, _: &mut Primes, random: &mut Random, _: u64, case: &mut [u64]) {
        for value in case {
            if random.one_in(4) {
                *value = prime_at_most(*value).unwrap_or(1);
            }
        }
    }

    fn edge_families(&self, _: &mut Primes, random: &mut Random, top: u64) -> Vec<Family> {
        let every_pair = |values: &[u64]| {
            let mut family = Vec::new();
            for &a in values {
                values.iter().for_each(|&b| family.extend([a, b]));
            }
            family
        };
        let mut families =
            vec![every_pair(&edges::tidy(vec![1, 2, 3, 4, 9, 27], top)), every_pair(&edges::largest(2, top))];

        let mut prime_like = vec![
            edges::primes(random, top),
            edges::prime_squares(random, top),
            edges::hard_semiprimes(random, top),
            edges::tidy(carmichael_numbers(top), top),
        ];
        let mut by_strength = vec![Vec::new(); 5];
        for n in edges::tidy([two_factor_pseudoprimes(top), prime_like[3].clone()].concat(), top) {
            by_strength[strong_bases_fooled(n)].push(n);
        }
        prime_like.append(&mut by_strength);

        for values in [edges::smallest(40, top), edges::largest(20, top), edges::around_powers(top)] {
            families.extend(tied_with_yardsticks(&values, top));
        }
        for mut values in prime_like {
            families.extend(tied_with_yardsticks(&values, top));
            // The same test is made of h − 2, and matters only where h is composite.
            values.retain(|&value| value <= top.saturating_sub(2) && !is_prime(value + 2));
            values.iter_mut().for_each(|value| *value += 2);
            families.extend(tied_with_yardsticks(&values, top));
        }
        families
    }
}

impl Play for Dota {
    fn is_over(&self, state: &State) -> bool {
        sides(state).0 == 0
    }

    fn mover_wins(&self, state: &State) -> Result<bool> {
        let (own, target) = sides(state);
        Ok(own > 0 && hits(target)? <= hits(own)?)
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
            return Err(refusal!(
                ILLEGAL_MOVE,
                "{amount} is too large: the opponent has only {target} left."
            ));
        }
        if !is_move(amount) {
            let factors = factorisation(amount);
            return Err(refusal!(ILLEGAL_MOVE, "{amount} = {factors} is not prime. A move is 1 or a prime."));
        }
        let mut position = state.position.clone();
        position[usize::from(state.first_to_move)] -= amount;
        Ok(position)
    }
}
