//! Cuts text into lines, or pieces of long ones, and offers each to the fast paths and then to the phase.

use super::context::{Context, Note, Settings, Sink};
use super::fast::FastPaths;
use super::line::{Cell, Line, is_separator};
use super::phase::Phase;
use super::strict::Validator;
use crate::error::{Place, Result, refusal};
use crate::games::solve::Info;
use crate::judge::MOST_CASES;
use crate::text::glyphs::{CONTROL, Glyphs, character_count};
use crate::text::lines::{LONGEST_PIECE, LineBuffer, first_line};
use crate::text::source::{Source, for_each_chunk};
use crate::wording::quoted;
use serde::{Deserialize, Serialize};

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
    #[serde(skip)]
    cells: Vec<Cell>,
}

impl Reader {
    pub fn for_whole_text(settings: Settings) -> Self {
        Self { most_cases: MOST_CASES, ..Self::for_stream(settings) }
    }

    pub fn for_stream(settings: Settings) -> Self {
        let (fast, glyphs, cells, phase) = Default::default();
        Self {
            settings,
            most_cases: u64::MAX,
            validator: settings.strict.then(|| Validator::new(settings.count_line)),
            lines: LineBuffer::default(),
            cursor: Cursor { next: Place::start_of(1), phase, fast, glyphs, cells },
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
            self.lines.feed(chunk, is_last && is_end, |window| self.cursor.advance(window, &mut context))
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
    /// Reads from the start of `window`, and returns how many bytes: 0 if more must arrive first.
    #[inline(never)]
    fn advance(&mut self, window: &[u8], context: &mut Context) -> Result<usize> {
        let start = self.next;
        if let (Phase::Data(data), 1) = (&mut self.phase, start.column)
            && let (length @ 1.., lines) = self.fast.take_lines(data, window, start.line, context)?
        {
            self.next.line += lines;
            return Ok(length);
        }
        let (length, line_end) = match first_line(window) {
            Some(found) => found,
            None if window.len() < LONGEST_PIECE => return Ok(0),
            None => (self.piece_length(window, context)?, 0),
        };
        let (source, is_last) = (&window[..length], line_end > 0);
        let is_taken = match &mut self.phase {
            Phase::Data(data) if !is_last => self.fast.take_piece(data, source, start.line, context)?,
            _ => false,
        };
        if !is_taken {
            self.glyphs.read(source);
            self.phase.read(
                &Line { source, glyphs: &self.glyphs, start, is_last },
                &mut self.cells,
                context,
            )?;
        }
        self.next = match is_last {
            true => Place::start_of(start.line + 1),
            false => Place { column: start.column + character_count(source), ..start },
        };
        Ok(length + line_end)
    }

    /// Where to cut a full window with no line end, so that no value is split.
    fn piece_length(&mut self, window: &[u8], context: &Context) -> Result<usize> {
        let table = self.phase.table(context);
        if let (None, Some(space)) = (table, window.iter().rposition(|&byte| byte == b' ')) {
            return Ok(space + 1);
        }
        self.glyphs.read(window);
        let glyphs = &self.glyphs.ascii;
        let end = match table {
            Some(table) => table.piece_length(glyphs),
            None => {
                glyphs.iter().rposition(|&glyph| is_separator(glyph) || glyph == CONTROL).map(|at| at + 1)
            }
        };
        end.map(|end| self.glyphs.offsets[end]).filter(|&length| length > 0).ok_or_else(|| {
            let found = quoted(window);
            refusal!(
                TooLong,
                "{found} runs on for {LONGEST_PIECE} bytes or more. Put spaces or line ends between values."
            )
            .at(self.next)
        })
    }
}
