//! Turns UTF-16 and UTF-32 into UTF-8 and drops a byte order mark. Other bytes pass unchanged.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Serialize, Deserialize)]
enum Encoding {
    Utf8,
    Utf16 { is_big: bool },
    Utf32 { is_big: bool },
}

/// The encoding, and the length of its mark. Without a mark, the zero bytes of ASCII give UTF-16 away.
fn sniff(start: &[u8]) -> (Encoding, usize) {
    match start {
        [0xff, 0xfe, 0, 0, ..] | [0, 0, 0xfe, 0xff, ..] => (Encoding::Utf32 { is_big: start[0] == 0 }, 4),
        [0xff, 0xfe, ..] | [0xfe, 0xff, ..] => (Encoding::Utf16 { is_big: start[0] == 0xfe }, 2),
        [1..=255, 0, 1..=255, 0, ..] | [0, 1..=255, 0, 1..=255, ..] => {
            (Encoding::Utf16 { is_big: start[0] == 0 }, 0)
        }
        [0xef, 0xbb, 0xbf, ..] => (Encoding::Utf8, 3),
        _ => (Encoding::Utf8, 0),
    }
}

#[derive(Default, Serialize, Deserialize)]
pub struct Decoder {
    encoding: Option<Encoding>,
    /// The start of the text until its encoding is known, and then of a character.
    held: Vec<u8>,
}

impl Decoder {
    /// Appends what `chunk` completes to `utf8`.
    pub fn decode(&mut self, chunk: &[u8], is_last: bool, utf8: &mut Vec<u8>) {
        match self.encoding {
            Some(Encoding::Utf8) => utf8.extend_from_slice(chunk),
            _ => self.convert(chunk, is_last, utf8),
        }
    }

    #[cold]
    fn convert(&mut self, chunk: &[u8], is_last: bool, utf8: &mut Vec<u8>) {
        self.held.extend_from_slice(chunk);
        if self.encoding.is_none() && (self.held.len() >= 4 || is_last) {
            let (encoding, mark) = sniff(&self.held);
            self.encoding = Some(encoding);
            self.held.drain(..mark);
        }
        let (mut text, used) = match self.encoding {
            None => return,
            Some(Encoding::Utf8) => return utf8.append(&mut self.held),
            Some(Encoding::Utf16 { is_big }) => {
                let unit =
                    |&bytes| if is_big { u16::from_be_bytes(bytes) } else { u16::from_le_bytes(bytes) };
                let mut units: Vec<u16> = self.held.as_chunks().0.iter().map(unit).collect();
                units.pop_if(|unit| (0xd800..0xdc00).contains(unit));
                (String::from_utf16_lossy(&units), 2 * units.len())
            }
            Some(Encoding::Utf32 { is_big }) => {
                let unit =
                    |&bytes| if is_big { u32::from_be_bytes(bytes) } else { u32::from_le_bytes(bytes) };
                let units = self.held.as_chunks().0.iter().map(unit);
                (
                    units.map(|unit| char::from_u32(unit).unwrap_or('\u{fffd}')).collect(),
                    self.held.len() / 4 * 4,
                )
            }
        };
        self.held.drain(..used);
        text.extend((is_last && !self.held.is_empty()).then_some('\u{fffd}'));
        utf8.extend_from_slice(text.as_bytes());
    }
}
