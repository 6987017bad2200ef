//! Judge text: solving, listing, checking and generating.

use super::arguments::{self, Bytes, MAX_SAFE_INTEGER, Options};
use super::results::{array, bigints, notes, number, object};
use super::with_primes;
use crate::error::{Result, refusal};
use crate::games::Game;
use crate::judge::generate::{Kind, Plan};
use crate::judge::read::Reader;
use crate::judge::solve::{output_length, winners, write_verdicts};
use crate::judge::{self, MOST_CASES, Text};
use crate::saved;
use js_sys::{Array, Uint8Array};
use wasm_bindgen::prelude::*;

/// The most cases or mismatches that one call turns into objects.
const MOST_LISTED: u64 = 1_000_000;
const DEFAULT_MISMATCHES: u64 = 100;

/// The package encodes strings before they get here.
const TEXT: &str = "a string or a Uint8Array";

fn solve_with(game: &dyn Game, reader: &mut Reader, text: &dyn Text, is_end: bool) -> Result<JsValue> {
    let (first_wins, noted) = with_primes(|primes| winners(game, primes, reader, text, is_end))?;
    let output = Uint8Array::new_with_length(output_length(game.info(), &first_wins) as u32);
    let mut end = 0;
    write_verdicts(game.info(), &first_wins, &mut |text| {
        output.subarray(end, end + text.len() as u32).copy_from(text);
        end += text.len() as u32;
    });
    Ok(object([
        ("output", output.into()),
        ("cases", number(first_wins.len() as u64)),
        ("notes", notes(&noted)),
    ]))
}

#[wasm_bindgen]
pub fn solve(game: &JsValue, input: &JsValue, options: JsValue) -> Result<JsValue> {
    let (game, input) = (arguments::game(game)?, Bytes::new("The input", input, TEXT)?);
    let count_line = Options::optional(options)?.flag("countLine")?;
    solve_with(game, &mut Reader::for_whole_text(count_line), &input, true)
}

fn state_of(reader: &mut Reader) -> JsValue {
    Uint8Array::from(&saved::save(reader)[..]).into()
}

/// A stream's state is bytes that JavaScript owns, so it needs no freeing and outlives this instance.
#[wasm_bindgen(js_name = startStream)]
pub fn start_stream(game: &JsValue, options: JsValue) -> Result<JsValue> {
    arguments::game(game)?;
    let options = Options::optional(options)?;
    options.ensure_function("onNote")?;
    Ok(state_of(&mut Reader::for_stream(options.flag("countLine")?)))
}

#[wasm_bindgen(js_name = continueStream)]
pub fn continue_stream(game: &JsValue, state: &[u8], chunk: &JsValue, is_end: bool) -> Result<JsValue> {
    let (game, chunk) = (arguments::game(game)?, Bytes::new("A chunk", chunk, "a Uint8Array")?);
    let mut reader = saved::load(state);
    let result = solve_with(game, &mut reader, &chunk, is_end)?;
    Ok(super::results::extended(result, [("state", state_of(&mut reader))]))
}

#[wasm_bindgen(js_name = readCases)]
pub fn read_cases(game: &JsValue, input: &JsValue, options: JsValue) -> Result<JsValue> {
    let (game, input) = (arguments::game(game)?, Bytes::new("The input", input, TEXT)?);
    let options = Options::optional(options)?;
    let skipped = options.integer("from", 1, MAX_SAFE_INTEGER)?.unwrap_or(1) - 1;
    let count = options.integer("count", 0, MAX_SAFE_INTEGER)?.unwrap_or(MAX_SAFE_INTEGER);
    let listed = Array::new();
    Reader::for_whole_text(options.flag("countLine")?).read(game.info(), &input, true, &mut |block| {
        let index = |case: u64| case.saturating_sub(block.before).min(block.len() as u64) as usize;
        for index in index(skipped)..index(skipped + count) {
            let case = block.before + index as u64 + 1;
            if case - skipped > MOST_LISTED {
                return Err(refusal!(
                    INVALID_VALUE,
                    "count must be at most {MOST_LISTED} for an input this long."
                ));
            }
            listed.push(&object([
                ("case", number(case)),
                ("line", number(block.line(index))),
                ("values", bigints(block.case(index))),
            ]));
        }
        Ok(())
    })?;
    Ok(listed.into())
}

#[wasm_bindgen]
pub fn check(game: &JsValue, input: &JsValue, answers: &JsValue, options: JsValue) -> Result<JsValue> {
    let game = arguments::game(game)?;
    let (input, answers) = (Bytes::new("The input", input, TEXT)?, Bytes::new("The answers", answers, TEXT)?);
    let options = Options::optional(options)?;
    let count_line = options.flag("countLine")?;
    let limit = options.integer("limit", 0, MOST_LISTED)?.unwrap_or(DEFAULT_MISMATCHES) as usize;
    let report =
        with_primes(|primes| judge::check::check(game, primes, [&input, &answers], count_line, limit))?;
    let mismatches = report.mismatches.iter().map(|mismatch| {
        object([
            ("case", number(mismatch.case)),
            ("line", number(mismatch.line)),
            ("values", bigints(&mismatch.values)),
            ("expected", mismatch.expected.into()),
            ("got", mismatch.got.as_deref().map_or(JsValue::NULL, JsValue::from)),
        ])
    });
    Ok(object([
        ("ok", (report.wrong == 0 && report.extra == 0).into()),
        ("cases", number(report.cases)),
        ("wrong", number(report.wrong)),
        ("notes", notes(&report.notes)),
        ("mismatches", array(mismatches)),
    ]))
}

#[wasm_bindgen]
pub fn generate(game: &JsValue, options: JsValue) -> Result<JsValue> {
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
