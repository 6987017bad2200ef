//! The operations of `plain.rs` and `digits.rs` in WebAssembly SIMD.

use bytemuck::must_cast;
use std::arch::wasm32::*;
use std::hint::black_box;

#[derive(Clone, Copy)]
pub struct Lanes(v128);

impl Lanes {
    pub fn load(bytes: &[u8; 16]) -> Self {
        Self(must_cast(*bytes))
    }

    pub fn splat(byte: u8) -> Self {
        Self(u8x16_splat(byte))
    }

    pub fn equals(self, other: Self) -> Self {
        Self(u8x16_eq(self.0, other.0))
    }

    /// Moves the digits to the top of the signed range, where one comparison finds them.
    pub fn digits(self) -> Self {
        Self(i8x16_gt(u8x16_add(self.0, u8x16_splat(127 - b'9')), i8x16_splat(127 - 10)))
    }

    pub fn top_bits(self) -> u16 {
        u8x16_bitmask(self.0)
    }
}

#[inline(never)]
pub fn convert_trailing_digits(fours: &mut [[u64; 4]]) -> ([u32; 2], bool) {
    // V8 rebuilds a constant vector on every turn of a loop, but keeps an opaque one in a register.
    let [reversal, zeros, tens, ones, nibbles, by_10, by_100, by_10_000] = black_box([
        u8x16(7, 6, 5, 4, 3, 2, 1, 0, 15, 14, 13, 12, 11, 10, 9, 8),
        u8x16_splat(b'0' ^ 0x80),
        u8x16_splat(10 ^ 0x80),
        u64x2_splat(1),
        u8x16_splat(0x0f),
        u16x8_splat(1 << 8 | 10),
        u32x4_splat(100 << 16 | 1),
        u32x4_splat(10_000 << 16 | 1),
    ]);
    let mut in_any_number = u8x16_splat(0);
    // Each word becomes the values of its last four digits and of the four before.
    let mut quads = |words| {
        let backwards = u8x16_swizzle(words, reversal);
        let is_digit = i8x16_gt(tens, u8x16_sub(backwards, zeros));
        // Adding 1 carries through the lowest run of digits, which is the number.
        let in_number = v128_andnot(is_digit, u64x2_add(is_digit, ones));
        in_any_number = v128_or(in_any_number, in_number);
        let digits = v128_and(v128_and(backwards, nibbles), in_number);
        i32x4_dot_i16x8(u16x8_shr(u16x8_mul(digits, by_10), 8), by_100)
    };
    let mut least = u32x4_splat(u32::MAX);
    let mut most = u32x4_splat(0);
    for four in fours {
        let [low, high]: [v128; 2] = must_cast(*four);
        let values = i32x4_dot_i16x8(i16x8_narrow_i32x4(quads(low), quads(high)), by_10_000);
        least = u32x4_min(least, values);
        most = u32x4_max(most, values);
        *four = must_cast([u64x2_extend_low_u32x4(values), u64x2_extend_high_u32x4(values)]);
    }
    let [least, most]: [[u32; 4]; 2] = must_cast([least, most]);
    let bounds = [least.into_iter().fold(u32::MAX, u32::min), most.into_iter().fold(0, u32::max)];
    (bounds, u64x2_bitmask(in_any_number) != 0)
}

#[inline(always)]
pub fn products_above(values: &[i16; 16], sign: i16, limit: i16) -> u16 {
    let [first, second]: [v128; 2] = must_cast(*values);
    let above = |eight| i16x8_gt(i16x8_mul(eight, i16x8_splat(sign)), i16x8_splat(limit));
    u8x16_bitmask(i8x16_narrow_i16x8(above(first), above(second)))
}
