//! Where lines end, and how text that arrives in chunks is held until they do.

use super::decode::{Decoder, UTF8_MARK};
use super::glyphs::characters;
use crate::error::{Place, Result};

/// The most bytes of one line that are read at once. A longer line is read in pieces.
pub const LONGEST_PIECE: usize = 4096;

/// The length of the line end that `text` starts with: LF, CRLF, CR, or Unicode's NEL, LS or PS.
pub fn line_end(text: &[u8]) -> Option<usize> {
    match text {
        [b'\r', b'\n', ..] | [0xc2, 0x85, ..] => Some(2),
        [b'\n' | b'\r', ..] => Some(1),
        [0xe2, 0x80, 0xa8 | 0xa9, ..] => Some(3),
        _ => None,
    }
}

/// The length of the first line, and of its end.
pub fn first_line(text: &[u8]) -> Option<(usize, usize)> {
    (0..text.len()).find_map(|at| Some((at, line_end(&text[at..])?)))
}

/// How many line ends the text has.
pub fn line_count(text: &[u8]) -> u64 {
    (0..text.len()).filter(|&at| line_end(&text[at..]).is_some() && !text[at..].starts_with(b"\r\n")).count()
        as u64
}

/// The place that follows some text, which starts at `place`.
pub fn place_after(mut place: Place, mut text: &[u8]) -> Place {
    while let Some((length, end)) = first_line(text) {
        place = Place::start_of(place.line + 1);
        text = &text[length + end..];
    }
    let columns = if text.is_ascii() { text.len() } else { characters(text).count() };
    Place { column: place.column + columns as u64, ..place }
}

pub fn starts_character(byte: u8) -> bool {
    byte >> 6 != 0b10
}

#[derive(Default)]
pub struct LineBuffer {
    decoder: Decoder,
    pending: Vec<u8>,
    /// How many bytes have been decoded. It may wrap in a stream, which has no use for it.
    decoded: usize,
    /// How much must be pending before it is offered again, so that small chunks cost linear time.
    awaited: usize,
    /// Whether the last line ended in a carriage return, which a line feed may yet follow.
    after_return: bool,
}

impl LineBuffer {
    /// Offers `take` what is unread. It returns how many bytes it has read, or `None` to wait for more.
    /// The last line is given an end.
    pub fn feed(
        &mut self,
        chunk: &[u8],
        is_end: bool,
        mut take: impl FnMut(&[u8]) -> Result<Option<usize>>,
    ) -> Result<()> {
        self.feed_with_offsets(chunk, is_end, |unread, _| take(unread))
    }

    /// Also tells `take` where the unread text starts, in UTF-8 with no byte order mark.
    pub fn feed_with_offsets(
        &mut self,
        chunk: &[u8],
        is_end: bool,
        mut take: impl FnMut(&[u8], usize) -> Result<Option<usize>>,
    ) -> Result<()> {
        let mut offset = self.decoded.wrapping_sub(self.pending.len());
        self.decoder.decode(chunk, is_end, &mut self.pending);
        self.decoded = offset.wrapping_add(self.pending.len());
        if is_end {
            self.pending.push(b'\n');
        } else if self.pending.len() < self.awaited {
            return Ok(());
        }
        let mut unread = &self.pending[..];
        while let [next, ..] = unread {
            let ends_pair = std::mem::take(&mut self.after_return) && *next == b'\n';
            let Some(taken) = (if ends_pair { Some(1) } else { take(unread, offset)? }) else { break };
            self.after_return = unread[..taken].ends_with(b"\r");
            unread = &unread[taken..];
            offset = offset.wrapping_add(taken);
        }
        self.awaited = if unread.len() < LONGEST_PIECE { 0 } else { unread.len() + unread.len() / 4 };
        self.pending.drain(..self.pending.len() - unread.len());
        Ok(())
    }

    /// The length of all that was fed, as UTF-8 with any byte order mark.
    pub fn utf8_length(&self) -> usize {
        self.decoded.wrapping_add(if self.decoder.has_mark() { UTF8_MARK.len() } else { 0 })
    }
}
