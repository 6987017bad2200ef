//! The fast paths, and any cutting into chunks, against the parsers alone.

use super::ReadOptions;
use super::agreement::{assert_readers_agree, read_in_chunks};
use crate::games::Game;
use crate::judge::tests::readings;
use crate::random::Random;
use crate::text::lines::LONGEST_PIECE;

/// What slips into a text, with "~" between.
const ODD: &str = "\n~\r~\t~ ~\u{a0}~\u{200b}~,~;~|~\"~'~\\~，~”~é~\x01~\u{85}~\u{2028}~&nbsp;~0~x~.0~7 ~7 7 ~```\n~\
                   000000000000000000000~99999999999999999999";

fn pick<'a>(random: &mut Random, choices: &'a str) -> &'a str {
    choices.split('~').nth(random.below(choices.split('~').count() as u64) as usize).unwrap()
}

#[test]
fn long_inputs_with_faults_deep_inside_are_read_alike() {
    let random = &mut Random::new(1);
    for _ in 0..300 {
        let arity = random.within(1..=2);
        let cases = random.any_magnitude(1500);
        let top = u64::MAX >> random.below(64);
        let gap = pick(random, " ~ ~ ~\t~,~;~\n~  ");
        let end = pick(random, "\n~\n~\r\n~\r~ \n~\n\n~ ");
        let mut text = pick(random, &format!("{cases}{end}~{cases}{end}~~A{gap}B{end}")).to_string();
        for index in 1..=cases * arity {
            text += if random.one_in(cases + 1) { pick(random, ODD) } else { "" };
            text += &random.any_magnitude(top).to_string();
            text += if index % arity == 0 { end } else { gap };
        }
        assert_readers_agree(text.as_bytes(), text.len() / 40 + random.within(1..=70) as usize);
    }
}

/// What a spreadsheet has beside its values.
const CELLS: &str =
    "~~Ann~Bob Lee~é~7~Total~Sum é~\"avg.\"~\"a,;\tb\"~\"two\nlines\"~\"~\",\"~\"\n\"~5\" wide~ ";

#[test]
fn sheets_with_other_columns_are_read_alike() {
    let random = &mut Random::new(3);
    for _ in 0..250 {
        let header = pick(random, "who,A,B~B,note,A,more~N,note~p,q,X,Y,r~B,A");
        let delimiter = pick(random, ",~;~\t~|");
        let end = pick(random, "\n~\r\n~\r");
        let mut text = header.replace(',', delimiter);
        for _ in 0..random.within(3..=12) {
            let cell = |name: &str| match name {
                "A" | "B" | "N" | "X" | "Y" if !random.one_in(40) => {
                    pick(random, "2~2~40~12345678~123456789~\"7\"~ \"7\"~7.0~7 ~9007199254740992")
                }
                _ if random.one_in(4) => pick(random, CELLS),
                _ => "word",
            };
            let mut cells = Vec::from_iter(header.split(',').map(cell));
            if random.one_in(10) {
                cells.resize(cells.len() - 1 + random.below(4) as usize, "");
            }
            text += end;
            text += &cells.join(delimiter);
        }
        // The fast paths look ahead, so they leave the last bytes of a text.
        text += &end.repeat(32);
        assert_readers_agree(text.as_bytes(), 100);
    }
}

#[test]
fn the_known_readings_with_slips_in_them_are_read_alike() {
    let random = &mut Random::new(2);
    for reading in readings() {
        let mut text = reading.input;
        for _ in 0..3 {
            assert_readers_agree(&text, text.len() / 10 + 1);
            let at = text.len() + 1 - random.any_magnitude(text.len() as u64 + 1) as usize;
            text.splice(at..at, pick(random, ODD).bytes());
        }
    }
}

#[test]
fn numbers_of_every_length_are_read_at_every_alignment() {
    for indent in (0..70).chain(LONGEST_PIECE - 30..LONGEST_PIECE + 3) {
        for value in (0..20).map(|digits| u64::MAX / 10u64.pow(digits)) {
            let text = format!("1\n{}{value}\n", " ".repeat(indent));
            let reading = read_in_chunks(
                Game::Shakti.info(),
                text.as_bytes(),
                &ReadOptions::default(),
                usize::MAX,
                true,
            )
            .unwrap();
            assert_eq!(reading.cases, [(2, vec![value])], "after {indent} spaces");
        }
    }
}
