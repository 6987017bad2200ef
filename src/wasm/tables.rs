//! The one set of prime tables that all calls share.

use crate::primes::Primes;
use std::sync::{Mutex, MutexGuard};

/// Never contended: WebAssembly has one thread here, and the lock is a flag.
static PRIMES: Mutex<Primes> = Mutex::new(Primes::new());

/// `work` must not run a user's code, which could call back in: read all arguments first.
pub fn with_primes<T>(work: impl FnOnce(&mut Primes) -> T) -> T {
    work(&mut locked_primes())
}

/// For the fast lanes, where a closure that two of them share would not be inlined.
#[inline(always)]
pub fn locked_primes() -> MutexGuard<'static, Primes> {
    let Ok(primes) = PRIMES.try_lock() else { panic!("the tables are in use") };
    primes
}
