//! Writes judge input.

use super::CHUNK_BYTES;
use crate::error::{Joined, Result, refusal};
use crate::games::{Family, Game};
use crate::primes::Primes;
use crate::random::Random;
use std::fmt::Write;

const DEFAULT_RANDOM_CASES: u64 = 100;

/// Just under the longest string that V8 can make.
const LONGEST_TEXT: u64 = 500_000_000;

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Random,
    Edge,
    Max,
}

pub struct Plan {
    pub kind: Kind,
    pub cases: Option<u64>,
    pub seed: u64,
    pub max_value: Option<u64>,
}

/// Passes on the text in order, a chunk at a time.
pub fn generate(game: &dyn Game, primes: &mut Primes, plan: &Plan, emit: &mut dyn FnMut(&str)) -> Result<()> {
    let info = game.info();
    let arity = info.arity();
    let top =
        plan.max_value.unwrap_or(info.fields.iter().fold(u64::MAX, |top, field| top.min(field.judge_limit)));
    let random = &mut Random::new(plan.seed);
    let chosen = match plan.kind {
        Kind::Edge => share_out(
            &game.edge_families(primes, random, top),
            plan.cases.unwrap_or(info.judge_cases),
            arity,
            random,
        ),
        Kind::Max => vec![top; arity],
        Kind::Random => Vec::new(),
    };
    let cases = plan.cases.unwrap_or(match plan.kind {
        Kind::Edge => (chosen.len() / arity) as u64,
        Kind::Max => info.judge_cases,
        Kind::Random => DEFAULT_RANDOM_CASES.min(info.judge_cases),
    });
    let most = LONGEST_TEXT / (arity as u64 * (u64::from(top.ilog10()) + 2));
    if cases > most {
        return Err(refusal!(
            INVALID_VALUE,
            "cases is {cases}, but one string holds only {most} with values up to {top}."
        ));
    }

    let mut text = format!("{cases}\n");
    let mut case = vec![0; arity];
    let mut chosen = chosen.chunks_exact(arity);
    for _ in 0..cases {
        if let Some(next) = chosen.next() {
            case.copy_from_slice(next);
        } else {
            case.fill_with(|| match plan.kind {
                Kind::Max => random.within(top - top / 10..=top),
                _ if random.one_in(4) => random.within(1..=top),
                _ => random.any_magnitude(top),
            });
            game.balance(primes, random, top, &mut case);
        }
        writeln!(text, "{}", Joined(&case, " ")).expect("a string takes any text");
        if text.len() >= CHUNK_BYTES {
            emit(&text);
            text.clear();
        }
    }
    emit(&text);
    Ok(())
}

/// At most `budget` cases. The families get equal shares, and what a small one leaves goes to the rest.
fn share_out(families: &[Family], mut budget: u64, arity: usize, random: &mut Random) -> Vec<u64> {
    let mut shares = vec![0; families.len()];
    let mut open: Vec<usize> = (0..families.len()).collect();
    while budget > 0 && !open.is_empty() {
        open.retain(|&family| {
            let has_more = budget > 0 && shares[family] < families[family].len() / arity;
            shares[family] += usize::from(has_more);
            budget -= u64::from(has_more);
            has_more
        });
    }
    let mut chosen = Vec::new();
    for (family, mut wanted) in families.iter().zip(shares) {
        let size = family.len() / arity;
        // The smallest and the largest are kept, and each case between has the same chance.
        for (index, case) in family.chunks_exact(arity).enumerate() {
            let left = size - index;
            let is_kept =
                wanted > 0 && (index == 0 || left == 1 || random.below(left as u64 - 1) < wanted as u64 - 1);
            if is_kept {
                chosen.extend_from_slice(case);
                wanted -= 1;
            }
        }
    }
    chosen
}
