//! The lines that hold the cases, which must match their count or stand one to a line.

use super::below::Below;
use super::cases::Cases;
use super::context::Context;
use super::count::{Count, may_be_row};
use super::damage::is_output;
use super::header::Header;
use super::labels::note_label;
use super::line::{Cell, Line};
use crate::error::{Fix, Place, Result, refusal};
use crate::wording::plural;
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub struct Data {
    pub layout: Layout,
    pub cases: Cases,
    /// The header of a list whose rows are read by position.
    pub table: Option<Header>,
    /// What stands between the values of a list's rows, if the scanner should take it.
    pub delimiter: Option<u8>,
}

#[derive(Serialize, Deserialize)]
pub enum Layout {
    /// A count, and then values in any layout.
    Counted(Count),
    /// One case a line. `rival` is set where the first line could also be read as a count.
    List { rival: Option<(u64, Place)> },
}

impl Layout {
    pub fn count(&self) -> Option<u64> {
        match self {
            Self::Counted(count) => Some(count.cases),
            Self::List { .. } => None,
        }
    }
}

impl Data {
    pub fn new(layout: Layout, header: Option<&Header>) -> Self {
        let mut cases = Cases::default();
        cases.is_reversed = header.is_some_and(Header::is_reversed);
        Self { layout, cases, table: None, delimiter: None }
    }

    /// Holds a count, if there is one, to the limits.
    pub fn check_count(&mut self, line: &Line, cell: &Cell, context: &mut Context) -> Result<()> {
        let (Some(count), limit) = (self.layout.count(), context.info.judge_cases) else { return Ok(()) };
        self.ensure_room_for(count, line, cell, context)?;
        self.cases.last_line = line.start.line;
        if count > limit {
            context
                .note(line.start.line, format!("The count {count} is above the judge's limit of {limit}."));
        }
        Ok(())
    }

    fn ensure_room_for(&self, cases: u64, line: &Line, cell: &Cell, context: &Context) -> Result<()> {
        let most = context.most_cases;
        if cases <= most {
            return Ok(());
        }
        let error = refusal!(
            TooManyCases,
            "{cases} cases are more than the {most} that can be held at once. If that is right, split the input or \
             solve it as a stream."
        );
        Err(error.at(line.place(cell)))
    }

    fn is_complete(&self) -> bool {
        self.layout.count() == Some(self.cases.done)
    }

    pub fn ends_before(&self, line: &Line) -> bool {
        self.is_complete() || self.layout.count().is_none() && line.is_code_fence()
    }

    pub fn read(
        &mut self,
        line: &Line,
        cells: &mut Vec<Cell>,
        open_commas: Option<Cell>,
        context: &mut Context,
    ) -> Result<()> {
        let (arity, is_list) = (context.info.arity(), self.layout.count().is_none());
        if line.is_code_fence() {
            return Ok(());
        }
        if let Layout::Counted(count) = &mut self.layout {
            if count.rival_width.take() == Some(cells.len()) && line.is_whole() {
                return Err(may_be_row(line));
            }
            let is_untouched = self.cases.done == 0 && self.cases.held.is_none() && line.is_whole();
            if is_untouched && let Some(header) = Header::recognise(line, cells, context.info) {
                note_label(line, header.remark(), context);
                self.cases.is_reversed = header.is_reversed();
                count.rival_width = Some(line.names(cells).len())
                    .filter(|&names| names > arity && context.count_line.is_none());
                return Ok(());
            }
        }
        let is_row =
            |header: &&mut Header| header.delimits(line) || !line.is_whole() || header.has_other_columns();
        if let Some(header) = self.table.as_mut().filter(is_row) {
            *cells = header.pick(line, context.info)?;
        } else if let Some(open) = open_commas {
            line.settle_commas(&open, cells, &|length| length == arity)?;
        }
        line.refuse_decimal_comma(cells, arity)?;
        if is_list && arity == 2 {
            let delimiter = self.table.as_ref().map_or_else(|| line.delimiter(), |header| header.delimiter);
            self.delimiter = delimiter.filter(|delimiter| self.table.is_some() || b",;".contains(delimiter));
        }
        self.take_line(line, cells, context)
    }

    /// Takes the cells that hold values, and checks how the line ends.
    pub fn take_line(&mut self, line: &Line, cells: &[Cell], context: &mut Context) -> Result<()> {
        let arity = context.info.arity();
        for (index, cell) in cells.iter().enumerate() {
            match &self.layout {
                Layout::Counted(count) if self.is_complete() => {
                    if !is_output(line, cells, index, context.info) {
                        return Err(count.surplus(line, cell));
                    }
                    context.note(line.start.line, "Skipped the output beside the input.".into());
                    return Ok(());
                }
                Layout::List { .. }
                    if self.cases.held.is_none() && self.cases.last_line == line.start.line =>
                {
                    let (found, arity) = (line.quote(cell), plural(arity as u64, "value"));
                    let error = refusal!(
                        BadRow,
                        "{found} is one too many: with no count line, each line must hold {arity}."
                    );
                    return Err(error.at(line.place(cell)));
                }
                _ => {}
            }
            let value = self.cases.read(line, cell, context)?;
            self.ensure_room_for(self.cases.done + 1, line, cell, context)?;
            self.cases.take_value(value, line.start.line, context)?;
        }
        match &mut self.layout {
            _ if self.cases.held.is_none() || !line.is_last => {}
            Layout::Counted(count) => {
                count.ragged.get_or_insert((line.start.line, cells.len() > arity || !line.is_whole()));
            }
            Layout::List { .. } => return Err(line.missing(self.cases.field(context.info, 0).name)),
        }
        Ok(())
    }

    /// Ends the data, where it is complete or where the text ends.
    pub fn close(&self, context: &mut Context) -> Result<Below> {
        let Cases { done, last_line, .. } = self.cases;
        if self.cases.totals.as_ref().is_some_and(|totals| totals.is_last_row) {
            let message =
                "This row is the sum of those above it. It is answered; remove it if it is a total.";
            context.note(last_line, message.into());
        }
        match &self.layout {
            Layout::Counted(count) if done < count.cases => {
                Err(count.mismatch(&format!("the input ends after {done}"), Place::start_of(last_line + 1)))
            }
            Layout::Counted(count) => Ok(Below::new(Some(count.clone()), last_line)),
            &Layout::List { rival: Some((count, place)) } if count == done - 1 => {
                let below = plural(count, "case");
                let error = refusal!(
                    Ambiguous,
                    "This line could be a case, or a count of the {below} below it. Say which."
                );
                Err(error.at(place).offering([true, false].map(Fix::CountLine)))
            }
            Layout::List { .. } => Ok(Below::new(None, last_line)),
        }
    }
}
