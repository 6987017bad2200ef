//! The lines above the data, and what its first line says about the rest: a count, or a list.

use super::context::Context;
use super::count::Count;
use super::damage::inline_input;
use super::data::{Data, Layout};
use super::header::Header;
use super::labels::{Labels, MOST_LABELS, ensure_label_fits, note_label};
use super::line::{Cell, Line};
use super::totals::Totals;
use crate::error::{Error, Fix, Place, Result, refusal};
use crate::games::solve::Info;
use crate::wording::plural;
use serde::{Deserialize, Serialize};

/// Labels that get a note each.
const NOTED_LABELS: u64 = 20;

#[derive(Default, Serialize, Deserialize)]
pub struct Above {
    lines: u64,
    labels: Labels,
}

impl Above {
    /// Returns the data if this line starts it.
    pub fn read(
        &mut self,
        line: &Line,
        cells: &mut Vec<Cell>,
        open_commas: Option<Cell>,
        context: &mut Context,
    ) -> Result<Option<Data>> {
        let numbers = cells.iter().filter(|cell| line.number(cell).is_ok()).count();
        let is_row = match line.is_whole() {
            true => {
                numbers > 0
                    && context.count_line != Some(true)
                    && self.header().is_some_and(|h| h.delimits(line))
            }
            false => self.wide_header(context).is_some(),
        };
        if is_row {
            self.labels.settle(None)?;
            let mut data = Data::new(Layout::List { rival: None }, self.header());
            data.cases.totals = self.wide_header(context).map(|_| Totals::default());
            data.table = self.labels.header.take();
            data.read(line, cells, None, context)?;
            return Ok(Some(data));
        }
        let layout = if numbers > 0 && (numbers == cells.len() || !line.is_whole()) {
            self.layout_of(line, cells, open_commas, context)?
        } else if let Some(input) = inline_input(line, cells, context.info.arity())
            && context.count_line != Some(false)
        {
            context.note(line.start.line, "Skipped the words beside the input.".into());
            *cells = cells[input].to_vec();
            Layout::Counted(Count::read(line, &cells[0], context)?)
        } else {
            return self.read_label(line, cells, context).map(|()| None);
        };
        let count = layout.count();
        self.labels.settle(count)?;
        let mut data = Data::new(layout, self.header());
        data.check_count(line, &cells[0], context)?;
        data.take_line(line, &cells[usize::from(count.is_some())..], context)?;
        Ok(Some(data))
    }

    fn header(&self) -> Option<&Header> {
        self.labels.header.as_ref()
    }

    /// A header with other columns, under which a row may be of any length.
    pub fn wide_header(&self, context: &Context) -> Option<&Header> {
        self.header().filter(|header| header.has_other_columns() && context.count_line != Some(true))
    }

    fn read_label(&mut self, line: &Line, cells: &[Cell], context: &mut Context) -> Result<()> {
        self.lines += 1;
        ensure_label_fits(line, self.lines, MOST_LABELS)?;
        self.labels.read(line, cells, context.info);
        match self.lines {
            ..NOTED_LABELS => note_label(line, self.header().map_or("", Header::remark), context),
            NOTED_LABELS => note_label(line, " Later labels get no note.", context),
            _ => {}
        }
        Ok(())
    }

    /// Decides what a first line of numbers is, and leaves `cells` split accordingly.
    fn layout_of(
        &self,
        line: &Line,
        cells: &mut Vec<Cell>,
        open_commas: Option<Cell>,
        context: &Context,
    ) -> Result<Layout> {
        let (arity, told) = (context.info.arity(), context.count_line);
        if let Some(open) = open_commas {
            line.settle_commas(&open, cells, &|length| length == 1 || length == arity && told != Some(true))?;
        }
        line.refuse_decimal_comma(cells, arity)?;
        let is_one_case = cells.len() == arity && (arity > 1 || self.labels.has_header_just_above());
        // Under a header, "2," is a row with an empty cell and not a count.
        let is_short_row = self.labels.is_table && cells.len() < arity && line.delimiter().is_some();
        if !told.unwrap_or(!is_one_case && !is_short_row) {
            let may_be_count = is_one_case && told.is_none() && (arity == 1 || line.has(b','));
            let count =
                may_be_count.then(|| line.number(&(cells[0].start..cells[arity - 1].end)).ok()).flatten();
            return Ok(Layout::List { rival: count.map(|count| (count, line.place(&cells[0]))) });
        }
        let mut count = Count::read(line, &cells[0], context)?;
        if told.is_none() && line.is_whole() {
            let is_in_column = arity == 1 && self.labels.has_header_just_above();
            refuse_thousands_spaces(line, cells, arity, is_in_column)?;
            count.rival_width = self.labels.rival_width(line, cells, arity)?;
        }
        Ok(Layout::Counted(count))
    }

    /// The error for a text that ends here.
    pub fn without_data(&mut self, info: &Info) -> Error {
        let arity = plural(info.arity() as u64, "value");
        self.labels.settle(None).err().unwrap_or_else(|| {
            refusal!(NoCases, "The input has no cases. Give a count, and then that many cases of {arity}.")
                .at(Place::start_of(1))
        })
    }
}

/// Refuses a count and its values that would be one case if spaces marked thousands, where something
/// speaks for that: a column's header, a narrow space, or a second kind of gap, as in "1 509, 4".
fn refuse_thousands_spaces(line: &Line, cells: &[Cell], arity: usize, is_in_column: bool) -> Result<()> {
    let marks = cells.array_windows().filter(|[before, after]| {
        let digits = line.text(after).iter().take_while(|glyph| glyph.is_ascii_digit()).count();
        before.len() <= 3 && line.gap(before, after) == b" " && digits == 3
    });
    let gap = |[before, after]: &[Cell; 2]| line.written(&(before.end..after.start));
    let gaps: Vec<&[u8]> = cells.array_windows().map(gap).collect();
    let is_likely = is_in_column || gaps.iter().any(|gap| *gap != gaps[0] || *gap == "\u{202f}".as_bytes());
    if cells.len() <= arity || cells.len() - marks.count() > arity || !is_likely {
        return Ok(());
    }
    let found = line.quote(&line.all());
    let error = refusal!(
        Ambiguous,
        "The spaces in {found} could mark thousands, or part a count from its values. Write each value as plain digits."
    );
    Err(line.blame(error).offering([Fix::CountLine(true)]))
}
