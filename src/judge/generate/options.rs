//! What input to write.

/// What an input is for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum InputKind {
    /// Values of every magnitude, and both verdicts often. It has 100 cases by default.
    #[default]
    Random,
    /// Small values, the limits, both sides of each boundary, primes, their squares, pseudoprimes and ties. By
    /// default it has all of these that fit the judge's limit.
    Edge,
    /// Values in the top tenth of the range. By default it has as many cases as the judge sends.
    Max,
}

/// Options for [`Game::generate`](crate::Game::generate). Each takes constant time to set.
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub struct GenerateOptions {
    pub(super) kind: InputKind,
    pub(super) cases: Option<u64>,
    pub(super) seed: u64,
    pub(super) max_value: Option<u64>,
}

impl Default for GenerateOptions {
    fn default() -> Self {
        Self { kind: InputKind::default(), cases: None, seed: 1, max_value: None }
    }
}

impl GenerateOptions {
    /// What the input is for. It is random by default.
    ///
    /// ```
    /// # use prime_games::{GenerateOptions, InputKind};
    /// let options = GenerateOptions::default().kind(InputKind::Edge);
    /// ```
    pub fn kind(self, kind: InputKind) -> Self {
        Self { kind, ..self }
    }

    /// Exactly this many cases, up to [`MOST_CASES`](crate::limits::MOST_CASES). By default the kind decides.
    ///
    /// ```
    /// let options = prime_games::GenerateOptions::default().cases(500);
    /// ```
    pub fn cases(self, cases: u64) -> Self {
        Self { cases: Some(cases), ..self }
    }

    /// Any number. It is 1 by default.
    ///
    /// ```
    /// let options = prime_games::GenerateOptions::default().seed(7);
    /// ```
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// The largest value, from 1. It is the judge's limit by default.
    ///
    /// ```
    /// let for_a_brute_force = prime_games::GenerateOptions::default().max_value(20);
    /// ```
    pub fn max_value(self, max_value: u64) -> Self {
        Self { max_value: Some(max_value), ..self }
    }
}
