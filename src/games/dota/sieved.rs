//! The solver again, for many cases at once, with primality read from the sieve.
//!
//! Cache misses dominate the cost. No branch depends on parity or primality, so the misses overlap.

use super::conjectured_hits;
use crate::primes::Table;

/// Totals that are judged together. A place among them fits a byte.
const GROUP: usize = 256;

/// The hits of the totals below 30, which [`Table::primality_of_pair`] does not cover.
static SMALL_HITS: [u8; 30] = {
    let mut hits = [0; 30];
    let mut total = 1;
    while total < 30 {
        hits[total] = conjectured_hits(total as u64);
        total += 1;
    }
    hits
};

/// For a total that is odd or small.
fn sieved_hits(table: &Table, total: u32) -> u8 {
    if let Some(&hits) = SMALL_HITS.get(total as usize) {
        return hits;
    }
    let [prime, two_below] = table.primality_of_pair(total);
    3 - u8::from(prime) - u8::from(prime | two_below)
}

/// `None` if a total is not sieved.
#[inline(never)]
fn hits_of_group(table: &Table, totals: &[u64]) -> Option<[u8; GROUP]> {
    // Any other total is even, and takes two hits.
    let (mut open, mut places, mut count) = ([0; GROUP], [0; GROUP], 0);
    let sieved = u64::from(table.sieved());
    for (index, &total) in totals.iter().enumerate() {
        if total >= sieved {
            return None;
        }
        (open[count % GROUP], places[count % GROUP]) = (total as u32, index as u8);
        count += usize::from((total % 2 == 1) | (total == 2));
    }
    let mut hits = [2; GROUP];
    table.fetch(&open[..count]);
    for (&total, &place) in open[..count].iter().zip(&places) {
        hits[usize::from(place)] = sieved_hits(table, total);
    }
    Some(hits)
}

pub fn look_up(table: &Table, cases: &[u64], first_wins: &mut [bool]) -> bool {
    for (totals, first_wins) in cases.chunks(GROUP).zip(first_wins.chunks_mut(GROUP / 2)) {
        let Some(hits) = hits_of_group(table, totals) else { return false };
        for (wins, &[a, b]) in first_wins.iter_mut().zip(hits.as_chunks().0) {
            *wins = b <= a;
        }
    }
    true
}
