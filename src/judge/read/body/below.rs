//! The lines after the last case, which may be its output and an explanation, but never more data.

use crate::error::{ErrorKind, Result};
use crate::games::solve::Info;
use crate::judge::read::cases::Cases;
use crate::judge::read::layout::opening::MOST_TITLES;
use crate::judge::read::line::Line;
use crate::judge::read::line::labels::{
    inline_input, is_like_data, is_number, is_one_of, is_output, letter_runs, numbers_in, starts_output,
};
use crate::text::lines::LONGEST_PIECE;
use crate::text::number::parse;

/// A line of more words than this is a sentence, and starts no section.
const HEADING_WORDS: usize = 3;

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
    skipped_lines: u64,
    has_verdict: bool,
    run: Option<Run>,
}

/// The numbers that have stood alone, line after line, in an explanation.
struct Run {
    first: u64,
    /// How many have followed the first.
    others: u64,
    /// Whether any of those differs from it.
    varies: bool,
}

impl Below {
    /// Takes a line, or a piece of one that `goes_on`.
    pub fn read_line(&mut self, line: &Line, goes_on: bool, cases: &mut Cases) -> Result<()> {
        let Some(first_word) = line.words().next() else { return Ok(()) };
        let Some(count) = &cases.count else {
            return Err(line.refuse(ErrorKind::BadRow, "follows the fence that closed the list. Remove it."));
        };
        if self.is_more_data(line, cases.info.arity()) {
            return Err(count.surplus(line, line.words().find(|word| is_number(word)).unwrap_or(first_word)));
        }
        // One more for each case leaves room for the output.
        let most = count.cases.saturating_add(MOST_TITLES as u64);
        self.skipped_lines += 1;
        if goes_on || self.skipped_lines > most {
            let limit = format!("only {most} lines of {LONGEST_PIECE} bytes may follow the cases");
            let cause = format!("is not data, and {limit}. Remove the text below them.");
            return Err(line.refuse(ErrorKind::TooLong, &cause));
        }
        if self.skipped_lines == 1 {
            let skipped = line.quote(&line.text);
            cases.note(line.start.line, format!("Skipped {skipped}, and any text below it."));
        }
        self.follow_sections(line, cases.info);
        Ok(())
    }

    fn is_more_data(&mut self, line: &Line, arity: usize) -> bool {
        let continues_last_case_line = line.start.column > 1;
        if continues_last_case_line || inline_input(line, arity).is_some() {
            return true;
        }
        match self.section {
            Section::Input => {
                is_like_data(line)
                    || line.words().next().is_some_and(is_number)
                    || !numbers_in(line).is_empty()
            }
            Section::Output => is_like_data(line),
            Section::Explanation => self.is_second_input(line, arity),
        }
    }

    fn follow_sections(&mut self, line: &Line, info: &Info) {
        let starts_with = |word| letter_runs(line).take(HEADING_WORDS).any(|run| is_one_of(run, &[word]));
        let is_verdict = is_output(&line.text, info);
        if is_verdict {
            self.has_verdict = true;
        } else if starts_with("input") {
            self.has_verdict = false;
        }
        let follows_verdicts = self.has_verdict && !is_verdict;
        if starts_with("input") && letter_runs(line).count() <= HEADING_WORDS {
            self.section = Section::Input;
        } else if starts_with("explanation") || follows_verdicts {
            self.section = Section::Explanation;
        } else if self.section == Section::Input && starts_output(line, info) {
            self.section = Section::Output;
        }
    }

    /// Whether a line of an explanation belongs to a second input, and not to typeset maths. It does in
    /// two cases:
    ///
    /// - It has two numbers with only spaces between them, as "5 6" has. Maths writes "5, 6".
    /// - It completes a count and that many cases, as the lines "2", "7" and "9" do. The lines "1" and
    ///   "1" do not, since a page's maths is often copied twice.
    fn is_second_input(&mut self, line: &Line, arity: usize) -> bool {
        let words = Vec::from_iter(line.words());
        let Some(numbers) = words.iter().map(|word| parse(word).ok()).collect::<Option<Vec<_>>>() else {
            self.run = None;
            return false;
        };
        for number in numbers {
            match &mut self.run {
                Some(run) => {
                    run.others += 1;
                    run.varies |= number != run.first;
                }
                None => self.run = Some(Run { first: number, others: 0, varies: false }),
            }
        }
        let has_spaced_pair =
            words.array_windows().any(|[before, after]| line.between(before, after).trim_ascii().is_empty());
        let is_counted = |run: &Run| run.varies && run.first.saturating_mul(arity as u64) == run.others;
        has_spaced_pair || self.run.as_ref().is_some_and(is_counted)
    }
}
