use super::{Dota, INFO, conjectured_hits, goldbach_split};
use crate::error::Result;
use crate::games::explain::{Explain, Explanation, Facts};
use crate::games::solve::Player;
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
        let hits = plural(attack.len() as u64, "hit");
        let total: u64 = attack.iter().sum();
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
    fn explain(&self, _: &mut Primes, case: &[u64]) -> Result<Explanation> {
        let a = shortest_attack(case[0])?;
        let b = shortest_attack(case[1])?;
        Ok(Explanation {
            winner: Player::first_if(b.len() <= a.len()),
            reason: reason(INFO.players.starting_with(true), &b, &a),
            facts: Facts::Dota { a, b },
        })
    }
}
