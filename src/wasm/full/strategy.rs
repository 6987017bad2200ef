//! Explanations and tables.

use super::arguments::{self, whole_case};
use super::results::{UNDECIDED_CELL, cells_of, name_of, to_js};
use crate::limits::{MOST_BLOCKS, MOST_CELLS};
use crate::wasm::arguments::{Options, integer};
use crate::wasm::tables::{counting, with_primes};
use crate::wasm::thrown::Outcome;
use crate::{Area, Bounds, Facts, Game, Parameter};
use serde::Serialize;
use wasm_bindgen::prelude::*;

#[derive(Serialize)]
struct ExplanationObject {
    game: &'static str,
    verdict: &'static str,
    winner: &'static str,
    reason: String,
    #[serde(flatten)]
    facts: FactsObject,
}

#[derive(Serialize)]
#[serde(untagged, rename_all_fields = "camelCase")]
enum FactsObject {
    Shakti { grundy: u32, r#move: Option<u64> },
    Dota { hits: Hits },
    ChefDivyam { prime_count: BoundsObject },
}

#[derive(Serialize)]
struct Hits {
    a: Vec<u64>,
    b: Vec<u64>,
}

#[derive(Serialize)]
struct BoundsObject {
    low: u64,
    high: u64,
}

#[wasm_bindgen]
pub fn explain(game: &JsValue, values: Vec<JsValue>, options: JsValue) -> Outcome<JsValue> {
    let game = arguments::game(game)?;
    let case = whole_case(game, &values)?;
    let explanation = counting(Options::optional(options)?.count_limit()?, |primes| case.explain(primes))?;
    Ok(to_js(&ExplanationObject {
        game: game.info().id,
        verdict: game.verdict(explanation.winner),
        winner: name_of(explanation.winner),
        reason: explanation.to_string(),
        facts: match explanation.facts {
            Facts::Shakti { grundy, winning_move } => FactsObject::Shakti { grundy, r#move: winning_move },
            Facts::Dota { a, b } => FactsObject::Dota { hits: Hits { a, b } },
            Facts::ChefDivyam { prime_count: Bounds { low, high } } => {
                FactsObject::ChefDivyam { prime_count: BoundsObject { low, high } }
            }
        },
    }))
}

/// A setting of the second axis, which a game with one value does not have.
fn of_rows(game: Game, given: &Options, key: &str) -> Outcome<u64> {
    if game.info().fields.len() > 1 { given.positive(key, u64::MAX) } else { Ok(1) }
}

fn area(game: Game, given: &Options, longest_side: u64) -> Outcome<Area> {
    Ok(Area {
        x: given.positive("x", u64::MAX)?,
        y: of_rows(game, given, "y")?,
        width: given.positive("width", longest_side)?,
        height: given.positive("height", longest_side)?,
    })
}

#[wasm_bindgen(js_name = outcomeTable)]
pub fn outcome_table(game: &JsValue, given: JsValue) -> Outcome<Vec<u8>> {
    let game = arguments::game(game)?;
    let given = Options::required("The area", given)?;
    let area = area(game, &given, MOST_CELLS)?;
    let shows_detail = given.choice("show", &[("winner", false), ("detail", true)])?;
    counting(given.count_limit()?, |primes| {
        Ok(if shows_detail {
            game.detail_table(primes, area)?.into_iter().map(|cell| cell.unwrap_or(UNDECIDED_CELL)).collect()
        } else {
            cells_of(game.outcome_table(primes, area)?)
        })
    })
}

#[wasm_bindgen(js_name = winShares)]
pub fn win_shares(game: &JsValue, given: JsValue) -> Outcome<Vec<f64>> {
    let game = arguments::game(game)?;
    let given = Options::required("The area", given)?;
    let area = area(game, &given, MOST_BLOCKS)?;
    let step_x = given.positive("stepX", u64::MAX)?;
    let step_y = of_rows(game, &given, "stepY")?;
    Ok(with_primes(|primes| game.win_shares(primes, area, step_x, step_y))?)
}

#[wasm_bindgen(js_name = meanHits)]
pub fn mean_hits(first: &JsValue, step: &JsValue, blocks: &JsValue) -> Outcome<Vec<f64>> {
    let positive = |name, value| integer(&Parameter::new(name, 1..=u64::MAX), value);
    let first = positive("first", first)?;
    let step = positive("step", step)?;
    let blocks = positive("blocks", blocks)?;
    Ok(with_primes(|primes| crate::mean_hits(primes, first, step, blocks))?)
}
