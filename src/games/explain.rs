//! Why a case is won, and who wins over an area.

use super::solve::{Info, Player, Solve};
use crate::error::{Result, refusal};
use crate::primes::{Bounds, Primes};
use serde::Serialize;

pub const MOST_CELLS: u64 = 1 << 24;
pub const MOST_BLOCKS: u64 = 1 << 22;
pub const UNDECIDED: u8 = 255;

pub trait Explain: Solve {
    fn explain(&self, primes: &mut Primes, case: &[u64], count_limit: u64) -> Result<Explanation>;

    /// Fills an outcome table, row by row.
    fn fill_table(&self, primes: &mut Primes, area: &Area, cells: &mut [u8]) -> Result<()>;

    /// Fills in the share of each block that the first player wins, row by row, or NaN where that
    /// would take a long count or work for each case.
    fn fill_shares(&self, primes: &mut Primes, blocks: &Blocks, shares: &mut [f64]);
}

#[derive(Serialize)]
pub struct Explanation {
    game: &'static str,
    pub verdict: &'static str,
    winner: Player,
    reason: String,
    #[serde(flatten)]
    facts: Facts,
}

impl Explanation {
    pub fn new(info: &Info, first_wins: bool, reason: String, facts: Facts) -> Self {
        let (verdict, winner) = (info.verdict(first_wins), Player::first_if(first_wins));
        Self { game: info.id, verdict, winner, reason, facts }
    }
}

#[derive(Serialize)]
#[serde(untagged, rename_all_fields = "camelCase")]
pub enum Facts {
    Shakti { grundy: u32, r#move: Option<u64> },
    Dota { hits: Attacks },
    ChefDivyam { prime_count: Bounds },
}

#[derive(Serialize)]
pub struct Attacks {
    pub a: Vec<u64>,
    pub b: Vec<u64>,
}

/// Cell (column, row) is the case (x + column, y + row).
pub struct Area {
    pub x: u64,
    pub y: u64,
    pub width: u64,
    pub height: u64,
    /// Whether cells hold the game's own measure instead of 1 for a first-player win.
    pub detail: bool,
    pub count_limit: u64,
}

/// `length` stretches of `step` values each, from `first` on.
#[derive(Clone, Copy)]
pub struct Axis {
    pub first: u64,
    pub step: u64,
    pub length: u64,
}

impl Axis {
    pub fn last(&self) -> u64 {
        self.first - 1 + self.step * self.length
    }

    /// The first and last value of each stretch.
    pub fn spans(self) -> impl Iterator<Item = (u64, u64)> {
        (0..self.length)
            .map(move |i| self.first + i * self.step)
            .map(move |first| (first, first - 1 + self.step))
    }
}

pub struct Blocks {
    pub columns: Axis,
    pub rows: Axis,
}

impl Blocks {
    /// Refuses too many blocks, or values past 64 bits. A game with one value has no second axis:
    /// its blocks run on, row after row.
    fn checked(mut self, info: &Info, most: u64, noun: &str) -> Result<Self> {
        let (width, height) = (self.columns.length, self.rows.length);
        if width.saturating_mul(height) > most {
            return Err(refusal!(
                InvalidValue,
                "An area has at most {most} {noun}, but this is {width} by {height}."
            ));
        }
        if info.arity() == 1 {
            (self.columns.length, self.rows.length) = (width * height, 1);
        }
        for (field, Axis { first, step, length }) in info.fields.iter().zip([self.columns, self.rows]) {
            let (name, values) = (field.name, u128::from(step) * u128::from(length));
            if values - 1 > u128::from(u64::MAX - first) {
                return Err(refusal!(
                    InvalidValue,
                    "{name} is at most 2^64 - 1, but {length} steps of {step} from {first} pass that."
                ));
            }
        }
        Ok(self)
    }

    fn len(&self) -> usize {
        (self.columns.length * self.rows.length) as usize
    }
}

pub fn outcome_table(game: &dyn Explain, primes: &mut Primes, area: &Area) -> Result<Vec<u8>> {
    let axis = |first, length| Axis { first, step: 1, length };
    let blocks = Blocks { columns: axis(area.x, area.width), rows: axis(area.y, area.height) };
    let mut cells = vec![0; blocks.checked(game.info(), MOST_CELLS, "cells")?.len()];
    game.fill_table(primes, area, &mut cells)?;
    Ok(cells)
}

pub fn win_shares(game: &dyn Explain, primes: &mut Primes, blocks: Blocks) -> Result<Vec<f64>> {
    let blocks = blocks.checked(game.info(), MOST_BLOCKS, "blocks")?;
    let mut shares = vec![0.0; blocks.len()];
    game.fill_shares(primes, &blocks, &mut shares);
    Ok(shares)
}
