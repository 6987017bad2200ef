//! The fastest path: turns a window of plain digits and white space into values.
//!
//! The first pass marks where numbers and lines end, 64 bytes at a time, and gathers the eight bytes
//! before each number's end. The second converts those, four numbers at a time. Neither branches on
//! a number's length. Layout and line numbers come from the marks, and only when asked for.

use crate::text::lines::LONGEST_PIECE;
use crate::vector::{Lanes, convert_trailing_digits, kernel};
use std::hint::black_box;

const BLOCK: usize = 64;

/// Zeros in front of the text, so that a number at its start also has eight bytes before its end.
const PADDING: usize = 8;

/// Each number takes a digit and a separator. So a block has at most 32, which is a whole number of fours.
const MOST_NUMBERS: usize = LONGEST_PIECE / 2;

/// A bit for each byte of a block.
#[derive(Clone, Copy, Default)]
struct Marks {
    digits: u64,
    /// The byte after each number.
    ends: u64,
    line_ends: u64,
    numbers_before: usize,
    lines_before: u32,
}

pub struct Scanner {
    text: [u8; PADDING + LONGEST_PIECE + BLOCK],
    marks: [Marks; LONGEST_PIECE / BLOCK],
    values: [u64; MOST_NUMBERS],
    blocks: usize,
    numbers: usize,
    first_line: u64,
    /// How many bytes of the window are clean.
    pub clean_bytes: usize,
    /// No value is outside these bounds, which need not be tight.
    pub least: u64,
    pub most: u64,
}

/// A bit for each byte of the block that passes `test`.
#[inline(always)]
fn mask(block: &[Lanes; 4], test: impl Fn(Lanes) -> Lanes) -> u64 {
    block.iter().rfold(0, |bits, &lanes| bits << 16 | u64::from(test(lanes).top_bits()))
}

/// The bit `distance` before each bit of `bits`, where `earlier` is the block before.
fn previous(bits: u64, earlier: u64, distance: u32) -> u64 {
    bits << distance | earlier >> (64 - distance)
}

/// The bits below the lowest set one, or all of them.
fn below_lowest(bits: u64) -> u64 {
    !bits & bits.wrapping_sub(1)
}

impl Scanner {
    pub fn new() -> Box<Self> {
        Box::new(Self {
            text: [0; _],
            marks: [Marks::default(); _],
            values: [0; _],
            blocks: 0,
            numbers: 0,
            first_line: 0,
            clean_bytes: 0,
            least: 0,
            most: 0,
        })
    }

    /// The numbers that end within the clean bytes. One that does not fit 64 bits is given as 0.
    pub fn values(&self) -> &[u64] {
        &self.values[..self.numbers]
    }

    /// Reads up to the first byte that is not a digit, LF, CR, a space or a tab.
    pub fn scan(&mut self, window: &[u8], first_line: u64) {
        self.first_line = first_line;
        self.text[PADDING..][..window.len()].copy_from_slice(window);
        self.text[PADDING + window.len()] = 0;
        self.mark();
        if self.convert() && self.has_long_number() {
            self.add_leading_digits();
        }
    }

    fn mark(&mut self) {
        kernel!({
            // V8 rebuilds a constant vector on every turn of a loop, but keeps an opaque one in a register.
            let [space, feed, carriage_return, tab] = black_box(b" \n\r\t".map(Lanes::splat));
            let mut earlier_digits = 0;
            let mut earlier_returns = 0;
            let mut numbers = 0;
            let mut lines = 0;
            for index in 0..LONGEST_PIECE / BLOCK {
                let padded = &self.text[index * BLOCK..][..PADDING + BLOCK];
                let parts = padded[PADDING..].as_chunks().0;
                let block = std::array::from_fn(|i| Lanes::load(&parts[i]));
                let digits = mask(&block, Lanes::digits);
                let mut line_ends = mask(&block, |bytes| bytes.equals(feed));
                let mut unclean = !(digits | line_ends | mask(&block, |bytes| bytes.equals(space)));
                let mut ends = previous(digits, earlier_digits, 1) & !digits;
                if unclean | earlier_returns != 0 {
                    let returns = mask(&block, |bytes| bytes.equals(carriage_return));
                    line_ends = returns | line_ends & !previous(returns, earlier_returns, 1);
                    unclean &= !returns;
                    earlier_returns = returns;
                    if unclean != 0 {
                        unclean &= !mask(&block, |bytes| bytes.equals(tab));
                        ends &= below_lowest(unclean);
                        line_ends &= below_lowest(unclean);
                    }
                }
                earlier_digits = digits;
                self.marks[index] =
                    Marks { digits, ends, line_ends, numbers_before: numbers, lines_before: lines };
                let count = ends.count_ones() as usize;
                // Four at a time, so that the loop's length is the same for most blocks, and is predicted.
                for four in self.values[numbers..].as_chunks_mut::<4>().0.iter_mut().take(count.div_ceil(4)) {
                    for value in four {
                        let word = padded[ends.trailing_zeros() as usize..]
                            .first_chunk()
                            .expect("the padding is a word");
                        *value = u64::from_le_bytes(*word);
                        ends &= ends.wrapping_sub(1);
                    }
                }
                numbers += count;
                lines += line_ends.count_ones();
                if unclean != 0 || index + 1 == LONGEST_PIECE / BLOCK {
                    self.blocks = index + 1;
                    self.numbers = numbers;
                    self.clean_bytes = index * BLOCK + unclean.trailing_zeros() as usize;
                    return;
                }
            }
        })
    }

    /// Returns whether some number has eight digits or more.
    fn convert(&mut self) -> bool {
        let numbers = self.numbers;
        let groups = numbers.div_ceil(4);
        // The last group is filled with a number that cannot move the bounds.
        let first = self.values[0];
        self.values[numbers..4 * groups].fill(first);
        let ([least, most], any_full) = convert_trailing_digits(&mut self.values.as_chunks_mut().0[..groups]);
        self.least = least.into();
        self.most = most.into();
        any_full
    }

    fn has_long_number(&self) -> bool {
        fn nine_in_a_row(bits: u64) -> u64 {
            let two = bits & bits >> 1;
            let four = two & two >> 2;
            four & four >> 4 & bits >> 8
        }
        let mut earlier = 0;
        let mut runs = 0;
        for &Marks { digits, .. } in &self.marks[..self.blocks] {
            runs |= nine_in_a_row(digits) | nine_in_a_row(previous(digits, earlier, 8));
            earlier = digits;
        }
        runs != 0
    }

    /// Completes the numbers that have more than eight digits.
    fn add_leading_digits(&mut self) {
        const EIGHT_DIGITS: u64 = 100_000_000;
        self.least = 0;
        self.most = u64::MAX;
        for (index, &Marks { mut ends, numbers_before, .. }) in self.marks[..self.blocks].iter().enumerate() {
            for value in &mut self.values[numbers_before..][..ends.count_ones() as usize] {
                let before = &self.text[..PADDING + index * BLOCK + ends.trailing_zeros() as usize];
                let start = before.iter().rposition(|byte| !byte.is_ascii_digit()).map_or(0, |at| at + 1);
                let leading = before.get(start..before.len() - 8).unwrap_or_default();
                // Twelve digits is all that can fit, so a value above this only has to stay above it.
                let high = leading
                    .iter()
                    .fold(0, |high: u64, digit| high.min(1 << 40) * 10 + u64::from(digit - b'0'));
                *value = if high > u64::MAX / EIGHT_DIGITS {
                    0
                } else {
                    (high * EIGHT_DIGITS).checked_add(*value).unwrap_or(0)
                };
                ends &= ends - 1;
            }
        }
    }

    /// The first line end that falls in the middle of a pair.
    pub fn first_split_pair(&self) -> Option<usize> {
        self.marks[..self.blocks].iter().enumerate().find_map(|(index, marks)| {
            // A running parity: each bit says whether a pair is open there.
            let parity = [1, 2, 4, 8, 16, 32].iter().fold(marks.ends, |bits, shift| bits ^ bits << shift);
            let splits = marks.line_ends & (parity ^ (marks.numbers_before as u64 % 2).wrapping_neg());
            (splits != 0).then(|| index * BLOCK + splits.trailing_zeros() as usize)
        })
    }

    /// How many numbers and lines end before a byte.
    pub fn counts_before(&self, byte: usize) -> (usize, u64) {
        let block = (byte / BLOCK).min(self.blocks - 1);
        let marks = &self.marks[block];
        let before = !u64::MAX.unbounded_shl((byte - block * BLOCK) as u32);
        let numbers = marks.numbers_before + (marks.ends & before).count_ones() as usize;
        let lines = marks.lines_before + (marks.line_ends & before).count_ones();
        (numbers, lines.into())
    }

    /// The byte after number `index`.
    pub fn end_of(&self, index: usize) -> usize {
        let block =
            self.marks[..self.blocks].iter().rposition(|marks| marks.numbers_before <= index).unwrap_or(0);
        let Marks { ends, numbers_before, .. } = self.marks[block];
        block * BLOCK
            + (numbers_before..index).fold(ends, |ends, _| ends & (ends - 1)).trailing_zeros() as usize
    }

    pub fn line_of(&self, index: usize) -> u64 {
        self.first_line + self.counts_before(self.end_of(index)).1
    }
}
