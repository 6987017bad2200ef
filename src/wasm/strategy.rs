//! The games themselves: their descriptions, explanations, tables and matches.

use super::arguments::{self, MAX_SAFE_INTEGER, Options};
use super::results::{array, bigints, number, object, player, with_facts};
use super::with_primes;
use crate::error::Result;
use crate::games::play::{self, State};
use crate::games::table::{self, Area};
use crate::games::{GAMES, Game};
use js_sys::Uint8Array;
use wasm_bindgen::prelude::*;

const DEFAULT_MOVES: u64 = 50;

/// Enough for all divisors of any 64-bit number.
const MOST_MOVES: u64 = 200_000;

/// The build reads this once, so that the package lists its games without compiling anything.
#[wasm_bindgen(js_name = describeGames)]
pub fn describe_games() -> JsValue {
    array(GAMES.iter().map(|game| game.info()).map(|info| {
        let fields = info.fields.iter().map(|field| {
            object([
                ("name", field.name.into()),
                ("meaning", field.meaning.into()),
                ("judgeLimit", number(field.judge_limit)),
            ])
        });
        let by_player =
            |[first, second]: [&str; 2]| object([("first", first.into()), ("second", second.into())]);
        object([
            ("id", info.id.into()),
            ("title", info.title.into()),
            ("rules", info.rules.into()),
            ("players", by_player(info.players)),
            ("verdicts", by_player(info.verdicts)),
            ("fields", array(fields)),
            ("judgeCases", number(info.judge_cases)),
            ("sample", info.sample.into()),
            (
                "source",
                object([
                    ("name", info.source.into()),
                    ("url", info.url.map_or(JsValue::NULL, JsValue::from)),
                ]),
            ),
        ])
    }))
}

#[wasm_bindgen]
pub fn explain(game: &JsValue, values: Vec<JsValue>) -> Result<JsValue> {
    let game = arguments::game(game)?;
    let case = arguments::case(game, &values)?;
    let explanation = with_primes(|primes| game.explain(primes, &case))?;
    let common = object([
        ("verdict", game.info().verdict(explanation.first_wins).into()),
        ("winner", player(explanation.first_wins)),
        ("reason", explanation.reason.as_str().into()),
    ]);
    Ok(with_facts(common, &explanation.facts))
}

#[wasm_bindgen(js_name = outcomeTable)]
pub fn outcome_table(game: &JsValue, area: JsValue) -> Result<Uint8Array> {
    let (game, area) = (arguments::game(game)?, Options::required("The area", area)?);
    let required = |key: &str, most: u64| arguments::integer(key, &area.get(key), 1, most);
    let area = Area {
        x: required("x", u64::MAX)?,
        y: if game.info().arity() > 1 { required("y", u64::MAX)? } else { 1 },
        width: required("width", table::MOST_CELLS)?,
        height: required("height", table::MOST_CELLS)?,
        detail: area.choice("show", &["winner", "detail"])? == 1,
    };
    Ok(with_primes(|primes| table::outcome_table(game, primes, &area))?[..].into())
}

// A match is a position that JavaScript owns. It came from `describe_state`, so it is not checked again.

fn describe_state(game: &dyn Game, state: &State) -> Result<JsValue> {
    let favourite = player(game.mover_wins(state)? == state.first_to_move);
    Ok(object([
        ("position", bigints(&state.position)),
        ("turn", player(state.first_to_move)),
        ("winner", if game.is_over(state) { favourite.clone() } else { JsValue::NULL }),
        ("favourite", favourite),
    ]))
}

#[wasm_bindgen(js_name = startMatch)]
pub fn start_match(game: &JsValue, values: Vec<JsValue>) -> Result<JsValue> {
    let game = arguments::game(game)?;
    describe_state(
        game,
        &State { position: game.start(&arguments::case(game, &values)?)?, first_to_move: true },
    )
}

#[wasm_bindgen(js_name = playMove)]
pub fn play_move(
    game: &JsValue,
    position: Vec<u64>,
    first_to_move: bool,
    amount: &JsValue,
) -> Result<JsValue> {
    let (game, amount) = (arguments::game(game)?, arguments::integer("A move", amount, 1, u64::MAX)?);
    describe_state(game, &play::play(game, &State { position, first_to_move }, amount)?)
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
    let limit = if limit.is_undefined() {
        DEFAULT_MOVES
    } else {
        arguments::integer("limit", limit, 0, MAX_SAFE_INTEGER)?
    };
    let moves =
        play::moves(arguments::game(game)?, &State { position, first_to_move }, limit.min(MOST_MOVES))?;
    Ok(array(
        moves.into_iter().map(|(amount, wins)| object([("move", amount.into()), ("wins", wins.into())])),
    ))
}
