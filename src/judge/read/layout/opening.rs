//! The start of a text, as far as is needed to know its layout: titles, a header and the first numbers.

use super::header::{Columns, names_in, unknown_names};
use crate::error::{Error, Place, Result, refusal};
use crate::games::solve::Info;
use crate::judge::read::line::csv::Csv;
use crate::judge::read::line::labels::{
    inline_input, is_all_numbers, is_code_fence, is_heading, is_like_data, is_number, is_output, is_rule,
};
use crate::judge::read::line::{DELIMITERS, Line, unwrapped};
use crate::judge::read::options::ReadOptions;
use crate::text::lines::{first_line, line_count, line_end, starts_character};

/// The cases must start within this many bytes, and below at most this many titles.
pub const HEAD_BYTES: usize = 1 << 16;
pub const MOST_TITLES: usize = 1000;

/// A line that the head cuts short is judged by this many words.
const WORDS_OF_A_LONG_LINE: usize = 8;

#[derive(Clone, Copy)]
pub struct Position {
    pub offset: usize,
    pub place: Place,
}

pub struct Found<'a> {
    pub line: Line<'a>,
    pub start: Position,
}

/// Where the cases start, and how they are written.
#[derive(Clone, Copy)]
pub struct Start {
    pub at: Position,
    pub body: Body,
}

#[derive(Clone, Copy)]
pub enum Body {
    /// Any number of values on a line, parted by this delimiter or by white space.
    Values(Option<u8>),
    /// One case a row.
    Table(Columns),
}

pub struct Opening<'a> {
    head: &'a [u8],
    pub info: &'a Info,
    pub options: &'a ReadOptions,
    pub next: Position,
    /// Whether more text could have changed what was found.
    pub ran_out: bool,
    pub titles: Vec<Found<'a>>,
    pub header: Option<Start>,
}

impl<'a> Opening<'a> {
    pub fn new(text: &'a [u8], info: &'a Info, options: &'a ReadOptions) -> Self {
        let (head, next) =
            (&text[..text.len().min(HEAD_BYTES)], Position { offset: 0, place: Place::start_of(1) });
        Self { head, info, options, next, ran_out: false, titles: Vec::new(), header: None }
    }

    pub fn last_title(&self) -> Option<&Line<'a>> {
        self.titles.last().map(|title| &title.line)
    }

    pub fn follows_bracket(&self, found: &Found) -> bool {
        matches!(self.head[..found.start.offset].trim_ascii_end(), [.., b'[' | b'(' | b'{'])
    }

    /// Passes the titles and a header, and returns the first line of numbers. There is none if a
    /// delimited row follows the header, or if the head ends first.
    pub fn find_numbers(&mut self) -> Result<Option<Found<'a>>> {
        while self.titles.len() <= MOST_TITLES {
            self.header = self.header.map_or_else(|| self.take_header(), |header| Ok(Some(header)))?;
            let rest = &self.head[self.next.offset..];
            let row = &rest[..first_line(rest).map_or(rest.len(), |(length, _)| length)];
            if let Some(Body::Table(Columns { delimiter: Some(mark), .. })) =
                self.header.map(|header| header.body)
                && (row.contains(&mark) || row.contains(&b'"'))
            {
                break;
            }
            let Some(found) = self.take_line()? else { break };
            if is_all_numbers(&found.line) || inline_input(&found.line, self.info.arity()).is_some() {
                return Ok(Some(found));
            }
            self.titles.extend(is_filled(&found.line).then_some(found));
        }
        Ok(None)
    }

    /// The refusal, if the search for numbers met a limit and not the text's end.
    pub fn past_limit(&self) -> Option<Error> {
        let place = self.titles.get(MOST_TITLES).map(|title| title.start.place);
        let place = place.or((self.head.len() == HEAD_BYTES).then_some(self.next.place))?;
        let limit = format!("within {MOST_TITLES} lines and {HEAD_BYTES} bytes");
        Some(refusal!(TooLong, "The cases must start {limit}. Remove the text above them.").at(place))
    }

    /// Takes a header that stands right below the count.
    pub fn header_below(&mut self) -> Result<Option<Start>> {
        let header = if self.header.is_none() { self.take_header()? } else { None };
        self.header = self.header.or(header);
        Ok(header)
    }

    pub fn next_filled(&mut self) -> Result<Option<Found<'a>>> {
        loop {
            match self.take_line()? {
                Some(found) if !is_filled(&found.line) => {}
                found => return Ok(found),
            }
        }
    }

    /// A fault in that line is left for its parser, so that faults are told in their order.
    pub fn peek(&mut self) -> Option<Found<'a>> {
        let (start, found) = (self.next, self.next_filled());
        self.next = start;
        found.ok()?
    }

    fn take_line(&mut self) -> Result<Option<Found<'a>>> {
        let (start, rest) = (self.next, &self.head[self.next.offset..]);
        let found = |length| Ok(Found { line: Line::new(&rest[..length], start.place)?, start });
        if let Some((length, end)) = first_line(rest) {
            self.next = Position {
                offset: start.offset + length + end,
                place: Place::start_of(start.place.line + 1),
            };
            return found(length).map(Some);
        }
        self.ran_out = true;
        if self.head.len() < HEAD_BYTES {
            return Ok(None);
        }
        self.next.offset = self.head.len();
        let Found { line, .. } = found(rest.iter().rposition(|&byte| starts_character(byte)).unwrap_or(0))?;
        line.words().nth(WORDS_OF_A_LONG_LINE).map(|word| found(line.offset(line.index(word)))).transpose()
    }

    /// Takes the next record or line if it names the fields, and a rule under it.
    fn take_header(&mut self) -> Result<Option<Start>> {
        let (start, rest) = (self.next, &self.head[self.next.offset..]);
        let Some((length @ 1.., _)) = first_line(rest) else { return Ok(None) };
        let own_names = Vec::from_iter(self.info.fields.iter().map(|field| field.name.to_string()));
        let wanted = self.options.columns.as_ref().unwrap_or(&own_names);
        let mut found = None;
        for delimiter in *b"\t;," {
            let may_be_csv =
                rest[length].is_ascii() && rest[..length].iter().any(|byte| [delimiter, b'"'].contains(byte));
            if found.is_none() && may_be_csv {
                found = self.header_record(delimiter, wanted)?;
            }
        }
        if found.is_none() {
            // Bars, spaces, and marks such as "，", which no CSV writer uses.
            let line = Line::new(&rest[..length], start.place)?;
            let marks = DELIMITERS.into_iter().filter(|&mark| line.has(mark)).map(Some).chain([None]);
            let mut headers =
                marks.filter_map(|mark| Columns::of_header(&line, &names_in(&line, mark), mark, wanted));
            // Among other words, a field's name could be part of a sentence.
            let is_sure = |columns: &Columns| {
                !columns.is_wide || columns.delimiter.is_some() || self.options.columns.is_some()
            };
            let lone = || Columns::of_header(&line, &[unwrapped(&line.text)], None, wanted);
            found = headers.find(is_sure).or_else(lone).map(|columns| (columns, length));
        }
        let Some((columns, length)) = found else { return Ok(None) };
        let place = Place::start_of(start.place.line + line_count(&rest[..length]) + 1);
        let below =
            Position { offset: start.offset + length + line_end(&rest[length..]).unwrap_or(0), place };
        self.next = below;
        let mut lines = std::iter::from_fn(|| self.take_line().ok()?);
        if !lines
            .find(|found| !found.line.text.trim_ascii().is_empty())
            .is_some_and(|found| is_rule(&found.line))
        {
            self.next = below;
        }
        Ok(Some(Start { at: self.next, body: Body::Table(columns) }))
    }

    /// The columns and the length of the next CSV record, if it has the `wanted` names.
    fn header_record(&mut self, delimiter: u8, wanted: &[String]) -> Result<Option<(Columns, usize)>> {
        let (rest, mut csv) = (&self.head[self.next.offset..], Csv::new(delimiter));
        let spans = csv.spans(rest);
        self.ran_out |= spans.is_none();
        let Some(spans @ [.., _, last]) = spans.as_deref() else { return Ok(None) };
        let line = Line::of_any_text(&rest[..last.end], self.next.place)?;
        let names = Vec::from_iter(spans.iter().map(|span| unwrapped(line.glyphs_of(span.clone()))));
        let is_sound = !csv.has_stray_quote(line.source);
        let columns = Columns::of_header(&line, &names, Some(delimiter), wanted).filter(|_| is_sound);
        Ok(columns.map(|columns| (Columns { has_records: columns.is_wide, ..columns }, last.end)))
    }

    /// What parts the values of a line. A tab or a bar does so only between them, and a comma only if it
    /// does not mark their thousands.
    pub fn delimiter_of(&self, line: &Line) -> Option<u8> {
        DELIMITERS.into_iter().filter(|&mark| line.has(mark)).find(|&mark| {
            let (cells, words) = (line.filled_cells(Some(mark)), line.cells(None));
            let is_one_value =
                |cell: &&[u8]| is_number(cell) || !cell.contains(&b' ') && !is_output(cell, self.info);
            match mark {
                b';' => true,
                b',' if words.len() == 1 && cells.len() == 2 && self.info.arity() == 2 => true,
                b',' => words.iter().any(|word| word.contains(&b',') && !is_number(word)),
                _ => cells.len() > 1 && cells.iter().all(is_one_value),
            }
        })
    }

    /// Asks about the first title that splits as a row of numbers below it does. Rows with words in them
    /// have been taken for titles, so `last` need not be the first row.
    pub fn ask_about_table(&self, last: Option<&Line>) -> Option<Error> {
        let lines = Vec::from_iter(self.titles.iter().map(|title| &title.line).chain(last));
        let mut pairs = lines.array_windows().take_while(|[title, _]| !is_like_data(title));
        pairs.find_map(|[title, row]| Some(self.ask_names(title, row, self.shared_delimiter(title, row)?)))
    }

    /// A title that splits as `row` does is its header, whatever else the row could be.
    pub fn ensure_no_header_above(&self, row: &Line) -> Result<()> {
        let mark = self.last_title().and_then(|title| self.shared_delimiter(title, row)).flatten();
        mark.and_then(|_| self.ask_about_table(Some(row))).map_or(Ok(()), Err)
    }

    /// How a title splits into several names, and a row with a number into as many cells.
    fn shared_delimiter(&self, title: &Line, row: &Line) -> Option<Option<u8>> {
        let marks = DELIMITERS.into_iter().filter(|&mark| title.has(mark)).map(Some).chain([None]);
        marks.filter(|_| row.words().any(is_number) && !is_heading(title, self.info)).find(|&mark| {
            let cells = row.cells(mark);
            let numbers = cells.iter().filter(|cell| is_number(cell)).count();
            title.cells(mark).len() == cells.len()
                && title.filled_cells(mark).len() > 1
                && numbers >= if mark.is_some() { 1 } else { 2 }
        })
    }

    pub fn ask_names(&self, title: &Line, row: &Line, delimiter: Option<u8>) -> Error {
        unknown_names(title, row, delimiter, self.info, self.options.columns.as_deref())
    }
}

fn is_filled(line: &Line) -> bool {
    line.words().next().is_some() && !is_rule(line) && !is_code_fence(line)
}
