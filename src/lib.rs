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
//! Built for WebAssembly, the crate also exports the larger API of the `prime-games` npm package.

// Much of the crate is reached only from the bindings, so dead code is looked for in that build.
#![cfg_attr(not(target_arch = "wasm32"), allow(dead_code))]

mod error;
mod games;
mod judge;
mod lanes;
mod primes;
mod random;
mod saved;
#[cfg(target_arch = "wasm32")]
mod wasm;

pub use error::Error;
#[cfg(fuzzing)]
#[doc(hidden)]
pub use judge::read::agreement::assert_readers_agree;
pub use primes::Primes;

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
    games::winner(&games::shakti::Shakti, &mut Primes::new(), &[n])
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
    games::winner(&games::dota::Dota, &mut Primes::new(), &[a, b])
}

/// The judge's verdict for `chef-divyam`: the first player wins exactly when π(x) ≤ y.
///
/// Proven bounds settle most cases at once. The rest take an exact count, which `primes` remembers.
///
/// # Errors
///
/// `invalid-value` if a value is 0, and `undecided` for a close call with `x` above 10^15.
///
/// ```
/// let primes = &mut prime_games::Primes::new();
/// assert_eq!(prime_games::chef_divyam_winner(primes, 1_000_000, 78_498), Ok("Chef"));
/// assert_eq!(prime_games::chef_divyam_winner(primes, 1_000_000, 78_497), Ok("Divyam"));
/// ```
pub fn chef_divyam_winner(primes: &mut Primes, x: u64, y: u64) -> Result<&'static str, Error> {
    games::winner(&games::chef_divyam::ChefDivyam, primes, &[x, y])
}

/// Answers a whole judge input for `"shakti"`, `"dota"` or `"chef-divyam"`, one verdict a line.
///
/// # Errors
///
/// An unknown game, more than 20 million cases, or text that has no single sensible reading.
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
    let game = games::find(game)?;
    let reader = &mut judge::read::Reader::for_whole_text(None);
    let (first_wins, _) = judge::solve::winners(game, primes, reader, &input, true)?;
    let mut output = Vec::with_capacity(judge::solve::output_length(game.info(), &first_wins));
    judge::solve::write_verdicts(game.info(), &first_wins, &mut |text| output.extend_from_slice(text));
    Ok(String::from_utf8(output).expect("verdicts are text"))
}
