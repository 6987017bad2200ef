//! π(x) within a limit, and the refusals of counts that are not made.

use crate::error::{Error, Result, refusal};
use crate::primes::{Bounds, DEFAULT_COUNT_LIMIT, Primes};
use std::fmt::Arguments;

pub fn prime_count(primes: &mut Primes, x: u64, count_limit: u64) -> Result<u64> {
    let refuse = || uncounted(format_args!("The primes up to x = {x} were not counted"), x, count_limit);
    primes.count(x, count_limit).ok_or_else(refuse)
}

/// Why [`Primes::count`] gave nothing. `outcome` opens the message.
#[cold]
pub fn uncounted(outcome: Arguments, x: u64, count_limit: u64) -> Error {
    if x <= count_limit {
        return out_of_memory(x);
    }
    let wait = if count_limit == DEFAULT_COUNT_LIMIT {
        " Such a count takes seconds or minutes, which prime-games/async spends without blocking."
    } else {
        ""
    };
    refusal!(Undecided, "{outcome}, as that is above countLimit. Raise countLimit to {x} or more.{wait}")
        .within(Bounds::tight(x))
}

#[cold]
pub fn out_of_memory(x: u64) -> Error {
    refusal!(
        OutOfMemory,
        "There is not enough memory to count the primes up to {x}. Free some, and try again."
    )
}

#[cold]
pub fn over_budget(x: u64) -> Error {
    refusal!(
        Undecided,
        "With the count to X = {x}, the close calls need more work than one call does by default. Set \
         countLimit to allow it, or use prime-games/async, which does not block."
    )
    .within(Bounds::tight(x))
}
