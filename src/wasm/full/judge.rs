//! Judge text: solving, listing, checking and generating.

use super::arguments::{self, Bytes};
use super::results::to_js;
use crate::games::Rulebook;
use crate::judge::generate::{Kind, Plan};
use crate::judge::list::{MOST_LISTED, list_cases};
use crate::judge::read::Note;
use crate::judge::sieving::Demand;
use crate::judge::solve::{Solution, Solver};
use crate::judge::{self, MOST_CASES};
use crate::primes::Allowance;
use crate::text::chunks::Text;
use crate::wasm::arguments::{MAX_SAFE_INTEGER, Options};
use crate::wasm::tables::with_primes;
use crate::wasm::thrown::Outcome;
use js_sys::{Array, Uint8Array};
use serde::Serialize;
use std::sync::Mutex;
use wasm_bindgen::prelude::*;

const DEFAULT_MISMATCHES: u64 = 100;

/// The package encodes strings before they get here.
pub const TEXT: &str = "a string or a Uint8Array";

pub fn with_solver<T>(
    game: &dyn Rulebook,
    allowance: &mut Allowance,
    work: impl FnOnce(&mut Solver) -> T,
) -> T {
    static DEMAND: Mutex<Demand> = Mutex::new(Demand::new());
    let Ok(mut demand) = DEMAND.try_lock() else { panic!("a batch is under way") };
    with_primes(|primes| work(&mut Solver { game, primes, demand: &mut demand, allowance }))
}

#[derive(Serialize)]
struct Answers {
    #[serde(with = "serde_wasm_bindgen::preserve")]
    output: Uint8Array,
    cases: u32,
    notes: Vec<Note>,
}

pub fn written(game: &dyn Rulebook, input: &dyn Text, solution: Solution) -> JsValue {
    let output = Uint8Array::new_with_length(solution.output_length(game.info()) as u32);
    let mut end = 0;
    solution.write(game.info(), input, &mut |text| {
        output.subarray(end, end + text.len() as u32).copy_from(text);
        end += text.len() as u32;
    });
    to_js(&Answers { output, cases: solution.first_wins.len() as u32, notes: solution.notes })
}

#[wasm_bindgen]
pub fn solve(game: &JsValue, input: &JsValue, options: JsValue) -> Outcome<JsValue> {
    let (game, input) = (arguments::game(game)?, Bytes::new("The input", input, TEXT)?);
    let options = Options::optional(options)?;
    let settings = options.settings(game.info())?;
    let solution = with_solver(game, &mut options.allowance()?, |solver| solver.solve(&input, &settings))?;
    Ok(written(game, &input, solution))
}

#[wasm_bindgen(js_name = readCases)]
pub fn read_cases(game: &JsValue, input: &JsValue, options: JsValue) -> Outcome<Array> {
    let (game, input) = (arguments::game(game)?, Bytes::new("The input", input, TEXT)?);
    let options = Options::optional(options)?;
    let skipped = options.integer("from", 1, MAX_SAFE_INTEGER)?.unwrap_or(1) - 1;
    let count = options.integer("count", 0, MAX_SAFE_INTEGER)?.unwrap_or(MAX_SAFE_INTEGER);
    let listed = Array::new();
    list_cases(game, &input, &options.settings(game.info())?, skipped..skipped + count, &mut |case| {
        _ = listed.push(&to_js(&case))
    })?;
    Ok(listed)
}

#[wasm_bindgen]
pub fn check(game: &JsValue, input: &JsValue, answers: &JsValue, options: JsValue) -> Outcome<JsValue> {
    let game = arguments::game(game)?;
    let (input, answers) = (Bytes::new("The input", input, TEXT)?, Bytes::new("The answers", answers, TEXT)?);
    let options = Options::optional(options)?;
    let settings = options.settings(game.info())?;
    let limit = options.integer("limit", 0, MOST_LISTED)?.unwrap_or(DEFAULT_MISMATCHES) as usize;
    Ok(to_js(&with_solver(game, &mut options.allowance()?, |solver| {
        judge::check::check(solver, [&input, &answers], &settings, limit)
    })?))
}

#[wasm_bindgen]
pub fn generate(game: &JsValue, options: JsValue) -> Outcome<JsValue> {
    let (game, options) = (arguments::game(game)?, Options::optional(options)?);
    let plan = Plan {
        kind: [Kind::Random, Kind::Edge, Kind::Max][options.choice("kind", &["random", "edge", "max"])?],
        cases: options.integer("cases", 0, MOST_CASES)?,
        seed: options.integer("seed", 0, u64::MAX)?.unwrap_or(1),
        max_value: options.integer("maxValue", 1, u64::MAX)?,
    };
    let chunks = Array::new();
    with_primes(|primes| {
        judge::generate::generate(game, primes, &plan, &mut |text| _ = chunks.push(&text.into()))
    })?;
    Ok(chunks.join("").into())
}
