//! The lines after the last case, which may be labels but never more data.

use super::context::Context;
use super::count::Count;
use super::damage::{inline_input, is_like_data, is_number};
use super::labels::{MOST_LABELS, ensure_label_fits, note_label};
use super::line::{Cell, Line};
use crate::error::{Result, refusal};
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub struct Below {
    /// `None` under a list, where only its closing fence may stand.
    count: Option<Count>,
    /// The line of the last value.
    last_line: u64,
    lines: u64,
}

impl Below {
    pub fn new(count: Option<Count>, last_line: u64) -> Self {
        Self { count, last_line, lines: 0 }
    }

    pub fn read(&mut self, line: &Line, cells: &[Cell], context: &mut Context) -> Result<()> {
        match (&self.count, cells.first()) {
            (Some(count), Some(first)) => {
                // Straight after the last case, a line that starts with a number is a case with a remark.
                let is_data = self.lines == 0 && is_number(line, first) || is_like_data(line, cells);
                let input = inline_input(line, cells, context.info.arity()).filter(|_| !is_data);
                if is_data || input.is_some() || self.last_line == line.start.line {
                    return Err(count.surplus(line, input.map_or(first, |input| &cells[input.start])));
                }
            }
            (None, _) if self.lines > 0 => {
                let found = line.quote(&line.all());
                return Err(line
                    .blame(refusal!(BadRow, "{found} follows the fence that closed the list. Remove it.")));
            }
            _ => {}
        }
        self.lines += 1;
        // One more for each case leaves room for the expected output.
        ensure_label_fits(
            line,
            self.lines,
            MOST_LABELS + self.count.as_ref().map_or(0, |count| count.cases),
        )?;
        if self.lines == 1 {
            note_label(line, " Any text below it was skipped too.", context);
        }
        Ok(())
    }
}
