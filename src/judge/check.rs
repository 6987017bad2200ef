//! Compares someone's answers with the right ones.

use super::answers::{Split, for_each_answer};
use super::pattern::{self, Pattern};
use super::read::{Case, Note, Reader, Settings, Sink};
use super::solve::{Solution, Solver};
use super::tally::Tally;
use crate::error::Result;
use crate::text::source::Source;
use crate::wording::as_number;
use serde::Serialize;

#[derive(Serialize)]
pub struct Report {
    ok: bool,
    #[serde(serialize_with = "as_number")]
    cases: u64,
    #[serde(serialize_with = "as_number")]
    wrong: u64,
    notes: Vec<Note>,
    mismatches: Vec<Mismatch>,
    pattern: Option<Pattern>,
}

#[derive(Serialize)]
struct Mismatch {
    #[serde(flatten)]
    case: Case,
    expected: &'static str,
    got: Option<String>,
}

/// Lists at most `limit` mismatches.
pub fn check(
    solver: &mut Solver,
    [input, answers]: [&dyn Source; 2],
    settings: Settings,
    limit: usize,
) -> Result<Report> {
    let info = solver.game.info();
    let Solution { first_wins: right, mut notes } = solver.solve(input, settings)?;
    let cases = right.len() as u64;

    let mut tallies = [Tally::default(), Tally::default()];
    for_each_answer(answers, info.verdicts, &mut |split: Split, got, line| {
        tallies[split as usize].take(got, line, &right, info, limit);
    })?;
    // Stray words, as in "Case 1: Chef", would shift every later answer, so lines are the better guide then.
    let [by_line, by_verdict] = tallies;
    let lines_fit_better =
        by_verdict.unrecognised > 0 && by_line.answers.abs_diff(cases) < by_verdict.answers.abs_diff(cases);
    if !lines_fit_better && by_line.answers != by_verdict.answers {
        let message = "The answers are not one to a line. Judges that compare words accept that.".into();
        notes.push(Note { line: 1, message });
    }
    let tally = if lines_fit_better { by_line } else { by_verdict };
    notes.append(&mut tally.notes(cases));
    let missing = tally.answers.min(cases) as u32..cases as u32;
    let wrong = (tally.wrong.len() + missing.len()) as u64;
    let mut report = Report {
        ok: wrong == 0 && tally.answers == cases,
        cases,
        wrong,
        notes,
        mismatches: Vec::new(),
        pattern: None,
    };
    if wrong == 0 {
        return Ok(report);
    }

    // Reading again costs less than keeping every case's values and line.
    let read = |sink: Sink| Reader::for_whole_text(settings).read(info, input, true, sink).map(drop);
    let mut indices = tally.wrong.iter().copied().chain(missing.clone()).map(u64::from).peekable();
    let (mut given, mut wrong_values) = (tally.listed.into_iter(), Vec::new());
    read(&mut |block| {
        while let Some(index) = indices.next_if(|&index| index < block.before + block.len() as u64) {
            let (expected, index) = (info.verdict(right[index as usize]), (index - block.before) as usize);
            if report.mismatches.len() < limit {
                report.mismatches.push(Mismatch { case: block.listed(index), expected, got: given.next() });
            }
            if missing.is_empty() {
                wrong_values.extend_from_slice(block.case(index));
            }
        }
        Ok(())
    })?;
    // Where an output stops has nothing to do with the cases after it.
    if missing.is_empty() {
        report.pattern = pattern::find(solver.game, solver.primes, (&tally.wrong, &wrong_values), &read)?;
    }
    Ok(report)
}
