//! What hot loops are made of. [`Lanes`] is 16 bytes: SIMD in WebAssembly, and plain code elsewhere.
//!
//! The crate is optimised for size, so the compiler neither vectorises nor unrolls by itself. Hot
//! loops use these instead, and mark what must be inlined.

pub use implementation::Lanes;

/// Calls `step` with 0 to 7, unrolled.
#[inline(always)]
pub fn each_of_eight(mut step: impl FnMut(usize)) {
    step(0);
    step(1);
    step(2);
    step(3);
    step(4);
    step(5);
    step(6);
    step(7);
}

/// `Vec::resize` for growing, which in a build for size would write one element at a time.
pub fn grow<T: Copy + Default>(list: &mut Vec<T>, length: usize) {
    let start = list.len();
    list.reserve(length - start);
    if start < length {
        list.push(T::default());
    }
    while list.len() < length {
        list.extend_from_within(start..start + (list.len() - start).min(length - list.len()).min(4096));
    }
}

#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
#[allow(unsafe_code)]
mod implementation {
    use std::arch::wasm32::*;

    #[derive(Clone, Copy)]
    pub struct Lanes(v128);

    impl Lanes {
        #[inline(always)]
        pub fn load(bytes: &[u8; 16]) -> Self {
            // SAFETY: the reference proves 16 readable bytes, and this load needs no alignment.
            Self(unsafe { v128_load(bytes.as_ptr().cast()) })
        }

        #[inline(always)]
        pub fn store(self, bytes: &mut [u8; 16]) {
            // SAFETY: the reference proves 16 writable bytes, and this store needs no alignment.
            unsafe { v128_store(bytes.as_mut_ptr().cast(), self.0) }
        }

        #[inline(always)]
        pub fn splat(byte: u8) -> Self {
            Self(u8x16_splat(byte))
        }

        #[inline(always)]
        pub fn and(self, other: Self) -> Self {
            Self(v128_and(self.0, other.0))
        }

        #[inline(always)]
        pub fn equals(self, other: Self) -> Self {
            Self(u8x16_eq(self.0, other.0))
        }

        /// Moves the digits to the top of the signed range, where one comparison finds them.
        #[inline(always)]
        pub fn digits(self) -> Self {
            Self(i8x16_gt(u8x16_add(self.0, u8x16_splat(127 - b'9')), i8x16_splat(127 - 10)))
        }

        #[inline(always)]
        pub fn top_bits(self) -> u16 {
            u8x16_bitmask(self.0)
        }

        /// Two words to the values of their four-digit halves.
        #[inline(always)]
        fn quads(self) -> v128 {
            let backwards =
                u8x16_swizzle(self.0, u8x16(7, 6, 5, 4, 3, 2, 1, 0, 15, 14, 13, 12, 11, 10, 9, 8));
            // Adding 1 carries through the lowest run of digits, which is the number.
            let is_digit = Self(backwards).digits().0;
            let in_number = v128_andnot(is_digit, u64x2_add(is_digit, u64x2_splat(1)));
            let digits = v128_and(v128_and(backwards, u8x16_splat(0x0f)), in_number);
            let pairs = u16x8_shr(u16x8_mul(digits, u16x8_splat(1 << 8 | 10)), 8);
            i32x4_dot_i16x8(pairs, u32x4_splat(100 << 16 | 1))
        }

        #[inline(always)]
        pub fn trailing_numbers([low, high]: &[[u64; 2]; 2]) -> Self {
            // SAFETY: each reference proves 16 readable bytes.
            let (low, high) = unsafe { (v128_load(low.as_ptr().cast()), v128_load(high.as_ptr().cast())) };
            let quads = i16x8_narrow_i32x4(Self(low).quads(), Self(high).quads());
            Self(i32x4_dot_i16x8(quads, u32x4_splat(10_000 << 16 | 1)))
        }

        #[inline(always)]
        pub fn store_widened(self, [low, high]: &mut [[u64; 2]; 2]) {
            // SAFETY: each reference proves 16 writable bytes.
            unsafe {
                v128_store(low.as_mut_ptr().cast(), u64x2_extend_low_u32x4(self.0));
                v128_store(high.as_mut_ptr().cast(), u64x2_extend_high_u32x4(self.0));
            }
        }

        #[inline(always)]
        pub fn quarters(self) -> [u32; 4] {
            let Self(v) = self;
            [
                u32x4_extract_lane::<0>(v),
                u32x4_extract_lane::<1>(v),
                u32x4_extract_lane::<2>(v),
                u32x4_extract_lane::<3>(v),
            ]
        }

        #[inline(always)]
        pub fn least(self, other: Self) -> Self {
            Self(u32x4_min(self.0, other.0))
        }

        #[inline(always)]
        pub fn most(self, other: Self) -> Self {
            Self(u32x4_max(self.0, other.0))
        }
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

        pub fn store(self, bytes: &mut [u8; 16]) {
            *bytes = self.0;
        }

        pub fn splat(byte: u8) -> Self {
            Self([byte; 16])
        }

        pub fn and(self, other: Self) -> Self {
            Self(from_fn(|i| self.0[i] & other.0[i]))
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

        fn from_quarters(quarters: [u32; 4]) -> Self {
            Self(from_fn(|i| quarters[i / 4].to_le_bytes()[i % 4]))
        }

        /// For each of four little-endian words of text, the value of the digits that end it.
        pub fn trailing_numbers(words: &[[u64; 2]; 2]) -> Self {
            let append = |value: u32, byte: u8| {
                if byte.is_ascii_digit() { value * 10 + u32::from(byte - b'0') } else { 0 }
            };
            Self::from_quarters(from_fn(|i| words[i / 2][i % 2].to_le_bytes().into_iter().fold(0, append)))
        }

        pub fn store_widened(self, words: &mut [[u64; 2]; 2]) {
            words.as_flattened_mut().copy_from_slice(&self.quarters().map(u64::from));
        }

        pub fn quarters(self) -> [u32; 4] {
            from_fn(|i| u32::from_le_bytes(self.0.as_chunks().0[i]))
        }

        /// The smaller of each quarter.
        pub fn least(self, other: Self) -> Self {
            Self::from_quarters(from_fn(|i| self.quarters()[i].min(other.quarters()[i])))
        }

        /// The larger of each quarter.
        pub fn most(self, other: Self) -> Self {
            Self::from_quarters(from_fn(|i| self.quarters()[i].max(other.quarters()[i])))
        }
    }
}
