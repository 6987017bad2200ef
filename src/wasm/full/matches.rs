//! Matches. JavaScript owns each position, so a match outlasts a crash of the module.

use super::arguments::{self, whole_case};
use super::results::{name_of, to_js};
use crate::wasm::arguments::{MAX_SAFE_INTEGER, integer};
use crate::wasm::thrown::Outcome;
use crate::{Match, Move, Parameter, Player};
use serde::Serialize;
use wasm_bindgen::prelude::*;

const DEFAULT_MOVES: u64 = 50;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct MatchObject<'a> {
    position: &'a [u64],
    turn: &'static str,
    favourite: &'static str,
    winner: Option<&'static str>,
    reason: String,
    nearest_lost: Option<u64>,
}

#[derive(Serialize)]
struct MoveObject {
    r#move: u64,
    wins: bool,
}

fn described(now: &Match) -> Outcome<JsValue> {
    Ok(to_js(&MatchObject {
        position: now.position(),
        turn: name_of(now.turn()),
        favourite: name_of(now.favourite()),
        winner: now.winner().map(name_of),
        reason: now.reason()?,
        nearest_lost: now.nearest_lost(),
    }))
}

fn resumed(game: &JsValue, position: &[u64], is_first_to_move: bool) -> Outcome<Match> {
    let turn = if is_first_to_move { Player::First } else { Player::Second };
    Ok(Match::resume(arguments::game(game)?, position, turn)?)
}

#[wasm_bindgen(js_name = startMatch)]
pub fn start_match(game: &JsValue, values: Vec<JsValue>) -> Outcome<JsValue> {
    described(&Match::new(whole_case(arguments::game(game)?, &values)?)?)
}

#[wasm_bindgen(js_name = playMove)]
pub fn play_move(
    game: &JsValue,
    position: &[u64],
    is_first_to_move: bool,
    amount: &JsValue,
) -> Outcome<JsValue> {
    let amount = integer(&Match::MOVE, amount)?;
    described(&resumed(game, position, is_first_to_move)?.play(amount)?)
}

#[wasm_bindgen(js_name = bestMove)]
pub fn best_move(game: &JsValue, position: &[u64], is_first_to_move: bool) -> Outcome<u64> {
    Ok(resumed(game, position, is_first_to_move)?.best_move()?)
}

#[wasm_bindgen(js_name = listMoves)]
pub fn list_moves(
    game: &JsValue,
    position: &[u64],
    is_first_to_move: bool,
    limit: &JsValue,
) -> Outcome<JsValue> {
    let parameter = Parameter::new("limit", 0..=MAX_SAFE_INTEGER);
    let limit = if limit.is_undefined() { DEFAULT_MOVES } else { integer(&parameter, limit)? };
    let moves = resumed(game, position, is_first_to_move)?.moves(limit.try_into().unwrap_or(usize::MAX))?;
    let object = |Move { amount, wins }| MoveObject { r#move: amount, wins };
    Ok(to_js(&Vec::from_iter(moves.into_iter().map(object))))
}
