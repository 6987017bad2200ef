//! Gathers a table's many short pieces into chunks.

use crate::games::solve::Info;
use crate::text::chunks::CHUNK_BYTES;

/// A piece up to this long is copied as a block of this size, and the next overwrites the excess. In
/// WebAssembly, a copy of any other length is a call out of the module.
const BLOCK: usize = 32;

pub struct Output<'a> {
    chunk: Vec<u8>,
    length: usize,
    /// The second player's verdict and the first's, each padded to a block, and its own length.
    verdicts: [([u8; BLOCK], usize); 2],
    emit: &'a mut dyn FnMut(&[u8]),
}

impl<'a> Output<'a> {
    pub fn new(info: &Info, emit: &'a mut dyn FnMut(&[u8])) -> Self {
        let verdicts = [false, true].map(|first_wins| {
            let verdict = info.verdict(first_wins).as_bytes();
            let mut block = [0; BLOCK];
            block[..verdict.len()].copy_from_slice(verdict);
            (block, verdict.len())
        });
        Self { chunk: vec![0; CHUNK_BYTES], length: 0, verdicts, emit }
    }

    pub fn put(&mut self, piece: &[u8]) {
        self.put_start(piece, piece.len());
    }

    /// Adds the first `length` bytes of `source`.
    #[inline(always)]
    pub fn put_start(&mut self, source: &[u8], length: usize) {
        if length <= BLOCK
            && let Some(block) = source.first_chunk::<BLOCK>()
            && let Some(room) = self.chunk[self.length..].first_chunk_mut()
        {
            *room = *block;
            self.length += length;
        } else {
            self.put_exactly(&source[..length]);
        }
    }

    #[inline(never)]
    fn put_exactly(&mut self, piece: &[u8]) {
        for part in piece.chunks(CHUNK_BYTES) {
            if self.length + part.len() > CHUNK_BYTES {
                self.flush();
            }
            self.chunk[self.length..][..part.len()].copy_from_slice(part);
            self.length += part.len();
        }
    }

    #[inline(always)]
    pub fn put_byte(&mut self, byte: u8) {
        if self.length == CHUNK_BYTES {
            self.flush();
        }
        self.chunk[self.length] = byte;
        self.length += 1;
    }

    #[inline(always)]
    pub fn put_verdict(&mut self, first_wins: bool) {
        let (block, length) = self.verdicts[usize::from(first_wins)];
        self.put_start(&block, length);
    }

    #[inline(always)]
    pub fn put_number(&mut self, mut number: u64) {
        let mut digits = [0; 2 * BLOCK];
        let mut start = BLOCK;
        while number > 0 {
            start -= 1;
            digits[start] = b'0' + (number % 10) as u8;
            number /= 10;
        }
        self.put_start(&digits[start..], BLOCK - start);
    }

    pub fn flush(&mut self) {
        (self.emit)(&self.chunk[..self.length]);
        self.length = 0;
    }
}
