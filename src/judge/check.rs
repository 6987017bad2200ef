//! Compares someone's answers with the right ones.

use super::answers::{Split, for_each_answer, nth_answer};
use super::list::Case;
use super::pattern::{self, Pattern};
use super::read::{Note, Reader, Settings, Sink};
use super::solve::{Solution, Solver};
use super::tally::Tally;
use crate::error::Result;
use crate::games::solve::Info;
use crate::text::chunks::Text;
use serde::Serialize;

#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Report {
    pub ok: bool,
    pub cases: u32,
    pub wrong: u32,
    pub missing: u32,
    pub stray_lines: Vec<u32>,
    pub notes: Vec<Note>,
    pub mismatches: Vec<Mismatch>,
    pub smallest: Option<Mismatch>,
    pub pattern: Option<Pattern>,
}

#[derive(Debug, Serialize)]
pub struct Mismatch {
    #[serde(flatten)]
    pub case: Case,
    pub expected: &'static str,
    pub got: Option<String>,
}

/// Lists at most `limit` mismatches.
pub fn check(
    solver: &mut Solver,
    [input, answers]: [&dyn Text; 2],
    settings: &Settings,
    limit: usize,
) -> Result<Report> {
    let (game, info) = (solver.game, solver.game.info());
    let Solution { first_wins: right, mut notes } = solver.solve(input, settings)?;
    let (split, tally, stray_lines) = mark(answers, info, &right, limit, &mut notes)?;
    let cases = right.len() as u32;
    let missing = tally.answers.min(cases.into()) as u32..cases;

    // Reading again costs less than keeping every case's values and line.
    let read = |sink: Sink| Reader::read_whole(info, input, settings, sink).map(drop);
    let indices = Vec::from_iter(tally.wrong.iter().copied().chain(missing.clone().take(limit)));
    let (mut values, mut lines) = (Vec::new(), Vec::new());
    if !indices.is_empty() {
        let mut wanted = indices.iter().map(|&index| u64::from(index)).peekable();
        read(&mut |block| {
            while let Some(index) = wanted.next_if(|&index| index < block.before + block.len() as u64) {
                values.extend_from_slice(block.case((index - block.before) as usize));
                lines.push(block.line((index - block.before) as usize));
            }
            Ok(())
        })?;
    }
    let case = |at: usize| &values[at * info.arity()..][..info.arity()];
    let mismatch = |at: usize, got| Mismatch {
        case: Case { case: u64::from(indices[at]) + 1, line: lines[at], values: case(at).to_vec() },
        expected: info.verdict(right[indices[at] as usize]),
        got,
    };

    // Where an output stops has nothing to do with the cases after it.
    let has_pattern = missing.is_empty() && !indices.is_empty();
    let pattern =
        if has_pattern { pattern::find(game, solver.primes, (&indices, &values), &read)? } else { None };
    let size = |at: usize| case(at).iter().max();
    let mut smallest = None;
    for at in 0..tally.wrong.len() {
        let fits = |pattern: &Pattern| pattern.fits(game, solver.primes, case(at));
        if smallest.is_none_or(|least| size(at) < size(least)) && pattern.as_ref().is_none_or(fits) {
            smallest = Some(at);
        }
    }
    let listed = |at: usize| tally.listed.get(at).cloned();
    let given =
        |at: usize| listed(at).map_or_else(|| nth_answer(answers, info.verdicts, split, indices[at]), Ok);
    let wrong = (tally.wrong.len() + missing.len()) as u32;
    Ok(Report {
        ok: wrong == 0 && tally.answers == u64::from(cases),
        cases,
        wrong,
        missing: missing.len() as u32,
        stray_lines,
        notes,
        mismatches: (0..indices.len().min(limit)).map(|at| mismatch(at, listed(at))).collect(),
        smallest: smallest.map(|at| given(at).map(|got| mismatch(at, Some(got)))).transpose()?,
        pattern,
    })
}

/// Marks the answers under the split that suits them, and finds their stray lines.
fn mark(
    answers: &dyn Text,
    info: &Info,
    right: &[bool],
    limit: usize,
    notes: &mut Vec<Note>,
) -> Result<(Split, Tally, Vec<u32>)> {
    let cases = right.len() as u64;
    let mut tallies = [Tally::default(), Tally::default()];
    let verdicts = for_each_answer(answers, info.verdicts, &mut |split: Split, got, line| {
        tallies[split as usize].take(got, line, right, info, limit);
    })?;
    // Stray words, as in "Case 1: Chef", would shift every later answer, so lines are the better guide then.
    let [by_line, by_verdict] = tallies;
    let lines_fit_better = by_verdict.answers > verdicts.count
        && by_line.answers.abs_diff(cases) < by_verdict.answers.abs_diff(cases);
    if !lines_fit_better && by_line.answers != by_verdict.answers {
        let message = "The answers are not one to a line. Judges that compare words accept that.".into();
        notes.push(Note { line: 1, message });
    }
    let (split, tally) =
        if lines_fit_better { (Split::ByLine, by_line) } else { (Split::ByVerdict, by_verdict) };
    notes.append(&mut tally.notes(cases));
    Ok((split, tally, if verdicts.count == cases { verdicts.lines_without } else { Vec::new() }))
}
