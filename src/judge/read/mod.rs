//! Reads judge text as it arrives, with results that do not depend on how it is cut into chunks.
//!
//! The fast path takes whole lines that it can prove need no comment. Every other line goes to the
//! tolerant reader, which alone writes notes and errors, and then the fast path resumes.

#[cfg(any(test, fuzzing))]
pub mod agreement;
mod cases;
mod glyphs;
mod header;
mod labels;
mod line;
pub mod number;
mod scan;
#[cfg(test)]
mod tests;
mod tolerant;

use super::decode::Decoder;
use super::{MOST_CASES, Note, Text, for_each_chunk};
use crate::error::{Place, Result, quoted, refusal};
use crate::games::Info;
use crate::saved::saved_fields;
use glyphs::{Glyphs, character_count};
use line::{Cell, Line, is_separator};
use scan::Scanner;
use tolerant::Tolerant;

/// The most bytes of one line that are held. A longer line is read in pieces, and must be all data.
pub const LONGEST_PIECE: usize = 4096;

/// Consecutive cases.
pub struct Block<'a> {
    /// How many cases came before these.
    pub before: u64,
    pub arity: usize,
    pub values: &'a [u64],
    line_of: &'a dyn Fn(usize) -> u64,
}

impl Block<'_> {
    pub fn len(&self) -> usize {
        self.values.len() / self.arity
    }

    pub fn case(&self, index: usize) -> &[u64] {
        &self.values[index * self.arity..][..self.arity]
    }

    /// The line of a case's first value. It has to be searched for.
    pub fn line(&self, index: usize) -> u64 {
        (self.line_of)(index)
    }
}

pub type Sink<'a> = &'a mut dyn FnMut(&Block) -> Result<()>;

struct Output<'a> {
    sink: Sink<'a>,
    notes: Vec<Note>,
}

impl Output<'_> {
    fn note(&mut self, line: u64, message: std::fmt::Arguments) {
        self.notes.push(Note { line, message: std::fmt::format(message) });
    }

    fn skipped(&mut self, line: &Line, more: &str) {
        self.note(line.start.line, format_args!("Skipped the label {}.{more}", line.quote(&line.all())));
    }
}

/// Buffers that carry nothing from one line to the next.
#[derive(Default)]
struct Scratch {
    scanner: Option<Box<Scanner>>,
    glyphs: Glyphs,
    cells: Vec<Cell>,
    #[cfg(any(test, fuzzing))]
    without_fast_path: bool,
}

/// All that it remembers is plain data, so that a caller can keep it anywhere between chunks.
#[derive(Default)]
pub struct Reader {
    decoder: Decoder,
    /// The start of a line whose end has not arrived.
    pending: Vec<u8>,
    /// Where `pending` starts.
    next: Place,
    /// Whether the last line ended in a carriage return, which a line feed may yet follow.
    after_return: bool,
    tolerant: Tolerant,
    scratch: Scratch,
}

saved_fields!(Reader: decoder, pending, next, after_return, tolerant; scratch);

impl Reader {
    /// `count_line` says whether the first value is a count. `None` lets the reader work it out.
    pub fn for_whole_text(count_line: Option<bool>) -> Self {
        Self::new(count_line, MOST_CASES)
    }

    pub fn for_stream(count_line: Option<bool>) -> Self {
        Self::new(count_line, u64::MAX)
    }

    #[inline(never)]
    fn new(count_line: Option<bool>, most_cases: u64) -> Self {
        Self {
            next: Place { line: 1, column: 1 },
            tolerant: Tolerant::new(count_line, most_cases),
            ..Self::default()
        }
    }

    /// Passes on the cases that `text` completes. After an error the reader is of no further use.
    pub fn read(&mut self, info: &Info, text: &dyn Text, is_end: bool, sink: Sink) -> Result<Vec<Note>> {
        let mut output = Output { sink, notes: Vec::new() };
        for_each_chunk(text, &mut |chunk, is_last| {
            self.read_chunk(info, chunk, is_last && is_end, &mut output)
        })?;
        if is_end {
            self.tolerant.finish(info)?;
        }
        Ok(output.notes)
    }

    #[inline(never)]
    fn read_chunk(&mut self, info: &Info, chunk: &[u8], is_end: bool, output: &mut Output) -> Result<()> {
        let mut text = std::mem::take(&mut self.pending);
        self.decoder.decode(chunk, is_end, &mut text);
        if is_end {
            text.push(b'\n');
        }
        let mut at = 0;
        while at < text.len() {
            if std::mem::take(&mut self.after_return) && text[at] == b'\n' {
                at += 1;
                continue;
            }
            let window = &text[at..text.len().min(at + LONGEST_PIECE)];
            let mut taken = self.read_clean_lines(info, window, output)?;
            if taken == 0 {
                taken = self.read_one_piece(info, window, output)?;
            }
            if taken == 0 {
                break;
            }
            at += taken;
            self.after_return = text[at - 1] == b'\r';
        }
        text.drain(..at);
        self.pending = text;
        Ok(())
    }

    fn fast_path(&mut self) -> Option<(&mut cases::Cases, &mut Scanner)> {
        #[cfg(any(test, fuzzing))]
        if self.scratch.without_fast_path {
            return None;
        }
        Some((self.tolerant.plain_cases()?, self.scratch.scanner.get_or_insert_with(Scanner::new)))
    }

    /// Takes as many whole lines as are unremarkable, and returns their length.
    fn read_clean_lines(&mut self, info: &Info, window: &[u8], output: &mut Output) -> Result<usize> {
        let (start, delimiter) = (self.next, self.tolerant.delimiter);
        let Some((cases, scanner)) = self.fast_path().filter(|_| start.column == 1) else { return Ok(0) };
        scanner.scan(window, start.line, delimiter);
        let unremarkable = &window[..cases.first_remarkable(scanner, info)];
        let length =
            unremarkable.iter().rposition(|byte| matches!(byte, b'\n' | b'\r')).map_or(0, |at| at + 1);
        let (numbers, lines) = scanner.counts_before(length);
        cases.take_scanned(scanner, numbers, output)?;
        self.next.line += lines;
        Ok(length)
    }

    /// Takes a piece of a long line whole, if it is unremarkable.
    fn read_clean_piece(&mut self, info: &Info, piece: &[u8], output: &mut Output) -> Result<bool> {
        let line = self.next.line;
        let Some((cases, scanner)) = self.fast_path().filter(|(cases, _)| cases.count.is_some()) else {
            return Ok(false);
        };
        scanner.scan(piece, line, None);
        let is_clean = cases.first_remarkable(scanner, info) == piece.len();
        if is_clean {
            cases.take_scanned(scanner, scanner.values().len(), output)?;
        }
        Ok(is_clean)
    }

    /// Takes one line, or one piece of a long one, and returns its length: 0 if more must arrive first.
    #[inline(never)]
    fn read_one_piece(&mut self, info: &Info, window: &[u8], output: &mut Output) -> Result<usize> {
        let start = self.next;
        let line_end = find_line_end(window);
        let source = match line_end {
            Some((length, _)) => &window[..length],
            None if window.len() < LONGEST_PIECE => return Ok(0),
            None => &window[..self.piece_length(window)?],
        };
        if line_end.is_some() || !self.read_clean_piece(info, source, output)? {
            let Scratch { glyphs, cells, .. } = &mut self.scratch;
            glyphs.read(source);
            let line = Line { source, glyphs, start, is_whole: line_end.is_some() && start.column == 1 };
            self.tolerant.read(&line, cells, info, output)?;
            if let (Some(cases), Some(_)) = (&mut self.tolerant.cases, line_end) {
                cases.end_line(&line, info)?;
            }
        }
        self.next = match line_end {
            Some(_) => Place { line: start.line + 1, column: 1 },
            None => Place { column: start.column + character_count(source), ..start },
        };
        Ok(source.len() + line_end.map_or(0, |(_, mark)| mark))
    }

    /// Cuts a full window after its last separator.
    fn piece_length(&mut self, window: &[u8]) -> Result<usize> {
        if let Some(space) = window.iter().rposition(|&byte| byte == b' ') {
            return Ok(space + 1);
        }
        let glyphs = &mut self.scratch.glyphs;
        glyphs.read(window);
        let last = glyphs.ascii.iter().rposition(|&glyph| is_separator(glyph) || glyph == glyphs::CONTROL);
        last.map(|at| glyphs.offsets[at + 1]).ok_or_else(|| {
            let found = quoted(window);
            refusal!(
                TOO_LONG,
                "{found} runs on for {LONGEST_PIECE} bytes or more. Put spaces or line ends between values."
            )
            .at(self.next)
        })
    }
}

/// The length of the first line and of its end: LF, CR, or Unicode's NEL, LS or PS.
fn find_line_end(window: &[u8]) -> Option<(usize, usize)> {
    window.iter().enumerate().find_map(|(at, byte)| match byte {
        b'\n' | b'\r' => Some((at, 1)),
        ..0xc2 => None,
        _ => match window[at..] {
            [0xc2, 0x85, ..] => Some((at, 2)),
            [0xe2, 0x80, 0xa8 | 0xa9, ..] => Some((at, 3)),
            _ => None,
        },
    })
}
