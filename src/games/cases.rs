//! Test cases: where solutions tend to go wrong, and what can be said of a case.

use crate::primes::{Primes, is_prime, prime_at_most};
use crate::random::Random;
use std::fmt::Display;
use std::ops::RangeInclusive;

pub trait TestCases {
    /// Adjusts a case drawn from `range`, so that each verdict is common and the case is quick to
    /// answer. A value goes below the range only if no other gives both verdicts.
    fn balance(
        &self,
        _primes: &mut Primes,
        _random: &mut Random,
        _range: RangeInclusive<u64>,
        _case: &mut [u64],
    ) {
    }

    /// Cases that break plausible solutions, with values up to `top`. None needs a long count.
    fn edge_families(&self, primes: &mut Primes, random: &mut Random, top: u64) -> Vec<Family>;

    /// Adds the same plain traits for every case, the plainest first. It makes no long count.
    fn describe(&self, primes: &mut Primes, case: &[u64], traits: &mut Traits);
}

/// Cases of one kind, from the smallest to the largest, with their values one after another.
pub type Family = Vec<u64>;

/// What is true of one case, with a bit for each of up to 64 traits.
#[derive(Default)]
pub struct Traits {
    pub holds: u64,
    pub unknown: u64,
    length: u32,
    /// The traits in words. They are written out only if this is given.
    pub texts: Option<Vec<String>>,
}

impl Traits {
    pub fn with_texts() -> Self {
        Self { texts: Some(Vec::new()), ..Self::default() }
    }

    pub fn add(&mut self, text: impl Display, holds: bool) {
        self.add_if_known(text, Some(holds));
    }

    pub fn add_if_known(&mut self, text: impl Display, holds: Option<bool>) {
        self.holds |= u64::from(holds == Some(true)) << self.length;
        self.unknown |= u64::from(holds.is_none()) << self.length;
        self.length += 1;
        if let Some(texts) = &mut self.texts {
            texts.push(text.to_string());
        }
    }
}

/// How many values are drawn where there are too many to list.
const SAMPLES: usize = 200;

/// Sorted, distinct, and from 1 to `top`.
pub fn tidy(mut values: Vec<u64>, top: u64) -> Vec<u64> {
    values.retain(|value| (1..=top).contains(value));
    values.sort_unstable();
    values.dedup();
    values
}

pub fn smallest(count: u64, top: u64) -> Vec<u64> {
    (1..=count.min(top)).collect()
}

pub fn largest(count: u64, top: u64) -> Vec<u64> {
    (top.saturating_sub(count) + 1..=top).collect()
}

/// Both sides of each power of 2 and of 10, where types overflow and tables end.
pub fn around_powers(top: u64) -> Vec<u64> {
    let mut values = Vec::new();
    for base in [2u64, 10] {
        for exponent in 1..=top.ilog(base) {
            values.extend((0..=4).map(|step| base.pow(exponent) - 2 + step));
        }
    }
    tidy(values, top)
}

/// The first primes, the last, and some of every magnitude.
pub fn primes(random: &mut Random, top: u64) -> Vec<u64> {
    let mut values: Vec<u64> = (2..100).filter(|&n| is_prime(n)).collect();
    values.extend(prime_at_most(top));
    for _ in 0..SAMPLES {
        values.extend(prime_at_most(random.any_magnitude(top)));
    }
    tidy(values, top)
}

/// What trial division or a sieve misses when it stops just short of the square root.
pub fn prime_squares(random: &mut Random, top: u64) -> Vec<u64> {
    primes(random, top.isqrt()).iter().map(|p| p * p).collect()
}

/// Products of two neighbouring primes, which have no small factor.
pub fn hard_semiprimes(random: &mut Random, top: u64) -> Vec<u64> {
    primes(random, top.isqrt()).iter().filter_map(|&p| Some(p * prime_at_most(p - 1)?)).collect()
}
