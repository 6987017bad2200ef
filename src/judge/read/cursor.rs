//! Gives what is unread to the part of the reader whose turn it is, and makes the checks that need its end.

use super::body::below::Below;
use super::body::mismatch::Count;
use super::body::table::Table;
use super::body::values::{self, first_piece};
use super::cases::{Cases, Sink};
use super::fast::Taken;
use super::fast::pairs::take_pairs;
use super::fast::rows::take_plain_rows;
use super::fast::scan::Scanner;
use super::fast::values::{Ending, take_scanned};
use super::layout::columns::Columns;
use super::layout::header::Header;
use super::layout::opening::{HEAD_BYTES, Opening};
use super::layout::{self, Body, Layout};
use super::line::headings::is_heading;
use super::line::{Line, Position};
use super::options::ReadOptions;
use crate::error::{Fix, Place, Result, refusal};
use crate::games::solve::Info;
use crate::judge::append::{NewTable, OwnTable, Sheet, WINNER};
use crate::limits::MOST_CASES;
use crate::text::lines::{LONGEST_PIECE, place_after};
use crate::wording::plural;

/// Titles that get a note each.
const NOTED_TITLES: usize = 20;

/// Cases are handed on in blocks of about this many.
const BLOCK_CASES: usize = 256;

enum Part {
    Opening,
    Values(Option<u8>),
    Table(Table),
    Below(Below),
}

pub struct Cursor {
    pub options: ReadOptions,
    pub cases: Cases,
    /// Held only during a call, so that a stream which waits is small.
    pub scanner: Option<Box<Scanner>>,
    /// Whether the cases are a list below a title that is no heading, which nothing checks.
    pub is_titled_list: bool,
    /// The most cases that the text has bytes for.
    capacity: u64,
    part: Part,
    next: Place,
    header_line: u64,
    first_row_as_count: Option<(u64, Place)>,
}

impl Cursor {
    /// A stream has no `length`, and no limit on its cases.
    pub fn new(info: &'static Info, options: ReadOptions, length: Option<usize>) -> Self {
        Self {
            options,
            cases: Cases::new(info, if length.is_some() { MOST_CASES } else { u64::MAX }),
            scanner: None,
            is_titled_list: false,
            capacity: length.map_or(u64::MAX, |length| (length / (2 * info.arity())) as u64),
            part: Part::Opening,
            next: Place::start_of(1),
            header_line: 1,
            first_row_as_count: None,
        }
    }

    /// Reads from the start of `unread`, and returns how many bytes, or `None` if more must arrive first.
    #[inline(never)]
    pub fn advance(
        &mut self,
        unread: &[u8],
        offset: usize,
        is_end: bool,
        sink: Sink,
    ) -> Result<Option<usize>> {
        if self.cases.waiting() >= BLOCK_CASES {
            self.cases.flush(sink)?;
        }
        if self.is_past_cases() {
            self.cases.flush(sink)?;
            self.end_cases()?;
            self.part = Part::Below(Below::default());
        }
        let start = Position { offset, place: self.next };
        let mut taken = self.take_fast(unread, start, sink)?;
        if taken.bytes == 0 {
            let parsed = match &mut self.part {
                Part::Opening => return self.open(unread, is_end),
                Part::Table(table) => {
                    table.read_row(unread, start, is_end, &mut self.cases).map_err(|mut error| {
                        if self.first_row_as_count.is_some() && self.cases.done == 1 {
                            error.0.fixes.push(Fix::CountLine(true));
                        }
                        error
                    })?
                }
                Part::Values(_) | Part::Below(_) => self.read_piece(unread, sink)?,
            };
            let Some(parsed) = parsed else { return Ok(None) };
            taken = parsed;
        }
        self.next = if taken.lines > 0 {
            Place::start_of(self.next.line + taken.lines)
        } else {
            place_after(self.next, &unread[..taken.bytes])
        };
        Ok(Some(taken.bytes))
    }

    /// Whether the count or a code fence has just ended the cases.
    fn is_past_cases(&self) -> bool {
        match &self.part {
            Part::Below(_) => false,
            Part::Table(table) if table.is_fenced => true,
            _ => self.cases.completed_count().is_some(),
        }
    }

    fn open(&mut self, unread: &[u8], is_end: bool) -> Result<Option<usize>> {
        let options = self.options.clone();
        let mut opening = Opening::new(unread, self.cases.info, &options);
        let layout = layout::decide(&mut opening);
        if opening.ran_out && !is_end && unread.len() < HEAD_BYTES {
            return Ok(None);
        }
        let Layout { start, count, first_row_as_count } = layout?;
        for title in opening.titles.iter().take(NOTED_TITLES).map(|title| &title.line) {
            self.cases.note(title.start.line, format!("Skipped the title {}.", title.quote(&title.text)));
        }
        if let Some(count) = &count {
            self.hold_to_limits(count)?;
        }
        let has_title = opening.last_title().is_some_and(|title| !is_heading(title, opening.info));
        self.is_titled_list = has_title && count.is_none() && opening.header.is_none();
        if options.append {
            let is_headed = matches!(start.body, Body::Table(Columns { has_header: true, .. }));
            self.start_sheet(opening.header.filter(|_| is_headed));
        }
        self.part = match start.body {
            Body::Values(delimiter) => Part::Values(delimiter),
            Body::Table(columns) => Part::Table(Table::new(columns)),
        };
        self.next = start.at.place;
        self.cases.count = count;
        self.first_row_as_count = first_row_as_count;
        Ok(Some(start.at.offset))
    }

    fn hold_to_limits(&mut self, count: &Count) -> Result<()> {
        let Count { cases, place, .. } = *count;
        let limit = self.cases.info.judge_cases;
        if cases > self.cases.most && cases <= self.capacity {
            return Err(self.cases.too_many(place));
        }
        if cases > limit {
            self.cases.note(place.line, format!("The count {cases} is above the judge's limit of {limit}."));
        }
        Ok(())
    }

    fn start_sheet(&mut self, header: Option<Header>) {
        let Some(Header { saved_with: Some(delimiter), line, end, has_winner, .. }) = header else {
            self.cases.sheet = Some(Sheet::New(NewTable::default()));
            return;
        };
        self.cases.sheet = Some(Sheet::Own(OwnTable::new(delimiter, end)));
        self.header_line = line;
        if has_winner {
            self.cases
                .note(line, format!("The table has a column {WINNER} already. The new one is the last."));
        }
    }

    /// Takes as many whole lines as a fast path can.
    fn take_fast(&mut self, unread: &[u8], start: Position, sink: Sink) -> Result<Taken> {
        let Self { scanner: Some(scanner), next: Place { column: 1, .. }, part, cases, .. } = self else {
            return Ok(Taken::default());
        };
        let window = &unread[..unread.len().min(LONGEST_PIECE)];
        match part {
            Part::Table(table) => {
                let pairs = take_pairs(window, start, table.columns, cases);
                if pairs.bytes > 0 {
                    return Ok(pairs);
                }
                Ok(take_plain_rows(window, start, table.columns, table.noted_line_breaks, cases))
            }
            Part::Values(None) => {
                let scanned = take_scanned(scanner, window, Ending::Any, start.place.line, cases, sink)?;
                if scanned.bytes > 0 || cases.next_field() > 0 {
                    return Ok(scanned);
                }
                let columns = Columns::spaced([0, cases.info.arity() - 1]);
                Ok(take_plain_rows(window, start, columns, false, cases))
            }
            _ => Ok(Taken::default()),
        }
    }

    /// Takes a line of values or of what is below them, or a piece of a long one.
    fn read_piece(&mut self, unread: &[u8], sink: Sink) -> Result<Option<Taken>> {
        let delimiter = if let Part::Values(delimiter) = self.part { delimiter } else { None };
        let Some((length, end)) = first_piece(unread, self.next, delimiter)? else { return Ok(None) };
        let piece = &unread[..length];
        let goes_on = end == 0;
        if goes_on
            && let Part::Values(None) = self.part
            && let Some(scanner) = &mut self.scanner
        {
            let scanned =
                take_scanned(scanner, piece, Ending::Separator, self.next.line, &mut self.cases, sink)?;
            if scanned.bytes > 0 {
                return Ok(Some(scanned));
            }
        }
        let line = Line::new(piece, self.next)?;
        match &mut self.part {
            Part::Below(below) => below.read_line(&line, goes_on, &mut self.cases)?,
            _ => values::read_line(&line, goes_on, delimiter, &mut self.cases)?,
        }
        Ok(Some(Taken { bytes: length + end, lines: u64::from(!goes_on) }))
    }

    /// Ends a text that had `utf8_length` bytes as UTF-8.
    pub fn finish(&mut self, utf8_length: usize) -> Result<()> {
        if !matches!(self.part, Part::Below(_)) {
            self.end_cases()?;
        }
        let Some(table) = self.cases.own_table() else { return Ok(()) };
        table.text_length = utf8_length;
        table.ensure_padding_fits().map_err(|error| error.at(Place::start_of(self.header_line)))
    }

    /// The checks that need all of the cases.
    fn end_cases(&mut self) -> Result<()> {
        let Cases { info, done, last_line, .. } = self.cases;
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
        self.cases.three_decimals.finish(done * info.arity() as u64)?;
        if let Part::Table(table) = &self.part { table.finish(&mut self.cases) } else { Ok(()) }
    }
}
