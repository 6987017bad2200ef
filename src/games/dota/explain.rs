use super::{Dota, INFO, conjectured_hits, goldbach_split, hits, shares};
use crate::error::Result;
use crate::games::explain::{Area, Attacks, Blocks, Explain, Explanation, Facts, UNDECIDED};
use crate::primes::Primes;
use crate::wording::{joined, plural};

/// A shortest list of moves that sums to `total`, the largest first.
pub fn shortest_attack(total: u64) -> Result<Vec<u64>> {
    Ok(match conjectured_hits(total) {
        1 => vec![total],
        2 if total.is_multiple_of(2) => goldbach_split(total)?.to_vec(),
        2 => vec![total - 2, 2],
        _ => [&goldbach_split(total - 3)?[..], &[3]].concat(),
    })
}

/// Compares the shortest attacks of the player to move and of the other.
pub fn reason([mover, other]: [&str; 2], attack: &[u64], reply: &[u64]) -> String {
    let need = |player: &str, attack: &[u64]| {
        let (hits, total) = (plural(attack.len() as u64, "hit"), attack.iter().sum::<u64>());
        match attack {
            [1] => format!("{player} needs {hits} to take 1."),
            [_] => format!("{player} needs {hits} to take {total}, a prime."),
            _ => format!("{player} needs {hits} to take {total} = {}.", joined(attack, " + ")),
        }
    };
    let winner = if attack.len() <= reply.len() { mover } else { other };
    let why = if attack.len() == reply.len() { "attacks first, so finishes first" } else { "needs fewer" };
    format!("{} {} {winner} {why}.", need(mover, attack), need(other, reply))
}

impl Explain for Dota {
    fn explain(&self, _: &mut Primes, case: &[u64], _: u64) -> Result<Explanation> {
        let (a, b) = (shortest_attack(case[0])?, shortest_attack(case[1])?);
        let reason = reason(INFO.players.starting_with(true), &b, &a);
        Ok(Explanation::new(&INFO, b.len() <= a.len(), reason, Facts::Dota { hits: Attacks { a, b } }))
    }

    fn fill_table(&self, _: &mut Primes, area: &Area, cells: &mut [u8]) -> Result<()> {
        let columns: Vec<u8> = (0..area.width).map(|i| hits(area.x + i).unwrap_or(UNDECIDED)).collect();
        for (i, row) in cells.chunks_exact_mut(columns.len()).enumerate() {
            let b = hits(area.y + i as u64).unwrap_or(UNDECIDED);
            for (cell, &a) in row.iter_mut().zip(&columns) {
                let known = if area.detail { a.wrapping_sub(b).wrapping_add(2) } else { u8::from(b <= a) };
                *cell = if a.max(b) == UNDECIDED { UNDECIDED } else { known };
            }
        }
        Ok(())
    }

    fn fill_shares(&self, primes: &mut Primes, blocks: &Blocks, shares: &mut [f64]) {
        shares::fill(&mut primes.table, blocks, shares);
    }
}
