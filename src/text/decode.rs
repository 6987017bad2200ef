//! Turns UTF-16 that has its byte order mark into UTF-8, and drops the mark. Other bytes pass unchanged.

pub const UTF8_MARK: &[u8] = "\u{feff}".as_bytes();

#[derive(Clone, Copy)]
enum Encoding {
    Utf8,
    Utf16(fn([u8; 2]) -> u16),
}

#[derive(Default)]
pub struct Decoder {
    encoding: Option<Encoding>,
    has_mark: bool,
    /// The start of the text until its mark is known, and then of a character.
    held: Vec<u8>,
}

impl Decoder {
    /// Whether a byte order mark has been dropped.
    pub fn has_mark(&self) -> bool {
        self.has_mark
    }

    /// Appends what `chunk` completes to `utf8`.
    pub fn decode(&mut self, chunk: &[u8], is_last: bool, utf8: &mut Vec<u8>) {
        if let Some(Encoding::Utf8) = self.encoding {
            return utf8.extend_from_slice(chunk);
        }
        self.held.extend_from_slice(chunk);
        if self.encoding.is_none() && (self.held.len() >= 3 || is_last) {
            let (encoding, mark) = match self.held[..] {
                [0xff, 0xfe, ..] => (Encoding::Utf16(u16::from_le_bytes), 2),
                [0xfe, 0xff, ..] => (Encoding::Utf16(u16::from_be_bytes), 2),
                [0xef, 0xbb, 0xbf, ..] => (Encoding::Utf8, 3),
                _ => (Encoding::Utf8, 0),
            };
            self.encoding = Some(encoding);
            self.has_mark = mark > 0;
            self.held.drain(..mark);
        }
        match self.encoding {
            None => {}
            Some(Encoding::Utf8) => utf8.append(&mut self.held),
            Some(Encoding::Utf16(unit)) => {
                let mut units = Vec::from_iter(self.held.as_chunks().0.iter().map(|&bytes| unit(bytes)));
                units.pop_if(|last| (0xd800..0xdc00).contains(last));
                self.held.drain(..2 * units.len());
                utf8.extend_from_slice(String::from_utf16_lossy(&units).as_bytes());
                // Half of a character stays a fault: this byte is never UTF-8.
                utf8.extend((is_last && !self.held.is_empty()).then_some(0xff));
            }
        }
    }
}
