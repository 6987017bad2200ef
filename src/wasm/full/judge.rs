//! Judge text: solving, listing, checking and generating.

use super::arguments::{self, Bytes};
use super::report::reported;
use super::results::{CaseObject, to_js, written};
use crate::limits::MOST_CASES;
use crate::steps::Solver;
use crate::wasm::arguments::{MAX_SAFE_INTEGER, Options};
use crate::wasm::tables::{counting, with_primes};
use crate::wasm::thrown::{Outcome, Thrown};
use crate::{Game, GenerateOptions, InputKind};
use js_sys::Array;
use std::io::{self, Write};
use wasm_bindgen::prelude::*;

const DEFAULT_MISMATCHES: u64 = 100;

/// The most cases that one call turns into objects.
const MOST_LISTED: u64 = 1_000_000;

/// Just under the longest string that V8 can make.
const LONGEST_STRING: u64 = 500_000_000;

#[wasm_bindgen]
pub fn solve(game: &JsValue, input: JsValue, options: JsValue) -> Outcome<JsValue> {
    let game = arguments::game(game)?;
    let input = Bytes::of_text("The input", input)?;
    let options = Options::optional(options)?;
    let solver = Solver::new(game, input, &options.reading()?)?;
    written(counting(options.count_limit()?, |primes| solver.finish(primes))?)
}

#[wasm_bindgen(js_name = readCases)]
pub fn read_cases(game: &JsValue, input: JsValue, options: JsValue) -> Outcome<Array> {
    let game = arguments::game(game)?;
    let input = Bytes::of_text("The input", input)?;
    let options = Options::optional(options)?;
    let first = options.integer("from", 1..=MAX_SAFE_INTEGER)?.unwrap_or(1);
    let count = options.integer("count", 0..=MAX_SAFE_INTEGER)?.unwrap_or(MAX_SAFE_INTEGER);
    // One more than can be listed is enough to know that there are too many.
    let last = first - 1 + count.min(MOST_LISTED + 1);
    let list = Array::new();
    game.list_cases(input, &options.reading()?, first..=last, |listed| {
        list.push(&to_js(&CaseObject::new(listed.case, listed.number, listed.line)));
    })?;
    if u64::from(list.length()) > MOST_LISTED {
        let message = format!("At most {MOST_LISTED} cases can be listed at once. Ask for fewer.");
        return Err(Thrown::invalid_value(&message));
    }
    Ok(list)
}

pub fn mismatch_limit(options: &Options) -> Outcome<usize> {
    Ok(options.integer("limit", 0..=MOST_LISTED)?.unwrap_or(DEFAULT_MISMATCHES) as usize)
}

#[wasm_bindgen]
pub fn check(game: &JsValue, input: JsValue, answers: JsValue, options: JsValue) -> Outcome<JsValue> {
    let game = arguments::game(game)?;
    let input = Bytes::of_text("The input", input)?;
    let answers = Bytes::of_text("The answers", answers)?;
    let options = Options::optional(options)?;
    let reading = options.reading()?;
    let limit = mismatch_limit(&options)?;
    let report =
        counting(options.count_limit()?, |primes| game.check(primes, input, answers, &reading, limit))?;
    Ok(reported(&report))
}

#[wasm_bindgen]
pub fn generate(game: &JsValue, given: JsValue) -> Outcome<JsValue> {
    let game = arguments::game(game)?;
    let given = Options::optional(given)?;
    let kinds = [("random", InputKind::Random), ("edge", InputKind::Edge), ("max", InputKind::Max)];
    let mut options = GenerateOptions::default().kind(given.choice("kind", &kinds)?);
    let cases = given.integer("cases", 0..=MOST_CASES)?;
    if let Some(cases) = cases {
        options = options.cases(cases);
    }
    if let Some(seed) = given.integer("seed", 0..=u64::MAX)? {
        options = options.seed(seed);
    }
    if let Some(max_value) = given.integer("maxValue", 1..=u64::MAX)? {
        options = options.max_value(max_value);
        // Either default keeps the text short enough.
        ensure_one_string(game, cases.unwrap_or(0), max_value)?;
    }
    let mut pieces = Pieces(Array::new());
    with_primes(|primes| game.generate(primes, &mut pieces, &options))?;
    Ok(pieces.0.join("").into())
}

fn ensure_one_string(game: Game, cases: u64, max_value: u64) -> Outcome<()> {
    let longest_line = game.info().fields.len() as u64 * (u64::from(max_value.ilog10()) + 2);
    let most = LONGEST_STRING / longest_line;
    if cases <= most {
        return Ok(());
    }
    Err(Thrown::invalid_value(&format!(
        "{cases} cases are too many: one string holds only {most} with values up to {max_value}."
    )))
}

/// Gathers ASCII text as JavaScript's strings, so that WebAssembly never holds it whole.
struct Pieces(Array);

impl Write for Pieces {
    fn write(&mut self, piece: &[u8]) -> io::Result<usize> {
        self.0.push(&str::from_utf8(piece).expect("judge input is ASCII").into());
        Ok(piece.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
