//! The reader that takes any line: labels, then a count or a list, then labels again.

use super::cases::Cases;
use super::glyphs::CONTROL;
use super::header::Header;
use super::labels::{Preamble, inline_input, is_like_data};
use super::line::{Cell, Line};
use super::{LONGEST_PIECE, Output};
use crate::error::{Error, Place, Plural, Result, refusal};
use crate::games::Info;
use crate::saved::saved_fields;

/// The most label lines above the data. Below it there may be one more for each case, which leaves
/// room for the expected output.
const MOST_LABELS: u64 = 1000;

/// Labels above the data that get a note each.
const NOTED_LABELS: u64 = 20;

#[derive(Default)]
pub struct Tolerant {
    count_line: Option<bool>,
    most_cases: u64,
    preamble: Preamble,
    labels_above: u64,
    labels_below: u64,
    /// `None` until the data starts.
    pub cases: Option<Cases>,
    /// The header of a table whose rows are read by position.
    table: Option<Header>,
    /// Set where a list's first line could also be read as this count.
    rival_count: Option<(u64, Place)>,
    /// What stands between the values of a list's rows, if the fast path should take it.
    pub delimiter: Option<u8>,
}

saved_fields!(Tolerant: count_line, most_cases, preamble, labels_above, labels_below, cases, table, rival_count, delimiter);

impl Tolerant {
    pub fn new(count_line: Option<bool>, most_cases: u64) -> Self {
        Self { count_line, most_cases, ..Self::default() }
    }

    /// The cases, while clean text needs nothing else from this reader.
    pub fn plain_cases(&mut self) -> Option<&mut Cases> {
        let is_plain = self.labels_below == 0 && !self.table.as_ref().is_some_and(Header::has_other_columns);
        self.cases.as_mut().filter(|cases| is_plain && cases.suits_fast_path())
    }

    /// `cells` is scratch space.
    pub fn read(
        &mut self,
        line: &Line,
        cells: &mut Vec<Cell>,
        info: &Info,
        output: &mut Output,
    ) -> Result<()> {
        if let Some(at) = line.glyphs.ascii.iter().position(|&glyph| glyph == CONTROL) {
            let error = refusal!(
                NOT_TEXT,
                "Found a control character, so this is not plain text. Save it as text or CSV."
            );
            return Err(error.at(line.place(&(at..at))));
        }
        let open_commas = line.split(false, cells);
        let is_fence = line.is_code_fence();
        if cells.is_empty() && !is_fence {
            return Ok(());
        }
        let arity = info.arity();
        let Some(cases) = &mut self.cases else {
            return self.read_above(line, cells, open_commas, info, output);
        };
        if cases.is_complete() || self.labels_below > 0 || is_fence && cases.count.is_none() {
            return self.read_below(line, cells, arity, output);
        }
        if is_fence {
            return Ok(());
        }
        if cases.is_untouched()
            && let Some(header) = Header::recognise(line, cells, info)
        {
            cases.order = header.order();
            output.skipped(line, order_remark(Some(&header)));
            return Ok(());
        }
        let table = self.table.as_ref().filter(|header| header.has_other_columns() || header.delimits(line));
        if let Some(header) = table {
            *cells = header.pick(line, info)?;
        } else if let Some(open) = open_commas {
            line.settle_commas(&open, cells, &|length| length == arity)?;
        }
        if cases.count.is_none() && arity == 2 && self.table.is_none() {
            self.delimiter = line.delimiter().filter(|delimiter| b",;".contains(delimiter));
        }
        cells.iter().try_for_each(|cell| cases.take_cell(line, cell, info, output))
    }

    /// A line above the data, or its first line.
    fn read_above(
        &mut self,
        line: &Line,
        cells: &mut Vec<Cell>,
        open_commas: Option<Cell>,
        info: &Info,
        output: &mut Output,
    ) -> Result<()> {
        let numbers = cells.iter().filter(|cell| line.number(cell).is_ok()).count();
        let may_be_row = numbers > 0 && self.count_line != Some(true);
        self.table = self.preamble.header.clone().filter(|header| may_be_row && header.delimits(line));

        let has_count = if let Some(header) = &self.table {
            *cells = header.pick(line, info)?;
            self.delimiter = header.delimiter;
            false
        } else if numbers > 0 && (numbers == cells.len() || !line.is_whole) {
            self.starts_with_count(line, cells, open_commas, info.arity())?
        } else if let Some(input) =
            inline_input(line, cells, info.arity()).filter(|_| self.count_line != Some(false))
        {
            output.note(line.start.line, format_args!("Skipped the words beside the input."));
            *cells = cells[input].to_vec();
            true
        } else {
            self.labels_above += 1;
            ensure_label_fits(line, self.labels_above, MOST_LABELS)?;
            self.preamble.read_label(line, cells, info);
            if self.labels_above <= NOTED_LABELS {
                output.skipped(
                    line,
                    if self.labels_above == NOTED_LABELS {
                        " Later labels get no note."
                    } else {
                        order_remark(self.preamble.header.as_ref())
                    },
                );
            }
            return Ok(());
        };
        self.start_data(line, cells, has_count, info, output)
    }

    /// Decides what a first line of numbers is, and leaves `cells` split accordingly.
    fn starts_with_count(
        &mut self,
        line: &Line,
        cells: &mut Vec<Cell>,
        open_commas: Option<Cell>,
        arity: usize,
    ) -> Result<bool> {
        if let Some(open) = open_commas {
            let may_be_case = self.count_line != Some(true);
            line.settle_commas(&open, cells, &|length| length == 1 || length == arity && may_be_case)?;
        }
        let heads_one_column = self.preamble.has_header_just_above();
        let is_one_case = cells.len() == arity && (arity > 1 || heads_one_column);
        // Under a header, "2," is a row with an empty cell and not a count.
        let is_short_row = self.preamble.is_table && cells.len() < arity && line.delimiter().is_some();
        if is_one_case && self.count_line.is_none() {
            let as_one_number = line.number(&(cells[0].start..cells[arity - 1].end)).ok();
            let is_spaced = arity > 1 && !line.has(b',');
            self.rival_count =
                as_one_number.filter(|_| !is_spaced).map(|count| (count, line.place(&cells[0])));
        }
        Ok(self.count_line.unwrap_or(!is_one_case && !is_short_row))
    }

    fn start_data(
        &mut self,
        line: &Line,
        cells: &[Cell],
        has_count: bool,
        info: &Info,
        output: &mut Output,
    ) -> Result<()> {
        let order = self.preamble.header.as_ref().map_or_else(|| (0..info.arity()).collect(), Header::order);
        let count = if has_count { Some(line.value(&cells[0], &"The count", 0)?) } else { None };
        self.preamble.settle(count)?;
        let is_guess = self.count_line.is_none();
        let cases = self.cases.insert(Cases::new(count, line.start.line, is_guess, self.most_cases, order));
        if let Some(count) = count {
            cases.ensure_room_for(count, &|| line.place(&cells[0]))?;
            let limit = info.judge_cases;
            if count > limit {
                output.note(
                    line.start.line,
                    format_args!("The count {count} is above the judge's limit of {limit}."),
                );
            }
        }
        cells[usize::from(has_count)..].iter().try_for_each(|cell| cases.take_cell(line, cell, info, output))
    }

    /// A line after the last case, or the fence that closes a list.
    fn read_below(&mut self, line: &Line, cells: &[Cell], arity: usize, output: &mut Output) -> Result<()> {
        let cases = self.cases.as_ref().expect("the data has started");
        if cases.count.is_none() && self.labels_below > 0 {
            let found = line.quote(&line.all());
            return Err(
                line.blame(refusal!(BAD_ROW, "{found} follows the fence that closed the list. Remove it."))
            );
        }
        // Straight after the last case, a line that starts with a number is a case with a remark.
        let is_remarked =
            self.labels_below == 0 && line.number(&cells.first().cloned().unwrap_or_default()).is_ok();
        let more_data = if is_remarked || is_like_data(line, cells) {
            Some(0..0)
        } else {
            inline_input(line, cells, arity)
        };
        if let Some(data) = more_data {
            return Err(cases.surplus(line, &cells[data.start]));
        }
        if cases.last_line == line.start.line {
            return Err(cases.surplus(line, &cells[0]));
        }
        self.labels_below += 1;
        ensure_label_fits(line, self.labels_below, MOST_LABELS + cases.done)?;
        if self.labels_below == 1 {
            output.skipped(line, " Any text below it was skipped too.");
        }
        Ok(())
    }

    /// The checks that need the whole text.
    pub fn finish(&mut self, info: &Info) -> Result<()> {
        let Some(cases) = &self.cases else {
            self.preamble.settle(None)?;
            return Err(no_cases(info));
        };
        cases.finish()?;
        match self.rival_count {
            Some((count, place)) if count == cases.done - 1 => {
                let error = refusal!(
                    AMBIGUOUS,
                    "This line could be a case, or a count of the {} below it. Say which with countLine: true or \
                     countLine: false.",
                    Plural(count, "case")
                );
                Err(error.at(place))
            }
            _ => Ok(()),
        }
    }
}

fn order_remark(header: Option<&Header>) -> &'static str {
    if header.is_none_or(|header| header.order()[0] == 0) {
        ""
    } else {
        " Values are read in the header's order."
    }
}

fn ensure_label_fits(line: &Line, labels: u64, most: u64) -> Result<()> {
    if line.is_whole && labels <= most {
        return Ok(());
    }
    let found = line.quote(&line.all());
    Err(line.blame(refusal!(
        TOO_LONG,
        "{found} is not data, and labels may take only {most} lines of {LONGEST_PIECE} bytes here. Remove the text \
         around the input."
    )))
}

fn no_cases(info: &Info) -> Error {
    let arity = Plural(info.arity() as u64, "value");
    refusal!(NO_CASES, "The input has no cases. Give a count, and then that many cases of {arity}.")
        .at(Place { line: 1, column: 1 })
}
