//! Single values: the winner functions, primes and spellings. The small module has nothing else.

use super::arguments::{self, Options, integer, value};
use super::tables::{counting, locked_primes, with_primes};
use super::thrown::{Outcome, set};
use crate::{Case, Error, Game, Parameter, Player};
use js_sys::{Array, Object};
use wasm_bindgen::prelude::*;

fn winner(case: Case, count_limit: Option<u64>) -> Outcome<Player> {
    counting(count_limit, |primes| case.winner(primes))
}

/// "Thankyou Shaktiman" or "Sorry Shaktiman".
#[wasm_bindgen(js_name = shaktiWinner)]
pub fn shakti_winner(n: JsValue) -> Outcome<String> {
    let case = Case::Shakti { n: value(&Game::Shakti.info().fields[0], &n)? };
    Ok(Game::Shakti.verdict(winner(case, None)?).into())
}

/// "God Li" or "Master Qiu".
#[wasm_bindgen(js_name = dotaWinner)]
pub fn dota_winner(a: JsValue, b: JsValue) -> Outcome<String> {
    let fields = Game::Dota.info().fields;
    let case = Case::Dota { a: value(&fields[0], &a)?, b: value(&fields[1], &b)? };
    Ok(Game::Dota.verdict(winner(case, None)?).into())
}

/// "Chef" or "Divyam". `options` may have a `countLimit`.
#[wasm_bindgen(js_name = chefDivyamWinner)]
pub fn chef_divyam_winner(
    x: JsValue,
    y: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "object")] options: JsValue,
) -> Outcome<String> {
    let count_limit = Options::optional(options)?.count_limit()?;
    let fields = Game::ChefDivyam.info().fields;
    let case = Case::ChefDivyam { x: value(&fields[0], &x)?, y: value(&fields[1], &y)? };
    Ok(Game::ChefDivyam.verdict(winner(case, count_limit)?).into())
}

/// What the package's fast lanes give. They take and give nothing but integers, so they need no glue.
#[wasm_bindgen]
pub enum LaneAnswer {
    SecondWins,
    FirstWins,
    /// The functions above say why.
    Refused,
}

#[inline(always)]
fn lane(case: Case, count_limit: Option<u64>) -> u8 {
    let answer = match case.winner(&mut locked_primes(count_limit)) {
        Ok(Player::First) => LaneAnswer::FirstWins,
        Ok(Player::Second) => LaneAnswer::SecondWins,
        Err(error) => refused(error),
    };
    // wasm-bindgen would return the enum itself as a float, which makes a call a third slower.
    answer as u8
}

/// Drops the error out of line, which spares a lane its stack frame.
#[cold]
#[inline(never)]
fn refused(_: Error) -> LaneAnswer {
    LaneAnswer::Refused
}

#[wasm_bindgen]
pub fn lane_shakti(n: u32) -> u8 {
    lane(Case::Shakti { n: n.into() }, None)
}

#[wasm_bindgen]
pub fn lane_wide_shakti(n: u64) -> u8 {
    lane(Case::Shakti { n }, None)
}

#[wasm_bindgen]
pub fn lane_dota(a: u32, b: u32) -> u8 {
    lane_wide_dota(a.into(), b.into())
}

#[wasm_bindgen]
pub fn lane_wide_dota(a: u64, b: u64) -> u8 {
    lane(Case::Dota { a, b }, None)
}

#[wasm_bindgen]
pub fn lane_chef_divyam(x: u32, y: u32) -> u8 {
    lane(Case::ChefDivyam { x: x.into(), y: y.into() }, None)
}

#[wasm_bindgen]
pub fn lane_wide_chef_divyam(x: u64, y: u64, may_count: bool) -> u8 {
    lane(Case::ChefDivyam { x, y }, if may_count { None } else { Some(0) })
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
pub fn is_prime(n: &JsValue) -> Outcome<bool> {
    Ok(crate::is_prime(integer(&Parameter::new("n", 0..=u64::MAX), n)?))
}

#[wasm_bindgen(js_name = primeCount)]
pub fn prime_count(
    x: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "object")] options: JsValue,
) -> Outcome<u64> {
    let x = integer(&Parameter::new("x", 0..=u64::MAX), x)?;
    counting(Options::optional(options)?.count_limit()?, |primes| crate::prime_count(primes, x))
}

#[wasm_bindgen(js_name = parseValue)]
pub fn parse_value(text: &JsValue) -> Outcome<u64> {
    Ok(Parameter::new("The value", 0..=u64::MAX).parse(&arguments::text("The text", text)?)?)
}
