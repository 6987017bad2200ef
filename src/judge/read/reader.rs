//! Feeds a text to the part of the reader whose turn it is, and makes the checks that need its end.

use super::body::below::Below;
use super::body::table::Table;
use super::body::values::{self, first_piece};
use super::cases::{Cases, Note, Sink};
use super::fast::Taken;
use super::fast::rows::take_plain_rows;
use super::fast::scan::Scanner;
use super::fast::values::take_scanned;
use super::layout::header::Columns;
use super::layout::opening::{Body, HEAD_BYTES, Opening};
use super::layout::{self, Layout};
use super::line::Line;
use super::options::ReadOptions;
use super::strict::Validator;
use crate::error::{Fix, Place, Result, refusal};
use crate::games::solve::Info;
use crate::judge::MOST_CASES;
use crate::text::chunks::{Text, for_each_chunk};
use crate::text::lines::{LONGEST_PIECE, LineBuffer, place_after};
use crate::wording::plural;

/// Titles that get a note each.
const NOTED_TITLES: usize = 20;

/// Cases are handed on in blocks of about this many.
const BLOCK_CASES: usize = 256;

pub struct Reader {
    validator: Option<Validator>,
    lines: LineBuffer,
    cursor: Cursor,
    /// Lets tests compare the fast paths with the parsers alone.
    pub(super) has_fast_paths: bool,
}

enum Part {
    Opening,
    Values(Option<u8>),
    Table(Table),
    Below(Below),
}

struct Cursor {
    options: ReadOptions,
    /// The most cases that the text has bytes for, if its length is known.
    capacity: u64,
    part: Part,
    next: Place,
    cases: Cases,
    first_row_as_count: Option<(u64, Place)>,
    /// Held only during a call, so that a stream which waits is small.
    scanner: Option<Box<Scanner>>,
}

impl Reader {
    /// Passes on all the cases of a text that is held whole.
    pub fn read_whole(
        info: &'static Info,
        text: &dyn Text,
        options: &ReadOptions,
        sink: Sink,
    ) -> Result<Vec<Note>> {
        Self::for_whole(info, text, options).read(text, true, sink)
    }

    /// For a text that is held whole, though it may be read in parts.
    pub fn for_whole(info: &'static Info, text: &dyn Text, options: &ReadOptions) -> Self {
        let mut reader = Self::for_stream(info, options.clone());
        reader.cursor.cases.most = MOST_CASES;
        reader.cursor.capacity = (text.length() / (2 * info.arity())) as u64;
        reader
    }

    pub fn for_stream(info: &'static Info, options: ReadOptions) -> Self {
        let validator = options.strict.then(|| Validator::new(options.count_line));
        let cursor = Cursor {
            options,
            capacity: u64::MAX,
            part: Part::Opening,
            next: Place::start_of(1),
            cases: Cases::new(info, u64::MAX),
            first_row_as_count: None,
            scanner: None,
        };
        Self { validator, lines: LineBuffer::default(), cursor, has_fast_paths: true }
    }

    /// Passes on the cases that `text` completes. After an error the reader is of no further use.
    pub fn read(&mut self, text: &dyn Text, is_end: bool, sink: Sink) -> Result<Vec<Note>> {
        let Self { validator, lines, cursor, has_fast_paths } = self;
        cursor.scanner = has_fast_paths.then(Scanner::new);
        for_each_chunk(text, |chunk, is_last| {
            // No work is spent on the cases of a text that is sure to be refused.
            let is_valid =
                validator.as_mut().is_none_or(|validator| validator.accepts(chunk, cursor.cases.info));
            let sink: Sink = if is_valid { &mut *sink } else { &mut |_| Ok(()) };
            let is_end = is_last && is_end;
            let read = lines.feed(chunk, is_end, |unread| cursor.advance(unread, is_end, sink));
            cursor.cases.flush(sink).and(read)
        })?;
        cursor.scanner = None;
        if is_end {
            if !matches!(cursor.part, Part::Below(_)) {
                cursor.end_cases()?;
            }
            // Text that cannot be read at all has had the more useful error by now.
            validator.take().map_or(Ok(()), Validator::finish)?;
        }
        Ok(std::mem::take(&mut cursor.cases.notes))
    }
}

impl Cursor {
    /// Reads from the start of `unread`, and returns how many bytes, or `None` if more must arrive first.
    #[inline(never)]
    fn advance(&mut self, unread: &[u8], is_end: bool, sink: Sink) -> Result<Option<usize>> {
        if self.cases.waiting() >= BLOCK_CASES {
            self.cases.flush(sink)?;
        }
        let is_closed = matches!(&self.part, Part::Table(table) if table.is_fenced);
        if is_closed || self.cases.completed_count().is_some() && !matches!(self.part, Part::Below(_)) {
            self.cases.flush(sink)?;
            self.end_cases()?;
            self.part = Part::Below(Below::default());
        }
        let taken = match self.take_fast(unread, sink)? {
            taken @ (1.., _) => Some(taken),
            _ => match &mut self.part {
                Part::Opening => return self.open(unread, is_end),
                Part::Table(table) => {
                    table.read_row(unread, self.next, is_end, &mut self.cases).map_err(|error| {
                        error.offering(
                            self.first_row_as_count
                                .filter(|_| self.cases.done == 1)
                                .map(|_| Fix::CountLine(true)),
                        )
                    })?
                }
                _ => self.read_piece(unread, sink)?,
            },
        };
        Ok(taken.map(|(length, lines)| {
            self.next = if lines > 0 {
                Place::start_of(self.next.line + lines)
            } else {
                place_after(self.next, &unread[..length])
            };
            length
        }))
    }

    fn open(&mut self, unread: &[u8], is_end: bool) -> Result<Option<usize>> {
        let mut opening = Opening::new(unread, self.cases.info, &self.options);
        let layout = layout::decide(&mut opening);
        if opening.ran_out && !is_end && unread.len() < HEAD_BYTES {
            return Ok(None);
        }
        let Layout { start, count, first_row_as_count } = layout?;
        for title in opening.titles.iter().take(NOTED_TITLES).map(|title| &title.line) {
            self.cases.note(title.start.line, format!("Skipped the title {}.", title.quote(&title.text)));
        }
        if let Some(count) = &count {
            let (cases, limit) = (count.cases, self.cases.info.judge_cases);
            if cases > self.cases.most && cases <= self.capacity {
                return Err(self.cases.too_many(count.place));
            } else if cases > limit {
                self.cases.note(
                    count.place.line,
                    format!("The count {cases} is above the judge's limit of {limit}."),
                );
            }
        }
        self.part = match start.body {
            Body::Values(delimiter) => Part::Values(delimiter),
            Body::Table(columns) => {
                let may_have_total = count.is_none() && (columns.has_header || columns.delimiter.is_some());
                self.cases.sums = may_have_total.then_some([0; 2]);
                Part::Table(Table::new(columns))
            }
        };
        (self.next, self.cases.count, self.first_row_as_count) = (start.at.place, count, first_row_as_count);
        Ok(Some(start.at.offset))
    }

    /// Takes as many whole lines as a fast path can.
    fn take_fast(&mut self, unread: &[u8], sink: Sink) -> Result<Taken> {
        let Self { scanner: Some(scanner), next: Place { line, column: 1 }, part, cases, .. } = self else {
            return Ok((0, 0));
        };
        let window = &unread[..unread.len().min(LONGEST_PIECE)];
        Ok(match part {
            Part::Table(table) => {
                take_plain_rows(window, *line, table.columns, table.noted_line_breaks, cases)
            }
            Part::Values(None) => match take_scanned(scanner, (window, false), *line, cases, sink)? {
                (0, _) if cases.next_field() == 0 => {
                    take_plain_rows(window, *line, Columns::spaced([0, cases.info.arity() - 1]), false, cases)
                }
                taken => taken,
            },
            _ => (0, 0),
        })
    }

    /// Takes a line of values or of what is below them, or a piece of a long one.
    fn read_piece(&mut self, unread: &[u8], sink: Sink) -> Result<Option<Taken>> {
        let delimiter = if let Part::Values(delimiter) = self.part { delimiter } else { None };
        let Some((length, end)) = first_piece(unread, self.next, delimiter)? else { return Ok(None) };
        let (piece, goes_on) = (&unread[..length], end == 0);
        if let (Part::Values(None), Some(scanner), true) = (&self.part, &mut self.scanner, goes_on)
            && let taken @ (1.., _) =
                take_scanned(scanner, (piece, true), self.next.line, &mut self.cases, sink)?
        {
            return Ok(Some(taken));
        }
        let line = Line::new(piece, self.next)?;
        match &mut self.part {
            Part::Below(below) => below.read_line(&line, goes_on, &mut self.cases)?,
            _ => values::read_line(&line, goes_on, delimiter, &mut self.cases)?,
        }
        Ok(Some((length + end, u64::from(!goes_on))))
    }

    /// The checks that need all of the cases.
    fn end_cases(&self) -> Result<()> {
        let Cases { done, last_line, .. } = self.cases;
        match (&self.cases.count, self.first_row_as_count) {
            (Some(count), _) if done < count.cases => return Err(count.shortage(done, last_line)),
            (None, _) if done == 0 => {
                let error =
                    refusal!(NoCases, "The input has a header, but no cases below it. Write one case a row.");
                return Err(error.at(Place::start_of(1)));
            }
            (_, Some((count, place))) if count == done - 1 => {
                let below = plural(count, "case");
                let error = refusal!(
                    Ambiguous,
                    "This line could be a case, or a count of the {below} below it. Say which."
                );
                return Err(error.at(place).offering([true, false].map(Fix::CountLine)));
            }
            _ => {}
        }
        if let Part::Table(table) = &self.part { table.finish(&self.cases) } else { Ok(()) }
    }
}
