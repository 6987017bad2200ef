//! Values such as `2,000`, which is two thousand, or two from a spreadsheet that shows three decimals.

use crate::error::{Error, Result, refusal};
use crate::judge::read::line::{Cell, Line};

/// A spreadsheet writes all of a column alike, so one value of another form shows that commas mark thousands.
#[derive(Default)]
pub struct ThreeDecimals {
    values: u64,
    /// The refusal of the first.
    doubt: Option<Error>,
}

impl ThreeDecimals {
    pub fn see(&mut self, line: &Line, cell: Cell) {
        let Some((whole, [b',', places @ ..])) = cell.split_last_chunk::<4>() else { return };
        // Tabs say nothing of the decimal mark. Elsewhere, only decimals that make a whole number are in doubt.
        let is_in_doubt = line.has(b'\t') || places == b"000";
        if !is_in_doubt || whole.len() > 3 {
            return;
        }
        self.values += 1;
        self.doubt.get_or_insert_with(|| {
            let cause = "could have a thousands mark or three decimals, as could every value";
            refusal!(Ambiguous, "{} {cause}. Write plain digits.", line.quote(cell)).at(line.place(cell))
        });
    }

    /// Refuses a text whose `values` are all of this form.
    pub fn finish(&self, values: u64) -> Result<()> {
        match &self.doubt {
            Some(doubt) if self.values == values => Err(doubt.clone()),
            _ => Ok(()),
        }
    }
}
