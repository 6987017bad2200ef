//! What differs from one processor to another: the instruction set that a hot loop is compiled for, and the
//! few vector operations that the compiler does not find by itself.

mod dispatch;
#[cfg(test)]
mod tests;

cfg_select! {
    target_feature = "simd128" => {
        mod wasm;
        pub use wasm::{Lanes, convert_trailing_digits, products_above};
    }
    target_arch = "x86_64" => {
        mod digits;
        #[cfg(test)]
        mod plain;
        mod sse2;
        pub use digits::convert_trailing_digits;
        pub use sse2::{Lanes, products_above};
    }
    _ => {
        mod digits;
        mod plain;
        pub use digits::convert_trailing_digits;
        pub use plain::{Lanes, products_above};
    }
}

#[cfg(test)]
pub use dispatch::for_each_instruction_set;
pub(crate) use dispatch::{dispatch, kernel};

impl Lanes {
    /// How many bytes stand before the first that is one of `marks`, or is not ASCII.
    pub fn ascii_before_any<const N: usize>(self, marks: [u8; N]) -> usize {
        let found = marks
            .iter()
            .fold(self.top_bits(), |found, &mark| found | self.equals(Self::splat(mark)).top_bits());
        found.trailing_zeros() as usize
    }
}
