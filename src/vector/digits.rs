//! Turns words of text into numbers, in a loop that a native compiler vectorises.

use super::kernel;

/// Of the bytes of clean text, only a digit has this bit.
const DIGIT_BITS: u64 = 0x1010_1010_1010_1010;

/// The value of the digits that end a little-endian word of digits, white space and zeros.
#[inline(always)]
fn trailing_number(word: u64) -> u64 {
    // Each byte that is no digit hides itself and all before it.
    let mut hidden = !word & DIGIT_BITS;
    hidden |= hidden >> 8;
    hidden |= hidden >> 16;
    hidden |= hidden >> 32;
    let digits = word & 0x0f0f_0f0f_0f0f_0f0f & !(hidden - (hidden >> 4));
    let pairs = (digits * 10 + (digits >> 8)) & 0x00ff_00ff_00ff_00ff;
    let fours = (pairs * 100 + (pairs >> 16)) & 0x0000_ffff_0000_ffff;
    (fours & 0xffff) * 10_000 + (fours >> 32)
}

/// Replaces each word by its [`trailing_number`]. Returns the least and the greatest of those numbers, and
/// whether any word was all digits.
pub fn convert_trailing_digits(fours: &mut [[u64; 4]]) -> ([u32; 2], bool) {
    kernel!({
        let mut least = u32::MAX;
        let mut most = 0;
        let mut full_words = 0;
        for word in fours.as_flattened_mut() {
            full_words += u64::from(!*word & DIGIT_BITS == 0);
            *word = trailing_number(*word);
            least = least.min(*word as u32);
            most = most.max(*word as u32);
        }
        ([least, most], full_words > 0)
    })
}
