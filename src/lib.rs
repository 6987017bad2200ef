//! Exact solvers for three number-theory games from online judges, on values up to 2^64 − 1.
//!
//! ```
//! use prime_games::{Primes, chef_divyam_winner, dota_winner, shakti_winner};
//!
//! assert_eq!(shakti_winner(212)?, "Thankyou Shaktiman");
//! assert_eq!(dota_winner(2, 4)?, "Master Qiu");
//! assert_eq!(chef_divyam_winner(&mut Primes::new(), 2021, 42)?, "Divyam");
//! # Ok::<(), prime_games::Error>(())
//! ```
//!
//! [`is_prime`] and [`prime_count`] are the number theory underneath, and [`solve`] answers judge input.
//!
//! Built for WebAssembly, the crate also exports the larger API of the `prime-games` npm package. With
//! `default-features = false` it is the Rust API alone, and adds no export or import to your module.

#![cfg_attr(
    not(all(target_arch = "wasm32", feature = "all-bindings")),
    allow(dead_code, reason = "only the bindings call some code, so only a build with all of them can tell")
)]

pub mod chunks;
mod error;
mod games;
mod judge;
mod primes;
mod random;
mod text;
mod vector;
#[cfg(all(target_arch = "wasm32", feature = "bindings"))]
mod wasm;
mod wording;

#[cfg(fuzzing)]
#[doc(hidden)]
pub use judge::read::agreement::assert_readers_agree;
pub use primes::{KnownCount, Primes, Route, Step, is_prime};

use games::solve::winner;
use judge::write::{output_length, write_verdicts};
use primes::{Allowance, DEFAULT_COUNT_LIMIT};

/// Why a value or an input was refused. It displays as a message that says what is allowed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(error::Error);

impl Error {
    /// A stable name for the cause, such as `"invalid-value"` or `"undecided"`.
    pub fn code(&self) -> &str {
        self.0.code()
    }

    /// The line and column at fault, counted from 1, when the error is in judge text.
    pub fn line_and_column(&self) -> Option<(u64, u64)> {
        self.0.0.place.map(|place| (place.line, place.column))
    }

    /// The least and the most that π(x) is proved to be, when its count was refused as `"undecided"`.
    pub fn bounds(&self) -> Option<(u64, u64)> {
        self.0.0.bounds.map(|bounds| (bounds.low, bounds.high))
    }
}

impl std::fmt::Display for Error {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        self.0.fmt(f)
    }
}

impl std::error::Error for Error {}

/// The judge's verdict for `shakti`: the first player wins exactly when `n` is even.
///
/// # Errors
///
/// `invalid-value` if `n` is 0.
///
/// ```
/// assert_eq!(prime_games::shakti_winner(7), Ok("Sorry Shaktiman"));
/// assert_eq!(prime_games::shakti_winner(0).unwrap_err().code(), "invalid-value");
/// ```
pub fn shakti_winner(n: u64) -> Result<&'static str, Error> {
    winner(&games::shakti::Shakti, &mut Primes::new(), &[n], 0).map_err(Error)
}

/// The judge's verdict for `dota`, from a few primality tests.
///
/// # Errors
///
/// `invalid-value` if a value is 0.
///
/// ```
/// assert_eq!(prime_games::dota_winner(4, u64::MAX - 58), Ok("God Li"));
/// ```
pub fn dota_winner(a: u64, b: u64) -> Result<&'static str, Error> {
    winner(&games::dota::Dota, &mut Primes::new(), &[a, b], 0).map_err(Error)
}

/// The judge's verdict for `chef-divyam`: the first player wins exactly when π(x) ≤ y.
///
/// Proven bounds settle most cases at once. The rest take an exact count, which `primes` remembers.
///
/// # Errors
///
/// `invalid-value` if a value is 0, and `undecided` for a close call with `x` above 10^15, or above
/// the limit given to [`Primes::with_count_limit`].
///
/// ```
/// let primes = &mut prime_games::Primes::new();
/// assert_eq!(prime_games::chef_divyam_winner(primes, 1_000_000, 78_498), Ok("Chef"));
/// assert_eq!(prime_games::chef_divyam_winner(primes, 1_000_000, 78_497), Ok("Divyam"));
/// ```
pub fn chef_divyam_winner(primes: &mut Primes, x: u64, y: u64) -> Result<&'static str, Error> {
    let count_limit = primes.count_limit.unwrap_or(DEFAULT_COUNT_LIMIT);
    winner(&games::chef_divyam::ChefDivyam, primes, &[x, y], count_limit).map_err(Error)
}

/// π(x), the number of primes up to `x`. It takes half a second at 10^15, and minutes near 2^64.
///
/// # Errors
///
/// `undecided` if `x` is above 10^15, or above the limit given to [`Primes::with_count_limit`].
///
/// ```
/// let primes = &mut prime_games::Primes::new();
/// assert_eq!(prime_games::prime_count(primes, 10_000_000_000), Ok(455_052_511));
/// ```
pub fn prime_count(primes: &mut Primes, x: u64) -> Result<u64, Error> {
    let count_limit = primes.count_limit.unwrap_or(DEFAULT_COUNT_LIMIT);
    games::counting::prime_count(primes, x, count_limit).map_err(Error)
}

/// Answers a whole judge input for `"shakti"`, `"dota"` or `"chef-divyam"`, one verdict a line.
///
/// # Errors
///
/// An unknown game, more than 20 million cases, text that has no single sensible reading, or close calls
/// that need more counting than [`Primes::with_count_limit`] describes.
///
/// ```
/// let primes = &mut prime_games::Primes::new();
/// assert_eq!(prime_games::solve(primes, "dota", b"2\n2 4\n4 4\n")?, "Master Qiu\nGod Li\n");
///
/// let error = prime_games::solve(primes, "dota", b"1\n2 x\n").unwrap_err();
/// assert_eq!(error.line_and_column(), Some((2, 3)));
/// # Ok::<(), prime_games::Error>(())
/// ```
pub fn solve(primes: &mut Primes, game: &str, input: &[u8]) -> Result<String, Error> {
    let game = games::find(game).map_err(Error)?;
    let mut solver = judge::solve::Solver {
        game,
        allowance: &mut Allowance::new(primes.count_limit),
        primes,
        demand: &mut judge::sieving::Demand::new(),
    };
    let first_wins = solver.solve(&input, &judge::read::ReadOptions::default()).map_err(Error)?.first_wins;
    let mut output = Vec::with_capacity(output_length(game.info(), &first_wins));
    write_verdicts(game.info(), &first_wins, &mut |text| output.extend_from_slice(text));
    Ok(String::from_utf8(output).expect("verdicts are text"))
}
