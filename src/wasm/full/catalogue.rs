//! What the build reads once, so that the package knows its games and limits without compiling anything.

use super::results::{UNDECIDED_CELL, to_js};
use crate::{ByPlayer, Field, Game, limits};
use serde::Serialize;
use wasm_bindgen::prelude::*;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct GameObject {
    id: &'static str,
    title: &'static str,
    rules: &'static str,
    players: ByPlayerObject,
    verdicts: ByPlayerObject,
    fields: Vec<FieldObject>,
    judge_cases: f64,
    sample: &'static str,
    source: SourceObject,
}

#[derive(Serialize)]
struct ByPlayerObject {
    first: &'static str,
    second: &'static str,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct FieldObject {
    name: &'static str,
    meaning: &'static str,
    judge_limit: f64,
}

#[derive(Serialize)]
struct SourceObject {
    name: &'static str,
    url: Option<&'static str>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct LimitsObject {
    largest_value: u64,
    sieve_cap: u64,
    default_count_limit: u64,
    most_cases: f64,
    most_cells: f64,
    undecided_cell: u8,
}

fn described(game: &Game) -> GameObject {
    let info = game.info();
    let by_player = |ByPlayer { first, second }| ByPlayerObject { first, second };
    let field = |field: &Field| FieldObject {
        name: field.name,
        meaning: field.meaning,
        judge_limit: field.judge_limit as f64,
    };
    GameObject {
        id: info.id,
        title: info.title,
        rules: info.rules,
        players: by_player(info.players),
        verdicts: by_player(info.verdicts),
        fields: info.fields.iter().map(field).collect(),
        judge_cases: info.judge_cases as f64,
        sample: info.sample,
        source: SourceObject { name: info.source.name, url: info.source.url },
    }
}

#[wasm_bindgen(js_name = describeGames)]
pub fn describe_games() -> JsValue {
    to_js(&Vec::from_iter(Game::ALL.iter().map(described)))
}

#[wasm_bindgen(js_name = describeLimits)]
pub fn describe_limits() -> JsValue {
    to_js(&LimitsObject {
        largest_value: u64::MAX,
        sieve_cap: limits::SIEVE_CAP,
        default_count_limit: limits::DEFAULT_COUNT_LIMIT,
        most_cases: limits::MOST_CASES as f64,
        most_cells: limits::MOST_CELLS as f64,
        undecided_cell: UNDECIDED_CELL,
    })
}
