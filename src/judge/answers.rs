//! Splits someone's output into answers, in two ways: by line, and by verdict whatever the layout.

use crate::error::Result;
use crate::games::solve::ByPlayer;
use crate::text::chunks::{Text, for_each_chunk};
use crate::text::glyphs::CTRL_Z;
use crate::text::lines::{LONGEST_PIECE, LineBuffer, first_line};

/// The most bytes that are kept of one word or answer. No verdict comes near it.
const LONGEST: usize = 200;

const MOST_STRAY_LINES: usize = 20;

#[derive(Clone, Copy, PartialEq)]
pub enum Split {
    ByLine,
    ByVerdict,
}

/// An answer has single spaces between its words, and comes with its line.
type Each<'a> = &'a mut dyn FnMut(Split, &[u8], u64);

/// The verdicts in an output, in any letter case.
#[derive(Default)]
pub struct Verdicts {
    pub count: u64,
    /// The first lines that have words, and no part of a verdict.
    pub lines_without: Vec<u32>,
    last_line: u64,
}

struct Splitter<'a> {
    found: Verdicts,
    verdicts: [&'static str; 2],
    each: Each<'a>,
    line_number: u64,
    word: Vec<u8>,
    line: Vec<u8>,
    /// Words that are not yet a verdict, and the line on which they start.
    phrase: Vec<u8>,
    phrase_line: u64,
}

pub fn for_each_answer(text: &dyn Text, verdicts: ByPlayer, each: Each) -> Result<Verdicts> {
    let mut splitter = Splitter {
        found: Verdicts::default(),
        verdicts: verdicts.starting_with(true),
        each,
        line_number: 1,
        word: Vec::new(),
        line: Vec::new(),
        phrase: Vec::new(),
        phrase_line: 1,
    };
    let mut lines = LineBuffer::default();
    for_each_chunk(text, |chunk, is_last| lines.feed(chunk, is_last, |unread| Ok(splitter.read(unread))))?;
    splitter.end_phrase();
    Ok(splitter.found)
}

/// The answer that follows `index` others.
pub fn nth_answer(text: &dyn Text, verdicts: ByPlayer, split: Split, index: u32) -> Result<String> {
    let (mut passed, mut answer) = (0, String::new());
    for_each_answer(text, verdicts, &mut |its_split, got, _| {
        if its_split == split && passed == index {
            answer = String::from_utf8_lossy(got).into_owned();
        }
        passed += u32::from(its_split == split);
    })?;
    Ok(answer)
}

fn append_word(words: &mut Vec<u8>, word: &[u8]) {
    if words.len() < LONGEST {
        if !words.is_empty() {
            words.push(b' ');
        }
        words.extend_from_slice(word);
    }
}

impl Splitter<'_> {
    /// Takes a line, or a piece of a long one, and returns its length.
    fn read(&mut self, unread: &[u8]) -> Option<usize> {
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
            self.end_line();
        }
        Some(length + end)
    }

    /// Whether the phrase is the first words of a verdict, or all of them.
    fn starts_verdict(&self) -> bool {
        self.verdicts.iter().any(|verdict| {
            verdict.as_bytes().split_at_checked(self.phrase.len()).is_some_and(|(start, rest)| {
                start.eq_ignore_ascii_case(&self.phrase) && matches!(rest, [] | [b' ', ..])
            })
        })
    }

    fn end_word(&mut self) {
        if self.word.is_empty() {
            return;
        }
        append_word(&mut self.line, &self.word);
        let held = self.phrase.len();
        append_word(&mut self.phrase, &self.word);
        if held > 0 && self.phrase_line < self.line_number && !self.starts_verdict() {
            self.emit(held);
        } else if held == 0 {
            self.phrase_line = self.line_number;
        }
        self.word.clear();

        let verdict_start = self.verdicts.iter().find_map(|verdict| {
            let (before, end) = self.phrase.split_at(self.phrase.len().checked_sub(verdict.len())?);
            (end.eq_ignore_ascii_case(verdict.as_bytes()) && matches!(before, [] | [.., b' ']))
                .then_some(before.len())
        });
        if let Some(start) = verdict_start {
            if start > 0 {
                self.emit(start - 1);
            }
            let found = &mut self.found;
            found.lines_without.pop_if(|line| u64::from(*line) == self.phrase_line);
            (found.count, found.last_line) = (found.count + 1, self.line_number);
            self.end_phrase();
        }
    }

    /// Gives the first `length` bytes of the phrase as an answer, and keeps the words after them.
    fn emit(&mut self, length: usize) {
        (self.each)(Split::ByVerdict, &self.phrase[..length], self.phrase_line);
        self.phrase.drain(..self.phrase.len().min(length + 1));
        self.phrase_line = self.line_number;
    }

    fn end_phrase(&mut self) {
        if !self.phrase.is_empty() {
            self.emit(self.phrase.len());
        }
    }

    fn end_line(&mut self) {
        self.end_word();
        // A judge that compares words lets a verdict run on to the next line.
        if !self.starts_verdict() {
            self.end_phrase();
        }
        if !self.line.is_empty() {
            (self.each)(Split::ByLine, &self.line, self.line_number);
            self.line.clear();
            let found = &mut self.found;
            if found.last_line < self.line_number && found.lines_without.len() < MOST_STRAY_LINES {
                found.lines_without.push(self.line_number as u32);
            }
        }
        self.line_number += 1;
    }
}
