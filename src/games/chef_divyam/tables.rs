use super::ChefDivyam;
use crate::error::Result;
use crate::games::solve::Player;
use crate::games::tables::{Axis, Grid, Tabulate};
use crate::limits::SIEVE_CAP;
use crate::primes::{Bounds, Primes, Table};

/// Columns of a table that are worked out together, which bounds the memory of a very wide one.
const STRIP: usize = 4096;

/// The rows of one column at which the second player's wins end, and the first's begin.
#[derive(Clone, Copy)]
struct Step {
    losses_end: u32,
    wins_begin: u32,
}

impl Step {
    fn winner(self, row: u32) -> Option<Player> {
        if row >= self.wins_begin {
            Some(Player::First)
        } else if row < self.losses_end {
            Some(Player::Second)
        } else {
            None
        }
    }
}

impl Tabulate for ChefDivyam {
    fn winners(&self, primes: &mut Primes, grid: &Grid) -> Result<Vec<Option<Player>>> {
        let Grid { columns, rows } = *grid;
        let width = columns.length as usize;
        let row_of = |y: u64| y.saturating_sub(rows.first).min(rows.length) as u32;
        let mut cells = vec![None; grid.size()];
        for left in (0..width).step_by(STRIP) {
            let mut steps = Vec::with_capacity(STRIP);
            for column in left..width.min(left + STRIP) {
                let bounds = primes.count_bounds(columns.first + column as u64, rows.first..=rows.last())?;
                steps.push(Step { losses_end: row_of(bounds.low), wins_begin: row_of(bounds.high) });
            }
            for (cells, row) in cells.chunks_exact_mut(width).zip(0..) {
                for (cell, step) in cells[left..].iter_mut().zip(&steps) {
                    *cell = step.winner(row);
                }
            }
        }
        Ok(cells)
    }

    fn shares(&self, primes: &mut Primes, grid: &Grid) -> Vec<f64> {
        let Grid { columns, rows } = *grid;
        let cases = u128::from(columns.step) * u128::from(rows.step);
        let ys = rows.first..=rows.last();
        let mut shares = vec![0.0; grid.size()];
        for (column, (first, last)) in columns.spans().enumerate() {
            // Every Y below `low` is lost for all of the column's X, and every Y from `high` up is won.
            let low = primes.quick_bounds(first, &ys).low;
            let high = primes.quick_bounds(last, &ys).high;
            let is_crossed = !Bounds { low, high }.settles(&ys) && last <= SIEVE_CAP;
            let losses =
                is_crossed.then(|| losses_by_row(&mut primes.table, first as u32, last as u32, rows));
            let column = shares[column..].iter_mut().step_by(columns.length as usize);
            for (row, (share, (top, bottom))) in column.zip(rows.spans()).enumerate() {
                *share = match &losses {
                    _ if top >= high => 1.0,
                    _ if bottom < low => 0.0,
                    Some(losses) => (cases - u128::from(losses[row])) as f64 / cases as f64,
                    None => f64::NAN,
                };
            }
        }
        shares
    }
}

/// How many cases with X from `first` to `last` are lost in each row of blocks. The k-th prime loses
/// Y = k − 1 for every X from itself on, so the work is a step for each prime.
fn losses_by_row(table: &mut Table, first: u32, last: u32, rows: Axis) -> Vec<u64> {
    table.count_through(last);
    let always_lost = u64::from(table.count(first));
    let width = u64::from(last - first + 1);
    let mut losses: Vec<u64> =
        rows.spans().map(|(top, _)| always_lost.saturating_sub(top).min(rows.step) * width).collect();
    let steps = (always_lost..=rows.last()).zip(table.primes_between(first, last));
    for (y, prime) in steps.filter(|&(y, _)| y >= rows.first) {
        losses[((y - rows.first) / rows.step) as usize] += u64::from(last - prime + 1);
    }
    losses
}
