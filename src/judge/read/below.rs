//! The lines after the last case, which may be labels and an explanation, but never more data.

use super::causes::AFTER_FENCE;
use super::context::{Context, MOST_LABELS, ensure_label_fits, skipped};
use super::count::Count;
use super::kind::{inline_input, is_like_data, is_number, is_output};
use super::line::{Cell, Line};
use crate::error::Result;
use crate::text::number::parse;
use serde::{Deserialize, Serialize};

#[derive(Default, Serialize, Deserialize)]
pub struct Below {
    /// `None` under a list, where only its closing fence may stand.
    count: Option<Count>,
    /// The line of the last value.
    last_line: u64,
    labels: u64,
    has_output: bool,
    /// Whether words have followed the output. Typeset maths then puts numbers on lines of their own.
    is_explaining: bool,
    /// Of such lines in a row: the first number, how many followed it, and whether any was another.
    run: Option<(u64, u64, bool)>,
}

impl Below {
    pub fn new(count: Option<Count>, last_line: u64) -> Self {
        Self { count, last_line, ..Self::default() }
    }

    pub fn read(&mut self, line: &Line, context: &mut Context) -> Result<()> {
        let arity = context.info.arity();
        let is_more = if self.is_explaining { self.is_second_input(line, arity) } else { is_like_data(line) };
        match (&self.count, line.words.first()) {
            (Some(count), Some(first)) => {
                // Straight after the last case, a line that starts with a number is a case with a remark.
                let is_data =
                    is_more || self.labels == 0 && is_number(first) || self.last_line == line.start.line;
                if let Some(cell) = is_data.then_some(*first).or_else(|| Some(inline_input(line, arity)?[0]))
                {
                    return Err(count.surplus(line, cell));
                }
                let is_verdict = is_output(line, first, context.info);
                let is_heading = |word: &Cell| word.to_ascii_lowercase().starts_with(b"explanation");
                self.is_explaining |=
                    self.has_output && !is_verdict || line.words.iter().take(3).any(is_heading);
                self.has_output |= is_verdict;
            }
            (None, _) if self.labels > 0 => return Err(line.blame(AFTER_FENCE)),
            _ => {}
        }
        self.labels += 1;
        // One more for each case leaves room for the expected output.
        ensure_label_fits(
            line,
            self.labels,
            MOST_LABELS + self.count.as_ref().map_or(0, |count| count.cases),
        )?;
        if self.labels == 1 {
            context.note(line.start.line, skipped(line) + " Any text below it was skipped too.");
        }
        Ok(())
    }

    /// Maths has no two numbers with only a space between them, and is no count with that many cases.
    /// It is often copied twice, so one number repeated is no input either.
    fn is_second_input(&mut self, line: &Line, arity: usize) -> bool {
        let Some(numbers) = line.words.iter().map(|word| parse(word).ok()).collect::<Option<Vec<_>>>() else {
            self.run = None;
            return false;
        };
        for number in numbers {
            let extended = |(count, values, varies)| (count, values + 1, varies || number != count);
            self.run = Some(self.run.map_or((number, 0, false), extended));
        }
        line.words.array_windows().any(|[before, after]| !line.gap(before, after).contains(&b','))
            || self
                .run
                .is_some_and(|(count, values, varies)| varies && count.saturating_mul(arity as u64) == values)
    }
}
