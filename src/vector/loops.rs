//! Loops in plain Rust that a native compiler vectorises. WebAssembly's does not, so `wasm.rs` has its own.

use super::kernel;

/// The value of the digits that end a little-endian word of digits, white space and zeros.
#[inline(always)]
fn trailing_number(word: u64) -> u32 {
    // Of those bytes, only a digit has this bit. Each other byte hides itself and all before it.
    let mut hidden = !word >> 4 & 0x0101_0101_0101_0101;
    hidden |= hidden >> 8;
    hidden |= hidden >> 16;
    hidden |= hidden >> 32;
    let digits = word & 0x0f0f_0f0f_0f0f_0f0f & !((hidden << 4) - hidden);
    let pairs = (digits * 10 + (digits >> 8)) & 0x00ff_00ff_00ff_00ff;
    let of_four = |pairs: u32| pairs.wrapping_mul(100 << 16 | 1) >> 16;
    of_four(pairs as u32) * 10_000 + of_four((pairs >> 32) as u32)
}

/// Replaces each word by its [`trailing_number`]. Returns the least and the greatest of those numbers, and
/// whether any word was all digits.
pub fn convert_trailing_digits(fours: &mut [[u64; 4]]) -> ([u32; 2], bool) {
    kernel(#[inline(always)] move || {
        let mut least = u32::MAX;
        let mut most = 0;
        let mut any_full = false;
        for word in fours.as_flattened_mut() {
            let number = trailing_number(*word);
            any_full |= !*word & 0x1010_1010_1010_1010 == 0;
            least = least.min(number);
            most = most.max(number);
            *word = number.into();
        }
        ([least, most], any_full)
    })
}

/// ANDs `masks` into at most 496 `bytes`, a multiple of 16, and returns the set bits that are left.
#[inline(always)]
pub fn and_counting<const N: usize>(bytes: &mut [u8; N], masks: &[u8; N]) -> u32 {
    // A copy cannot overlap the bytes, so the compiler is free to use vectors.
    let mut left = *masks;
    for (left, byte) in left.iter_mut().zip(&*bytes) {
        *left &= byte;
    }
    *bytes = left;
    let mut count = 0;
    for &word in left.as_chunks().0 {
        count += u64::from(u64::from_le_bytes(word).count_ones());
    }
    count as u32
}
