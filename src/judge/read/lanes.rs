//! The scanner's SIMD, with a plain twin for other targets. It has all of the crate's `unsafe`.

pub use implementation::{Lanes, convert_trailing_digits};

impl Lanes {
    /// How many bytes stand before the first that is one of `marks`, or is not ASCII.
    pub fn ascii_before_any<const N: usize>(self, marks: [u8; N]) -> usize {
        let found = marks
            .iter()
            .fold(self.top_bits(), |found, &mark| found | self.equals(Self::splat(mark)).top_bits());
        found.trailing_zeros() as usize
    }
}

#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
#[allow(unsafe_code)]
mod implementation {
    use std::arch::wasm32::*;

    #[derive(Clone, Copy)]
    pub struct Lanes(v128);

    impl Lanes {
        pub fn load(bytes: &[u8; 16]) -> Self {
            // SAFETY: the reference proves 16 readable bytes, and this load needs no alignment.
            Self(unsafe { v128_load(bytes.as_ptr().cast()) })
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
        let [reversal, zeros, tens, ones, nibbles, by_10, by_100, by_10_000] = std::hint::black_box([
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
        let (mut least, mut most) = (u32x4_splat(u32::MAX), u32x4_splat(0));
        for four in fours {
            let at: *mut v128 = four.as_mut_ptr().cast();
            // SAFETY: `four` is 32 bytes that may be read and written, and neither needs alignment.
            let (low, high) = unsafe { (v128_load(at), v128_load(at.add(1))) };
            let values = i32x4_dot_i16x8(i16x8_narrow_i32x4(quads(low), quads(high)), by_10_000);
            (least, most) = (u32x4_min(least, values), u32x4_max(most, values));
            // SAFETY: as above.
            unsafe {
                v128_store(at, u64x2_extend_low_u32x4(values));
                v128_store(at.add(1), u64x2_extend_high_u32x4(values));
            }
        }
        least = u32x4_min(least, u32x4_shuffle::<2, 3, 0, 1>(least, least));
        most = u32x4_max(most, u32x4_shuffle::<2, 3, 0, 1>(most, most));
        let bounds = [
            u32x4_extract_lane::<0>(least).min(u32x4_extract_lane::<1>(least)),
            u32x4_extract_lane::<0>(most).max(u32x4_extract_lane::<1>(most)),
        ];
        (bounds, u64x2_bitmask(in_any_number) != 0)
    }
}

/// This one says what each operation means.
#[cfg(not(all(target_arch = "wasm32", target_feature = "simd128")))]
mod implementation {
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
        let any_full =
            fours.as_flattened().iter().any(|word| word.to_le_bytes().iter().all(u8::is_ascii_digit));
        for word in fours.as_flattened_mut() {
            let value = word.to_le_bytes().into_iter().fold(0, append);
            (*word, least, most) = (value.into(), least.min(value), most.max(value));
        }
        ([least, most], any_full)
    }
}
