use super::{Dota, hits, shares};
use crate::error::Result;
use crate::games::solve::Player;
use crate::games::tables::{Grid, Tabulate};
use crate::primes::Primes;

/// `cell` gets the hits of A and of B. Rows whose B take equally many hits are alike, so most are copies.
fn by_hits<Cell: Copy>(grid: &Grid, cell: fn(u8, u8) -> Cell) -> Vec<Option<Cell>> {
    let columns: Vec<Option<u8>> = grid.columns.starts().map(|a| hits(a).ok()).collect();
    let mut cells = Vec::with_capacity(grid.size());
    let mut row_starts: Vec<(Option<u8>, usize)> = Vec::new();
    for row in grid.rows.starts().map(|b| hits(b).ok()) {
        if let Some(&(_, start)) = row_starts.iter().find(|(earlier, _)| *earlier == row) {
            cells.extend_from_within(start..start + columns.len());
        } else {
            row_starts.push((row, cells.len()));
            cells.extend(columns.iter().map(|column| column.zip(row).map(|(a, b)| cell(a, b))));
        }
    }
    cells
}

impl Tabulate for Dota {
    fn winners(&self, _: &mut Primes, grid: &Grid) -> Result<Vec<Option<Player>>> {
        Ok(by_hits(grid, |a, b| Player::first_if(b <= a)))
    }

    fn details(&self, _: &mut Primes, grid: &Grid) -> Result<Vec<Option<u8>>> {
        Ok(by_hits(grid, |a, b| a + 2 - b))
    }

    fn shares(&self, primes: &mut Primes, grid: &Grid) -> Vec<f64> {
        shares::of_blocks(&mut primes.table, grid)
    }
}
