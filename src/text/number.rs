//! The spellings of a whole number. All of it works on [glyphs](super::glyphs).

use super::glyphs::{NUMERAL, is_numeral, reduce};
use crate::error::Error;
use crate::wording::{not_allowed, quoted};

/// Why some text is not a value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    NotANumber,
    Negative,
    Zero,
    Fraction,
    TooLarge,
    Rounded,
    LargeFloat,
    Offset,
    PointOrThousands,
    OtherNumerals,
}

/// From here on, a float cannot hold every whole number.
pub const LEAST_ROUNDED_FLOAT: u64 = 1 << 53;

type Parsed<T> = Result<T, Fault>;

impl Fault {
    /// `found` is the text as it was written, and `least` to `most` is what is allowed.
    pub fn refusal(self, name: &dyn std::fmt::Display, found: &[u8], least: u64, most: u64) -> Error {
        let cause = match self {
            Self::NotANumber => "is not a number",
            Self::Negative => "is negative",
            Self::Zero => "is zero",
            Self::Fraction => "is a fraction",
            Self::TooLarge => "is too large",
            Self::Rounded => {
                "may have been rounded by a spreadsheet, which keeps at most 15 digits; format the cell as text, \
                 and then type all of them"
            }
            Self::LargeFloat => {
                "is a float of 2^53 or more, which may have been rounded; keep it as an integer, and write \
                 plain digits"
            }
            Self::Offset => "is not read; what follows a power's + or - must be plain digits, as in 10^9+7",
            Self::PointOrThousands => "could have a decimal mark or a thousands mark; write plain digits",
            Self::OtherNumerals => "has numerals that are not read; write the digits 0 to 9",
        };
        not_allowed(name, least, most, format_args!("{} {cause}", quoted(found)))
    }
}

/// A value that stands alone, as in a field or an argument, where spaces cannot separate values.
pub fn parse_lone(text: &str) -> Parsed<u64> {
    let text = tightened(&reduce(text.as_bytes()).0);
    let is_power_before = |sign: usize| is_power(&text[..sign]) && term(&text[..sign]).is_ok();
    match sum(&text) {
        Err(Fault::NotANumber) if signs(&text).next().is_some_and(is_power_before) => Err(Fault::Offset),
        value => value,
    }
}

/// Also takes quotes, spaces around operators, and a power with an offset.
pub fn parse_sum(text: &[u8]) -> Parsed<u64> {
    sum(&tightened(text))
}

/// The text without quotes around it, and without spaces around its operators.
fn tightened(text: &[u8]) -> Vec<u8> {
    let mut text = text.trim_ascii();
    if let [b'"' | b'\'' | b'`', inner @ .., last] = text
        && *last == text[0]
    {
        text = inner.trim_ascii();
    }
    let is_operator = |glyph: &u8| b"+-*^".contains(glyph);
    let mut tight: Vec<u8> = Vec::new();
    for (i, &glyph) in text.iter().enumerate() {
        let is_beside_operator =
            text.get(i + 1).is_some_and(is_operator) || tight.last().is_some_and(is_operator);
        if glyph != b' ' || !is_beside_operator {
            tight.push(glyph);
        }
    }
    tight
}

/// Where a + or a - stands that neither starts the text nor belongs to an exponent.
fn signs(text: &[u8]) -> impl DoubleEndedIterator<Item = usize> {
    (1..text.len()).filter(|&i| b"+-".contains(&text[i]) && !b"eE".contains(&text[i - 1]))
}

fn is_power(text: &[u8]) -> bool {
    text.iter().any(|glyph| b"^*eE".contains(glyph))
}

fn sum(text: &[u8]) -> Parsed<u64> {
    let Some(sign) = signs(text).next_back() else { return parse(text) };
    let base = &text[..sign];
    let offset = digits(&text[sign + 1..])?;
    // An offset follows only a power, so that a date or a range is never taken for a sum.
    if !is_power(base) {
        return Err(Fault::NotANumber);
    }
    let base = term(base)?;
    narrow(if text[sign] == b'+' {
        base + offset
    } else {
        base.checked_sub(offset).ok_or(Fault::Negative)?
    })
}

/// One cell of judge text.
pub fn parse(text: &[u8]) -> Parsed<u64> {
    if (1..20).contains(&text.len()) && text.iter().all(u8::is_ascii_digit) {
        return Ok(text.iter().fold(0, |value, digit| value * 10 + u64::from(digit - b'0')));
    }
    match text {
        _ if !text.iter().any(is_numeral) => Err(Fault::NotANumber),
        [b'+', rest @ ..] => narrow(term(rest)?),
        [b'-', rest @ ..] if term(rest) != Err(Fault::NotANumber) => Err(Fault::Negative),
        _ if text.contains(&NUMERAL) && text.iter().all(is_numeral) => Err(Fault::OtherNumerals),
        _ => narrow(term(text)?),
    }
}

/// The text with its commas and points exchanged, for where the comma is the decimal mark.
pub fn with_marks_swapped(text: &[u8]) -> Vec<u8> {
    let swap = |&glyph| match glyph {
        b',' => b'.',
        b'.' => b',',
        _ => glyph,
    };
    text.iter().map(swap).collect()
}

/// Whether `mark` splits the text into thousands: 1,234,567, or 12,34,567 as in India.
pub fn is_grouped(text: &[u8], mark: u8) -> bool {
    if !matches!(text, [b'1'..=b'9', _, _, _, _, ..]) {
        return false;
    }
    let whole =
        text.strip_suffix(b".00").or(text.strip_suffix(b".0")).filter(|_| mark != b'.').unwrap_or(text);
    let mut lengths = whole.split(|&glyph| glyph == mark).map(<[u8]>::len);
    let (Some(first @ 1..=3), Some(3)) = (lengths.next(), lengths.next_back()) else { return false };
    whole.iter().all(|&glyph| glyph == mark || glyph.is_ascii_digit())
        && (lengths.clone().all(|length| length == 3)
            || mark == b',' && first < 3 && lengths.all(|length| length == 2))
}

/// Terms are worked out in 128 bits and held at this, so that 2^64 − 59 can be spelt.
const HUGE: u128 = 1 << 100;

fn narrow(value: u128) -> Parsed<u64> {
    u64::try_from(value).map_err(|_| Fault::TooLarge)
}

// A checked product of 128 bits is long, and has many callers.
#[inline(never)]
fn times(a: u128, b: u128) -> Parsed<u128> {
    a.checked_mul(b).filter(|&product| product < HUGE).ok_or(Fault::TooLarge)
}

fn power(base: u128, exponent: u128) -> Parsed<u128> {
    (0..exponent.min(128)).try_fold(1, |product, _| times(product, base))
}

fn split_at<'a>(text: &'a [u8], marks: &[u8]) -> Option<(&'a [u8], &'a [u8])> {
    text.iter().position(|glyph| marks.contains(glyph)).map(|at| (&text[..at], &text[at + 1..]))
}

fn digits(text: &[u8]) -> Parsed<u128> {
    digits_in(text, 10)
}

#[inline(never)]
pub fn digits_in(text: &[u8], radix: u32) -> Parsed<u128> {
    if text.is_empty() || !text.iter().all(|&glyph| char::from(glyph).is_digit(radix)) {
        return Err(Fault::NotANumber);
    }
    let mut digits = text.iter().filter_map(|&glyph| char::from(glyph).to_digit(radix));
    digits.try_fold(0, |value, digit| Ok(times(value, radix.into())? + u128::from(digit)))
}

/// `2^10`, `2**10`, `2*10^5`, `0x400` or a decimal.
fn term(text: &[u8]) -> Parsed<u128> {
    if let [b'0', b'x' | b'X', hex @ ..] = text {
        return digits_in(hex, 16);
    }
    let caret = split_at(text, b"^").or_else(|| {
        let at = text.windows(2).position(|pair| pair == b"**")?;
        Some((&text[..at], &text[at + 2..]))
    });
    let Some((base, exponent)) = caret else { return decimal(text) };
    let exponent = exponent.strip_prefix(b"{").and_then(|inner| inner.strip_suffix(b"}")).unwrap_or(exponent);
    match split_at(base, b"*") {
        Some((factor, b"10")) => scaled(factor, digits(exponent)?),
        Some((factor, base)) => times(digits(factor)?, power(digits(base)?, digits(exponent)?)?),
        None => power(digits(base)?, digits(exponent)?),
    }
}

/// `1200`, `1200.0`, `1.2e3`, `1_200` or `1,200`.
fn decimal(text: &[u8]) -> Parsed<u128> {
    let count = |mark: u8| text.iter().filter(|&&glyph| glyph == mark).count();
    let underscored = text.split(|&glyph| glyph == b'_').all(|part| digits(part) != Err(Fault::NotANumber));
    let thousands = b", '.".iter().copied().find(|&mark| is_grouped(text, mark));
    let bare = match thousands.or(underscored.then_some(b'_')) {
        Some(b'.') if count(b'.') == 1 => return Err(Fault::PointOrThousands),
        Some(mark) => &Vec::from_iter(text.iter().copied().filter(|&glyph| glyph != mark)),
        None => text,
    };
    let value = scientific(bare)?;
    let is_large = narrow(value).is_ok_and(|value| value >= LEAST_ROUNDED_FLOAT);
    if is_large && is_printed_float(bare) { Err(Fault::LargeFloat) } else { Ok(value) }
}

/// Whether a decimal is written as programs print a float. People type `1e18` and `1.5e18`.
fn is_printed_float(text: &[u8]) -> bool {
    let Some((mantissa, exponent)) = split_at(text, b"eE") else { return text.contains(&b'.') };
    let places = split_at(mantissa, b".").map_or(&[][..], |(_, places)| places);
    exponent.starts_with(b"+") || places.ends_with(b"0") || places.len() > 2
}

/// `1200.0`, `1.2e3` or `1.2e+03`.
fn scientific(text: &[u8]) -> Parsed<u128> {
    let Some((mantissa, written)) = split_at(text, b"eE") else { return scaled(text, 0) };
    if let [b'-', exponent @ ..] = written {
        return scaled(mantissa, 0).and(digits(exponent)).and(Err(Fault::Fraction));
    }
    let exponent = digits(written.strip_prefix(b"+").unwrap_or(written))?;
    let value = scaled(mantissa, exponent)?;
    let places = split_at(mantissa, b".").map_or(&[][..], |(_, places)| places);
    // Spreadsheets write "E+", and round. So does a program that pads to a fixed number of places.
    // R writes "1e+05" and "1.5e+07" only where they are exact, and people write no sign.
    let is_rounding_form = match text[mantissa.len()..] {
        [b'E', b'+', ..] => true,
        [b'e', b'+', ..] => places.len() >= 2 || places == b"0",
        _ => places.len() >= 5 && places.iter().any(|&digit| digit != b'0'),
    };
    let hides_digits = exponent > places.len() as u128 && narrow(value).is_ok();
    if is_rounding_form && hides_digits { Err(Fault::Rounded) } else { Ok(value) }
}

/// mantissa × 10^exponent.
fn scaled(mantissa: &[u8], exponent: u128) -> Parsed<u128> {
    let (whole, places) = split_at(mantissa, b".").unwrap_or((mantissa, b"0"));
    if [whole, places].iter().any(|part| digits(part) == Err(Fault::NotANumber)) {
        return Err(Fault::NotANumber);
    }
    let significant = &places[..places.iter().rposition(|&digit| digit != b'0').map_or(0, |last| last + 1)];
    let zeros = exponent.checked_sub(significant.len() as u128).ok_or(Fault::Fraction)?;
    times(digits(&[whole, significant].concat())?, power(10, zeros)?)
}
