//! The lines after the last case, which may be its output and an explanation, but never more data.

use crate::error::{ErrorKind, Result};
use crate::judge::read::cases::Cases;
use crate::judge::read::layout::opening::MOST_TITLES;
use crate::judge::read::line::labels::{
    inline_input, is_like_data, is_number, is_one_of, is_output, letter_runs, numbers_in, starts_output,
};
use crate::judge::read::line::{Cell, Line};
use crate::text::lines::LONGEST_PIECE;
use crate::text::number::parse;

#[derive(Clone, Copy, Default, PartialEq)]
enum Section {
    /// Until the output starts, any number could be of one more case.
    #[default]
    Input,
    Output,
    /// Typeset maths puts numbers on lines of their own.
    Explanation,
}

#[derive(Default)]
pub struct Below {
    section: Section,
    labels: u64,
    has_verdict: bool,
    /// The numbers that have stood alone, line after line, in an explanation.
    run: Option<Run>,
}

struct Run {
    first: u64,
    others: u64,
    varies: bool,
}

impl Below {
    /// Takes a line, or a piece of one that `goes_on`.
    pub fn read_line(&mut self, line: &Line, goes_on: bool, cases: &mut Cases) -> Result<()> {
        let (info, Some(first)) = (cases.info, line.words().next()) else { return Ok(()) };
        let Some(count) = &cases.count else {
            return Err(line.refuse(ErrorKind::BadRow, "follows the fence that closed the list. Remove it."));
        };
        let is_more = match self.section {
            _ if line.start.column > 1 => true,
            Section::Input => is_like_data(line) || is_number(first) || !numbers_in(line).is_empty(),
            Section::Output => is_like_data(line),
            Section::Explanation => self.is_second_input(line, info.arity()),
        };
        if is_more || inline_input(line, info.arity()).is_some() {
            return Err(count.surplus(line, line.words().find(|word| is_number(word)).unwrap_or(first)));
        }
        // One more for each case leaves room for the output.
        let most = count.cases.saturating_add(MOST_TITLES as u64);
        self.labels += 1;
        if goes_on || self.labels > most {
            let limit = format!("only {most} lines of {LONGEST_PIECE} bytes may follow the cases");
            return Err(line.refuse(
                ErrorKind::TooLong,
                &format!("is not data, and {limit}. Remove the text below them."),
            ));
        } else if self.labels == 1 {
            cases
                .note(line.start.line, format!("Skipped {}, and any text below it.", line.quote(&line.text)));
        }
        let has_word = |word| letter_runs(line).take(3).any(|run| is_one_of(run, &[word]));
        let is_verdict = is_output(&line.text, info);
        self.has_verdict = self.has_verdict && !has_word("input") || is_verdict;
        self.section = match self.section {
            _ if has_word("input") && letter_runs(line).count() < 4 => Section::Input,
            _ if has_word("explanation") || self.has_verdict && !is_verdict => Section::Explanation,
            Section::Input if starts_output(line, info) => Section::Output,
            section => section,
        };
        Ok(())
    }

    /// Maths has no two numbers with only a space between them, and is no count with that many cases.
    /// It is often copied twice, so one number repeated is no input either.
    fn is_second_input(&mut self, line: &Line, arity: usize) -> bool {
        let words: Vec<Cell> = line.words().collect();
        let Some(numbers) = words.iter().map(|word| parse(word).ok()).collect::<Option<Vec<_>>>() else {
            self.run = None;
            return false;
        };
        for number in numbers {
            match &mut self.run {
                Some(run) => (run.others, run.varies) = (run.others + 1, run.varies || number != run.first),
                None => self.run = Some(Run { first: number, others: 0, varies: false }),
            }
        }
        words.array_windows().any(|[before, after]| line.between(before, after).trim_ascii().is_empty())
            || self
                .run
                .as_ref()
                .is_some_and(|run| run.varies && run.first.saturating_mul(arity as u64) == run.others)
    }
}
