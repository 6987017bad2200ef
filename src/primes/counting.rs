//! π(x) within the caller's limit, and the refusals of counts that are not made.

use super::gourdon::{self, Stopped};
use super::recent::walking_cost;
use super::{Bounds, Primes, Route, Step};
use crate::error::{Error, Fix, Result, refusal};
use crate::limits::{DEFAULT_COUNT_LIMIT, SIEVE_CAP};
use std::fmt;
use std::ops::RangeInclusive;

/// π(x), the number of primes up to any `x`, counted on every core.
///
/// It takes about x^(2/3) steps: under a second at 10^15, and minutes near 2^64. It keeps nothing, and cannot be
/// stopped. [`prime_count`] has a limit, progress and a memory.
///
/// # Panics
///
/// If the count's memory cannot be had, which is about 135 MB at most. [`prime_count`] returns an error for that.
///
/// ```
/// assert_eq!(prime_games::prime_pi(1_000_000_000_000), 37_607_912_018);
/// ```
pub fn prime_pi(x: u64) -> u64 {
    Primes::with_count_limit(x).count(x).unwrap_or_else(|error| panic!("{error}"))
}

/// π(x), the number of primes up to `x`, within the limit of `primes` and on its threads.
///
/// Up to [the sieve's cap](SIEVE_CAP) it sieves what is new, and then takes constant time. Beyond, it costs what
/// [`prime_pi`] does. Counts are remembered, so a value near one takes a short sieve or a look-up.
///
/// # Errors
///
/// [Those of a count](Primes#errors).
///
/// ```
/// let primes = &mut prime_games::Primes::new();
/// assert_eq!(prime_games::prime_count(primes, 10_000_000_000), Ok(455_052_511));
/// ```
pub fn prime_count(primes: &mut Primes, x: u64) -> Result<u64> {
    primes.as_one_call(|primes| primes.count(x))
}

impl Primes {
    pub(crate) fn may_count(&self, x: u64) -> bool {
        x <= SIEVE_CAP || x <= self.count_limit.unwrap_or(DEFAULT_COUNT_LIMIT)
    }

    pub(crate) fn count(&mut self, x: u64) -> Result<u64> {
        if x <= SIEVE_CAP {
            self.table.try_count_through(x as u32).map_err(|_| out_of_memory(x))?;
            return Ok(self.table.count(x as u32).into());
        }
        if !self.may_count(x) {
            return Err(above_limit(x, format_args!("The primes up to x = {x} were not counted")));
        }
        self.count_beyond_sieve(x).map_err(|stopped| match stopped {
            Stopped::Cancelled => refusal!(Cancelled, "The count of the primes up to {x} was cancelled."),
            Stopped::OutOfMemory => out_of_memory(x),
        })
    }

    fn count_in_sieve(&mut self, x: u64) -> u64 {
        self.table.count_through(x as u32);
        self.table.count(x as u32).into()
    }

    fn count_beyond_sieve(&mut self, x: u64) -> std::result::Result<u64, Stopped> {
        loop {
            match self.recent.step(x, &mut self.table)? {
                Step::Known { count } => return Ok(count),
                Step::Sieved { cost, reached } => {
                    self.progress.expect(cost + walking_cost(reached.x, x).unwrap_or(0.0));
                    if self.progress.advance(cost).is_break() {
                        return Err(Stopped::Cancelled);
                    }
                }
                Step::TooFar => {
                    let cost = gourdon::cost(x);
                    self.progress.expect(cost);
                    let mut done = 0.0;
                    let count = gourdon::count(x, &mut self.table, self.threads, &mut |share| {
                        self.progress.advance(cost * (share - std::mem::replace(&mut done, share)))
                    })?;
                    self.recent.remember(x, count);
                }
            }
        }
    }

    /// Says that this call will count to each of the rising `xs`, so that its progress covers them all.
    pub(crate) fn expect_counts(&mut self, xs: &[u64]) {
        if self.progress.is_heard() {
            let cost = self.plan(xs).map(Route::cost).sum();
            self.progress.expect(cost);
        }
    }

    /// The cheapest bounds on π(x) that place it against every y in `ys`. They fail to only for a close call
    /// above the count limit.
    #[inline]
    pub(crate) fn count_bounds(&mut self, x: u64, ys: RangeInclusive<u64>) -> Result<Bounds> {
        if x < self.table.counted().into() {
            return Ok(Bounds::exactly(self.table.count(x as u32).into()));
        }
        self.bounds_beyond_table(x, ys)
    }

    #[inline(never)]
    fn bounds_beyond_table(&mut self, x: u64, ys: RangeInclusive<u64>) -> Result<Bounds> {
        let bounds = Bounds::against(x, &ys);
        if bounds.settles(&ys) || !self.may_count(x) {
            Ok(bounds)
        } else {
            self.count(x).map(Bounds::exactly)
        }
    }

    /// As [`Self::count_bounds`], with no count beyond the sieve.
    pub(crate) fn quick_bounds(&mut self, x: u64, ys: &RangeInclusive<u64>) -> Bounds {
        if x >= self.table.counted().into() {
            let bounds = Bounds::against(x, ys);
            if bounds.settles(ys) || x > SIEVE_CAP {
                return bounds;
            }
        }
        Bounds::exactly(self.count_in_sieve(x))
    }

    /// Exact within the sieve's cap. Unlike the cheapest bounds, these are the same whatever was asked before.
    pub(crate) fn stable_bounds(&mut self, x: u64) -> Bounds {
        if x <= SIEVE_CAP { Bounds::exactly(self.count_in_sieve(x)) } else { Bounds::tight(x) }
    }
}

#[cold]
pub fn out_of_memory(x: u64) -> Error {
    refusal!(
        OutOfMemory,
        "There is not enough memory to count the primes up to {x}. Free some, and try again."
    )
}

/// `outcome` opens the message.
#[cold]
pub fn above_limit(x: u64, outcome: fmt::Arguments) -> Error {
    refusal!(Undecided, "{outcome}, as that is above the count limit.")
        .within(Bounds::tight(x))
        .offering([Fix::CountLimit(x)])
}
