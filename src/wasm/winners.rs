//! Single values: the winner functions, primes and spellings. The small module has nothing else.

use super::arguments::{self, Options};
use super::tables::{locked_primes, with_primes};
use super::thrown::{Outcome, set};
use crate::error::Result;
use crate::games::chef_divyam::ChefDivyam;
use crate::games::counting;
use crate::games::dota::Dota;
use crate::games::shakti::Shakti;
use crate::games::solve::{self, Solve};
use crate::primes::{self, DEFAULT_COUNT_LIMIT};
use js_sys::{Array, Object};
use wasm_bindgen::prelude::*;

fn winner(game: &impl Solve, values: &[JsValue], count_limit: u64) -> Result<String> {
    let case = arguments::case(game.info(), values)?;
    Ok(with_primes(|primes| solve::winner(game, primes, &case, count_limit))?.into())
}

/// "Thankyou Shaktiman" or "Sorry Shaktiman".
#[wasm_bindgen(js_name = shaktiWinner)]
pub fn shakti_winner(n: JsValue) -> Result<String> {
    winner(&Shakti, &[n], 0)
}

/// "God Li" or "Master Qiu".
#[wasm_bindgen(js_name = dotaWinner)]
pub fn dota_winner(a: JsValue, b: JsValue) -> Result<String> {
    winner(&Dota, &[a, b], 0)
}

/// "Chef" or "Divyam". `options` may have a `countLimit`.
#[wasm_bindgen(js_name = chefDivyamWinner)]
pub fn chef_divyam_winner(
    x: JsValue,
    y: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "object")] options: JsValue,
) -> Outcome<String> {
    Ok(winner(&ChefDivyam, &[x, y], Options::optional(options)?.count_limit()?)?)
}

/// The package's fast lanes take values that it has checked. They give 1 if the first player wins, 0 if the
/// second does, and 2 where the functions above must decide or say why not.
#[inline(always)]
fn lane(game: &impl Solve, case: &[u64], count_limit: u64) -> u8 {
    game.first_wins(&mut locked_primes(), case, count_limit).map_or(2, u8::from)
}

#[wasm_bindgen]
pub fn lane_shakti(n: u32) -> u8 {
    lane(&Shakti, &[n.into()], 0)
}

#[wasm_bindgen]
pub fn lane_wide_shakti(n: u64) -> u8 {
    lane(&Shakti, &[n], 0)
}

#[wasm_bindgen]
pub fn lane_dota(a: u32, b: u32) -> u8 {
    lane_wide_dota(a.into(), b.into())
}

#[wasm_bindgen]
pub fn lane_wide_dota(a: u64, b: u64) -> u8 {
    lane(&Dota, &[a, b], 0)
}

#[wasm_bindgen]
pub fn lane_chef_divyam(x: u32, y: u32) -> u8 {
    lane(&ChefDivyam, &[x.into(), y.into()], DEFAULT_COUNT_LIMIT)
}

#[wasm_bindgen]
pub fn lane_wide_chef_divyam(x: u64, y: u64, may_count: bool) -> u8 {
    lane(&ChefDivyam, &[x, y], if may_count { DEFAULT_COUNT_LIMIT } else { 0 })
}

/// For another instance to learn. The objects are made by hand, since the small module has no serialiser.
#[wasm_bindgen(js_name = knownCounts, unchecked_return_type = "{ x: bigint, count: bigint }[]")]
pub fn known_counts() -> Array {
    let list = Array::new();
    with_primes(|primes| {
        for known in primes.known_counts() {
            let object = Object::new();
            set(&object, "x", known.x.into());
            set(&object, "count", known.count.into());
            list.push(&object);
        }
    });
    list
}

#[wasm_bindgen(js_name = isPrime)]
pub fn test_primality(n: &JsValue) -> Result<bool> {
    Ok(primes::is_prime(arguments::integer("n", n, 0, u64::MAX)?))
}

#[wasm_bindgen(js_name = primeCount)]
pub fn prime_count(
    x: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "object")] options: JsValue,
) -> Outcome<u64> {
    let (x, count_limit) =
        (arguments::integer("x", x, 0, u64::MAX)?, Options::optional(options)?.count_limit()?);
    Ok(with_primes(|primes| counting::prime_count(primes, x, count_limit))?)
}

#[wasm_bindgen(js_name = parseValue)]
pub fn parse_value(text: &JsValue) -> Result<u64> {
    arguments::text("The text", text)?;
    arguments::integer("The value", text, 0, u64::MAX)
}
