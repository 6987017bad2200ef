//! Outcome tables: who wins each case of an area.

use super::Game;
use crate::error::{Result, refusal};
use crate::primes::Primes;

pub const MOST_CELLS: u64 = 1 << 24;
pub const UNDECIDED: u8 = 255;

/// Cell (column, row) is the case (x + column, y + row). A game with one value has no y: its cases
/// run on from x, row after row.
pub struct Area {
    pub x: u64,
    pub y: u64,
    pub width: u64,
    pub height: u64,
    /// Whether cells hold the game's own measure instead of 1 for a first-player win.
    pub detail: bool,
}

pub fn outcome_table(game: &dyn Game, primes: &mut Primes, area: &Area) -> Result<Vec<u8>> {
    let Area { x, y, width, height, .. } = *area;
    let size = width.saturating_mul(height);
    if size > MOST_CELLS {
        return Err(refusal!(
            INVALID_VALUE,
            "A table has at most {MOST_CELLS} cells, but this is {width} by {height}."
        ));
    }
    let fields = game.info().fields;
    let spans = if fields.len() == 1 { [(x, size), (1, 1)] } else { [(x, width), (y, height)] };
    for (field, (first, length)) in fields.iter().zip(spans) {
        if first.checked_add(length - 1).is_none() {
            let name = field.name;
            return Err(refusal!(
                INVALID_VALUE,
                "{name} is at most 2^64 - 1, but {length} values from {first} pass that."
            ));
        }
    }
    let mut cells = vec![0; size as usize];
    game.fill_table(primes, area, &mut cells);
    Ok(cells)
}
