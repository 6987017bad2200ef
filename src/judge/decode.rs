//! Turns UTF-16 and UTF-32 into UTF-8 and drops a byte order mark. Other bytes pass unchanged.

use crate::saved::saved_fields;

#[derive(Clone, Copy, Default)]
struct Encoding {
    unit_bytes: usize,
    big_endian: bool,
}

saved_fields!(Encoding: unit_bytes, big_endian);

#[derive(Default)]
pub struct Decoder {
    encoding: Option<Encoding>,
    /// The start of the text until its encoding is known, and then of a character.
    held: Vec<u8>,
}

saved_fields!(Decoder: encoding, held);

/// The encoding, and the length of its mark. Without a mark, the zero bytes of ASCII give UTF-16 away.
fn sniff(start: &[u8]) -> (Encoding, usize) {
    let (unit_bytes, big_endian, mark) = match start {
        [0xff, 0xfe, 0, 0, ..] => (4, false, 4),
        [0, 0, 0xfe, 0xff, ..] => (4, true, 4),
        [0xff, 0xfe, ..] => (2, false, 2),
        [0xfe, 0xff, ..] => (2, true, 2),
        [0xef, 0xbb, 0xbf, ..] => (1, false, 3),
        [1..=255, 0, 1..=255, 0, ..] => (2, false, 0),
        [0, 1..=255, 0, 1..=255, ..] => (2, true, 0),
        _ => (1, false, 0),
    };
    (Encoding { unit_bytes, big_endian }, mark)
}

impl Decoder {
    /// Appends what `chunk` completes to `utf8`.
    pub fn decode(&mut self, chunk: &[u8], is_last: bool, utf8: &mut Vec<u8>) {
        if self.encoding.is_some_and(|encoding| encoding.unit_bytes == 1) {
            return utf8.extend_from_slice(chunk);
        }
        self.held.extend_from_slice(chunk);
        let (encoding, mark) = match self.encoding {
            Some(encoding) => (encoding, 0),
            None if self.held.len() < 4 && !is_last => return,
            None => sniff(&self.held),
        };
        self.encoding = Some(encoding);
        let mut rest = &self.held[mark..];
        if encoding.unit_bytes == 1 {
            utf8.extend_from_slice(std::mem::take(&mut rest));
        }
        // No character is longer than 4 bytes.
        while rest.len() >= if is_last { 1 } else { 4 } {
            if let ([ascii @ 0..0x80, 0, after @ ..], 2, false) =
                (rest, encoding.unit_bytes, encoding.big_endian)
            {
                // Nearly all of what PowerShell writes.
                utf8.push(*ascii);
                rest = after;
                continue;
            }
            let (c, length) = encoding.first_character(rest);
            utf8.extend_from_slice(
                c.unwrap_or(char::REPLACEMENT_CHARACTER).encode_utf8(&mut [0; 4]).as_bytes(),
            );
            rest = &rest[length.min(rest.len())..];
        }
        self.held = rest.to_vec();
    }
}

impl Encoding {
    fn unit(self, bytes: &[u8], index: usize) -> Option<u32> {
        let unit = bytes.get(index * self.unit_bytes..(index + 1) * self.unit_bytes)?.iter();
        let append = |value: u32, byte: &u8| value << 8 | u32::from(*byte);
        Some(if self.big_endian { unit.fold(0, append) } else { unit.rfold(0, append) })
    }

    fn first_character(self, bytes: &[u8]) -> (Option<char>, usize) {
        match (self.unit_bytes, self.unit(bytes, 0), self.unit(bytes, 1)) {
            (2, Some(high @ 0xd800..0xdc00), Some(low @ 0xdc00..0xe000)) => {
                (char::from_u32(0x10000 + ((high - 0xd800) << 10 | (low - 0xdc00))), 4)
            }
            (length, unit, _) => (unit.and_then(char::from_u32), length),
        }
    }
}
