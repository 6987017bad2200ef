//! Finds what the wrong cases have in common.
//!
//! A clause is one of the game's traits, or a threshold on a value. Each case becomes a bit for each
//! clause, and cases with the same bits are counted together. Every clause, and every pair, is then
//! scored by how much it tells about which cases are wrong, less what chance alone could give.

use super::read::{Block, Sink};
use super::report::Pattern;
use crate::error::Result;
use crate::games::Rulebook;
use crate::games::cases::Traits;
use crate::primes::Primes;
use crate::wording::{grouped, joined};
use std::collections::HashMap;

/// A description must fit this share of the wrong cases, and at most that share of the right ones.
const LEAST_OF_WRONG: f64 = 0.8;
const MOST_OF_RIGHT: f64 = 0.5;

/// Of the cases that fit, this share must be wrong.
const LEAST_WRONG_WITHIN: f64 = 0.25;

/// In nats: about the logarithm of the number of clauses, among which one would fit by chance.
const CLAUSE_COST: f64 = 4.0;

/// A pair's evidence is discounted, so that it must be clearly better than one clause.
const PAIR_WEIGHT: f64 = 0.8;

/// A pattern, with the clauses that its words stand for.
pub struct Shared {
    pub pattern: Pattern,
    description: Description,
    thresholds: Vec<Threshold>,
}

impl Shared {
    pub fn fits(&self, game: &dyn Rulebook, primes: &mut Primes, case: &[u64]) -> bool {
        let mut traits = Traits::default();
        clauses(game, primes, &self.thresholds, case, &mut traits);
        self.description.fits(traits.holds)
    }
}

#[derive(Clone, Copy, Default)]
struct Count {
    cases: u64,
    wrong: u64,
}

impl Count {
    /// The nats needed to say which of these cases are wrong.
    fn entropy(self) -> f64 {
        let term =
            |part: u64| if part == 0 { 0.0 } else { part as f64 * (self.cases as f64 / part as f64).ln() };
        term(self.wrong) + term(self.cases - self.wrong)
    }

    /// The nats saved by knowing that these, of `all`, fit a description. `None` if it does not stand out.
    fn evidence(self, all: Self) -> Option<f64> {
        let stands_out = self.wrong as f64 >= LEAST_OF_WRONG * all.wrong as f64
            && self.wrong as f64 >= LEAST_WRONG_WITHIN * self.cases as f64
            && (self.cases - self.wrong) as f64 <= MOST_OF_RIGHT * (all.cases - all.wrong) as f64;
        let rest = Self { cases: all.cases - self.cases, wrong: all.wrong - self.wrong };
        stands_out.then(|| all.entropy() - self.entropy() - rest.entropy())
    }
}

/// A bound on one field's value or, with no field, on the larger of the two.
struct Threshold {
    field: Option<usize>,
    value: u64,
    is_least: bool,
}

fn measure(case: &[u64], field: Option<usize>) -> u64 {
    field.map_or_else(|| case[0].max(case[1]), |field| case[field])
}

/// The extremes of the wrong cases' values, and the same without the outer tenth.
fn thresholds(wrong_values: &[u64], arity: usize) -> Vec<Threshold> {
    let mut thresholds = Vec::new();
    for field in (0..arity).map(Some).chain((arity == 2).then_some(None)) {
        let mut values: Vec<u64> =
            wrong_values.chunks_exact(arity).map(|case| measure(case, field)).collect();
        values.sort_unstable();
        for outer in [0, values.len() / 10] {
            thresholds.push(Threshold { field, value: values[outer], is_least: true });
            thresholds.push(Threshold { field, value: values[values.len() - 1 - outer], is_least: false });
        }
    }
    thresholds
}

/// The thresholds are the first clauses, and the game's traits follow.
fn clauses(
    game: &dyn Rulebook,
    primes: &mut Primes,
    thresholds: &[Threshold],
    case: &[u64],
    into: &mut Traits,
) {
    let fields = game.info().fields;
    for &Threshold { field, value, is_least } in thresholds {
        let text = std::fmt::from_fn(|f| {
            match field {
                Some(field) => f.write_str(fields[field].name)?,
                None => write!(f, "the larger of {} and {}", fields[0].name, fields[1].name)?,
            }
            write!(f, " is {} or {}", grouped(value), if is_least { "more" } else { "less" })
        });
        into.add(text, if is_least { measure(case, field) >= value } else { measure(case, field) <= value });
    }
    game.describe(primes, case, into);
}

/// One clause, or two that both hold, or two of which either does.
#[derive(Clone, Copy)]
struct Description {
    clauses: u64,
    is_either: bool,
}

impl Description {
    fn all(clauses: usize, thresholds: usize) -> impl Iterator<Item = Self> {
        let pairs = move |from| (from..clauses).flat_map(move |i| (from..=i).map(move |j| 1 << i | 1 << j));
        let both = pairs(0).map(|clauses| Self { clauses, is_either: false });
        both.chain(pairs(thresholds).map(|clauses| Self { clauses, is_either: true }))
    }

    fn fits(self, holds: u64) -> bool {
        if self.is_either { holds & self.clauses != 0 } else { !holds & self.clauses == 0 }
    }

    fn count(self, groups: &[(u64, Count)]) -> Count {
        groups.iter().filter(|(holds, _)| self.fits(*holds)).fold(Count::default(), |sum, (_, count)| Count {
            cases: sum.cases + count.cases,
            wrong: sum.wrong + count.wrong,
        })
    }

    fn score(self, count: Count, all: Count, thresholds: usize) -> Option<f64> {
        let weight = if self.clauses.is_power_of_two() { 1.0 } else { PAIR_WEIGHT };
        // A threshold is fitted to the wrong cases, so chance has more to choose from.
        let fitted =
            f64::from((self.clauses % (1 << thresholds)).count_ones()) * (all.cases as f64).ln() / 2.0;
        let cost = f64::from(self.clauses.count_ones() + 1) * CLAUSE_COST + fitted;
        Some(weight * count.evidence(all)? - cost).filter(|&score| score > 0.0)
    }
}

/// `wrong` has the indices of the wrong cases in order, and `wrong_values` their values. `read`
/// passes on every case.
pub fn find(
    game: &dyn Rulebook,
    primes: &mut Primes,
    wrong: &[u32],
    wrong_values: &[u64],
    read: &dyn Fn(Sink) -> Result<()>,
) -> Result<Option<Shared>> {
    let arity = game.info().arity();
    let thresholds = thresholds(wrong_values, arity);
    let mut groups = HashMap::<u64, Count>::new();
    let mut unknown = 0;
    let mut all = Count::default();
    read(&mut |block: &Block| {
        for case in block.values.chunks_exact(arity) {
            let mut traits = Traits::default();
            clauses(game, primes, &thresholds, case, &mut traits);
            unknown |= traits.unknown;
            let is_wrong = wrong.get(all.wrong as usize).is_some_and(|&index| u64::from(index) == all.cases);
            for count in [groups.entry(traits.holds).or_default(), &mut all] {
                count.cases += 1;
                count.wrong += u64::from(is_wrong);
            }
        }
        Ok(())
    })?;

    let mut worded = Traits::with_texts();
    clauses(game, primes, &thresholds, &wrong_values[..arity], &mut worded);
    let texts = worded.texts.unwrap_or_default();
    let groups = Vec::from_iter(groups);
    let scored = Description::all(texts.len(), thresholds.len()).filter_map(|description| {
        let count = description.count(&groups);
        Some((description.score(count, all, thresholds.len())?, description, count))
    });
    // Of equals, the earliest is the plainest.
    let best = scored.reduce(|best, next| if next.0 > best.0 { next } else { best });
    Ok(best.map(|(_, rule @ Description { clauses, is_either }, Count { cases, wrong })| {
        let chosen = (thresholds.len()..texts.len())
            .chain(0..thresholds.len())
            .filter(|i| clauses >> i & 1 == 1)
            .map(|i| texts[i].as_str());
        let mut description = joined(chosen, if is_either { ", or " } else { ", and " });
        if clauses & unknown != 0 {
            description += ", as far as is known without a long count";
        }
        description.get_mut(..1).map(str::make_ascii_uppercase);
        Shared { pattern: Pattern { description, cases, wrong }, description: rule, thresholds }
    }))
}
