//! The games themselves: their descriptions, explanations, tables and matches.

use super::arguments::{self, whole_case};
use super::results::to_js;
use crate::error::Result;
use crate::games::explain::{self, Area, Axis, Blocks, MOST_BLOCKS, MOST_CELLS};
use crate::games::play::{self, State};
use crate::games::{GAMES, dota};
use crate::wasm::arguments::{MAX_SAFE_INTEGER, Options, integer};
use crate::wasm::tables::with_primes;
use crate::wasm::thrown::Outcome;
use wasm_bindgen::prelude::*;

const DEFAULT_MOVES: u64 = 50;

/// Enough for all divisors of any 64-bit number.
const MOST_MOVES: u64 = 200_000;

/// The build reads this once, so that the package lists its games without compiling anything.
#[wasm_bindgen(js_name = describeGames)]
pub fn describe_games() -> JsValue {
    to_js(&GAMES.iter().map(|game| game.info()).collect::<Vec<_>>())
}

#[wasm_bindgen]
pub fn explain(game: &JsValue, values: Vec<JsValue>, options: JsValue) -> Outcome<JsValue> {
    let game = arguments::game(game)?;
    let (case, count_limit) = (whole_case(game, &values)?, Options::optional(options)?.count_limit()?);
    Ok(to_js(&with_primes(|primes| game.explain(primes, &case, count_limit))?))
}

#[wasm_bindgen(js_name = outcomeTable)]
pub fn outcome_table(game: &JsValue, area: JsValue) -> Outcome<Vec<u8>> {
    let (game, area) = (arguments::game(game)?, Options::required("The area", area)?);
    let area = Area {
        x: area.positive("x", u64::MAX)?,
        y: if game.info().arity() > 1 { area.positive("y", u64::MAX)? } else { 1 },
        width: area.positive("width", MOST_CELLS)?,
        height: area.positive("height", MOST_CELLS)?,
        detail: area.choice("show", &["winner", "detail"])? == 1,
        count_limit: area.count_limit()?,
    };
    Ok(with_primes(|primes| explain::outcome_table(game, primes, &area))?)
}

#[wasm_bindgen(js_name = winShares)]
pub fn win_shares(game: &JsValue, area: JsValue) -> Outcome<Vec<f64>> {
    let (game, area) = (arguments::game(game)?, Options::required("The area", area)?);
    let axis = |field: usize, [first, step, length]: [&str; 3]| -> Outcome<Axis> {
        let value = |key| if field < game.info().arity() { area.positive(key, u64::MAX) } else { Ok(1) };
        Ok(Axis { first: value(first)?, step: value(step)?, length: area.positive(length, MOST_BLOCKS)? })
    };
    let blocks =
        Blocks { columns: axis(0, ["x", "stepX", "width"])?, rows: axis(1, ["y", "stepY", "height"])? };
    Ok(with_primes(|primes| explain::win_shares(game, primes, blocks))?)
}

#[wasm_bindgen(js_name = meanHits)]
pub fn mean_hits(first: &JsValue, step: &JsValue, blocks: &JsValue) -> Result<Vec<f64>> {
    let (first, step) = (integer("first", first, 1, u64::MAX)?, integer("step", step, 1, u64::MAX)?);
    let length = integer("blocks", blocks, 1, MOST_BLOCKS.min((u64::MAX - first + 1) / step))?;
    Ok(with_primes(|primes| dota::shares::mean_hits(&mut primes.table, &Axis { first, step, length })))
}

// A match is a position that JavaScript owns. It came from a summary, so it is not checked again.

#[wasm_bindgen(js_name = startMatch)]
pub fn start_match(game: &JsValue, values: Vec<JsValue>) -> Result<JsValue> {
    let game = arguments::game(game)?;
    let position = game.start(&whole_case(game, &values)?)?;
    Ok(to_js(&play::summary(game, State { position, first_to_move: true })?))
}

#[wasm_bindgen(js_name = playMove)]
pub fn play_move(
    game: &JsValue,
    position: Vec<u64>,
    first_to_move: bool,
    amount: &JsValue,
) -> Result<JsValue> {
    let (game, amount) = (arguments::game(game)?, integer("A move", amount, 1, u64::MAX)?);
    Ok(to_js(&play::summary(game, play::play(game, &State { position, first_to_move }, amount)?)?))
}

#[wasm_bindgen(js_name = bestMove)]
pub fn best_move(game: &JsValue, position: Vec<u64>, first_to_move: bool) -> Result<u64> {
    play::best_move(arguments::game(game)?, &State { position, first_to_move })
}

#[wasm_bindgen(js_name = listMoves)]
pub fn list_moves(
    game: &JsValue,
    position: Vec<u64>,
    first_to_move: bool,
    limit: &JsValue,
) -> Result<JsValue> {
    let limit =
        if limit.is_undefined() { DEFAULT_MOVES } else { integer("limit", limit, 0, MAX_SAFE_INTEGER)? };
    Ok(to_js(&play::moves(
        arguments::game(game)?,
        &State { position, first_to_move },
        limit.min(MOST_MOVES),
    )?))
}
