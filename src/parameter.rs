//! Whole numbers that a caller gives.

use crate::error::{Error, Result};
use crate::text::lines::LONGEST_PIECE;
use crate::text::number::{Fault, parse_lone};
use crate::wording::{not_allowed, quoted};
use std::ops::RangeInclusive;

/// A named whole number and its range, for a program that takes values from people.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Parameter<'a> {
    /// What to call it. It opens the message of each refusal.
    pub name: &'a str,
    /// The values that it may have.
    pub range: RangeInclusive<u64>,
}

impl<'a> Parameter<'a> {
    /// A text of this many bytes or more is no number, so a caller need keep no more of one.
    pub const LONGEST_TEXT: usize = LONGEST_PIECE;

    /// Constant time.
    ///
    /// ```
    /// let seed = prime_games::Parameter::new("The seed", 0..=u64::MAX);
    /// assert_eq!(seed.parse("7"), Ok(7));
    /// ```
    pub const fn new(name: &'a str, range: RangeInclusive<u64>) -> Self {
        Self { name, range }
    }

    /// Reads a value as people type it. The time is linear in the text.
    ///
    /// # Errors
    ///
    /// [`InvalidValue`](crate::ErrorKind::InvalidValue), unless the text has one reading, which is in the range.
    ///
    /// ```
    /// let x = prime_games::Parameter::new("x", 1..=u64::MAX);
    /// assert_eq!(x.parse("1,000,003"), Ok(1_000_003));
    /// assert_eq!(x.parse("2^64-59"), Ok(u64::MAX - 58));
    /// assert!(x.parse("1.000").is_err());
    /// ```
    pub fn parse(&self, text: &str) -> Result<u64> {
        let parsed = if text.len() < LONGEST_PIECE { parse_lone(text) } else { Err(Fault::NotANumber) };
        match parsed {
            Ok(value) if self.range.contains(&value) => Ok(value),
            Ok(_) => Err(self.refuse(&quoted(text.as_bytes()))),
            Err(fault) => {
                Err(fault.refusal(&self.name, text.as_bytes(), *self.range.start(), *self.range.end()))
            }
        }
    }

    /// Gives back a value that is in the range. Constant time.
    ///
    /// # Errors
    ///
    /// [`InvalidValue`](crate::ErrorKind::InvalidValue) for any other.
    ///
    /// ```
    /// let threads = prime_games::Parameter::new("threads", 1..=8);
    /// assert!(threads.check(8).is_ok() && threads.check(9).is_err());
    /// ```
    pub fn check(&self, value: u64) -> Result<u64> {
        if self.range.contains(&value) { Ok(value) } else { Err(self.refuse(&value.to_string())) }
    }

    /// The error for a value that has no `u64`, such as a fraction. `found` is shown as it is. Constant time.
    ///
    /// ```
    /// let error = prime_games::Parameter::new("threads", 1..=8).refuse("1.5");
    /// assert_eq!(error.to_string(), "threads must be a whole number from 1 to 8, but is 1.5.");
    /// ```
    #[cold]
    pub fn refuse(&self, found: &str) -> Error {
        not_allowed(&self.name, *self.range.start(), *self.range.end(), format_args!("is {found}"))
    }
}
