//! Gathers a table's many short pieces into chunks.

use crate::games::solve::Info;
use crate::text::chunks::CHUNK_BYTES;

/// A piece up to this long is copied as a block of this size, and the next overwrites the excess. In
/// WebAssembly, a copy of any other length is a call out of the module.
const BLOCK: usize = 32;

const EIGHT_DIGITS: u64 = 100_000_000;

const ZEROS: u64 = u64::from_le_bytes([b'0'; 8]);

pub struct Output<'a> {
    chunk: Box<[u8; CHUNK_BYTES]>,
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
        Self { chunk: Box::new([0; CHUNK_BYTES]), length: 0, verdicts, emit }
    }

    pub fn put(&mut self, piece: &[u8]) {
        self.put_start(piece, piece.len());
    }

    /// Adds the first `length` bytes of `source`.
    #[inline(always)]
    pub fn put_start(&mut self, source: &[u8], length: usize) {
        match source.first_chunk::<BLOCK>() {
            Some(block) if length <= BLOCK => self.put_block(block, length),
            _ => self.put_exactly(&source[..length]),
        }
    }

    /// Copies all of `block`, of which the first `length` bytes count.
    #[inline(always)]
    fn put_block<const N: usize>(&mut self, block: &[u8; N], length: usize) {
        if self.length > CHUNK_BYTES - N {
            self.flush();
        }
        self.chunk[self.length..][..N].copy_from_slice(block);
        self.length += length;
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
        self.put_block(&[byte], 1);
    }

    #[inline(always)]
    pub fn put_verdict(&mut self, first_wins: bool) {
        let (block, length) = self.verdicts[usize::from(first_wins)];
        self.put_block(&block, length);
    }

    /// The number must not be 0.
    #[inline(always)]
    pub fn put_number(&mut self, number: u64) {
        if number >= EIGHT_DIGITS {
            return self.put_long_number(number);
        }
        let digits = eight_digits(number);
        let leading_zeros = digits.trailing_zeros() / 8;
        let text = (digits | ZEROS) >> (8 * leading_zeros);
        self.put_block(&text.to_le_bytes(), 8 - leading_zeros as usize);
    }

    #[inline(never)]
    fn put_long_number(&mut self, number: u64) {
        self.put_number(number / EIGHT_DIGITS);
        self.put_block(&(eight_digits(number % EIGHT_DIGITS) | ZEROS).to_le_bytes(), 8);
    }

    #[inline(never)]
    pub fn flush(&mut self) {
        (self.emit)(&self.chunk[..self.length]);
        self.length = 0;
    }
}

/// The digits of a number below 10^8, one a byte and the first lowest. Each step splits all the parts of
/// the word at once: into fours, pairs and single digits. It divides by multiplying and shifting.
#[inline(always)]
fn eight_digits(number: u64) -> u64 {
    let fours = (number / 10_000) | (number % 10_000) << 32;
    let hundreds = (fours * 10_486) >> 20 & 0x0000_007f_0000_007f;
    let pairs = hundreds | (fours - 100 * hundreds) << 16;
    let tens = (pairs * 103) >> 10 & 0x000f_000f_000f_000f;
    tens | (pairs - 10 * tens) << 8
}

#[test]
fn numbers_are_written_as_the_standard_library_writes_them() {
    let fours = (1..10_000).flat_map(|four| [four, four * 10_001]);
    let edges = (1..20).flat_map(|zeros| [10u64.pow(zeros) - 1, 10u64.pow(zeros)]);
    let numbers = Vec::from_iter(fours.chain(edges).chain([u64::MAX]));
    let mut written = Vec::new();
    let mut emit = |chunk: &[u8]| written.extend_from_slice(chunk);
    let mut output = Output::new(crate::games::Game::Shakti.info(), &mut emit);
    numbers.iter().for_each(|&number| output.put_number(number));
    output.flush();
    assert!(written == crate::wording::joined(numbers, "").as_bytes());
}
