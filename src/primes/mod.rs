//! Primality, counting and factoring. Knows no game and no batch.

mod allowance;
mod block;
mod bounds;
mod counting;
mod demand;
pub mod factor;
pub mod gourdon;
pub mod memory;
mod modular;
mod primality;
mod progress;
pub mod pseudoprimes;
mod recent;
mod route;
mod sieve;
mod table;
#[cfg(test)]
mod tests;
mod wheel;

pub use allowance::Allowance;
pub use bounds::Bounds;
pub use counting::{above_limit, out_of_memory, prime_count, prime_pi};
pub use primality::is_prime;
pub use route::{KnownCount, Route, Step};
pub use table::{CAP, Table};

use crate::error::Result;
use demand::Demand;
use progress::Progress;
use recent::Recent;
use std::fmt;
use std::num::NonZeroUsize;
use std::ops::ControlFlow;

/// The primes from `start` upwards, by testing each number.
pub fn primes_from(start: u64) -> impl Iterator<Item = u64> {
    (start..=u64::MAX).filter(|&n| is_prime(n))
}

/// The largest prime that is at most `n`.
pub fn prime_at_most(n: u64) -> Option<u64> {
    (2..=n).rev().find(|&n| is_prime(n))
}

/// Prime tables that grow as calls need them, and the rules for counting beyond them.
///
/// A new value is empty and costs nothing. Reusing one makes later calls faster, and never changes an answer.
/// It holds about 20 MB at most. A long count takes more while it runs: about 135 MB near 2^64.
///
/// # Close calls
///
/// Proved bounds on π(X) decide nearly every `chef-divyam` case. One whose Y lies between them is a *close call*,
/// and needs the exact count.
///
/// # Errors
///
/// A call that needs π(x) beyond [the sieve's cap](crate::limits::SIEVE_CAP) may end in one of these. The tables
/// stay usable after each.
///
/// | Kind | When |
/// |---|---|
/// | [`Undecided`](crate::ErrorKind::Undecided) | x is above [the count limit](Self::with_count_limit), or [the default budget](Self::new) is spent |
/// | [`Cancelled`](crate::ErrorKind::Cancelled) | The [progress function](Self::on_progress) said `Break` |
/// | [`OutOfMemory`](crate::ErrorKind::OutOfMemory) | The count's tables could not be had |
#[derive(Default)]
pub struct Primes {
    pub(crate) table: Table,
    pub(crate) demand: Demand,
    recent: Recent,
    count_limit: Option<u64>,
    /// `None` is every core.
    threads: Option<NonZeroUsize>,
    pub(crate) progress: Progress,
}

impl fmt::Debug for Primes {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Primes")
            .field("sieved", &self.table.sieved())
            .field("count_limit", &self.count_limit)
            .field("threads", &self.threads)
            .finish_non_exhaustive()
    }
}

impl Primes {
    /// Empty tables, which count on every core, up to [the default limit](crate::limits::DEFAULT_COUNT_LIMIT).
    ///
    /// One call or stream then has a budget of about ten counts to there, so that a small input cannot take
    /// minutes. Values near each other count once. What is remembered makes no difference, so an answer depends on
    /// the arguments alone. With any limit of the caller's own, even the same number, there is no budget.
    ///
    /// ```
    /// let primes = &mut prime_games::Primes::new();
    /// assert_eq!(prime_games::prime_count(primes, 100), Ok(25));
    /// ```
    pub const fn new() -> Self {
        Self::limited(None)
    }

    /// Empty tables, with which primes are counted up to `count_limit`, however long that takes.
    ///
    /// A count above the limit is refused, even one that is remembered. With 0, nothing is counted beyond
    /// [the sieve's cap](crate::limits::SIEVE_CAP).
    ///
    /// ```
    /// use prime_games::{ErrorKind, Primes, prime_count};
    ///
    /// let primes = &mut Primes::with_count_limit(1_000_000_000);
    /// assert_eq!(prime_count(primes, 1_000_000_000), Ok(50_847_534));
    /// assert_eq!(prime_count(primes, 1_000_000_001).unwrap_err().kind(), ErrorKind::Undecided);
    /// ```
    pub const fn with_count_limit(count_limit: u64) -> Self {
        Self::limited(Some(count_limit))
    }

    const fn limited(count_limit: Option<u64>) -> Self {
        Self {
            table: Table::new(),
            demand: Demand::new(),
            recent: Recent::new(),
            count_limit,
            threads: None,
            progress: Progress::unheard(),
        }
    }

    /// Changes [the count limit](Self::with_count_limit), and keeps the tables. `None` is the default of
    /// [`new`](Self::new). Constant time.
    ///
    /// ```
    /// use prime_games::{Fix, Primes, prime_count};
    ///
    /// let primes = &mut Primes::with_count_limit(0);
    /// let error = prime_count(primes, 1_000_000_000).unwrap_err();
    /// if let [Fix::CountLimit(enough)] = error.fixes() {
    ///     primes.set_count_limit(Some(*enough));
    /// }
    /// assert_eq!(prime_count(primes, 1_000_000_000), Ok(50_847_534));
    /// ```
    #[inline]
    pub fn set_count_limit(&mut self, count_limit: Option<u64>) {
        self.count_limit = count_limit;
    }

    /// The most threads that work on a count, the calling one among them. By default, and with 0, it is one a core.
    ///
    /// Threads share the count's tables, and end with it. A short count starts none. If one cannot start, the
    /// others do its work. In WebAssembly there is only the calling thread.
    ///
    /// ```
    /// use prime_games::{Primes, prime_count};
    ///
    /// let primes = &mut Primes::new().threads(2);
    /// assert_eq!(prime_count(primes, 10u64.pow(12)), Ok(37_607_912_018));
    /// ```
    #[must_use]
    pub fn threads(mut self, threads: usize) -> Self {
        self.threads = NonZeroUsize::new(threads);
        self
    }

    /// Tells `listener` the share of each call's counting that is done, on the calling thread.
    ///
    /// - Within one call the share never falls, and it is 1 at the end.
    /// - It follows cost, so the time left is about `elapsed × (1 − share) / share`.
    /// - [`Game::solve`](crate::Game::solve) knows only of the close calls that it has read. Where they lie more than a
    ///   million cases apart, the share is near 1 before the later ones are counted.
    /// - A call that could count, but needs no long count, tells only the 1.
    /// - `Break` ends the call with [`Cancelled`](crate::ErrorKind::Cancelled), within a tenth of a second once the
    ///   count's tables are built. At 1 there is nothing left to stop.
    ///
    /// ```
    /// use prime_games::{ErrorKind, Primes, prime_count};
    /// use std::ops::ControlFlow;
    ///
    /// let primes = &mut Primes::new().on_progress(|share| {
    ///     if share < 0.01 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    /// });
    /// assert_eq!(prime_count(primes, 10u64.pow(14)).unwrap_err().kind(), ErrorKind::Cancelled);
    /// assert_eq!(prime_count(primes, 100), Ok(25));
    /// ```
    #[must_use]
    pub fn on_progress(
        mut self,
        listener: impl FnMut(f64) -> ControlFlow<()> + Send + Sync + 'static,
    ) -> Self {
        self.progress = Progress::heard_by(Box::new(listener));
        self
    }

    /// Runs the whole of a public call, whose progress goes from 0 to 1.
    pub(crate) fn as_one_call<T>(&mut self, work: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        let result = work(self);
        self.progress.end(result.is_ok());
        result
    }
}
