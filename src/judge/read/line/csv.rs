//! CSV records, split by `csv-core`. It reports no errors, so the check of quotes is ours.

use csv_core::{ReadFieldResult, ReaderBuilder};
use std::ops::Range;

pub struct Csv {
    delimiter: u8,
    reader: csv_core::Reader,
}

impl Csv {
    pub fn new(delimiter: u8) -> Box<Self> {
        Box::new(Self { delimiter, reader: ReaderBuilder::new().delimiter(delimiter).build() })
    }

    /// Where each cell of the first record is written, or `None` if the record has not ended.
    pub fn spans(&mut self, text: &[u8]) -> Option<Vec<Range<usize>>> {
        self.reader.reset();
        let mut spans = Vec::new();
        let mut start = 0;
        let mut at = 0;
        // The reader insists on writing each cell out, without its quotes.
        let unused = &mut [0; 64];
        while at < text.len() {
            let (result, taken, _) = self.reader.read_field(&text[at..], unused);
            at += taken;
            if let ReadFieldResult::Field { record_end } = result {
                spans.push(start..at - 1);
                start = at;
                if record_end {
                    return Some(spans);
                }
            }
        }
        None
    }

    /// Whether a record of several lines has a quote that no writer would put there. It has swallowed rows.
    pub fn has_stray_quote(&self, record: &[u8]) -> bool {
        if !record.iter().any(|byte| matches!(byte, b'\n' | b'\r')) {
            return false;
        }
        let is_edge = |byte: Option<&u8>| byte.is_none_or(|&byte| byte == self.delimiter || byte == b'"');
        let quotes = (0..record.len()).filter(|&at| record[at] == b'"');
        quotes.enumerate().any(|(nth, at)| {
            let opens = nth % 2 == 0;
            let outside = if opens { record[..at].last() } else { record.get(at + 1) };
            !is_edge(outside)
        })
    }
}
