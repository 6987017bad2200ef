//! The solver again, for many cases at once, with primality read from the sieve.

use super::conjectured_hits;
use crate::primes::{GATHERED, Neighbours, Table};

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

/// Without a branch on primality or parity.
fn sieved_hits(total: u64, neighbours: Neighbours) -> u8 {
    if total < 30 {
        return SMALL_HITS[total as usize];
    }
    let [prime, two_below] = neighbours.primality(total as u32);
    2 - u8::from(prime) + u8::from((total % 2 == 1) & !prime & !two_below)
}

pub fn look_up(table: &Table, cases: &[u64], first_wins: &mut [bool]) -> bool {
    let mut neighbours = [Neighbours::default(); GATHERED];
    for (cases, first_wins) in cases.chunks(GATHERED).zip(first_wins.chunks_mut(GATHERED / 2)) {
        if !table.gather(cases, &mut neighbours) {
            return false;
        }
        let cases = cases.as_chunks().0.iter().zip(neighbours.as_chunks().0);
        for (wins, (&[a, b], &[near_a, near_b])) in first_wins.iter_mut().zip(cases) {
            *wins = sieved_hits(b, near_b) <= sieved_hits(a, near_a);
        }
    }
    true
}
