//! The way to a long count, in short steps, for `prime-games/async`.

use super::results::to_js;
use crate::Case;
use crate::steps::{KnownCount, Route, Step};
use crate::wasm::tables::with_primes;
use crate::wasm::thrown::Outcome;
use js_sys::{Float64Array, Uint8Array};
use serde::Serialize;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_name = isCloseCall)]
pub fn is_close_call(x: u64, y: u64) -> bool {
    Case::ChefDivyam { x, y }.close_call().is_some()
}

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "camelCase")]
enum RouteObject {
    Known,
    Walk { cost: f64 },
    Count { cost: f64 },
}

#[wasm_bindgen(js_name = routeTo)]
pub fn route_to(x: u64) -> JsValue {
    to_js(&match with_primes(|primes| primes.route_to(x)) {
        Route::Known => RouteObject::Known,
        Route::Walk { cost } => RouteObject::Walk { cost },
        Route::Count { cost } => RouteObject::Count { cost },
    })
}

/// In columns, since an object for each of a million routes would hold the thread.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Plan {
    #[serde(with = "serde_wasm_bindgen::preserve")]
    costs: Float64Array,
    #[serde(with = "serde_wasm_bindgen::preserve")]
    is_count: Uint8Array,
}

#[wasm_bindgen]
pub fn plan(xs: &[u64]) -> JsValue {
    let row = |route: Route| (route.cost(), u8::from(matches!(route, Route::Count { .. })));
    let (costs, is_count): (Vec<f64>, Vec<u8>) = with_primes(|primes| primes.plan(xs).map(row).unzip());
    to_js(&Plan { costs: costs[..].into(), is_count: is_count[..].into() })
}

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "camelCase")]
enum StepObject {
    Known { count: u64 },
    Sieved { cost: f64, reached: Reached },
    TooFar,
}

#[derive(Serialize)]
struct Reached {
    x: u64,
    count: u64,
}

#[wasm_bindgen]
pub fn step(x: u64, from_x: Option<u64>, from_count: Option<u64>) -> Outcome<JsValue> {
    let from = from_x.zip(from_count).map(|(x, count)| KnownCount { x, count });
    Ok(to_js(&match with_primes(|primes| primes.step_towards(x, from))? {
        Step::Known { count } => StepObject::Known { count },
        Step::Sieved { cost, reached: KnownCount { x, count } } => {
            StepObject::Sieved { cost, reached: Reached { x, count } }
        }
        Step::TooFar => StepObject::TooFar,
    }))
}

#[wasm_bindgen]
pub fn remember(x: u64, count: u64) -> Outcome<()> {
    Ok(with_primes(|primes| primes.remember(x, count))?)
}
