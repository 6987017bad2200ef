use super::check::{Report, check};
use super::generate::{Kind, Plan, generate};
use super::list::{Case, list_cases};
use super::read::{ReadOptions, Reader};
use super::sieving::Demand;
use super::solve::Solver;
use crate::error::{Error, Fix, Result};
use crate::games::{GAMES, Rulebook, find};
use crate::primes::Primes;
use crate::wording::joined;
use serde_json::Value;

/// A line of tests/readings.jsonl, whose format tests/readings.mjs describes.
pub struct Reading {
    pub input: Vec<u8>,
    game: &'static dyn Rulebook,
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
        let game = find(expected["game"].as_str().unwrap()).unwrap();
        Reading { input: bytes_of(&expected["input"]), game, options, expected }
    })
}

fn cases_of(game: &dyn Rulebook, input: &[u8], options: &ReadOptions) -> Result<Vec<Case>> {
    let mut cases = Vec::new();
    list_cases(game, &input, options, 0..u64::MAX, &mut |case| cases.push(case)).map(|()| cases)
}

#[test]
fn each_known_text_is_read_or_refused_as_recorded() {
    let mut faults = Vec::new();
    for Reading { input, game, options, expected } in readings() {
        let (is_right, said) = match cases_of(game, &input, &options) {
            Ok(cases) => {
                let values = joined(cases.iter().map(|case| joined(&case.values, " ")), ", ");
                let lines = Value::from_iter(cases.iter().map(|case| case.line));
                let notes = Reader::read_whole(game.info(), &&input[..], &options, &mut |_| Ok(()));
                let said = joined(notes.unwrap().into_iter().map(|note| note.message), " ");
                let is_right =
                    expected["cases"] == values && expected.get("lines").is_none_or(|at| *at == lines);
                (is_right, format!("{values} on {lines}. {said}"))
            }
            Err(error) => {
                let (code, place) = (error.code(), error.0.place.unwrap());
                (
                    expected["error"] == format!("{code} {}:{}", place.line, place.column),
                    format!("{code}: {error}"),
                )
            }
        };
        if !is_right || !said.contains(expected["says"].as_str().unwrap_or("")) {
            faults.push(format!("{}: {said}", expected["name"]));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

fn fixes_of(game: &str, input: &str, options: ReadOptions) -> Vec<Fix> {
    cases_of(find(game).unwrap(), input.as_bytes(), &options).unwrap_err().0.fixes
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
                Fix::Append(_) => cases_of(game, &input, &ReadOptions { append: true, ..options.clone() }),
                Fix::Game(id) => cases_of(find(id).unwrap(), &input, &options),
            };
            assert!(fixed.is_ok(), "{}: {fix:?}", expected["name"]);
            offered += 1;
        }
    }
    assert!(offered > 10);
}

#[test]
fn a_sample_offers_its_own_game_first_and_a_judges_limit_offers_none() {
    for game in &GAMES[1..] {
        assert_eq!(
            fixes_of("shakti", game.info().sample, ReadOptions::default())[0],
            Fix::Game(game.info().id.into())
        );
    }
    assert_eq!(fixes_of("shakti", "212\n7\n424\n", ReadOptions::default()), [Fix::CountLine(false)]);
    assert_eq!(
        fixes_of("chef-divyam", "1\n2000000 4\n", ReadOptions { strict: true, ..ReadOptions::default() }),
        []
    );
}

fn generated(game: &dyn Rulebook, kind: Kind, cases: u64, seed: u64, max_value: Option<u64>) -> String {
    let (mut text, plan) = (String::new(), Plan { kind, cases: Some(cases), seed, max_value });
    generate(game, &mut Primes::new(), &plan, &mut |part| text += part).unwrap();
    text
}

#[test]
fn generated_input_is_strict_seeded_and_has_both_verdicts() {
    let (primes, strict) = (&mut Primes::new(), ReadOptions { strict: true, ..ReadOptions::default() });
    for &game in GAMES {
        for kind in [Kind::Random, Kind::Edge, Kind::Max] {
            let [text, again, other] = [1, 1, 2].map(|seed| generated(game, kind, 400, seed, None));
            assert!(text == again && text != other);
            let cases = cases_of(game, text.as_bytes(), &strict).unwrap();
            let wins = cases.iter().filter(|case| game.first_wins(primes, &case.values, 0).unwrap()).count();
            assert!(cases.len() == 400 && (40..=360).contains(&wins), "{wins} in {text}");
        }
    }
}

#[test]
fn the_largest_input_keeps_to_the_top_tenth_of_any_range() {
    for &game in GAMES {
        for top in [1, 5, 20, 100, 1000, u64::MAX] {
            let text = generated(game, Kind::Max, 200, 1, Some(top));
            for case in cases_of(game, text.as_bytes(), &ReadOptions::default()).unwrap() {
                let least = |field: &str| if field == "Y" { 1 } else { top - top / 10 };
                let mut values = game.info().fields.iter().zip(&case.values);
                assert!(
                    values.all(|(field, value)| (least(field.name)..=top).contains(value)),
                    "{case:?} to {top}"
                );
            }
        }
    }
}

fn report(game: &str, input: &str, answers: &str, limit: usize) -> Report {
    let solver = &mut Solver {
        game: find(game).unwrap(),
        primes: &mut Primes::new(),
        demand: &mut Demand::new(),
        allowance: &mut crate::primes::Allowance::new(Some(0)),
    };
    check(solver, [&input.as_bytes(), &answers.as_bytes()], &ReadOptions::default(), limit).unwrap()
}

#[test]
fn stray_lines_and_missing_answers_are_told_from_wrong_ones() {
    // The stray lines, the count of answers and, if they line up, of mistaken ones.
    let expected: [(&str, &[u32], u32, Option<u32>); 19] = [
        ("Master Qiu God\nLi\r\n\nMaster Qiu", &[], 3, Some(0)),
        ("Sample Output\nMaster Qiu\nGod Li\nMaster Qiu\n", &[1], 3, Some(0)),
        ("Master Qiu\nsieve done\nGod\nLi\nMaster Qiu\n0.2 s\n", &[2, 6], 3, Some(0)),
        ("God\nMaster Qiu\nGod Li\nMaster Qiu\nMaster\n", &[1, 5], 3, Some(0)),
        ("Master Qiu God\n\nLi x\nMaster Qiu\nGod Li\nMaster Qiu", &[1, 3], 3, Some(0)),
        ("Master Qiu\nGod Li?\nGod Li\nMaster Qiu\n", &[2], 3, Some(0)),
        ("ans: God Li\nMaster Qiu\nGod Li\nGod Li\n", &[1], 3, Some(1)),
        ("start\nMaster Qiu\nGod Lee\nMaster Qiu\n", &[1], 3, Some(1)),
        ("Master Qiu\nGod Li\nMaster Qiu\nGod Li\n", &[], 4, Some(0)),
        ("God Li\nSegmentation fault\n", &[2], 1, Some(1)),
        ("Master Qiu\nGod L", &[2], 1, Some(0)),
        ("Master Qiu\nGod L\n", &[], 2, Some(1)),
        ("", &[], 0, Some(0)),
        ("1: Master Qiu\n2: God Li\n3: Master Qiu\n", &[1, 2, 3], 0, None),
        ("debug\nMaster Qiu\nGod Li\n", &[1], 2, None),
        ("Master Qiu\nGod Li wins\nMaster Qiu\n", &[2], 2, None),
        ("God Li\nMaster Qiu\nGod Li\nMaster Qiu\n", &[], 4, None),
        ("Master Qui\nGod Li\nMaster Qiu\nGod Li\n", &[], 4, None),
        ("God Li\nMaster Qiu\n", &[], 2, None),
    ];
    for (answers, strays, count, mistaken) in expected {
        let report = report("dota", GAMES[1].info().sample, answers, 9);
        let found = (&report.stray_lines[..], report.answers, report.lined_up.then_some(report.mistaken));
        assert_eq!(found, (strays, count, mistaken), "{answers}");
        assert_eq!(report.ok, (strays.len(), count, mistaken) == (0, 3, Some(0)), "{answers}");
        assert_eq!(report.smallest.is_some(), mistaken > Some(0), "{answers}");
        assert_eq!(report.mismatches.len() as u32, if report.lined_up { report.wrong } else { 0 });
    }
    let noisy = report("shakti", "0", &"debug\n".repeat(30), 0);
    assert_eq!((noisy.stray_lines, noisy.stray_count), (Vec::from_iter(1..=20), 30));
}

/// The report on N from 999 down to 1, where `is_wrong` says which are answered wrongly.
fn countdown(is_wrong: impl Fn(u64) -> bool) -> Report {
    let answers = (1..1000).rev().map(|n| GAMES[0].info().verdict((n % 2 == 0) != is_wrong(n)));
    report("shakti", &format!("999\n{}", joined((1..1000).rev(), "\n")), &joined(answers, "\n"), 3)
}

#[test]
fn the_smallest_wrong_case_is_found_beyond_the_list_and_fits_the_pattern() {
    let report = countdown(|n| n % 4 == 0 || n == 3);
    let (pattern, smallest) = (report.pattern.unwrap(), report.smallest.unwrap());
    assert_eq!((&*pattern.description, pattern.cases, pattern.wrong), ("N is a multiple of 4", 249, 249));
    assert_eq!(smallest.case, Case { case: 996, line: 997, values: vec![4] });
    assert_eq!((smallest.got.as_deref(), report.mismatches.len()), (Some("Sorry Shaktiman"), 3));
}

#[test]
fn a_pattern_may_be_a_threshold_or_a_pair_and_chance_gives_none() {
    let description =
        |is_wrong: fn(u64) -> bool| countdown(is_wrong).pattern.map(|pattern| pattern.description);
    assert_eq!(description(|n| n > 700).unwrap(), "N is 701 or more");
    assert_eq!(description(|n| n > 500 && n % 2 == 1).unwrap(), "N is odd, and N is 501 or more");
    assert_eq!(description(|n| n % 7 == 3), None);
    assert_eq!(countdown(|n| n % 7 == 3).smallest.unwrap().case.values, [3]);
}
