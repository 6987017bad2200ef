//! Where lines end, and how text that arrives in chunks is held until they do.

use super::decode::Decoder;
use crate::error::Result;
use serde::{Deserialize, Serialize};

/// The most bytes of one line that are held. A longer line is read in pieces.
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

#[derive(Default, Serialize, Deserialize)]
pub struct LineBuffer {
    decoder: Decoder,
    /// The start of a line whose end has not arrived.
    pending: Vec<u8>,
    /// Whether the last line ended in a carriage return, which a line feed may yet follow.
    after_return: bool,
}

impl LineBuffer {
    /// Offers `take` what is unread, as UTF-8. It returns how many bytes it has read, or 0 to wait for
    /// more. The last line is given an end.
    pub fn feed(
        &mut self,
        chunk: &[u8],
        is_end: bool,
        mut take: impl FnMut(&[u8]) -> Result<usize>,
    ) -> Result<()> {
        self.decoder.decode(chunk, is_end, &mut self.pending);
        self.pending.extend(is_end.then_some(b'\n'));
        let mut unread = &self.pending[..];
        while let [next, ..] = unread {
            let ends_pair = std::mem::take(&mut self.after_return) && *next == b'\n';
            let taken = if ends_pair { 1 } else { take(unread)? };
            if taken == 0 {
                break;
            }
            self.after_return = unread[taken - 1] == b'\r';
            unread = &unread[taken..];
        }
        self.pending.drain(..self.pending.len() - unread.len());
        Ok(())
    }
}
