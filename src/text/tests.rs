use super::number::{Fault, parse_lone};

#[test]
fn spellings() {
    let read = [
        ("+007", 7),
        ("12.00", 12),
        ("1,000", 1000),
        ("10,00,003", 1_000_003),
        ("1'000'003", 1_000_003),
        ("99.999.989", 99_999_989),
        ("1\u{202f}000", 1000),
        ("9.9999989E+07", 99_999_989),
        ("1.5E+03", 1500),
        ("1.25e6", 1_250_000),
        ("2.000000000000000000e+00", 2),
        ("2 × 10⁵", 200_000),
        ("2**10", 1024),
        ("10^{9} + 7", 1_000_000_007),
        ("1e+9+7", 1_000_000_007),
        ("2^64 − 1", u64::MAX),
        ("0xff", 255),
        ("٤٢", 42),
        ("\"42\"", 42),
    ];
    for (text, value) in read {
        assert_eq!(parse_lone(text.as_bytes()), Ok(value), "{text}");
    }
    let refused = [
        (
            Fault::NotANumber,
            &["", "1 2", "1,5", "12,34", "1__0", "2026-03-01", "3-1", "1e", "^2", "--1", "1O"][..],
        ),
        (Fault::Negative, &["-4", "2^2-5"]),
        (Fault::Fraction, &["7.5", "1.25e1", "1e-3"]),
        (Fault::TooLarge, &["2^64", "1e20", "9^99999999999", "18446744073709551616"]),
        (Fault::Rounded, &["1.23457E+11", "1.23E+08"]),
        (Fault::PointOrThousands, &["1.000", "12.345"]),
    ];
    for (fault, texts) in refused {
        texts.iter().for_each(|text| assert_eq!(parse_lone(text.as_bytes()), Err(fault), "{text}"));
    }
}
