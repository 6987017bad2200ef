//! The known readings of texts, and the fixes that are offered for them.

use super::list::ListedCase;
use super::read::{ReadOptions, Reader};
use crate::error::{Error, Fix, Result};
use crate::games::Game;
use crate::wording::joined;
use serde_json::Value;

/// A line of tests/readings.jsonl, whose format tests/readings.mjs describes.
pub struct Reading {
    pub input: Vec<u8>,
    game: Game,
    options: ReadOptions,
    expected: Value,
}

fn bytes_of(input: &Value) -> Vec<u8> {
    if let Some(parts) = input.as_array() {
        parts.iter().flat_map(bytes_of).collect()
    } else if let Some(hex) = input["hex"].as_str() {
        (0..hex.len()).step_by(2).map(|at| u8::from_str_radix(&hex[at..at + 2], 16).unwrap()).collect()
    } else if let Some(times) = input["times"].as_u64() {
        bytes_of(&input["repeat"]).repeat(times as usize)
    } else {
        input.as_str().unwrap().into()
    }
}

pub fn readings() -> impl Iterator<Item = Reading> {
    include_str!("../../tests/readings.jsonl").lines().map(|line| {
        let expected: Value = serde_json::from_str(line).unwrap();
        let columns = serde_json::from_value(expected["columns"].clone()).unwrap();
        let count_line = expected["countLine"].as_bool();
        let options = ReadOptions { count_line, columns, strict: false, append: expected["append"] == true };
        let game = expected["game"].as_str().unwrap().parse().unwrap();
        Reading { input: bytes_of(&expected["input"]), game, options, expected }
    })
}

fn cases_of(game: Game, input: &[u8], options: &ReadOptions) -> Result<Vec<ListedCase>> {
    let mut cases = Vec::new();
    game.list_cases(input, options, 1..=u64::MAX, |case| cases.push(case)).map(|_| cases)
}

#[test]
fn each_known_text_is_read_or_refused_as_recorded() {
    let mut faults = Vec::new();
    for Reading { input, game, options, expected } in readings() {
        let is_as_recorded = |key: &str, found: &Value| expected.get(key).is_none_or(|due| due == found);
        match cases_of(game, &input, &options) {
            Ok(cases) => {
                let values = joined(cases.iter().map(|listed| joined(listed.case.values(), " ")), ", ");
                let lines = Value::from_iter(cases.iter().map(|case| case.line));
                let notes = Reader::read_whole(game.info(), &&input[..], &options, &mut |_| Ok(()));
                let noted = Value::from_iter(notes.unwrap().into_iter().map(|note| note.line));
                let has_places = is_as_recorded("lines", &lines) && is_as_recorded("notes", &noted);
                if expected["cases"] != values || !has_places {
                    faults.push(format!("{}: {values} on {lines}, with notes on {noted}", expected["name"]));
                }
            }
            Err(error) => {
                let place = error.0.place.unwrap();
                let found = format!("{} {}:{}", error.code(), place.line, place.column);
                if expected["error"] != found || !is_as_recorded("names", &error.0.names.clone().into()) {
                    faults.push(format!("{}: {found}: {error}", expected["name"]));
                }
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

fn fixes_of(game: Game, input: &str, options: ReadOptions) -> Vec<Fix> {
    cases_of(game, input.as_bytes(), &options).unwrap_err().0.fixes
}

#[test]
fn every_fix_that_is_offered_works() {
    let mut offered = 0;
    for Reading { input, game, options, expected } in readings() {
        let Err(Error(refusal)) = cases_of(game, &input, &options) else { continue };
        for fix in refusal.fixes {
            let fixed = match &fix {
                Fix::CountLine(has) => {
                    cases_of(game, &input, &ReadOptions { count_line: Some(*has), ..options.clone() })
                }
                // These are not tried, since a fault further down is no fault of theirs.
                Fix::Columns(_) => continue,
                Fix::Append => cases_of(game, &input, &ReadOptions { append: true, ..options.clone() }),
                Fix::Game(other) => cases_of(*other, &input, &options),
                Fix::CountLimit(_) => panic!("reading counts nothing"),
            };
            assert!(fixed.is_ok(), "{}: {fix:?}", expected["name"]);
            offered += 1;
        }
    }
    assert!(offered > 10);
}

#[test]
fn a_sample_offers_its_own_game_first_and_a_judges_limit_offers_none() {
    for &game in &Game::ALL[1..] {
        assert_eq!(fixes_of(Game::Shakti, game.info().sample, ReadOptions::default())[0], Fix::Game(game));
    }
    assert_eq!(fixes_of(Game::Shakti, "212\n7\n424\n", ReadOptions::default()), [Fix::CountLine(false)]);
    assert_eq!(
        fixes_of(Game::ChefDivyam, "1\n2000000 4\n", ReadOptions { strict: true, ..ReadOptions::default() }),
        []
    );
}
