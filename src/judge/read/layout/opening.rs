//! The start of a text, as far as is needed to know its layout: titles, a header and the first numbers.

use super::header::{Header, take_header};
use crate::error::{Error, ErrorKind, Place, Result, refusal};
use crate::games::solve::Info;
use crate::judge::read::line::labels::{
    inline_input, is_all_numbers, is_code_fence, is_number, is_output, is_rule, is_underline,
};
use crate::judge::read::line::{Cell, DELIMITERS, Line, Position};
use crate::judge::read::options::ReadOptions;
use crate::text::lines::{first_line, line_count, line_end, starts_character};

/// The cases must start within this many bytes, and below at most this many titles.
pub const HEAD_BYTES: usize = 1 << 16;
pub const MOST_TITLES: usize = 1000;

/// A line that the head cuts short is judged by this many words.
const WORDS_OF_A_LONG_LINE: usize = 8;

pub struct Found<'a> {
    pub line: Line<'a>,
    pub start: Position,
}

pub struct Opening<'a> {
    pub head: &'a [u8],
    pub info: &'a Info,
    pub options: &'a ReadOptions,
    pub next: Position,
    /// Whether more text could have changed what was found.
    pub ran_out: bool,
    pub titles: Vec<Found<'a>>,
    /// Whether an empty line or a code fence has come since the last title.
    pub is_title_set_apart: bool,
    pub header: Option<Header>,
}

impl<'a> Opening<'a> {
    pub fn new(text: &'a [u8], info: &'a Info, options: &'a ReadOptions) -> Self {
        Self {
            head: &text[..text.len().min(HEAD_BYTES)],
            info,
            options,
            next: Position { offset: 0, place: Place::start_of(1) },
            ran_out: false,
            titles: Vec::new(),
            is_title_set_apart: false,
            header: None,
        }
    }

    pub fn rest(&self) -> &'a [u8] {
        &self.head[self.next.offset..]
    }

    /// What a header must call the fields.
    pub fn wanted_names(&self) -> Vec<String> {
        let own_names = || self.info.fields.iter().map(|field| field.name.into()).collect();
        self.options.columns.clone().unwrap_or_else(own_names)
    }

    pub fn last_title(&self) -> Option<&Line<'a>> {
        self.titles.last().map(|title| &title.line)
    }

    /// Whether the line is within an array that a line above has opened.
    pub fn follows_bracket(&self, found: &Found) -> bool {
        let above = self.head[..found.start.offset].trim_ascii_end();
        matches!(above, [.., b'[' | b'(' | b'{'])
            || self.last_title().is_some_and(|title| title.has(b'[') && !title.has(b']'))
    }

    /// Passes the titles and a header, and returns the first line of numbers. There is none if a
    /// delimited row follows the header, or if the head ends first.
    pub fn find_numbers(&mut self) -> Result<Option<Found<'a>>> {
        while self.titles.len() <= MOST_TITLES {
            if self.header.is_none() {
                self.header = take_header(self)?;
            }
            if self.is_at_delimited_row() {
                break;
            }
            let Some(found) = self.take_line()? else { break };
            let line = &found.line;
            if is_all_numbers(line) || inline_input(line, self.info.arity()).is_some() {
                return Ok(Some(found));
            }
            if is_rule(line) || self.last_title().is_some_and(|title| is_underline(line, title)) {
                continue;
            }
            self.is_title_set_apart = !is_filled(line);
            if is_filled(line) {
                self.titles.push(found);
            }
        }
        Ok(None)
    }

    fn is_at_delimited_row(&self) -> bool {
        let Some(delimiter) = self.header.and_then(|header| header.columns.delimiter) else { return false };
        let rest = self.rest();
        let row = &rest[..first_line(rest).map_or(rest.len(), |(length, _)| length)];
        row.contains(&delimiter) || row.contains(&b'"')
    }

    /// The refusal, if the search for numbers met a limit and not the text's end.
    #[cold]
    pub fn past_limit(&self) -> Option<Error> {
        let place = match self.titles.get(MOST_TITLES) {
            Some(title) => title.start.place,
            None if self.head.len() == HEAD_BYTES => self.next.place,
            None => return None,
        };
        if let Some(cut) = self.last_title().filter(|title| title.start == place)
            && cut.words().last().is_some_and(is_number)
        {
            let cause = format!(
                "starts with a label, on a line of {HEAD_BYTES} bytes or more. Put the label on a line of its \
                 own, or remove it."
            );
            return Some(cut.refuse(ErrorKind::TooLong, &cause));
        }
        let limit = format!("within {MOST_TITLES} lines and {HEAD_BYTES} bytes");
        Some(refusal!(TooLong, "The cases must start {limit}. Remove the text above them.").at(place))
    }

    /// Takes a header that stands right below the count.
    pub fn header_below(&mut self) -> Result<Option<Header>> {
        if self.header.is_some() {
            return Ok(None);
        }
        self.header = take_header(self)?;
        Ok(self.header)
    }

    pub fn next_filled(&mut self) -> Result<Option<Found<'a>>> {
        loop {
            match self.take_line()? {
                Some(found) if !is_filled(&found.line) => {}
                found => return Ok(found),
            }
        }
    }

    /// The next `N` filled lines. A fault in one is left for its parser, so that faults are told in their order.
    pub fn peek<const N: usize>(&mut self) -> Option<[Line<'a>; N]> {
        let start = self.next;
        let lines = std::iter::from_fn(|| self.next_filled().ok()?).take(N);
        let lines = Vec::from_iter(lines.map(|found| found.line));
        self.next = start;
        lines.try_into().ok()
    }

    /// Moves past `length` bytes, and the line end after them.
    pub fn pass(&mut self, length: usize) {
        let (passed, after) = self.rest().split_at(length);
        self.next = Position {
            offset: self.next.offset + length + line_end(after).unwrap_or(0),
            place: Place::start_of(self.next.place.line + line_count(passed) + 1),
        };
    }

    pub fn take_line(&mut self) -> Result<Option<Found<'a>>> {
        let start = self.next;
        let rest = self.rest();
        let found = |length| Ok(Found { line: Line::new(&rest[..length], start.place)?, start });
        if let Some((length, _)) = first_line(rest) {
            self.pass(length);
            return found(length).map(Some);
        }
        self.ran_out = true;
        if self.head.len() < HEAD_BYTES {
            return Ok(None);
        }
        self.next.offset = self.head.len();
        let whole_characters = rest.iter().rposition(|&byte| starts_character(byte)).unwrap_or(0);
        let Found { line, .. } = found(whole_characters)?;
        let first_unread_word = line.words().nth(WORDS_OF_A_LONG_LINE);
        first_unread_word.map(|word| found(line.offset(line.index(word)))).transpose()
    }

    /// What parts the values of a line. A tab or a bar does so only between them, and a comma only if it
    /// does not mark their thousands.
    pub fn delimiter_of(&self, line: &Line) -> Option<u8> {
        let is_one_value =
            |cell: &Cell| is_number(cell) || !cell.contains(&b' ') && !is_output(cell, self.info);
        DELIMITERS.into_iter().filter(|&mark| line.has(mark)).find(|&mark| {
            let cells = line.filled_cells(Some(mark));
            let words = line.cells(None);
            match mark {
                b';' => true,
                b',' if words.len() == 1 && cells.len() == 2 && self.info.arity() == 2 => true,
                b',' => words.iter().any(|word| word.contains(&b',') && !is_number(word)),
                _ => cells.len() > 1 && cells.iter().all(is_one_value),
            }
        })
    }
}

fn is_filled(line: &Line) -> bool {
    line.words().next().is_some() && !is_rule(line) && !is_code_fence(line)
}
