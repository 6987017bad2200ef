//! Vector operations: SIMD in WebAssembly, and plain twins with the same API on other targets.

#[cfg_attr(all(target_arch = "wasm32", target_feature = "simd128"), path = "simd.rs")]
#[cfg_attr(not(all(target_arch = "wasm32", target_feature = "simd128")), path = "plain.rs")]
mod implementation;

pub use implementation::{
    Lanes, add_to_each, and_counting, bits_above, convert_trailing_digits, count_ones, sum_of_entries,
    sum_of_ranks,
};

impl Lanes {
    /// How many bytes stand before the first that is one of `marks`, or is not ASCII.
    pub fn ascii_before_any<const N: usize>(self, marks: [u8; N]) -> usize {
        let found = marks
            .iter()
            .fold(self.top_bits(), |found, &mark| found | self.equals(Self::splat(mark)).top_bits());
        found.trailing_zeros() as usize
    }
}
