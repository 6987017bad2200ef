use super::*;
use crate::random::Random;
use std::array::from_fn;

fn bits_where<T: Copy>(items: [T; 16], test: impl Fn(T) -> bool) -> u16 {
    (0..16).map(|index| u16::from(test(items[index])) << index).sum()
}

/// One suite for this target's operations and for the plain ones, which other targets use.
macro_rules! check_lanes {
    ($name:ident, $module:ident) => {
        #[test]
        fn $name() {
            let mut random = Random::new(1);
            for _ in 0..2000 {
                let bytes = from_fn(|_| random.below(256) as u8);
                let lanes = $module::Lanes::load(&bytes);
                let equal = lanes.equals($module::Lanes::splat(bytes[7]));
                assert_eq!(lanes.top_bits(), bits_where(bytes, |byte| byte >= 0x80));
                assert_eq!(lanes.digits().top_bits(), bits_where(bytes, |byte| byte.is_ascii_digit()));
                assert_eq!(equal.top_bits(), bits_where(bytes, |byte| byte == bytes[7]));

                let values = from_fn(|_| random.below(40_000) as i16 / 2);
                for sign in [1, -1] {
                    let limit = values[3].abs();
                    let expected = bits_where(values, |value| value * sign > limit);
                    assert_eq!($module::products_above(&values, sign, limit), expected);
                }
            }
        }
    };
}

check_lanes!(plain_lanes_equal_their_definitions, plain);
#[cfg(target_arch = "x86_64")]
check_lanes!(sse2_lanes_equal_their_definitions, sse2);

#[test]
fn trailing_digits_equal_a_plain_reading() {
    const CLEAN: &[u8] = b"01234567890123456789999 \t\r\n\0";
    let read =
        |value: u32, byte: u8| if byte.is_ascii_digit() { value * 10 + u32::from(byte - b'0') } else { 0 };
    for_each_instruction_set(|| {
        let mut random = Random::new(2);
        for _ in 0..500 {
            let mut text = || from_fn(|_| CLEAN[random.below(CLEAN.len() as u64) as usize]);
            let texts: [[u8; 8]; 12] = from_fn(|_| text());
            let numbers = texts.map(|text| text.into_iter().fold(0, read));
            let bounds = [*numbers.iter().min().unwrap(), *numbers.iter().max().unwrap()];
            let any_full = texts.iter().any(|text| text.iter().all(u8::is_ascii_digit));

            let mut words = texts.map(u64::from_le_bytes);
            assert_eq!(convert_trailing_digits(words.as_chunks_mut().0), (bounds, any_full));
            assert_eq!(words, numbers.map(u64::from));
        }
    });
}
