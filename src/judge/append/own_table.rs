//! The user's own table, byte for byte, with one more cell in each row.

use super::WINNER;
use super::output::Output;
use crate::error::{Result, refusal};
use crate::text::chunks::{Text, for_each_chunk};
use crate::text::decode::{Decoder, UTF8_MARK};

/// Short rows under a wide header would otherwise make a small text come back as a huge one.
const MOST_PADDING: usize = 1 << 27;

/// What a row's new cell holds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Entry {
    Name,
    Verdict,
    Empty,
}

/// The place of a row's new cell.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Slot {
    /// In the text as UTF-8, with no byte order mark.
    pub offset: usize,
    /// How many cells the row has fewer than the header.
    pub padding: u32,
    pub entry: Entry,
}

#[derive(Debug, PartialEq)]
pub struct OwnTable {
    pub delimiter: u8,
    slots: Vec<Slot>,
    /// That of all the slots.
    padding: usize,
    /// The length of the text as UTF-8, with its byte order mark if it had one.
    pub text_length: usize,
}

impl OwnTable {
    pub fn new(delimiter: u8, header_end: usize) -> Self {
        let header = Slot { offset: header_end, padding: 0, entry: Entry::Name };
        Self { delimiter, slots: vec![header], padding: 0, text_length: 0 }
    }

    #[inline(always)]
    pub fn add(&mut self, slot: Slot) {
        self.padding = self.padding.saturating_add(slot.padding as usize);
        self.slots.push(slot);
    }

    pub fn ensure_padding_fits(&self) -> Result<()> {
        if self.padding <= MOST_PADDING {
            return Ok(());
        }
        let cause = format!("The rows lack more than {MOST_PADDING} of this header's cells in all");
        Err(refusal!(TooLong, "{cause}, which are too many to fill in. Remove the unused columns."))
    }

    pub(super) fn length_without_verdicts(&self) -> usize {
        let delimiters = self.padding + self.slots.len();
        self.text_length + delimiters + WINNER.len()
    }

    pub(super) fn write(&self, text: &dyn Text, first_wins: &[bool], output: &mut Output) {
        let mut splicer = Splicer { delimiter: self.delimiter, slots: &self.slots, first_wins, offset: 0 };
        let mut decoder = Decoder::default();
        let mut utf8 = Vec::new();
        let copied = for_each_chunk(text, |chunk, is_last| {
            let had_mark = decoder.has_mark();
            utf8.clear();
            decoder.decode(chunk, is_last, &mut utf8);
            if decoder.has_mark() && !had_mark {
                output.put(UTF8_MARK);
            }
            splicer.copy(&utf8, output);
            Ok(())
        });
        copied.expect("copying refuses nothing");
    }
}

/// The slots and winners that are still to be written, and how much of the text has been.
struct Splicer<'a> {
    delimiter: u8,
    slots: &'a [Slot],
    first_wins: &'a [bool],
    offset: usize,
}

impl Splicer<'_> {
    /// Copies the next part of the text, with the new cells that fall in it.
    #[inline(never)]
    fn copy(&mut self, mut part: &[u8], output: &mut Output) {
        while let [slot, later @ ..] = self.slots
            && let length = slot.offset - self.offset
            && length <= part.len()
        {
            output.put_start(part, length);
            for _ in 0..slot.padding {
                output.put_byte(self.delimiter);
            }
            output.put_byte(self.delimiter);
            match slot.entry {
                Entry::Name => output.put(WINNER.as_bytes()),
                Entry::Verdict => {
                    output.put_verdict(self.first_wins[0]);
                    self.first_wins = &self.first_wins[1..];
                }
                Entry::Empty => {}
            }
            part = &part[length..];
            self.offset = slot.offset;
            self.slots = later;
        }
        output.put(part);
        self.offset += part.len();
    }
}
