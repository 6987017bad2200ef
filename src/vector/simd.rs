//! WebAssembly SIMD. This file has all of the crate's `unsafe`, which only loads and stores vectors.
#![allow(unsafe_code)]

use std::arch::wasm32::*;
use std::hint::black_box;

#[derive(Clone, Copy)]
pub struct Lanes(v128);

impl Lanes {
    pub fn load(bytes: &[u8; 16]) -> Self {
        Self(load(bytes))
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
    // Opaque, for the reason that `opaque` gives.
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
    let (mut least, mut most) = (u32x4_splat(u32::MAX), u32x4_splat(0));
    for four in fours {
        let [first, second] = four.as_chunks_mut::<2>().0 else { unreachable!() };
        let (low, high) = (load(first), load(second));
        let values = i32x4_dot_i16x8(i16x8_narrow_i32x4(quads(low), quads(high)), by_10_000);
        (least, most) = (u32x4_min(least, values), u32x4_max(most, values));
        store(first, u64x2_extend_low_u32x4(values));
        store(second, u64x2_extend_high_u32x4(values));
    }
    least = u32x4_min(least, u32x4_shuffle::<2, 3, 0, 1>(least, least));
    most = u32x4_max(most, u32x4_shuffle::<2, 3, 0, 1>(most, most));
    let bounds = [
        u32x4_extract_lane::<0>(least).min(u32x4_extract_lane::<1>(least)),
        u32x4_extract_lane::<0>(most).max(u32x4_extract_lane::<1>(most)),
    ];
    (bounds, u64x2_bitmask(in_any_number) != 0)
}

#[inline(always)]
fn load<T, const N: usize>(values: &[T; N]) -> v128 {
    const { assert!(size_of::<[T; N]>() == 16) };
    // SAFETY: the reference proves 16 readable bytes, and this load needs no alignment.
    unsafe { v128_load(values.as_ptr().cast()) }
}

#[inline(always)]
fn store<T, const N: usize>(values: &mut [T; N], vector: v128) {
    const { assert!(size_of::<[T; N]>() == 16) };
    // SAFETY: as in `load`. Every T here is an integer, for which any bits are valid.
    unsafe { v128_store(values.as_mut_ptr().cast(), vector) }
}

/// V8 rebuilds a constant vector on every turn of a loop, but keeps an opaque one in a register.
#[inline(always)]
fn opaque(value: u32) -> v128 {
    u32x4_splat(black_box(value))
}

#[inline(always)]
fn lanes(vector: v128) -> [usize; 4] {
    [
        u32x4_extract_lane::<0>(vector) as usize,
        u32x4_extract_lane::<1>(vector) as usize,
        u32x4_extract_lane::<2>(vector) as usize,
        u32x4_extract_lane::<3>(vector) as usize,
    ]
}

/// Adds up `each` of the vectors of n / m − `base`.
///
/// The error in f64(n) / m is at most 2^-52 of it, from two roundings. For a quotient below 2^50 that is
/// under 1/4, so the nearest whole number q is the true quotient or one more. Then n − q·m lies strictly
/// between −m and m, so for m below 2^31 its low 32 bits give its sign, which says which q is.
#[inline(always)]
fn sum_over_quotients(n: u64, divisors: &[[u32; 4]], base: u64, each: impl Fn(v128) -> u32) -> u64 {
    let (rounded, low_bits, base) = (f64x2_splat(n as f64), u32x4_splat(n as u32), u32x4_splat(base as u32));
    // Adding this to a quotient leaves the nearest whole number in its low bits.
    let rounder = f64x2_splat(black_box((1u64 << 52) as f64));
    let nearest = |two| f64x2_add(f64x2_div(rounded, f64x2_convert_low_i32x4(two)), rounder);
    let mut sum = 0;
    for four in divisors {
        let four = load(four);
        let quotients =
            u32x4_shuffle::<0, 2, 4, 6>(nearest(four), nearest(u32x4_shuffle::<2, 3, 2, 3>(four, four)));
        let is_over = i32x4_shr(u32x4_sub(low_bits, u32x4_mul(quotients, four)), 31);
        sum += u64::from(each(u32x4_add(u32x4_sub(quotients, base), is_over)));
    }
    sum
}

/// Turns a vector of byte offsets into the items at them. Masking keeps each inside the array, and at an item.
#[inline(always)]
fn gatherer<T: Copy, const N: usize>(items: &[T; N]) -> impl Fn(v128) -> [T; 4] {
    const { assert!(N.is_power_of_two() && size_of::<T>().is_power_of_two()) };
    let (mask, start) =
        (opaque(((N - 1) * size_of::<T>()) as u32), u32x4_splat(items.as_ptr().addr() as u32));
    move |offsets| {
        let [a, b, c, d] = lanes(u32x4_add(v128_and(offsets, mask), start));
        // SAFETY: the mask leaves a multiple of the item's size that is below the array's size.
        let item = |address| unsafe { *items.as_ptr().with_addr(address) };
        [item(a), item(b), item(c), item(d)]
    }
}

#[inline(always)]
pub fn sum_of_entries<const N: usize>(table: &[u16; N], n: u64, divisors: &[[u32; 4]], base: u64) -> u64 {
    let gather = gatherer(table);
    sum_over_quotients(n, divisors, base, |offsets| {
        let [a, b, c, d] = gather(offsets);
        u32::from(a) + u32::from(b) + u32::from(c) + u32::from(d)
    })
}

#[inline(always)]
pub fn sum_of_ranks<const N: usize>(
    (words, ranks): (&[[u8; 8]; N], &[u32; N]),
    masks: &[u64; 256],
    n: u64,
    divisors: &[[u32; 4]],
    base: u64,
) -> u64 {
    let (words, ranks, masks) = (gatherer(words), gatherer(ranks), gatherer(masks));
    let (reciprocal, span) = (opaque(34_953), opaque(240));
    sum_over_quotients(n, divisors, base, |offsets| {
        // Below 2^20, this is the offset over 240.
        let index = u32x4_shr(u32x4_mul(u32x4_shr(offsets, 4), reciprocal), 19);
        let within = u32x4_sub(offsets, u32x4_mul(index, span));
        let (words, ranks, masks) =
            (words(u32x4_shl(index, 3)), ranks(u32x4_shl(index, 2)), masks(u32x4_shl(within, 3)));
        let count = |i: usize| ranks[i] + (u64::from_le_bytes(words[i]) & masks[i]).count_ones();
        count(0) + count(1) + count(2) + count(3)
    })
}

#[inline(always)]
fn sum_of_bytes(bytes: v128) -> u32 {
    let fours = u32x4_extadd_pairwise_u16x8(u16x8_extadd_pairwise_u8x16(bytes));
    lanes(fours).into_iter().sum::<usize>() as u32
}

#[inline(always)]
pub fn count_ones(bytes: &[[u8; 16]]) -> u32 {
    sum_of_bytes(
        bytes.iter().fold(u8x16_splat(0), |sums, sixteen| u8x16_add(sums, u8x16_popcnt(load(sixteen)))),
    )
}

#[inline(always)]
pub fn and_counting(bytes: &mut [[u8; 16]], masks: &[[u8; 16]]) -> u32 {
    let mut sums = u8x16_splat(0);
    for (sixteen, mask) in bytes.iter_mut().zip(masks) {
        let left = v128_and(load(sixteen), load(mask));
        store(sixteen, left);
        sums = u8x16_add(sums, u8x16_popcnt(left));
    }
    sum_of_bytes(sums)
}

#[inline(always)]
pub fn add_to_each(sums: &mut [u16; 8], values: &[u16; 8], addend: u16) {
    store(sums, u16x8_add(load(values), u16x8_splat(addend)));
}

#[inline(always)]
pub fn bits_above(values: &[i16; 32], limit: i16) -> u32 {
    let eights = values.as_chunks::<8>().0;
    let above = |i: usize| i16x8_gt(load(&eights[i]), i16x8_splat(limit));
    let sixteen = |i: usize| u32::from(u8x16_bitmask(i8x16_narrow_i16x8(above(i), above(i + 1))));
    sixteen(0) | sixteen(2) << 16
}
