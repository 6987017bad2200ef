//! Writes judge input.

mod edge;

use crate::error::{Result, refusal};
use crate::games::Rulebook;
use crate::primes::Primes;
use crate::random::Random;
use crate::text::chunks::CHUNK_BYTES;
use edge::Edges;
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
pub fn generate(
    game: &dyn Rulebook,
    primes: &mut Primes,
    plan: &Plan,
    emit: &mut dyn FnMut(&str),
) -> Result<()> {
    let info = game.info();
    let arity = info.arity();
    let top =
        plan.max_value.unwrap_or(info.fields.iter().fold(u64::MAX, |top, field| top.min(field.judge_limit)));
    let random = &mut Random::new(plan.seed);
    let mut edges = (plan.kind == Kind::Edge).then(|| Edges::new(game, primes, random, top, plan.cases));
    let usual = if plan.kind == Kind::Max { info.judge_cases } else { DEFAULT_RANDOM_CASES };
    let cases = edges.as_ref().map_or(plan.cases.unwrap_or(usual), |edges| edges.length);
    let most = LONGEST_TEXT / (arity as u64 * (u64::from(top.ilog10()) + 2));
    if cases > most {
        return Err(refusal!(
            InvalidValue,
            "{cases} cases are too many: one string holds only {most} with values up to {top}."
        ));
    }

    let range = if plan.kind == Kind::Max { top - top / 10..=top } else { 1..=top };
    let mut text = format!("{cases}\n");
    for index in 0..cases {
        let mut case = [top; 2];
        if let Some(edges) = &mut edges {
            case = edges.next(game, primes);
        } else if plan.kind == Kind::Random || index > 0 {
            case[..arity].fill_with(|| match plan.kind {
                Kind::Max => random.within(range.clone()),
                _ if random.one_in(4) => random.within(1..=top),
                _ => random.any_magnitude(top),
            });
            game.balance(primes, random, range.clone(), &mut case[..arity]);
        }
        for (field, value) in case[..arity].iter().enumerate() {
            write!(text, "{value}{}", if field + 1 < arity { ' ' } else { '\n' })
                .expect("a string takes any text");
        }
        if text.len() >= CHUNK_BYTES {
            emit(&text);
            text.clear();
        }
    }
    emit(&text);
    Ok(())
}
