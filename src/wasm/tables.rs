//! The one set of prime tables that all calls share.

use super::thrown::{Outcome, Thrown};
use crate::{Error, Primes};
use std::sync::{Mutex, MutexGuard};

/// Never contended: WebAssembly has one thread here, and the lock is a flag.
static PRIMES: Mutex<Primes> = Mutex::new(Primes::new());

/// For work that no count limit bears on. It must not run a user's code, which could call back in: read all
/// arguments first.
pub fn with_primes<T>(work: impl FnOnce(&mut Primes) -> T) -> T {
    work(&mut locked_primes(None))
}

/// As [`with_primes`], under a call's `countLimit`.
pub fn counting<T>(
    count_limit: Option<u64>,
    work: impl FnOnce(&mut Primes) -> Result<T, Error>,
) -> Outcome<T> {
    let result = work(&mut locked_primes(count_limit));
    result.map_err(|error| Thrown::under_limit(&error, count_limit))
}

/// For the fast lanes, where a closure that two of them share would not be inlined.
#[inline(always)]
pub fn locked_primes(count_limit: Option<u64>) -> MutexGuard<'static, Primes> {
    let Ok(mut primes) = PRIMES.try_lock() else { panic!("the tables are in use") };
    primes.set_count_limit(count_limit);
    primes
}
