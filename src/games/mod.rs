//! The games. Each has a folder that opens with its rules and its solver, and a file for each other
//! job. Reads no text.

mod case;
pub mod cases;
pub mod explain;
mod game;
mod matches;
pub mod play;
pub mod solve;
pub mod tables;
#[cfg(test)]
mod tests;
#[cfg(test)]
mod trait_tests;

mod chef_divyam;
mod dota;
mod shakti;

pub use case::Case;
pub use game::Game;
pub use matches::{Match, Move};

/// All that a game does. A program that only asks who wins links none of this but [`solve::Solve`].
pub trait Rulebook:
    solve::Solve + explain::Explain + tables::Tabulate + play::Play + cases::TestCases + Sync
{
}

impl Rulebook for shakti::Shakti {}
impl Rulebook for dota::Dota {}
impl Rulebook for chef_divyam::ChefDivyam {}
