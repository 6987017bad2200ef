//! The operations of `plain.rs` in SSE2, which every x86-64 processor has.

use safe_arch::*;

#[derive(Clone, Copy)]
pub struct Lanes(m128i);

impl Lanes {
    #[inline(always)]
    pub fn load(bytes: &[u8; 16]) -> Self {
        Self(load_unaligned_m128i(bytes))
    }

    #[inline(always)]
    pub fn splat(byte: u8) -> Self {
        Self(set_splat_i8_m128i(byte as i8))
    }

    #[inline(always)]
    pub fn equals(self, other: Self) -> Self {
        Self(cmp_eq_mask_i8_m128i(self.0, other.0))
    }

    /// Moves the digits to the top of the signed range, where one comparison finds them.
    #[inline(always)]
    pub fn digits(self) -> Self {
        Self(cmp_gt_mask_i8_m128i(add_i8_m128i(self.0, Self::splat(127 - b'9').0), Self::splat(127 - 10).0))
    }

    #[inline(always)]
    pub fn top_bits(self) -> u16 {
        move_mask_i8_m128i(self.0) as u16
    }
}

#[inline(always)]
pub fn products_above(values: &[i16; 16], sign: i16, limit: i16) -> u16 {
    let eights = values.as_chunks::<8>().0;
    let product = |i: usize| mul_i16_keep_low_m128i(eights[i].into(), set_splat_i16_m128i(sign));
    let above = |i: usize| cmp_gt_mask_i16_m128i(product(i), set_splat_i16_m128i(limit));
    Lanes(pack_i16_to_i8_m128i(above(0), above(1))).top_bits()
}
