//! Who wins over an area of cases.

use super::Game;
use super::solve::{Info, Player};
use crate::error::{Result, refusal};
use crate::limits::{MOST_BLOCKS, MOST_CELLS};
use crate::parameter::Parameter;
use crate::primes::Primes;

pub use super::dota::mean_hits;

/// Each gives its cells row by row. `None` and NaN stand where a cell is not decided.
pub trait Tabulate {
    fn winners(&self, primes: &mut Primes, grid: &Grid) -> Result<Vec<Option<Player>>>;

    /// The game's own measure of each case, or else 1 where the first player wins and 0 where the second does.
    fn details(&self, primes: &mut Primes, grid: &Grid) -> Result<Vec<Option<u8>>> {
        let detail = |winner: Option<Player>| winner.map(|winner| u8::from(winner == Player::First));
        Ok(self.winners(primes, grid)?.into_iter().map(detail).collect())
    }

    /// The share of each block that the first player wins. It makes no long count, and does no work for each case.
    fn shares(&self, primes: &mut Primes, grid: &Grid) -> Vec<f64>;
}

/// A rectangle of cases, in which cell (column, row) is the case (x + column, y + row).
///
/// A game with one value ignores `y`, and its cell is the case x + row × width + column.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Area {
    /// The first value of the first cell, from 1.
    pub x: u64,
    /// The second value of the first cell, from 1.
    pub y: u64,
    /// The number of columns, from 1.
    pub width: u64,
    /// The number of rows, from 1.
    pub height: u64,
}

/// `length` stretches of `step` values each, from `first` on.
#[derive(Clone, Copy)]
pub struct Axis {
    pub first: u64,
    pub step: u64,
    pub length: u64,
}

impl Axis {
    /// `name` is what to call its values.
    pub fn checked(self, name: &str) -> Result<Self> {
        let Self { first, step, length } = self;
        Parameter::new(name, 1..=u64::MAX).check(first)?;
        Parameter::new("A step", 1..=u64::MAX).check(step)?;
        if u128::from(first - 1) + u128::from(step) * u128::from(length) > u128::from(u64::MAX) {
            return Err(refusal!(
                InvalidValue,
                "{name} is at most 2^64 - 1, but {length} steps of {step} from {first} pass that."
            ));
        }
        Ok(self)
    }

    pub fn last(self) -> u64 {
        self.first - 1 + self.step * self.length
    }

    /// The first value of each stretch.
    pub fn starts(self) -> impl Iterator<Item = u64> {
        (0..self.length as usize).map(move |index| self.first + index as u64 * self.step)
    }

    /// The first and last value of each stretch.
    pub fn spans(self) -> impl Iterator<Item = (u64, u64)> {
        self.starts().map(move |first| (first, first - 1 + self.step))
    }
}

/// An area whose values are all from 1 to 2^64 − 1.
pub struct Grid {
    pub columns: Axis,
    pub rows: Axis,
}

impl Grid {
    fn of_cells(info: &Info, area: Area) -> Result<Self> {
        ensure_size(area, MOST_CELLS, "cells")?;
        Self::new(info, area, 1, 1)
    }

    /// A game with one value has no second axis: its columns run on, row after row.
    fn new(info: &Info, Area { x, y, width, height }: Area, step_x: u64, step_y: u64) -> Result<Self> {
        let across = |length| Axis { first: x, step: step_x, length }.checked(info.fields[0].name);
        Ok(match info.fields.get(1) {
            None => Self { columns: across(width * height)?, rows: Axis { first: 1, step: 1, length: 1 } },
            Some(field) => Self {
                columns: across(width)?,
                rows: Axis { first: y, step: step_y, length: height }.checked(field.name)?,
            },
        })
    }

    pub fn size(&self) -> usize {
        (self.columns.length * self.rows.length) as usize
    }
}

fn ensure_size(Area { width, height, .. }: Area, most: u64, noun: &str) -> Result<()> {
    if (1..=most).contains(&width.saturating_mul(height)) {
        return Ok(());
    }
    Err(refusal!(InvalidValue, "An area has from 1 to {most} {noun}, but this is {width} by {height}."))
}

impl Game {
    /// The winner of each case in an area, row by row. A close call above the count limit is `None`.
    ///
    /// Number theory is done once for each row and column, never for each cell.
    ///
    /// # Errors
    ///
    /// [`InvalidValue`](crate::ErrorKind::InvalidValue) for no cells, more than [`MOST_CELLS`], or a value outside
    /// 1 to 2^64 − 1. A count may also be [cancelled, or lack memory](Primes#errors).
    ///
    /// ```
    /// use prime_games::{Area, Game, Player, Primes};
    ///
    /// let area = Area { x: 2, y: 1, width: 2, height: 1 };
    /// let winners = Game::ChefDivyam.outcome_table(&mut Primes::new(), area)?;
    /// assert_eq!(winners, [Some(Player::First), Some(Player::Second)]);
    /// # Ok::<(), prime_games::Error>(())
    /// ```
    pub fn outcome_table(self, primes: &mut Primes, area: Area) -> Result<Vec<Option<Player>>> {
        let grid = Grid::of_cells(self.info(), area)?;
        primes.as_one_call(|primes| self.rulebook().winners(primes, &grid))
    }

    /// As [`outcome_table`](Self::outcome_table), at the same cost, with the game's own measure of each case.
    ///
    /// | Game | A cell holds |
    /// |---|---|
    /// | `shakti` | The Grundy value |
    /// | `dota` | hits(A) − hits(B) + 2 |
    /// | `chef-divyam` | 1 if the first player wins, and else 0 |
    ///
    /// # Errors
    ///
    /// Those of [`outcome_table`](Self::outcome_table).
    ///
    /// ```
    /// use prime_games::{Area, Game, Primes};
    ///
    /// let area = Area { x: 5, y: 1, width: 2, height: 2 };
    /// assert_eq!(Game::Shakti.detail_table(&mut Primes::new(), area)?, [0, 1, 0, 3].map(Some));
    /// # Ok::<(), prime_games::Error>(())
    /// ```
    pub fn detail_table(self, primes: &mut Primes, area: Area) -> Result<Vec<Option<u8>>> {
        let grid = Grid::of_cells(self.info(), area)?;
        primes.as_one_call(|primes| self.rulebook().details(primes, &grid))
    }

    /// The exact share that the first player wins of each block of cases, row by row.
    ///
    /// Each cell of the area stands for a block that is `step_x` values wide and `step_y` high. A game with one
    /// value ignores `step_y`.
    ///
    /// It costs at most one sieve to [its cap](crate::limits::SIEVE_CAP). Beyond the cap, a block that would take a count, or work
    /// for each of more than 8,192 values, is NaN.
    ///
    /// # Errors
    ///
    /// [`InvalidValue`](crate::ErrorKind::InvalidValue) for no blocks, more than [`MOST_BLOCKS`], a step of 0, or a
    /// value outside 1 to 2^64 − 1.
    ///
    /// ```
    /// use prime_games::{Area, Game, Primes};
    ///
    /// let area = Area { x: 1, y: 1, width: 2, height: 1 };
    /// assert_eq!(Game::ChefDivyam.win_shares(&mut Primes::new(), area, 4, 2)?, [0.75, 0.0]);
    /// # Ok::<(), prime_games::Error>(())
    /// ```
    pub fn win_shares(self, primes: &mut Primes, area: Area, step_x: u64, step_y: u64) -> Result<Vec<f64>> {
        ensure_size(area, MOST_BLOCKS, "blocks")?;
        Ok(self.rulebook().shares(primes, &Grid::new(self.info(), area, step_x, step_y)?))
    }
}
