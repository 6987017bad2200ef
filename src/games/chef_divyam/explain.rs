use super::{ChefDivyam, INFO, undecided};
use crate::error::Result;
use crate::games::counting::out_of_memory;
use crate::games::explain::{Area, Axis, Blocks, Explain, Explanation, Facts, UNDECIDED};
use crate::games::solve::ByPlayer;
use crate::primes::{Bounds, Primes, SIEVE_CAP, Table};

/// Columns of a table that are worked out together, which bounds the memory of a very wide one.
const STRIP: usize = 4096;

/// Exact inside the sieve's cap. Unlike [`Primes::count_bounds`], the same whatever was asked before.
pub fn stable_bounds(primes: &mut Primes, x: u64) -> Bounds {
    primes.count(x, 0).map_or_else(|| Bounds::tight(x), Bounds::exactly)
}

impl Explain for ChefDivyam {
    fn explain(&self, primes: &mut Primes, case: &[u64], count_limit: u64) -> Result<Explanation> {
        let (x, y) = (case[0], case[1]);
        let mut bounds = stable_bounds(primes, x);
        if bounds.at_most(y).is_none() {
            bounds = primes.count(x, count_limit).map_or(bounds, Bounds::exactly);
        }
        let first_wins = bounds.at_most(y).ok_or_else(|| undecided(x, y, count_limit))?;
        let Bounds { low, high } = bounds;
        let ByPlayer { first, second } = INFO.players;
        let count = if low < high {
            format!("π({x}) lies from {low} to {high}")
        } else {
            format!("π({x}) = {low}")
        };
        let reason = if first_wins {
            format!(
                "{count}, so the number of primes up to X is at most Y = {y}. No other prime \
                 divides X!, so {first} takes the whole board in one move."
            )
        } else {
            format!(
                "{count}, so the number of primes up to X is more than Y = {y}. X! is then a multiple \
                 of the product of the first {} primes, and no move is. Whatever {first} takes, {second} \
                 restores such a multiple, down to 0.",
                y + 1
            )
        };
        Ok(Explanation::new(&INFO, first_wins, reason, Facts::ChefDivyam { prime_count: bounds }))
    }

    fn fill_table(&self, primes: &mut Primes, area: &Area, cells: &mut [u8]) -> Result<()> {
        let (width, ys) = (area.width as usize, area.y..=area.y + (area.height - 1));
        let row_of = |y: u64| y.saturating_sub(area.y).min(area.height) as u32;
        for left in (0..width).step_by(STRIP) {
            // For each column, the rows at which the second player's wins end and the first's begin.
            let mut steps = Vec::with_capacity(STRIP);
            for x in (left..width.min(left + STRIP)).map(|column| area.x + column as u64) {
                let bounds = primes.count_bounds(x, ys.clone(), area.count_limit);
                if x <= area.count_limit && bounds.low < bounds.high && !bounds.settles(&ys) {
                    return Err(out_of_memory(x));
                }
                steps.push([row_of(bounds.low), row_of(bounds.high)]);
            }
            for (cells, row) in cells.chunks_exact_mut(width).zip(0..) {
                for (cell, &[low, high]) in cells[left..].iter_mut().zip(&steps) {
                    *cell = if row >= high {
                        1
                    } else if row < low {
                        0
                    } else {
                        UNDECIDED
                    };
                }
            }
        }
        Ok(())
    }

    fn fill_shares(&self, primes: &mut Primes, Blocks { columns, rows }: &Blocks, shares: &mut [f64]) {
        let cases = u128::from(columns.step) * u128::from(rows.step);
        let ys = rows.first..=rows.last();
        for (column, (first, last)) in columns.spans().enumerate() {
            // Every Y below `low` is lost for all of the column's X, and every Y from `high` up is won.
            let [Bounds { low, .. }, Bounds { high, .. }] =
                [first, last].map(|x| primes.count_bounds(x, ys.clone(), 0));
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
    }
}

/// How many cases with X from `first` to `last` are lost in each row of blocks. The k-th prime loses
/// Y = k − 1 for every X from itself on, so the work is a step for each prime.
fn losses_by_row(table: &mut Table, first: u32, last: u32, rows: &Axis) -> Vec<u64> {
    table.count_through(last);
    let (always_lost, width) = (u64::from(table.count(first)), u64::from(last - first + 1));
    let mut losses: Vec<u64> =
        rows.spans().map(|(top, _)| always_lost.saturating_sub(top).min(rows.step) * width).collect();
    let steps = (always_lost..=rows.last()).zip(table.primes_between(first, last));
    for (y, prime) in steps.filter(|&(y, _)| y >= rows.first) {
        losses[((y - rows.first) / rows.step) as usize] += u64::from(last - prime + 1);
    }
    losses
}
