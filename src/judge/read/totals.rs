//! Notices a spreadsheet's row of totals, whose label stands in a column that is ignored.

use super::context::Block;
use serde::{Deserialize, Serialize};

#[derive(Default, Serialize, Deserialize)]
pub struct Totals {
    sums: [u128; 2],
    /// Whether each value of the latest row is the sum of two or more above it.
    pub is_last_row: bool,
}

impl Totals {
    pub fn add(&mut self, block: &Block) {
        for (row, above) in block.values.chunks_exact(block.arity).zip(block.before..) {
            self.is_last_row = above >= 2;
            for (sum, &value) in self.sums.iter_mut().zip(row) {
                self.is_last_row &= *sum == value.into();
                *sum += u128::from(value);
            }
        }
    }
}
