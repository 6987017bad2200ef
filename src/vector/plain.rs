//! Operations on 16 bytes in plain Rust, which says what they mean.

use std::array::from_fn;

#[derive(Clone, Copy)]
pub struct Lanes([u8; 16]);

impl Lanes {
    #[inline]
    pub fn load(bytes: &[u8; 16]) -> Self {
        Self(*bytes)
    }

    #[inline]
    pub fn splat(byte: u8) -> Self {
        Self([byte; 16])
    }

    /// All ones in each byte that is equal.
    #[inline]
    pub fn equals(self, other: Self) -> Self {
        Self(from_fn(|i| if self.0[i] == other.0[i] { 0xff } else { 0 }))
    }

    /// All ones in each byte that is an ASCII digit.
    #[inline]
    pub fn digits(self) -> Self {
        Self(self.0.map(|byte| if byte.is_ascii_digit() { 0xff } else { 0 }))
    }

    /// The top bit of each byte, with the first byte's lowest.
    #[inline]
    pub fn top_bits(self) -> u16 {
        // The multiplication gathers a word's eight top bits into its last byte.
        let of_word = |word: u64| ((word & 0x8080_8080_8080_8080).wrapping_mul(0x0002_0408_1020_4081) >> 56) as u16;
        let bytes = u128::from_le_bytes(self.0);
        of_word(bytes as u64) | of_word((bytes >> 64) as u64) << 8
    }
}

/// A bit for each value that is above `limit` once multiplied by `sign`, with the first value's lowest.
#[inline]
pub fn products_above(values: &[i16; 16], sign: i16, limit: i16) -> u16 {
    Lanes(values.map(|value| if value.wrapping_mul(sign) > limit { 0xff } else { 0 })).top_bits()
}
