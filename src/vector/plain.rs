//! The plain twin of each vector operation, which says what it means.

use std::array::from_fn;

#[derive(Clone, Copy)]
pub struct Lanes([u8; 16]);

impl Lanes {
    pub fn load(bytes: &[u8; 16]) -> Self {
        Self(*bytes)
    }

    pub fn splat(byte: u8) -> Self {
        Self([byte; 16])
    }

    /// All ones in each byte that is equal.
    pub fn equals(self, other: Self) -> Self {
        Self(from_fn(|i| if self.0[i] == other.0[i] { 0xff } else { 0 }))
    }

    /// All ones in each byte that is an ASCII digit.
    pub fn digits(self) -> Self {
        Self(self.0.map(|byte| if byte.is_ascii_digit() { 0xff } else { 0 }))
    }

    /// The top bit of each byte, with the first byte's lowest.
    pub fn top_bits(self) -> u16 {
        self.0.iter().rfold(0, |bits, byte| bits << 1 | u16::from(byte >> 7))
    }
}

/// Replaces each little-endian word of text by the value of the digits that end it. Returns the
/// least and the greatest of those values, and whether any word was all digits.
pub fn convert_trailing_digits(fours: &mut [[u64; 4]]) -> ([u32; 2], bool) {
    let append = |value: u32, byte: u8| {
        if byte.is_ascii_digit() { value * 10 + u32::from(byte - b'0') } else { 0 }
    };
    let (mut least, mut most) = (u32::MAX, 0);
    let any_full = fours.as_flattened().iter().any(|word| word.to_le_bytes().iter().all(u8::is_ascii_digit));
    for word in fours.as_flattened_mut() {
        let value = word.to_le_bytes().into_iter().fold(0, append);
        (*word, least, most) = (value.into(), least.min(value), most.max(value));
    }
    ([least, most], any_full)
}

/// n / m − `base`, modulo 2^32, for each divisor. Each m is below 2^31, and each quotient below 2^50.
fn offsets(n: u64, divisors: &[[u32; 4]], base: u64) -> impl Iterator<Item = usize> {
    divisors.as_flattened().iter().map(move |&m| (n / u64::from(m)).wrapping_sub(base) as u32 as usize)
}

/// The sum of the entries at half of each of the [`offsets`].
pub fn sum_of_entries<const N: usize>(table: &[u16; N], n: u64, divisors: &[[u32; 4]], base: u64) -> u64 {
    offsets(n, divisors, base).map(|offset| u64::from(table[offset / 2])).sum()
}

/// The sum of the counts at each of the [`offsets`], which are below 2^20. A word spans 240 of them, and
/// a count is its word's rank and those of its bits that the offset's mask keeps.
pub fn sum_of_ranks<const N: usize>(
    (words, ranks): (&[[u8; 8]; N], &[u32; N]),
    masks: &[u64; 256],
    n: u64,
    divisors: &[[u32; 4]],
    base: u64,
) -> u64 {
    let count =
        |at: usize| ranks[at / 240] + (u64::from_le_bytes(words[at / 240]) & masks[at % 240]).count_ones();
    offsets(n, divisors, base).map(|offset| u64::from(count(offset))).sum()
}

/// The set bits in at most 31 groups of bytes.
pub fn count_ones(bytes: &[[u8; 16]]) -> u32 {
    bytes.iter().map(|&sixteen| u128::from_le_bytes(sixteen).count_ones()).sum()
}

/// ANDs `masks` into `bytes`, and returns their [`count_ones`].
pub fn and_counting(bytes: &mut [[u8; 16]], masks: &[[u8; 16]]) -> u32 {
    bytes.as_flattened_mut().iter_mut().zip(masks.as_flattened()).for_each(|(byte, mask)| *byte &= mask);
    count_ones(bytes)
}

pub fn add_to_each(sums: &mut [u16; 8], values: &[u16; 8], addend: u16) {
    *sums = values.map(|value| value + addend);
}

/// A bit for each value above `limit`, with the first value's lowest.
pub fn bits_above(values: &[i16; 32], limit: i16) -> u32 {
    values.iter().rfold(0, |bits, &value| bits << 1 | u32::from(value > limit))
}
