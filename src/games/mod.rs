//! The games. Each has a folder that opens with its rules and its solver, and a file for each other
//! job. Reads no text.

pub mod cases;
pub mod counting;
pub mod explain;
pub mod play;
pub mod solve;
#[cfg(test)]
mod tests;
#[cfg(test)]
mod trait_tests;

pub mod chef_divyam;
pub mod dota;
pub mod shakti;

use crate::error::{Result, refusal};
use crate::wording::{joined, quoted};

pub static GAMES: &[&dyn Rulebook] = &[&shakti::Shakti, &dota::Dota, &chef_divyam::ChefDivyam];

pub trait Rulebook: solve::Solve + explain::Explain + play::Play + cases::TestCases + Sync {}

impl<G: solve::Solve + explain::Explain + play::Play + cases::TestCases + Sync> Rulebook for G {}

pub fn find(id: &str) -> Result<&'static dyn Rulebook> {
    GAMES.iter().copied().find(|game| game.info().id == id).ok_or_else(|| {
        refusal!(InvalidValue, "The game must be one of {}, but is {}.", ids(), quoted(id.as_bytes()))
    })
}

pub fn ids() -> String {
    joined(GAMES.iter().map(|game| game.info().id), ", ")
}
