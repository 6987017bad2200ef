//! Gathers values into cases, and holds them to the count or to one case a line.

use super::line::{Cell, Line};
use super::scan::Scanner;
use super::{Block, Output};
use crate::error::{Error, Place, Plural, Result, refusal};
use crate::games::Info;
use crate::saved::saved_fields;

#[derive(Default)]
pub struct Cases {
    /// `None` for a list, which has no count line.
    pub count: Option<u64>,
    /// The count line, or a list's first line.
    first_line: u64,
    /// Whether the reader guessed that there is a count, so that an error should offer the other reading.
    guessed: bool,
    most: u64,
    /// The field of each value of a case, in the order written.
    pub order: Vec<usize>,
    pub done: u64,
    /// The case being read, and the line of its first value.
    values: Vec<u64>,
    case_line: u64,
    pub last_line: u64,
    /// The first line that ended in the middle of a case.
    ragged_line: Option<u64>,
    noted_judge_limit: bool,
}

saved_fields!(Cases: count, first_line, guessed, most, order, done, values, case_line, last_line, ragged_line, noted_judge_limit);

const OFFER_LIST: &str = " If there is no count line, use countLine: false.";

impl Cases {
    pub fn new(count: Option<u64>, first_line: u64, guessed: bool, most: u64, order: Vec<usize>) -> Self {
        Self {
            count,
            first_line,
            guessed: guessed && order.len() == 1,
            most,
            order,
            done: 0,
            values: Vec::new(),
            case_line: 0,
            last_line: first_line,
            ragged_line: None,
            noted_judge_limit: false,
        }
    }

    pub fn is_complete(&self) -> bool {
        self.count == Some(self.done)
    }

    pub fn is_untouched(&self) -> bool {
        self.done == 0 && self.values.is_empty()
    }

    fn offer(&self) -> &'static str {
        if self.guessed { OFFER_LIST } else { "" }
    }

    /// Refuses `cases` cases if that is more than can be held.
    pub fn ensure_room_for(&self, cases: u64, place: &dyn Fn() -> Place) -> Result<()> {
        if cases <= self.most {
            return Ok(());
        }
        let (most, offer) = (self.most, self.offer());
        let error = refusal!(
            TOO_MANY_CASES,
            "{cases} cases are more than the {most} that can be held at once. Split the input, or use a stream: \
             solveStream takes any number.{offer}"
        );
        Err(error.at(place()))
    }

    /// One value from the tolerant reader.
    pub fn take_cell(&mut self, line: &Line, cell: &Cell, info: &Info, output: &mut Output) -> Result<()> {
        if self.is_complete() {
            return Err(self.surplus(line, cell));
        }
        let field = &info.fields[self.order[self.values.len()]];
        let case = self.done + 1;
        if self.count.is_none()
            && self.values.is_empty()
            && self.done > 0
            && self.last_line == line.start.line
        {
            let (found, arity) = (line.quote(cell), Plural(info.arity() as u64, "value"));
            let error = refusal!(
                BAD_ROW,
                "{found} is one too many: with no count line, each line must hold {arity}."
            );
            return Err(error.at(line.place(cell)));
        }
        let value = line.value(cell, &format_args!("{} of case {case}", field.name), 1)?;
        self.ensure_room_for(case, &|| line.place(cell))?;
        if value > field.judge_limit && !self.noted_judge_limit {
            self.noted_judge_limit = true;
            let (name, limit) = (field.name, field.judge_limit);
            output.note(
                line.start.line,
                format_args!("{name} = {value} is above the judge's limit of {limit}. It is answered, as are any later ones."),
            );
        }
        self.take_value(value, line.start.line, output)
    }

    fn take_value(&mut self, value: u64, line: u64, output: &mut Output) -> Result<()> {
        if self.values.is_empty() {
            self.case_line = line;
        }
        self.values.push(value);
        self.last_line = line;
        let arity = self.order.len();
        if self.values.len() == arity {
            // Puts the case in field order, after the values as written.
            self.values.resize(2 * arity, 0);
            for (position, &field) in self.order.iter().enumerate() {
                self.values[arity + field] = self.values[position];
            }
            (output.sink)(&Block {
                before: self.done,
                arity,
                values: &self.values[arity..],
                line_of: &|_| self.case_line,
            })?;
            self.done += 1;
            self.values.clear();
        }
        Ok(())
    }

    pub fn end_line(&mut self, line: &Line, info: &Info) -> Result<()> {
        if self.values.is_empty() {
            return Ok(());
        }
        if self.count.is_some() {
            self.ragged_line.get_or_insert(line.start.line);
            return Ok(());
        }
        let (found, name) = (line.quote(&line.all()), info.fields[self.order[self.values.len()]].name);
        Err(line.blame(refusal!(BAD_ROW, "The row {found} has no {name}. Fill it in, or remove the row.")))
    }

    /// Whether the fast path can check the layout, and hand over values as they stand.
    pub fn suits_fast_path(&self) -> bool {
        matches!(self.order[..], [0] | [0, 1]) && !self.is_complete()
    }

    /// The first scanned byte that calls for a note, an error or a record of a ragged line.
    #[inline(never)]
    pub fn first_remarkable(&self, scanner: &Scanner, info: &Info) -> usize {
        let (values, arity, held) = (scanner.values(), info.arity(), self.values.len());
        let room = (self.count.unwrap_or(self.most) - self.done).saturating_mul(arity as u64) - held as u64;
        let mut kept = (values.len() as u64).min(room) as usize;
        let limits = [0, 1].map(|i| {
            if self.noted_judge_limit { u64::MAX } else { info.fields[(held + i) % arity].judge_limit }
        });
        if scanner.least == 0 || scanner.most > limits[0].min(limits[1]) {
            kept = (0..kept).find(|&i| values[i] == 0 || values[i] > limits[i % 2]).unwrap_or(kept);
        }
        let first = if kept < values.len() { scanner.end_of(kept) } else { scanner.clean_bytes };

        let (in_pairs, one_a_line) = (arity == 2 && self.ragged_line.is_none(), self.count.is_none());
        let misfit = if in_pairs || one_a_line { scanner.first_misfit(in_pairs, one_a_line) } else { None };
        first.min(misfit.unwrap_or(first))
    }

    /// The first `numbers` scanned values, which are all unremarkable.
    pub fn take_scanned(&mut self, scanner: &Scanner, numbers: usize, output: &mut Output) -> Result<()> {
        let (values, arity) = (scanner.values(), self.order.len());
        let head = self.values.len().min(numbers);
        let tail = numbers - (numbers - head) % arity;
        (0..head).try_for_each(|i| self.take_value(values[i], scanner.line_of(i), output))?;
        if head < tail {
            let line_of = &|case: usize| scanner.line_of(head + case * arity);
            (output.sink)(&Block { before: self.done, arity, values: &values[head..tail], line_of })?;
            self.done += ((tail - head) / arity) as u64;
            self.last_line = scanner.line_of(tail - 1);
        }
        (tail..numbers).try_for_each(|i| self.take_value(values[i], scanner.line_of(i), output))
    }

    pub fn surplus(&self, line: &Line, cell: &Cell) -> Error {
        let found = line.quote(cell);
        self.mismatch(format_args!("{found} follows the last of them"), line.place(cell))
    }

    pub fn finish(&self) -> Result<()> {
        if self.count.is_none() || self.is_complete() {
            return Ok(());
        }
        let done = self.done;
        Err(self.mismatch(
            format_args!("the input ends after {done}"),
            Place { line: self.last_line + 1, column: 1 },
        ))
    }

    fn mismatch(&self, what: std::fmt::Arguments, place: Place) -> Error {
        let (count, first_line) = (Plural(self.count.unwrap_or(0), "case"), self.first_line);
        let (advice, place) = match self.ragged_line {
            Some(line) => {
                ("This is the first line that holds only part of a case; check it", Place { line, column: 1 })
            }
            None => ("Correct the count or the cases", place),
        };
        let offer = self.offer();
        refusal!(
            COUNT_MISMATCH,
            "The count on line {first_line} promises {count}, but {what}. {advice}.{offer}"
        )
        .at(place)
    }
}
