//! Exact solvers for three number-theory games from online judges, on values up to 2^64 − 1.
//!
//! ```
//! use prime_games::{Case, Finding, Game, Player, Primes, ReadOptions};
//!
//! let primes = &mut Primes::new();
//! assert_eq!(Case::ChefDivyam { x: 2021, y: 42 }.winner(primes)?, Player::Second);
//!
//! let table = b"hero,boss\n2,4\n27,4\n";
//! let options = ReadOptions::default().columns(["hero", "boss"]);
//! for case in Game::Dota.read_cases(table, &options)? {
//!     println!("{}", case.explain(primes)?);
//! }
//!
//! let report = Game::Dota.check(primes, table, "God Li\nGod Li\n", &options, 10)?;
//! assert_eq!(report.finding, Finding::WrongAnswers);
//! assert_eq!(report.mismatches[0].case, Case::Dota { a: 2, b: 4 });
//! # Ok::<(), prime_games::Error>(())
//! ```
//!
//! | To | Use |
//! |---|---|
//! | Learn who wins a case, and why | [`Case::winner`], [`Case::explain`] |
//! | Play it out | [`Match`] |
//! | Answer many cases | [`Game::outcomes`], [`Game::outcome_table`], [`Game::win_shares`] |
//! | Read or answer a judge's input or a table | [`Game::read_cases`], [`Game::solve`], [`Game::append`] |
//! | Test a solution | [`Game::generate`], [`Game::check`] |
//! | Test and count primes | [`is_prime`], [`prime_pi`], [`prime_count`] |
//! | Limit, watch or cancel a long count | [`Primes`] |
//! | Work without blocking, or on your own threads | [`steps`], [`chunks`] |
//!
//! [`shakti_winner`], [`dota_winner`], [`chef_divyam_winner`] and [`solve`] are the short way in, and give the
//! judge's own words. A value that is not allowed gives an [`Error`], never a panic.
//!
//! Built for WebAssembly, the crate also exports the bindings of the `prime-games` npm package. With
//! `default-features = false` it is the Rust API alone, and adds no export or import to your module.

pub mod chunks;
mod error;
mod games;
mod judge;
pub mod limits;
mod parameter;
mod primes;
mod random;
mod shortcuts;
mod text;
mod vector;
#[cfg(all(target_arch = "wasm32", feature = "bindings"))]
mod wasm;
mod wording;

pub use error::{Error, ErrorKind, Fix, Place};
pub use games::explain::{Explanation, Facts};
pub use games::solve::{ByPlayer, Field, Info, Player, Source};
pub use games::tables::{Area, mean_hits};
pub use games::{Case, Game, Match, Move};
pub use judge::generate::{GenerateOptions, InputKind};
pub use judge::list::ListedCase;
#[cfg(fuzzing)]
#[doc(hidden)]
pub use judge::read::agreement::assert_readers_agree;
pub use judge::read::{Note, ReadOptions};
pub use judge::report::{Finding, Mismatch, Pattern, Report};
pub use judge::solution::Summary;
pub use parameter::Parameter;
pub use primes::{Bounds, Primes, is_prime, prime_count, prime_pi};
pub use shortcuts::{chef_divyam_winner, dota_winner, shakti_winner, solve};
pub use text::chunks::Text;
pub use wording::quoted;

/// Work in short steps, for a caller who must not block.
///
/// A [`Solver`](steps::Solver) or a [`Stream`](steps::Stream) reads a text a little at a time, and sets its
/// [close calls](steps::CloseCalls) aside. [`Primes::route_to`] says what each one's count would take.
/// [`Primes::step_towards`] then walks to it, or the caller evaluates its [`chunks`].
pub mod steps {
    pub use crate::judge::close_calls::CloseCalls;
    pub use crate::judge::solution::Solution;
    pub use crate::judge::solver::Solver;
    pub use crate::judge::stream::Stream;
    pub use crate::primes::{KnownCount, Route, Step};
}

/// Makes tests of the examples in the manual.
#[cfg(doctest)]
#[doc = include_str!("../README.md")]
#[doc = include_str!("../docs/rust.md")]
struct Manual;
