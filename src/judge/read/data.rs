//! The lines that hold the cases, which must match their count or stand one to a line.

use super::below::Below;
use super::cases::Cases;
use super::context::{Context, skipped};
use super::count::{Count, may_be_row};
use super::header::Header;
use super::kind::{is_code_fence, is_output, is_rule};
use super::line::{Cell, Line};
use super::table::Table;
use crate::error::{Code, Fix, Place, Result, refusal};
use crate::text::number::parse;
use crate::wording::plural;
use serde::{Deserialize, Serialize};

#[derive(Default, Serialize, Deserialize)]
pub struct Data {
    pub cases: Cases,
    /// Under a count, values may have any layout. With none, this is a list of one case a line.
    pub count: Option<Count>,
    /// The count that a list's first line could also be.
    pub rival: Option<(u64, Place)>,
    /// Set for a list whose rows are read by position.
    pub table: Option<Table>,
    /// What stands between the values of a list's rows, if the scanner should take it.
    pub delimiter: Option<u8>,
    /// Whether a rule stands above a list, so that more may follow.
    pub is_ruled: bool,
}

impl Data {
    fn is_complete(&self) -> bool {
        self.count.as_ref().is_some_and(|count| count.cases == self.cases.done)
    }

    /// Whether the line is drawn between or below the rows of a boxed table. Dashes alone could be a lost value.
    fn is_border(&self, line: &Line) -> bool {
        self.is_ruled
            && is_rule(line)
            && (line.has(b'+') || line.has(b'=') || line.has(b'|') && !line.has(b' '))
    }

    /// Takes the line if it is a row of the table, or a part of one.
    pub fn take_row(&mut self, line: &Line, context: &mut Context) -> Result<bool> {
        let has_cells = !line.words.is_empty() && !is_code_fence(line) && !self.is_border(line);
        let is_row = |table: &&mut Table| {
            has_cells && (table.header.is_wide || line.has(table.delimiter))
                || table.rest.is_some()
                || !line.source.is_empty() && table.rest_after(line).is_some()
        };
        let Some(table) = self.table.as_mut().filter(is_row) else { return Ok(false) };
        table.pick(line, context)?.iter().try_for_each(|cell| self.cases.take_cell(line, cell, context))?;
        Ok(true)
    }

    /// Takes any other line that is not blank. Returns false if the data ended before it.
    pub fn read(&mut self, line: &Line, context: &mut Context) -> Result<bool> {
        let (arity, is_complete) = (context.info.arity(), self.is_complete());
        if is_code_fence(line) || self.is_border(line) {
            return Ok(!is_complete && (self.count.is_some() || !is_code_fence(line)));
        }
        if let Some(count) = &mut self.count {
            let is_row = count.rival_width.take() == Some(line.words.len()) && line.is_whole();
            if is_row && (!is_complete || parse(line.words[0]).is_ok()) {
                return Err(may_be_row(line));
            } else if is_complete {
                return Ok(false);
            }
            let is_untouched = self.cases.done == 0 && self.cases.held.is_none() && line.is_whole();
            if is_untouched && let Some(header) = Header::recognise(line, context.info) {
                self.cases.is_reversed = header.is_reversed();
                context.note(line.start.line, skipped(line) + &context.order(header.is_reversed()));
                count.rival_width =
                    Some(line.names().len()).filter(|&n| n > arity && context.count_line.is_none());
                return Ok(true);
            }
        } else if self.table.is_none() && arity == 2 {
            self.delimiter = line.delimiter.filter(|delimiter| b",;".contains(delimiter));
        }
        self.take_values(line, &line.values(arity, |length| length == arity)?, context).map(|()| true)
    }

    /// Takes the values of a line that is no row of a table, and checks how it ends.
    pub fn take_values(&mut self, line: &Line, values: &[Cell], context: &mut Context) -> Result<()> {
        let (arity, number) = (context.info.arity(), line.start.line);
        for (index, cell) in values.iter().enumerate() {
            if let Some(count) = self.count.as_ref().filter(|_| self.is_complete()) {
                // A web table has the output in the next column.
                let gap = if index > 0 { line.gap(values[index - 1], cell) } else { b"" };
                if !gap.iter().any(|glyph| b"\t|".contains(glyph)) || !is_output(line, cell, context.info) {
                    return Err(count.surplus(line, cell));
                }
                context.note(number, "Skipped the output beside the input.".into());
                return Ok(());
            } else if self.count.is_none() && self.cases.held.is_none() && self.cases.last_line == number {
                let words = format!("has too many values: with no count line, each line holds {arity}.");
                return Err(line.blame((Code::BadRow, &words)).at(line.place(cell)));
            }
            self.cases.take_cell(line, cell, context)?;
        }
        match &mut self.count {
            _ if self.cases.held.is_none() || line.end.is_empty() => {}
            Some(count) => count.ends_in_a_case(line, values.len() > arity),
            None => return Err(line.missing(self.cases.field(context.info, 0).name)),
        }
        Ok(())
    }

    /// Ends the data, where it is complete or where the text ends.
    pub fn close(&mut self, context: &mut Context) -> Result<Below> {
        let Cases { done, last_line, is_last_a_total, .. } = self.cases;
        if let Some((_, error)) = self.table.take().and_then(|table| table.unclosed) {
            return Err(error);
        } else if let Some(count) = self.count.as_ref().filter(|count| done < count.cases) {
            return Err(
                count.mismatch(&format!("the input ends after {done}"), Place::start_of(last_line + 1))
            );
        } else if let Some((count, place)) = self.rival.filter(|&(count, _)| count == done - 1) {
            let below = plural(count, "case");
            let error = refusal!(
                Ambiguous,
                "This line could be a case, or a count of the {below} below it. Say which."
            );
            return Err(error.at(place).offering([true, false].map(Fix::CountLine)));
        } else if is_last_a_total {
            let message =
                "This row is the sum of those above it. It is answered; remove it if it is a total.";
            context.note(last_line, message.into());
        }
        Ok(Below::new(self.count.take(), last_line))
    }
}
