//! Compares someone's answers with the right ones.

use super::answers::{Form, sort_lines};
use super::lining::{Lining, line_up};
use super::pattern::{self, Shared};
use super::read::{Note, ReadOptions, Reader, Sink};
use super::report::{Finding, Mismatch, Report};
use super::solution::Solution;
use crate::error::Result;
use crate::games::solve::Player;
use crate::games::{Case, Rulebook};
use crate::primes::Primes;
use crate::text::chunks::Text;
use crate::wording::{plural, quoted};

/// An input with its right answers.
pub struct Key<'a> {
    pub input: &'a dyn Text,
    pub options: &'a ReadOptions,
    pub solution: Solution,
}

/// Lists at most `limit` mismatches.
pub fn check(primes: &mut Primes, key: Key, answers: &dyn Text, limit: usize) -> Result<Report> {
    let Solution { game, first_wins: right, notes: input_notes, .. } = key.solution;
    let info = game.info();
    let lining = line_up(answers, info.verdicts.starting_with(true), &right)?;
    let output = &lining.output;
    let is_lined_up = lining.mistaken.is_some();
    let mistaken = lining.mistaken.as_deref().unwrap_or_default();
    let cases = right.len() as u32;
    let missing = output.answers.len() as u32..cases;

    // Reading again costs less than keeping every case's values and line.
    let read = |sink: Sink| Reader::read_whole(info, key.input, key.options, sink).map(drop);
    let unanswered = missing.clone().take(if is_lined_up { limit } else { 0 });
    let indices = Vec::from_iter(mistaken.iter().copied().chain(unanswered));
    let (values, lines) = cases_at(&indices, &read)?;

    // Where an output stops has nothing to do with the cases after it.
    let has_pattern = missing.is_empty() && !indices.is_empty();
    let shared =
        if has_pattern { pattern::find(game.rulebook(), primes, &indices, &values, &read)? } else { None };
    let smallest =
        smallest(game.rulebook(), primes, &values[..mistaken.len() * info.arity()], shared.as_ref());

    // The notes quote the first answer that is mistaken or extra, whatever the limit.
    let mut shown = Vec::from_iter(mistaken.iter().copied().take(limit.max(1)));
    shown.extend(smallest.filter(|&at| at >= shown.len()).map(|at| mistaken[at]));
    shown.extend((is_lined_up && output.count > right.len()).then_some(cases));
    let quotes = answers_at(&shown, answers, &lining)?;
    let mismatch = |at: usize| Mismatch {
        case: Case::of(game, &values[at * info.arity()..]),
        number: u64::from(indices[at]) + 1,
        line: lines[at],
        expected: Player::first_if(right[indices[at] as usize]),
        got: shown.binary_search(&indices[at]).ok().map(|place| quotes[place].words.clone()),
    };
    Ok(Report {
        finding: finding(&lining, right.len()),
        cases: cases.into(),
        answers: output.count as u64,
        missing: missing.len() as u64,
        extra: (output.count - output.answers.len()) as u64,
        is_lined_up,
        mistaken: mistaken.len() as u64,
        stray_count: output.stray_count as u64,
        stray_lines: output.stray_lines.clone(),
        first_stray: (output.stray_count > 0)
            .then(|| String::from_utf8_lossy(&output.first_stray).into_owned()),
        mismatches: (0..indices.len().min(limit)).map(mismatch).collect(),
        smallest: smallest.map(mismatch),
        pattern: shared.map(|shared| shared.pattern),
        input_notes,
        output_notes: notes_on_answers(&lining, &right, quotes.first()),
    })
}

fn finding(Lining { output, mistaken, .. }: &Lining, cases: usize) -> Finding {
    match mistaken {
        _ if output.count == 0 && cases > 0 => Finding::NoAnswers,
        None => Finding::NotLinedUp,
        Some(_) if output.count < cases => Finding::StopsEarly,
        Some(_) if output.count > cases => Finding::ExtraAnswers,
        Some(mistaken) if !mistaken.is_empty() => Finding::WrongAnswers,
        Some(_) if output.stray_count > 0 => Finding::StrayLines,
        Some(_) => Finding::Right,
    }
}

/// The index of the case whose largest value is least, among those that fit the pattern.
fn smallest(
    game: &dyn Rulebook,
    primes: &mut Primes,
    values: &[u64],
    shared: Option<&Shared>,
) -> Option<usize> {
    let mut smallest = None;
    for (index, case) in values.chunks_exact(game.info().arity()).enumerate() {
        let size = case.iter().max();
        let is_smaller = smallest.is_none_or(|(_, least)| size < least);
        if is_smaller && shared.is_none_or(|shared| shared.fits(game, primes, case)) {
            smallest = Some((index, size));
        }
    }
    smallest.map(|(index, _)| index)
}

/// The values and the lines of the cases at these rising indices.
fn cases_at(indices: &[u32], read: &dyn Fn(Sink) -> Result<()>) -> Result<(Vec<u64>, Vec<u64>)> {
    let mut values = Vec::new();
    let mut lines = Vec::new();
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

/// An answer as it was written.
#[derive(Clone, Default)]
struct Quote {
    line: u64,
    words: String,
}

/// The answers at these rising indices.
fn answers_at(indices: &[u32], answers: &dyn Text, lining: &Lining) -> Result<Vec<Quote>> {
    let mut quotes = vec![Quote::default(); indices.len()];
    if !indices.is_empty() {
        sort_lines(answers, lining.rules, &mut |index, words, line| {
            if let Ok(at) = indices.binary_search(&(index as u32)) {
                quotes[at] = Quote { line, words: String::from_utf8_lossy(words).into_owned() };
            }
        })?;
    }
    Ok(quotes)
}

/// `first` is the first answer that is mistaken or extra.
fn notes_on_answers(lining: &Lining, right: &[bool], first: Option<&Quote>) -> Vec<Note> {
    let output = &lining.output;
    let mut notes = Vec::new();
    let mut note = |line, message| notes.push(Note { line, message });
    if output.is_laid_out_freely {
        note(1, "The answers are not one to a line. Judges that compare words accept that.".into());
    }
    if let Some(line) = output.gap.filter(|_| output.count < right.len()) {
        note(line, "This line is empty, and could stand for a missing answer.".into());
    }
    let (Some(mistaken), Some(Quote { line, words })) = (&lining.mistaken, first) else { return notes };
    let hidden = if words.is_ascii() { "" } else { ", in ASCII" };
    let got = quoted(words.as_bytes());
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
