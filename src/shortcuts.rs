//! The short way in: plain values to the judge's own words.

use crate::steps::Solver;
use crate::{Case, Error, Game, Primes, ReadOptions};

/// The judge's verdict for `shakti`: the first player wins exactly when `n` is even. Constant time.
///
/// # Errors
///
/// [`InvalidValue`](crate::ErrorKind::InvalidValue) if `n` is 0.
///
/// ```
/// assert_eq!(prime_games::shakti_winner(7), Ok("Sorry Shaktiman"));
/// ```
pub fn shakti_winner(n: u64) -> Result<&'static str, Error> {
    Ok(Game::Shakti.verdict(Case::Shakti { n }.winner(&mut Primes::new())?))
}

/// The judge's verdict for `dota`, from a few primality tests.
///
/// # Errors
///
/// [`InvalidValue`](crate::ErrorKind::InvalidValue) if a value is 0.
///
/// ```
/// assert_eq!(prime_games::dota_winner(4, u64::MAX - 58), Ok("God Li"));
/// ```
pub fn dota_winner(a: u64, b: u64) -> Result<&'static str, Error> {
    Ok(Game::Dota.verdict(Case::Dota { a, b }.winner(&mut Primes::new())?))
}

/// The judge's verdict for `chef-divyam`: the first player wins exactly when π(x) ≤ y.
///
/// Proven bounds settle most cases at once. The rest take an exact count, which `primes` remembers.
///
/// # Errors
///
/// Those of [`Case::winner`].
///
/// ```
/// let primes = &mut prime_games::Primes::new();
/// assert_eq!(prime_games::chef_divyam_winner(primes, 1_000_000, 78_498), Ok("Chef"));
/// assert_eq!(prime_games::chef_divyam_winner(primes, 1_000_000, 78_497), Ok("Divyam"));
/// ```
pub fn chef_divyam_winner(primes: &mut Primes, x: u64, y: u64) -> Result<&'static str, Error> {
    Ok(Game::ChefDivyam.verdict(Case::ChefDivyam { x, y }.winner(primes)?))
}

/// Answers a whole judge input for the game with this id, one verdict a line.
///
/// The time is linear in the text, plus the counts of any close calls.
///
/// # Errors
///
/// [`InvalidValue`](crate::ErrorKind::InvalidValue) for an unknown game, [those of a text](ReadOptions#errors), and
/// [those of a count](Primes#errors).
///
/// ```
/// let primes = &mut prime_games::Primes::new();
/// assert_eq!(prime_games::solve(primes, "dota", b"2\n2 4\n4 4\n")?, "Master Qiu\nGod Li\n");
/// # Ok::<(), prime_games::Error>(())
/// ```
pub fn solve(primes: &mut Primes, game: &str, input: &[u8]) -> Result<String, Error> {
    let solution = Solver::new(game.parse()?, input, &ReadOptions::default())?.finish(primes)?;
    let mut output = Vec::with_capacity(solution.output_length());
    solution.write_to(&mut output)?;
    Ok(String::from_utf8(output).expect("verdicts are text"))
}
