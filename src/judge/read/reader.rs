//! Takes a text in chunks, and passes on its cases.

use super::cases::{Note, Sink};
use super::cursor::Cursor;
use super::fast::scan::Scanner;
use super::options::ReadOptions;
use super::strict::Validator;
use crate::error::{Fix, Result};
use crate::games::solve::Info;
use crate::judge::append::Sheet;
use crate::text::chunks::{Text, for_each_chunk};
use crate::text::lines::LineBuffer;

pub struct Reader {
    validator: Option<Validator>,
    lines: LineBuffer,
    cursor: Cursor,
    is_stream: bool,
    /// Lets tests compare the fast paths with the parsers alone.
    pub(super) has_fast_paths: bool,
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
        Self::new(info, options.clone(), Some(text.length()))
    }

    pub fn for_stream(info: &'static Info, options: ReadOptions) -> Self {
        Self::new(info, options, None)
    }

    fn new(info: &'static Info, options: ReadOptions, length: Option<usize>) -> Self {
        Self {
            validator: options.strict.then(|| Validator::new(options.count_line)),
            lines: LineBuffer::default(),
            cursor: Cursor::new(info, options, length),
            is_stream: length.is_none(),
            has_fast_paths: true,
        }
    }

    /// Passes on the cases that `text` completes. After an error the reader is of no further use.
    pub fn read(&mut self, text: &dyn Text, is_end: bool, sink: Sink) -> Result<Vec<Note>> {
        self.read_chunks(text, is_end, sink).map_err(|mut error| {
            error.0.fixes.retain(|fix| !(self.is_stream && *fix == Fix::Append));
            error
        })?;
        Ok(std::mem::take(&mut self.cursor.cases.notes))
    }

    fn read_chunks(&mut self, text: &dyn Text, is_end: bool, sink: Sink) -> Result<()> {
        let Self { validator, lines, cursor, has_fast_paths, .. } = self;
        cursor.scanner = has_fast_paths.then(Scanner::new);
        for_each_chunk(text, |chunk, is_last| {
            // No work is spent on the cases of a text that is sure to be refused.
            let is_valid =
                validator.as_mut().is_none_or(|validator| validator.accepts(chunk, cursor.cases.info));
            let sink: Sink = if is_valid { &mut *sink } else { &mut |_| Ok(()) };
            let is_end = is_last && is_end;
            let read = lines.feed_with_offsets(chunk, is_end, |unread, offset| {
                cursor.advance(unread, offset, is_end, sink)
            });
            cursor.cases.flush(sink).and(read)
        })?;
        cursor.scanner = None;
        if !is_end {
            return Ok(());
        }
        cursor.finish(lines.utf8_length())?;
        // Text that cannot be read at all has had the more useful error by now.
        validator.take().map_or(Ok(()), Validator::finish)
    }

    /// Whether the cases were a list with no count, below a title that is no heading.
    pub fn is_titled_list(&self) -> bool {
        self.cursor.is_titled_list
    }

    /// What gives the text back as a table, if the options asked for one. The text must have ended.
    pub fn take_sheet(&mut self) -> Option<Sheet> {
        self.cursor.cases.sheet.take()
    }
}
