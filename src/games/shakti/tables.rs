use super::explain::grundy;
use super::{Shakti, is_won};
use crate::error::Result;
use crate::games::solve::Player;
use crate::games::tables::{Grid, Tabulate};
use crate::primes::Primes;

impl Tabulate for Shakti {
    fn winners(&self, _: &mut Primes, grid: &Grid) -> Result<Vec<Option<Player>>> {
        Ok(grid.columns.starts().map(|n| Some(Player::first_if(is_won(n)))).collect())
    }

    fn details(&self, _: &mut Primes, grid: &Grid) -> Result<Vec<Option<u8>>> {
        Ok(grid.columns.starts().map(|n| Some(grundy(n) as u8)).collect())
    }

    fn shares(&self, _: &mut Primes, Grid { columns, .. }: &Grid) -> Vec<f64> {
        let evens = |(first, last): (u64, u64)| last / 2 - (first - 1) / 2;
        columns.spans().map(|span| evens(span) as f64 / columns.step as f64).collect()
    }
}
