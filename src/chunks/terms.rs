//! What chunks give, with the checks that keep a slip from becoming a wrong count.

use super::parameters_of;
use crate::Error;
use crate::error::refusal;
use crate::primes::gourdon::{self, Parameters};
use crate::primes::memory::with_room;
use crate::primes::out_of_memory;

/// The sums of one chunk, or of several in a row. They know which count and which chunks they belong to.
#[derive(Clone, Debug, PartialEq)]
pub struct Terms {
    pub(super) x: u64,
    pub(super) terms: gourdon::Terms,
}

/// Each step is one to one, so a change to any one word shows. Another version may cut the terms at another y.
fn checksum(parameters: Parameters, words: &[u64]) -> u64 {
    let mix = |sum: u64, word: u64| (sum ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(29);
    let version = env!("CARGO_PKG_VERSION").bytes().map(u64::from);
    words.iter().copied().chain(version).fold(parameters.y, mix)
}

fn not_terms() -> Error {
    refusal!(
        InvalidValue,
        "These words are not the terms of a count. Pass them as to_words gave them, in this version of the crate."
    )
}

impl Terms {
    /// Adds the terms of the chunks that come right after these. It takes microseconds.
    ///
    /// # Errors
    ///
    /// If `next` is of another count or does not come next, or for lack of memory. Nothing is then changed.
    ///
    /// ```
    /// use prime_games::chunks::{Plan, Tables};
    ///
    /// let tables = Tables::new(Plan::new(1 << 30)?)?;
    /// let mut terms = tables.evaluate(0)?;
    /// assert!(terms.append(&tables.evaluate(2)?).is_err());
    /// assert!(terms.append(&tables.evaluate(1)?).is_ok());
    /// # Ok::<(), prime_games::Error>(())
    /// ```
    pub fn append(&mut self, next: &Self) -> Result<(), Error> {
        next.check_count(self.x)?;
        if next.terms.start != self.terms.end {
            return Err(refusal!(
                InvalidValue,
                "These terms do not come next in the count to {}. Append each chunk once, in the order of their indices.",
                self.x
            ));
        }
        self.terms.append(&next.terms).map_err(|_| out_of_memory(self.x))
    }

    /// π(x), from the terms of all the chunks. It takes microseconds.
    ///
    /// # Errors
    ///
    /// If these are the terms of another count, or if a chunk is missing.
    ///
    /// ```
    /// use prime_games::chunks::{Plan, Tables};
    ///
    /// let x = 1_000_000_000;
    /// let tables = Tables::new(Plan::new(x)?)?;
    /// let mut terms = tables.evaluate(0)?;
    /// assert!(terms.finish(x).is_err());
    /// for index in 1..tables.plan().chunks() {
    ///     terms.append(&tables.evaluate(index)?)?;
    /// }
    /// assert_eq!(terms.finish(x)?, 50_847_534);
    /// # Ok::<(), prime_games::Error>(())
    /// ```
    pub fn finish(&self, x: u64) -> Result<u64, Error> {
        self.check_count(x)?;
        if self.terms.start != 0 || self.terms.end != gourdon::length(Parameters::new(x)) {
            return Err(refusal!(
                InvalidValue,
                "Some chunks of the count to {x} are missing. Append them all, from the first to the last."
            ));
        }
        gourdon::formula(x, &self.terms).ok_or_else(not_terms)
    }

    /// The terms as plain words, to send to another thread or process. There are at most 20,000.
    ///
    /// # Errors
    ///
    /// For lack of memory.
    ///
    /// ```
    /// use prime_games::chunks::{Plan, Tables, Terms};
    ///
    /// let terms = Tables::new(Plan::new(1 << 30)?)?.evaluate(0)?;
    /// assert_eq!(Terms::from_words(&terms.to_words()?)?, terms);
    /// # Ok::<(), prime_games::Error>(())
    /// ```
    pub fn to_words(&self) -> Result<Vec<u64>, Error> {
        let mut words = with_room(self.terms.words().count() + 2).map_err(|_| out_of_memory(self.x))?;
        words.push(self.x);
        words.extend(self.terms.words());
        words.push(checksum(Parameters::new(self.x), &words));
        Ok(words)
    }

    /// The reverse of [`Self::to_words`]. It takes a step for each word.
    ///
    /// # Errors
    ///
    /// If the words fail their checksum, as when they were cut, changed or made by another version of the
    /// crate, or for lack of memory.
    ///
    /// ```
    /// assert!(prime_games::chunks::Terms::from_words(&[1, 2, 3]).is_err());
    /// ```
    pub fn from_words(words: &[u64]) -> Result<Self, Error> {
        let Some((&sum, checked @ &[x, ref rest @ ..])) = words.split_last() else { return Err(not_terms()) };
        if !parameters_of(x).is_ok_and(|parameters| checksum(parameters, checked) == sum) {
            return Err(not_terms());
        }
        let terms = gourdon::Terms::from_words(rest).map_err(|_| out_of_memory(x))?;
        Ok(Self { x, terms: terms.ok_or_else(not_terms)? })
    }

    fn check_count(&self, x: u64) -> Result<(), Error> {
        if self.x == x {
            return Ok(());
        }
        Err(refusal!(
            InvalidValue,
            "These terms are of the count to {}, not to {x}. Keep the terms of each count apart.",
            self.x
        ))
    }
}
