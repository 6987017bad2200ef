//! Compares someone's answers with the right ones.

use super::answers::{Form, sort_lines};
use super::lining::{Lining, line_up};
use super::list::Case;
use super::pattern::{self, Pattern};
use super::read::{ReadOptions, Reader, Sink};
use super::solve::{Solution, Solver};
use crate::error::Result;
use crate::text::chunks::Text;
use crate::wording::{plural, quoted};
use serde::Serialize;

#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Report {
    pub ok: bool,
    pub cases: u32,
    pub answers: u32,
    pub lined_up: bool,
    pub wrong: u32,
    pub mistaken: u32,
    pub missing: u32,
    pub extra: u32,
    pub stray_count: u32,
    pub stray_lines: Vec<u32>,
    pub first_stray: Option<String>,
    pub notes: Vec<Note>,
    pub mismatches: Vec<Mismatch>,
    pub smallest: Option<Mismatch>,
    pub pattern: Option<Pattern>,
}

#[derive(Debug, Serialize)]
pub struct Note {
    /// The text that has the line: "input" or "answers".
    pub about: &'static str,
    pub line: u32,
    pub message: String,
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
    options: &ReadOptions,
    limit: usize,
) -> Result<Report> {
    let (game, info) = (solver.game, solver.game.info());
    let Solution { first_wins: right, notes, .. } = solver.solve(input, options)?;
    let lining = line_up(answers, info.verdicts.starting_with(true), &right)?;
    let (output, mistaken) = (&lining.output, lining.mistaken.as_deref().unwrap_or_default());
    let (cases, lined_up) = (right.len() as u32, lining.mistaken.is_some());
    let missing = output.answers.len() as u32..cases;

    // Reading again costs less than keeping every case's values and line.
    let read = |sink: Sink| Reader::read_whole(info, input, options, sink).map(drop);
    let unanswered = missing.clone().take(if lined_up { limit } else { 0 });
    let indices = Vec::from_iter(mistaken.iter().copied().chain(unanswered));
    let (values, lines) = cases_at(&indices, &read)?;
    let case = |at: usize| &values[at * info.arity()..][..info.arity()];

    // Where an output stops has nothing to do with the cases after it.
    let has_pattern = missing.is_empty() && !indices.is_empty();
    let pattern =
        if has_pattern { pattern::find(game, solver.primes, (&indices, &values), &read)? } else { None };
    let size = |at: usize| case(at).iter().max();
    let mut smallest = None;
    for at in 0..mistaken.len() {
        let fits = |pattern: &Pattern| pattern.fits(game, solver.primes, case(at));
        if smallest.is_none_or(|least| size(at) < size(least)) && pattern.as_ref().is_none_or(fits) {
            smallest = Some(at);
        }
    }

    // The notes quote the first answer that is mistaken or extra, whatever the limit.
    let mut shown = Vec::from_iter(mistaken.iter().copied().take(limit.max(1)));
    shown.extend(smallest.filter(|&at| at >= shown.len()).map(|at| mistaken[at]));
    shown.extend((lined_up && output.count > right.len()).then_some(cases));
    let quotes = answers_at(&shown, answers, &lining)?;
    let mismatch = |at: usize| Mismatch {
        case: Case { case: u64::from(indices[at]) + 1, line: lines[at], values: case(at).to_vec() },
        expected: info.verdict(right[indices[at] as usize]),
        got: shown.binary_search(&indices[at]).ok().map(|place| quotes[place].1.clone()),
    };
    let on_input =
        notes.into_iter().map(|note| Note { about: "input", line: note.line as u32, message: note.message });
    Ok(Report {
        ok: output.count == right.len() && lined_up && mistaken.is_empty() && output.stray_count == 0,
        cases,
        answers: output.count as u32,
        lined_up,
        wrong: (mistaken.len() + missing.len()) as u32,
        mistaken: mistaken.len() as u32,
        missing: missing.len() as u32,
        extra: (output.count - output.answers.len()) as u32,
        stray_count: output.stray_count as u32,
        stray_lines: output.stray_lines.clone(),
        first_stray: (output.stray_count > 0)
            .then(|| String::from_utf8_lossy(&output.first_stray).into_owned()),
        notes: on_input.chain(notes_on_answers(&lining, &right, quotes.first())).collect(),
        mismatches: (0..indices.len().min(limit)).map(mismatch).collect(),
        smallest: smallest.map(mismatch),
        pattern,
    })
}

/// The values and the lines of the cases at these rising indices.
fn cases_at(indices: &[u32], read: &dyn Fn(Sink) -> Result<()>) -> Result<(Vec<u64>, Vec<u64>)> {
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
    Ok((values, lines))
}

/// An answer's line and words.
type Quote = (u32, String);

/// The answers at these rising indices.
fn answers_at(indices: &[u32], answers: &dyn Text, lining: &Lining) -> Result<Vec<Quote>> {
    let mut quotes = vec![Quote::default(); indices.len()];
    if !indices.is_empty() {
        sort_lines(answers, lining.rules, &mut |index, words, line| {
            if let Ok(at) = indices.binary_search(&(index as u32)) {
                quotes[at] = (line as u32, String::from_utf8_lossy(words).into_owned());
            }
        })?;
    }
    Ok(quotes)
}

/// `first` is the first answer that is mistaken or extra.
fn notes_on_answers(lining: &Lining, right: &[bool], first: Option<&Quote>) -> Vec<Note> {
    let (output, mut notes) = (&lining.output, Vec::new());
    let mut note = |line, message| notes.push(Note { about: "answers", line, message });
    if output.is_laid_out_freely {
        note(1, "The answers are not one to a line. Judges that compare words accept that.".into());
    }
    let (Some(mistaken), Some((line, got))) = (&lining.mistaken, first) else { return notes };
    let (hidden, got) = (if got.is_ascii() { "" } else { ", in ASCII" }, quoted(got.as_bytes()));
    if mistaken.is_empty() {
        let extra = plural((output.count - right.len()) as u64, "extra answer");
        note(
            *line,
            format!("Found {extra} for {}, starting with {got}.", plural(right.len() as u64, "case")),
        );
    } else if output.answers.iter().zip(right).all(|(answer, &first_wins)| answer.first_wins == first_wins) {
        let is_misspelt = output.answers.iter().any(|answer| answer.form == Form::Misspelt);
        let fault = if is_misspelt { "spelling" } else { "letter case" };
        let expected = lining.rules.verdicts[usize::from(!right[mistaken[0] as usize])];
        note(
            *line,
            format!(
                "The answers name the right winners. Their only fault is {fault}: {got} must be \"{expected}\"{hidden}."
            ),
        );
    }
    notes
}
