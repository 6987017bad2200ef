//! Single values: the winner functions, primes and spellings. The small module has nothing else.

use super::arguments::{self, Options};
use super::tables::with_primes;
use super::thrown::Outcome;
use crate::error::Result;
use crate::games::chef_divyam::ChefDivyam;
use crate::games::dota::Dota;
use crate::games::shakti::Shakti;
use crate::games::solve::{self, Solve};
use crate::primes::{self, COUNT_LIMIT};
use wasm_bindgen::prelude::*;

fn winner(game: &impl Solve, values: &[JsValue], count_limit: u64) -> Result<String> {
    let case = arguments::case(game.info(), values)?;
    Ok(with_primes(|primes| solve::winner(game, primes, &case, count_limit))?.into())
}

/// "Thankyou Shaktiman" or "Sorry Shaktiman".
#[wasm_bindgen(js_name = shaktiWinner)]
pub fn shakti_winner(n: JsValue) -> Result<String> {
    winner(&Shakti, &[n], COUNT_LIMIT)
}

/// "God Li" or "Master Qiu".
#[wasm_bindgen(js_name = dotaWinner)]
pub fn dota_winner(a: JsValue, b: JsValue) -> Result<String> {
    winner(&Dota, &[a, b], COUNT_LIMIT)
}

/// "Chef" or "Divyam". `options` may have a `countLimit`.
#[wasm_bindgen(js_name = chefDivyamWinner)]
pub fn chef_divyam_winner(
    x: JsValue,
    y: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "object")] options: JsValue,
) -> Outcome<String> {
    let count_limit =
        if Options::are(&options) { Options::optional(options)?.count_limit()? } else { COUNT_LIMIT };
    Ok(winner(&ChefDivyam, &[x, y], count_limit)?)
}

/// The package's fast lane, which it takes with values from 1 to 2^31 − 1. No game leaves those undecided.
fn first_wins(game: &impl Solve, case: &[u64]) -> bool {
    with_primes(|primes| game.first_wins(primes, case, COUNT_LIMIT)).unwrap_or_else(|error| panic!("{error}"))
}

#[wasm_bindgen]
pub fn lane_shakti(n: u32) -> bool {
    first_wins(&Shakti, &[n.into()])
}

#[wasm_bindgen]
pub fn lane_dota(a: u32, b: u32) -> bool {
    first_wins(&Dota, &[a.into(), b.into()])
}

#[wasm_bindgen]
pub fn lane_chef_divyam(x: u32, y: u32) -> bool {
    first_wins(&ChefDivyam, &[x.into(), y.into()])
}

#[wasm_bindgen(js_name = isPrime)]
pub fn test_primality(n: &JsValue) -> Result<bool> {
    Ok(primes::is_prime(arguments::integer("n", n, 0, u64::MAX)?))
}

#[wasm_bindgen(js_name = primeCount)]
pub fn prime_count(x: &JsValue) -> Result<u64> {
    let x = arguments::integer("x", x, 0, COUNT_LIMIT)?;
    Ok(with_primes(|primes| primes.count(x, COUNT_LIMIT)).expect("x is within the limit"))
}

#[wasm_bindgen(js_name = parseValue)]
pub fn parse_value(text: &JsValue) -> Result<u64> {
    arguments::text("The text", text)?;
    arguments::integer("The value", text, 0, u64::MAX)
}
