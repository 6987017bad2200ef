//! Cuts text into lines, or pieces of long ones, and offers each to the fast paths and then to the phase.

use super::above::Above;
use super::context::{Context, Note, Settings, Sink};
use super::csv::{DELIMITERS, first_record};
use super::fast::FastPaths;
use super::header::Header;
use super::line::Line;
use super::phase::Phase;
use super::strict::Validator;
use super::words::SEPARATORS;
use crate::error::{Place, Result, refusal};
use crate::games::solve::Info;
use crate::judge::MOST_CASES;
use crate::text::glyphs::{CONTROL, Glyphs, character_count};
use crate::text::lines::{LONGEST_PIECE, LineBuffer, first_line, line_count};
use crate::text::source::{Source, for_each_chunk};
use crate::wording::quoted;
use serde::{Deserialize, Serialize};

/// The most bytes of a header, which may have many columns and several lines.
const LONGEST_HEADER: usize = 1 << 16;

/// All that it remembers is plain data, so that a caller can keep it anywhere between chunks.
#[derive(Serialize, Deserialize)]
pub struct Reader {
    pub settings: Settings,
    most_cases: u64,
    validator: Option<Validator>,
    lines: LineBuffer,
    pub(super) cursor: Cursor,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Cursor {
    next: Place,
    phase: Phase,
    // Buffers, which carry nothing from one line to the next.
    #[serde(skip)]
    pub fast: FastPaths,
    #[serde(skip)]
    glyphs: Glyphs,
}

impl Reader {
    pub fn for_whole_text(settings: Settings) -> Self {
        Self { most_cases: MOST_CASES, ..Self::for_stream(settings) }
    }

    pub fn for_stream(settings: Settings) -> Self {
        let ((fast, glyphs), phase) = (Default::default(), Phase::Above(Above::default()));
        Self {
            settings,
            most_cases: u64::MAX,
            validator: settings.strict.then(|| Validator::new(settings.count_line)),
            lines: LineBuffer::default(),
            cursor: Cursor { next: Place::start_of(1), phase, fast, glyphs },
        }
    }

    /// The bytes are valid only for the build that wrote them.
    pub fn save(&self) -> Vec<u8> {
        postcard::to_allocvec(self).expect("the reader is plain data")
    }

    pub fn load(saved: &[u8]) -> Self {
        postcard::from_bytes(saved).expect("the bytes came from `save`")
    }

    /// Passes on the cases that `text` completes. After an error the reader is of no further use.
    pub fn read(&mut self, info: &Info, text: &dyn Source, is_end: bool, sink: Sink) -> Result<Vec<Note>> {
        let (count_line, most_cases) = (self.settings.count_line, self.most_cases);
        let mut context = Context { info, count_line, most_cases, sink: Some(sink), notes: Vec::new() };
        for_each_chunk(text, |chunk, is_last| {
            if self.validator.as_mut().is_some_and(|validator| !validator.accepts(chunk, info)) {
                context.sink = None;
            }
            let is_end = is_last && is_end;
            self.lines.feed(chunk, is_end, |unread| self.cursor.advance(unread, is_end, &mut context))
        })?;
        if is_end {
            self.cursor.phase.finish(&mut context)?;
            // Text that cannot be read at all has had the more useful error by now.
            self.validator.take().map_or(Ok(()), Validator::finish)?;
        }
        Ok(context.notes)
    }
}

impl Cursor {
    /// Reads from the start of `unread`, and returns how many bytes: 0 if more must arrive first.
    #[inline(never)]
    fn advance(&mut self, unread: &[u8], is_end: bool, context: &mut Context) -> Result<usize> {
        let (start, window) = (self.next, &unread[..unread.len().min(LONGEST_PIECE)]);
        if let (Phase::Data(data), 1) = (&mut self.phase, start.column)
            && let (length @ 1.., lines) = self.fast.take_lines(data, window, start.line, context)?
        {
            self.next.line += lines;
            return Ok(length);
        }
        let (mut found, mut is_record) = (first_line(window), false);
        if matches!(&self.phase, Phase::Above(above) if above.header.is_none() && start.column == 1)
            && found.is_none_or(|(length, _)| window[..length].contains(&b'"'))
        {
            // A header may be longer than a label, and may have line ends in its quotes.
            let ahead = &unread[..unread.len().min(LONGEST_HEADER)];
            let mut is_header = |text, delimiter| {
                let header =
                    Header::recognise(&Line::new(text, b"\n", start, &mut self.glyphs), context.info);
                header.is_some_and(|header| header.delimiter == Some(delimiter))
            };
            for delimiter in DELIMITERS {
                match first_record(ahead, delimiter) {
                    None if ahead.len() < LONGEST_HEADER && !is_end => return Ok(0),
                    record @ Some((length, _))
                        if record != found && is_header(&ahead[..length], delimiter) =>
                    {
                        (found, is_record) = (record, true)
                    }
                    _ => {}
                }
            }
        }
        let (length, end) = match found {
            Some(found) => found,
            None if window.len() < LONGEST_PIECE => return Ok(0),
            None => (self.piece_length(window, context)?, 0),
        };
        let (source, ending) = unread[..length + end].split_at(length);
        let is_taken = match &mut self.phase {
            Phase::Data(data) if end == 0 => self.fast.take_piece(data, source, start.line, context)?,
            Phase::Above(_) | Phase::Below(_) if start.column == 1 => source.iter().all(|&byte| byte == b' '),
            _ => false,
        };
        if !is_taken {
            self.phase.read(&Line::new(source, ending, start, &mut self.glyphs), context)?;
        }
        self.next = match end {
            0 => Place { column: start.column + character_count(source), ..start },
            _ => Place::start_of(start.line + 1 + if is_record { line_count(source) } else { 0 }),
        };
        Ok(length + end)
    }

    /// Where to cut a full window with no line end, so that no value is split.
    fn piece_length(&mut self, window: &[u8], context: &Context) -> Result<usize> {
        let after_space = || Some(window.iter().rposition(|&byte| byte == b' ')? + 1);
        let length = self.phase.row_piece(window, context).or_else(after_space).or_else(|| {
            self.glyphs.read(window);
            let last = self
                .glyphs
                .ascii
                .iter()
                .rposition(|glyph| SEPARATORS.contains(glyph) || *glyph == CONTROL)?;
            Some(self.glyphs.offsets[last + 1])
        });
        length.filter(|&length| length > 0).ok_or_else(|| {
            let (found, advice) = (quoted(window), "Put spaces or line ends between values");
            refusal!(TooLong, "{found} runs on for {LONGEST_PIECE} bytes or more. {advice}.").at(self.next)
        })
    }
}
