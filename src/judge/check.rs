//! Compares someone's answers with the right ones.

use super::answers::{Split, for_each_answer};
use super::read::Reader;
use super::solve::winners;
use super::{Note, Text};
use crate::error::{Plural, Result, quoted};
use crate::games::{Game, Info};
use crate::primes::Primes;

/// An answer this many edits from its verdict, and no nearer the other, is called misspelt.
const MOST_TYPOS: usize = 3;

pub struct Report {
    pub cases: u64,
    pub wrong: u64,
    pub extra: u64,
    pub mismatches: Vec<Mismatch>,
    pub notes: Vec<Note>,
}

pub struct Mismatch {
    pub case: u64,
    pub line: u64,
    pub values: Vec<u64>,
    pub expected: &'static str,
    pub got: Option<String>,
}

/// The worst that is wrong with the answers that were given.
#[derive(Clone, Copy, Default, PartialEq, PartialOrd)]
enum Fault {
    #[default]
    None,
    LetterCase,
    Spelling,
    Substance,
}

/// The comparison under one way of splitting the answers.
#[derive(Default)]
struct Tally {
    answers: u64,
    wrong: u64,
    unrecognised: u64,
    /// Case number and answer.
    listed: Vec<(u64, Option<String>)>,
    fault: Fault,
    first_wrong: Option<(u64, Vec<u8>, &'static str)>,
    first_extra: Option<(u64, Vec<u8>)>,
    /// The last misspelling of each verdict. Programs repeat theirs, which saves measuring it again.
    misspelt: [Vec<u8>; 2],
    last_line: u64,
}

impl Tally {
    fn take(&mut self, got: &[u8], line: u64, right: &[bool], info: &Info, limit: usize) {
        let case = self.answers;
        (self.answers, self.last_line) = (case + 1, line);
        self.unrecognised +=
            u64::from(!info.verdicts.iter().any(|verdict| got.eq_ignore_ascii_case(verdict.as_bytes())));
        let Some(&first_wins) = right.get(case as usize) else {
            self.first_extra.get_or_insert_with(|| (line, got.to_vec()));
            return;
        };
        let expected = info.verdict(first_wins);
        if got == expected.as_bytes() {
            return;
        }
        self.wrong += 1;
        self.first_wrong.get_or_insert_with(|| (line, got.to_vec(), expected));
        if self.listed.len() < limit {
            self.listed.push((case + 1, Some(String::from_utf8_lossy(got).into_owned())));
        }
        let misspelt = &mut self.misspelt[usize::from(first_wins)];
        if self.fault == Fault::Substance || got == misspelt {
            return;
        }
        *misspelt = got.to_vec();
        let fault = match edit_distance(got, expected) {
            0 => Fault::LetterCase,
            edits
                if edits <= MOST_TYPOS.min(expected.len() / 2)
                    && edits < edit_distance(got, info.verdict(!first_wins)) =>
            {
                Fault::Spelling
            }
            _ => Fault::Substance,
        };
        if fault > self.fault {
            self.fault = fault;
        }
    }

    /// Their lines are lines of the answers.
    fn notes(&self, cases: u64) -> Vec<Note> {
        let mut notes = Vec::new();
        let fault = match self.fault {
            Fault::LetterCase => Some("letter case"),
            Fault::Spelling => Some("spelling"),
            Fault::None | Fault::Substance => None,
        };
        if let (Some(fault), Some((line, got, expected))) = (fault, &self.first_wrong) {
            let (hidden, got) = (if got.is_ascii() { "" } else { ", in ASCII" }, quoted(got));
            let message = format!(
                "The answers name the right winners. The only fault is {fault}: {got} must be \"{expected}\"{hidden}."
            );
            notes.push(Note { line: *line, message });
        }
        if let Some((line, got)) = &self.first_extra {
            let (extra, cases, got) =
                (Plural(self.answers - cases, "extra answer"), Plural(cases, "case"), quoted(got));
            notes.push(Note {
                line: *line,
                message: format!("Found {extra} for {cases}, starting with {got}."),
            });
        } else if self.answers < cases {
            let (missing, given) = (Plural(cases - self.answers, "answer"), self.answers);
            let message = format!("The output stops after {given} of {cases}, with {missing} missing.");
            notes.push(Note { line: self.last_line + 1, message });
        }
        notes
    }
}

/// Levenshtein distance in characters, ignoring letter case.
fn edit_distance(got: &[u8], verdict: &str) -> usize {
    let mut row: Vec<usize> = (0..=verdict.len()).collect();
    for c in String::from_utf8_lossy(got).chars() {
        let mut diagonal = row[0];
        row[0] += 1;
        for (i, wanted) in verdict.bytes().enumerate() {
            let replaced = diagonal + usize::from(!c.eq_ignore_ascii_case(&wanted.into()));
            diagonal = row[i + 1];
            row[i + 1] = replaced.min(row[i] + 1).min(diagonal + 1);
        }
    }
    row[verdict.len()]
}

/// Lists at most `limit` mismatches.
pub fn check(
    game: &dyn Game,
    primes: &mut Primes,
    [input, answers]: [&dyn Text; 2],
    count_line: Option<bool>,
    limit: usize,
) -> Result<Report> {
    let info = game.info();
    let (right, mut notes) = winners(game, primes, &mut Reader::for_whole_text(count_line), input, true)?;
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
    let mut tally = if lines_fit_better { by_line } else { by_verdict };
    notes.append(&mut tally.notes(cases));
    let room = limit - tally.listed.len();
    tally.listed.extend((tally.answers + 1..=cases).take(room).map(|case| (case, None)));

    // Reading again costs less than keeping every case's values and line.
    let mut mismatches = Vec::new();
    let mut listed = tally.listed.into_iter().peekable();
    if listed.peek().is_some() {
        Reader::for_whole_text(count_line).read(info, input, true, &mut |block| {
            while let Some((number, got)) =
                listed.next_if(|(number, _)| *number <= block.before + block.len() as u64)
            {
                let index = (number - block.before - 1) as usize;
                let expected = info.verdict(right[number as usize - 1]);
                mismatches.push(Mismatch {
                    case: number,
                    line: block.line(index),
                    values: block.case(index).to_vec(),
                    expected,
                    got,
                });
            }
            Ok(())
        })?;
    }
    let (missing, extra) = (cases.saturating_sub(tally.answers), tally.answers.saturating_sub(cases));
    Ok(Report { cases, wrong: tally.wrong + missing, extra, mismatches, notes })
}
