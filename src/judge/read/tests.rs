//! The forms that people paste are tested on the built package, in tests/forms.mjs.

use super::agreement::{assert_readers_agree, read_in_chunks};
use super::context::Settings;
use crate::games::GAMES;
use crate::random::Random;
use crate::text::lines::LONGEST_PIECE;
use crate::text::number::{Fault, parse_lone};

fn pick<'a>(random: &mut Random, choices: &[&'a str]) -> &'a str {
    choices[random.below(choices.len() as u64) as usize]
}

/// Mostly valid, so that faults are met deep inside the fast path.
fn untidy_input(random: &mut Random) -> String {
    const ODD: [&str; 18] = [
        "\n",
        "\r",
        "\t",
        " ",
        "\u{a0}",
        "\u{200b}",
        ",",
        ";",
        "0",
        "x",
        ".0",
        "\u{2028}",
        "7 ",
        "7 7 ",
        "```\n",
        "000000000000000000000",
        "99999999999999999999",
        "&nbsp;",
    ];
    let (arity, cases, top) =
        (random.within(1..=2), random.any_magnitude(1500), u64::MAX >> random.below(64));
    let gap = pick(random, &[" ", " ", " ", "\t", ",", ";", "\n", "  "]);
    let end = pick(random, &["\n", "\n", "\r\n", "\r", " \n", "\n\n", " "]);
    let mut text = if random.one_in(3) { String::new() } else { format!("{cases}{end}") };
    if arity == 2 && text.is_empty() && random.one_in(2) {
        text = format!("A{gap}B{end}");
    }
    for index in 1..=cases * arity {
        if random.one_in(cases + 1) {
            text += pick(random, &ODD);
        }
        text += &random.any_magnitude(top).to_string();
        text += if index % arity == 0 { end } else { gap };
    }
    text
}

#[test]
fn the_fast_path_and_chunking_change_nothing() {
    let mut random = Random::new(1);
    for _ in 0..600 {
        let text = untidy_input(&mut random);
        assert_readers_agree(text.as_bytes(), text.len() / 40 + random.within(1..=70) as usize);
    }
}

/// Rows with marks of every kind around their values, under some header or none.
fn untidy_table(random: &mut Random) -> String {
    const MARKS: [&str; 18] = [
        ",", ",", ", ", " ", "\t", ";", "|", "\"", "'", "\u{a0}", "，", "&nbsp;", "&", "é", "x", "\u{85}",
        "”", "\x01",
    ];
    let delimiter = pick(random, &[",", ";", "\t", "|", " "]);
    let header =
        pick(random, &["", "", "A,B", "B,A", "A,B,note", "id,Y,,X", "note,N", ",A,B,", "9\nA,note,B"]);
    let mut text = header.replace(',', delimiter) + "\n";
    let (quote, long) = (pick(random, &["", "", "\"", " "]), "é &".repeat(LONGEST_PIECE / 3));
    for _ in 0..9 {
        let columns = header.split(',').count().max(2);
        for (column, name) in
            header.rsplit('\n').next().unwrap().split(',').chain([""]).take(columns).enumerate()
        {
            let value = random.any_magnitude(1100).to_string();
            let is_other = name.len() != 1 && !header.is_empty();
            let content = if is_other {
                pick(random, &["", "word", "a, b", "名", "7", "word", &long])
            } else {
                &value
            };
            for part in [if column > 0 { delimiter } else { "" }, quote, content, quote] {
                text += part;
                text += if random.one_in(40) { pick(random, &MARKS) } else { "" };
            }
        }
        text += pick(random, &["\n", "\n", "\r\n", "\n\n"]);
    }
    text
}

#[test]
fn the_row_readers_change_nothing() {
    let mut random = Random::new(2);
    for _ in 0..1500 {
        let text = untidy_table(&mut random);
        assert_readers_agree(text.as_bytes(), text.len() / 10 + 1);
    }
}

#[test]
fn numbers_of_every_length_are_read_at_every_alignment() {
    for indent in (0..70).chain(LONGEST_PIECE - 30..LONGEST_PIECE + 3) {
        for value in (0..20).map(|digits| u64::MAX / 10u64.pow(digits)) {
            let text = format!("1\n{}{value}\n", " ".repeat(indent));
            let (cases, _) =
                read_in_chunks(GAMES[0].info(), text.as_bytes(), Settings::default(), usize::MAX, true)
                    .unwrap();
            assert_eq!(cases, [(2, vec![value])], "after {indent} spaces");
        }
    }
}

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
