//! The division that every leaf needs, in floating point, where vectors can do it.

use std::hint::black_box;

/// This many divisions are made in a loop that does nothing else, which the compiler vectorises. WebAssembly is
/// built with only the loop vectoriser, and a shorter loop is unrolled before that sees it.
const GROUP: usize = if cfg!(target_family = "wasm") { 32 } else { 8 };

/// Look-ups run this many groups behind the divisions, so that none waits for one and both go on at once.
const LAG: usize = 16usize.div_ceil(GROUP);
const RING: usize = 2 * LAG;

/// A vector that is stored across two cache lines is slow to read back.
#[repr(align(32))]
struct Ring<Place>([[Place; GROUP]; RING]);

/// Adding this to a number below 2^51 leaves the nearest whole number in the low bits of the sum.
const ROUNDER: f64 = (3u64 << 51) as f64;

/// [`half_offset`] takes an n below this.
pub const NARROW: u64 = 1 << 51;

/// Adds up `look_up(place(divisor))`. `place` is arithmetic alone, and `look_up` gives less than 2^29.
#[inline(always)]
pub fn sum_over_places<Divisor: Copy, Place: Copy + Default>(
    divisors: &[Divisor],
    place: impl Fn(Divisor) -> Place,
    look_up: impl Fn(Place) -> u32,
) -> u64 {
    let Ring(ring) = &mut Ring([[Place::default(); GROUP]; RING]);
    let (groups, rest) = divisors.as_chunks::<GROUP>();
    let mut sum = 0;
    for step in 0..groups.len() + LAG {
        if let Some(group) = groups.get(step) {
            for (to, &divisor) in ring[step % RING].iter_mut().zip(group) {
                *to = place(divisor);
            }
        }
        let Some(ready) = step.checked_sub(LAG) else { continue };
        for eight in ring[ready % RING].as_chunks::<8>().0 {
            let mut of_eight = 0;
            for &place in eight {
                of_eight += look_up(place);
            }
            sum += u64::from(of_eight);
        }
    }
    for &divisor in rest {
        // Too few are left for a vector loop to earn its code.
        sum += u64::from(look_up(black_box(place(divisor))));
    }
    sum
}

/// n / m − `base`, modulo 2^32, for an m below 2^31 and a quotient below 2^50.
///
/// The error in f64(n) / m is at most 2^-52 of it, from two roundings. For a quotient below 2^50 that is
/// under ¼, so the nearest whole number q is the true quotient or one more. Then n − q·m lies strictly
/// between −m and m, so for m below 2^31 its low 32 bits give its sign, which says which q is.
#[inline(always)]
pub fn offset(n: u64, m: u32, base: u64) -> u32 {
    let nearest = (n as f64 / f64::from(m as i32) + ROUNDER).to_bits() as u32;
    let is_over = (n as u32).wrapping_sub(nearest.wrapping_mul(m)) >> 31;
    nearest.wrapping_sub(is_over).wrapping_sub(base as u32)
}

/// Half of n / m − `base`, rounded up, in the low 32 bits. `reciprocal` is 1 / m, n is below [`NARROW`], and
/// `base` is even and at most n / m.
///
/// Half of the quotient, rounded up, is the whole number nearest to t = (n + ½) / 2m, and t is at least 1 / 4m
/// from a tie. The reciprocal and the product are each rounded once, by at most 2^-53 / (1 + 2^-53) of
/// themselves. That moves t by less than 2^-52 of it, which for n below 2^51 is less than 1 / 4m.
#[inline(always)]
pub fn half_offset(n: u64, reciprocal: f64, base: u64) -> u64 {
    ((n as f64 + 0.5) / 2.0 * reciprocal + (ROUNDER - (base / 2) as f64)).to_bits()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Random;
    use crate::vector::{for_each_instruction_set, kernel};

    /// Calls `check` with an n below `most` and divisors of it, or of a neighbour, where rounding is closest.
    fn near_multiples(most: u64, check: impl Fn(u64, &[u32])) {
        for_each_instruction_set(|| {
            let mut random = Random::new(4);
            for _ in 0..20_000 {
                let m = 1 + random.any_magnitude((1 << 31) - 200);
                let largest = (most / m).min(1 << 50) - 1;
                let quotient = largest - random.any_magnitude(largest - 1);
                let divisors: Vec<u32> = (0..random.below(70)).map(|i| (m + i % 3 * i) as u32).collect();
                for n in [quotient * m - 1, quotient * m, quotient * m + m / 2] {
                    check(n, &divisors);
                }
            }
        });
    }

    fn low_bits(value: u64) -> u32 {
        value as u32 % (1 << 29)
    }

    #[test]
    fn offsets_equal_whole_division() {
        near_multiples(u64::MAX, |n, divisors| {
            let base = n >> 31;
            let expected: u64 = divisors.iter().map(|&m| u64::from(low_bits(n / u64::from(m) - base))).sum();
            let found =
                kernel!(sum_over_places(divisors, |m| offset(n, m, base), |offset| low_bits(offset.into())));
            assert_eq!(found, expected, "{n} over {divisors:?}");
        });
    }

    #[test]
    fn half_offsets_equal_whole_division() {
        near_multiples(NARROW, |n, divisors| {
            let base = (n >> 32) * 2;
            let halves = divisors.iter().map(|&m| (n / u64::from(m) - base).div_ceil(2));
            let expected: u64 = halves.map(|half| u64::from(low_bits(half))).sum();
            let reciprocals: Vec<f64> = divisors.iter().map(|&m| 1.0 / f64::from(m)).collect();
            let found = kernel!(sum_over_places(
                &reciprocals,
                |reciprocal| half_offset(n, reciprocal, base),
                low_bits
            ));
            assert_eq!(found, expected, "{n} over {divisors:?}");
        });
    }
}
