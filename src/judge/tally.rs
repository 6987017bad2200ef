//! Marks answers one by one, and says what kind of fault they have.

use super::read::Note;
use crate::games::solve::Info;
use crate::wording::{plural, quoted};

/// An answer this many edits from its verdict, and no nearer the other, is called misspelt.
const MOST_TYPOS: usize = 3;

/// The worst that is wrong with the answers that were given.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
enum Fault {
    #[default]
    None,
    LetterCase,
    Spelling,
    Substance,
}

/// The comparison under one way of splitting the answers.
#[derive(Default)]
pub struct Tally {
    pub answers: u64,
    /// The index of each case that was answered wrongly, and the first of those answers.
    pub wrong: Vec<u32>,
    pub listed: Vec<String>,
    fault: Fault,
    first_wrong: Option<(u64, Vec<u8>, &'static str)>,
    first_extra: Option<(u64, Vec<u8>)>,
    /// The last misspelling of each verdict. Programs repeat theirs, which saves measuring it again.
    misspelt: [Vec<u8>; 2],
    last_line: u64,
}

impl Tally {
    pub fn take(&mut self, got: &[u8], line: u64, right: &[bool], info: &Info, limit: usize) {
        let case = self.answers;
        (self.answers, self.last_line) = (case + 1, line);
        let Some(&first_wins) = right.get(case as usize) else {
            self.first_extra.get_or_insert_with(|| (line, got.to_vec()));
            return;
        };
        let expected = info.verdict(first_wins);
        if got == expected.as_bytes() {
            return;
        }
        self.wrong.push(case as u32);
        self.first_wrong.get_or_insert_with(|| (line, got.to_vec(), expected));
        if self.listed.len() < limit {
            self.listed.push(String::from_utf8_lossy(got).into_owned());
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
        self.fault = self.fault.max(fault);
    }

    /// Their lines are lines of the answers.
    pub fn notes(&self, cases: u64) -> Vec<Note> {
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
                (plural(self.answers - cases, "extra answer"), plural(cases, "case"), quoted(got));
            notes.push(Note {
                line: *line,
                message: format!("Found {extra} for {cases}, starting with {got}."),
            });
        } else if self.answers < cases {
            let (missing, given) = (plural(cases - self.answers, "answer"), self.answers);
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
