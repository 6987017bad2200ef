//! Sorts the lines of someone's output into answers and stray lines, in one pass that keeps no text.
//!
//! A line is an answer if it holds nothing but verdicts, or one misspelt verdict. A judge that
//! compares words lets a verdict run on to the next line, so such lines stand or fall together.

use super::spelling::misspelt;
use crate::error::Result;
use crate::text::chunks::{Text, for_each_chunk};
use crate::text::glyphs::CTRL_Z;
use crate::text::lines::{LONGEST_PIECE, LineBuffer, first_line};

/// The most bytes that are kept of one word or line. No verdict comes near it.
const LONGEST: usize = 200;

const MOST_STRAY_LINES: usize = 20;

/// How an answer is written.
#[derive(Clone, Copy, PartialEq)]
pub enum Form {
    Exact,
    LetterCase,
    Misspelt,
}

#[derive(Clone, Copy)]
pub struct Answer {
    pub first_wins: bool,
    pub form: Form,
}

#[derive(Clone, Copy)]
pub struct Rules {
    /// The first player's, then the second's.
    pub verdicts: [&'static str; 2],
    pub cases: usize,
    /// Whether a misspelt verdict is an answer, or a stray line.
    pub takes_misspelt: bool,
}

#[derive(Default)]
pub struct Output {
    /// At most one a case. `count` has the extra ones too.
    pub answers: Vec<Answer>,
    pub count: usize,
    pub is_laid_out_freely: bool,
    pub stray_count: usize,
    /// The first of the stray lines, and the words of the very first.
    pub stray_lines: Vec<u64>,
    pub first_stray: Vec<u8>,
    /// Whether a stray line stands above an answer.
    pub is_interrupted: bool,
    /// The first empty line, if it stands above an answer.
    pub gap: Option<u64>,
}

/// Hears each answer's index, words and line. If the line proves stray, that index comes again.
type Each<'a> = &'a mut dyn FnMut(usize, &[u8], u64);

struct Sorter<'a> {
    rules: Rules,
    each: Each<'a>,
    output: Output,
    /// The counts of answers and of stray lines, above the lines that are still in doubt.
    settled: (usize, usize),
    line_number: u64,
    first_empty_line: Option<u64>,
    line: Vec<u8>,
    word: Vec<u8>,
    /// The first words of a verdict.
    phrase: Vec<u8>,
    has_other_words: bool,
}

pub fn sort_lines(text: &dyn Text, rules: Rules, each: Each) -> Result<Output> {
    let mut sorter = Sorter {
        rules,
        each,
        output: Output::default(),
        settled: (0, 0),
        line_number: 1,
        first_empty_line: None,
        line: Vec::new(),
        word: Vec::new(),
        phrase: Vec::new(),
        has_other_words: false,
    };
    let mut lines = LineBuffer::default();
    for_each_chunk(text, |chunk, is_last| {
        lines.feed(chunk, is_last, |unread| Ok(sorter.read(unread, is_last)))
    })?;
    sorter.set_aside();
    Ok(sorter.output)
}

fn append_word(words: &mut Vec<u8>, word: &[u8]) {
    if words.len() < LONGEST {
        if !words.is_empty() {
            words.push(b' ');
        }
        words.extend_from_slice(word);
    }
}

/// What is left of a verdict that starts with these bytes, in any letter case.
fn rest_of<'a>(verdict: &'a str, start: &[u8]) -> Option<&'a [u8]> {
    let (head, rest) = verdict.as_bytes().split_at_checked(start.len())?;
    head.eq_ignore_ascii_case(start).then_some(rest)
}

impl Sorter<'_> {
    /// Takes a line, or a piece of a long one, and returns its length.
    fn read(&mut self, unread: &[u8], is_last: bool) -> Option<usize> {
        let window = &unread[..unread.len().min(LONGEST_PIECE)];
        // The last bytes of a piece could be the start of a line end.
        let (length, end) =
            first_line(window).or((window.len() == LONGEST_PIECE).then_some((LONGEST_PIECE - 2, 0)))?;
        for &byte in &window[..length] {
            match byte {
                b' ' | b'\t' | 0x0b | 0x0c | CTRL_Z => self.end_word(),
                _ if self.word.len() < LONGEST => self.word.push(byte),
                _ => {}
            }
        }
        if end > 0 {
            // The last line end is the buffer's, and not the text's.
            self.end_line(is_last && length + 1 == unread.len());
        }
        Some(length + end)
    }

    fn end_word(&mut self) {
        if self.word.is_empty() {
            return;
        }
        if !self.has_other_words && !self.continues_verdict() {
            let was_in_doubt = self.line.is_empty() && self.output.stray_count > self.settled.1;
            if was_in_doubt {
                self.set_aside();
            }
            self.has_other_words = !(was_in_doubt && self.continues_verdict());
        }
        append_word(&mut self.line, &self.word);
        self.word.clear();
    }

    /// Adds the word to the phrase, and takes the phrase as an answer once it is whole.
    fn continues_verdict(&mut self) -> bool {
        append_word(&mut self.phrase, &self.word);
        for (index, verdict) in self.rules.verdicts.into_iter().enumerate() {
            match rest_of(verdict, &self.phrase) {
                Some([]) => {
                    let is_exact = self.phrase == verdict.as_bytes();
                    self.take_phrase(index, if is_exact { Form::Exact } else { Form::LetterCase });
                    return true;
                }
                Some([b' ', ..]) => return true,
                _ => {}
            }
        }
        false
    }

    fn take_phrase(&mut self, verdict: usize, form: Form) {
        (self.each)(self.output.count, &self.phrase, self.line_number);
        self.phrase.clear();
        if self.output.count < self.rules.cases {
            self.output.answers.push(Answer { first_wins: verdict == 0, form });
        }
        self.output.count += 1;
    }

    fn end_line(&mut self, is_cut_off: bool) {
        self.end_word();
        if self.line.is_empty() {
            self.first_empty_line.get_or_insert(self.line_number);
        } else {
            self.sort_line(is_cut_off);
        }
        self.line.clear();
        self.has_other_words = false;
        self.line_number += 1;
    }

    fn sort_line(&mut self, is_cut_off: bool) {
        if !self.has_other_words && self.phrase.is_empty() {
            self.accept();
        } else if let Some(verdict) = self.misspelling(is_cut_off) {
            self.phrase.clone_from(&self.line);
            self.take_phrase(verdict, Form::Misspelt);
            self.accept();
        } else {
            self.doubt_line();
        }
    }

    /// The verdict that this line misspells. An output that ends within a verdict has not misspelt it.
    fn misspelling(&self, is_cut_off: bool) -> Option<usize> {
        let Rules { verdicts, takes_misspelt, .. } = self.rules;
        let is_alone = self.has_other_words && self.settled == (self.output.count, self.output.stray_count);
        let is_unfinished =
            is_cut_off && verdicts.iter().any(|verdict| rest_of(verdict, &self.line).is_some());
        if takes_misspelt && is_alone && !is_unfinished { misspelt(&self.line, verdicts) } else { None }
    }

    /// Counts the line as stray. If it ends within a verdict, the next line may yet clear it.
    fn doubt_line(&mut self) {
        let output = &mut self.output;
        if output.stray_count == 0 {
            output.first_stray.clone_from(&self.line);
        }
        if output.stray_count < MOST_STRAY_LINES {
            output.stray_lines.push(self.line_number);
        }
        output.stray_count += 1;
        if self.has_other_words {
            self.set_aside();
        }
    }

    /// The lines in doubt are answers.
    fn accept(&mut self) {
        let output = &mut self.output;
        let (answers, strays) = self.settled;
        output.gap = self.first_empty_line;
        output.is_laid_out_freely |= output.count > answers + 1 || output.stray_count > strays;
        output.is_interrupted = strays > 0;
        output.stray_count = strays;
        output.stray_lines.truncate(strays);
        self.settled = (output.count, strays);
    }

    /// The lines in doubt are stray.
    fn set_aside(&mut self) {
        self.output.count = self.settled.0;
        self.output.answers.truncate(self.settled.0);
        self.settled.1 = self.output.stray_count;
        self.phrase.clear();
    }
}
