//! Single values: the winner functions, primes and spellings.

use super::{arguments, with_primes};
use crate::error::Result;
use crate::games::chef_divyam::ChefDivyam;
use crate::games::dota::Dota;
use crate::games::shakti::Shakti;
use crate::games::{self, Game};
use crate::primes::{self, COUNT_LIMIT};
use wasm_bindgen::prelude::*;

fn winner(game: &dyn Game, values: &[JsValue]) -> Result<String> {
    let case = arguments::case(game, values)?;
    Ok(with_primes(|primes| games::winner(game, primes, &case))?.into())
}

/// The index of the verdict for values from 1 to 2^31 − 1, which no game leaves undecided.
#[inline(always)]
fn small_winner(game: &impl Game, case: &[u64]) -> u32 {
    let first_wins = with_primes(
        #[inline(always)]
        |primes| game.first_wins(primes, case),
    );
    u32::from(!first_wins.expect("small cases are decided"))
}

/// "Thankyou Shaktiman" or "Sorry Shaktiman".
#[wasm_bindgen(js_name = shaktiWinner)]
pub fn shakti_winner(n: JsValue) -> Result<String> {
    winner(&Shakti, &[n])
}

/// "God Li" or "Master Qiu".
#[wasm_bindgen(js_name = dotaWinner)]
pub fn dota_winner(a: JsValue, b: JsValue) -> Result<String> {
    winner(&Dota, &[a, b])
}

/// "Chef" or "Divyam".
#[wasm_bindgen(js_name = chefDivyamWinner)]
pub fn chef_divyam_winner(x: JsValue, y: JsValue) -> Result<String> {
    winner(&ChefDivyam, &[x, y])
}

// The package's fast lane. It checks the values before it calls these.

#[wasm_bindgen]
pub fn small_shakti(n: u32) -> u32 {
    small_winner(&Shakti, &[n.into()])
}

#[wasm_bindgen]
pub fn small_dota(a: u32, b: u32) -> u32 {
    small_winner(&Dota, &[a.into(), b.into()])
}

#[wasm_bindgen]
pub fn small_chef_divyam(x: u32, y: u32) -> u32 {
    small_winner(&ChefDivyam, &[x.into(), y.into()])
}

#[wasm_bindgen(js_name = isPrime)]
pub fn test_primality(n: &JsValue) -> Result<bool> {
    Ok(primes::is_prime(arguments::integer("n", n, 0, u64::MAX)?))
}

#[wasm_bindgen(js_name = primeCount)]
pub fn prime_count(x: &JsValue) -> Result<u64> {
    let x = arguments::integer("x", x, 0, COUNT_LIMIT)?;
    Ok(with_primes(|primes| primes.count(x)).expect("x is within the limit"))
}

#[wasm_bindgen(js_name = parseValue)]
pub fn parse_value(text: &JsValue) -> Result<u64> {
    arguments::text("The text", text)?;
    arguments::integer("The value", text, 0, u64::MAX)
}
