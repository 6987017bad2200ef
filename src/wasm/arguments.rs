//! JavaScript values in, checked.

use super::thrown::Outcome;
use crate::error::{Error, Result, refusal};
use crate::games::solve::Info;
use crate::primes::DEFAULT_COUNT_LIMIT;
use crate::text::lines::LONGEST_PIECE;
use crate::text::number::{Fault, parse_lone};
use crate::wording::{not_allowed, quoted};
use js_sys::{Array, JsString, Object, Reflect, Symbol};
use wasm_bindgen::prelude::*;

pub const MAX_SAFE_INTEGER: u64 = (1 << 53) - 1;

#[wasm_bindgen]
extern "C" {
    /// Leaves the printing of floats and long integers to JavaScript, which saves their code here.
    #[wasm_bindgen(js_name = String)]
    fn printed(value: &JsValue) -> JsString;
}

/// No more of a value's text than is needed to read it or to refuse it.
fn start_of(value: &JsValue) -> String {
    // Printing a bigint takes more than linear time.
    if value.is_bigint() && i128::try_from(value.clone()).is_err() {
        return "a number of more than 38 digits".into();
    }
    printed(value).slice(0, LONGEST_PIECE as u32).into()
}

pub fn wrong_type(name: &str, value: &JsValue, allowed: &str) -> Error {
    let kind = value.js_typeof().as_string().unwrap_or_default();
    let found = match kind.as_str() {
        "undefined" => "missing".into(),
        "object" if value.is_null() => "null".into(),
        "object" if Array::is_array(value) => "an array".into(),
        "object" => format!("an object ({})", tag(value).unwrap_or("Object".into())),
        "function" => "a function".into(),
        _ => format!("the {kind} {}", quoted(start_of(value).as_bytes())),
    };
    refusal!(InvalidType, "{name} must be {allowed}, but is {found}.")
}

pub fn tag(object: &JsValue) -> Option<String> {
    Reflect::get(object, &Symbol::to_string_tag()).ok()?.as_string()
}

pub fn text(name: &str, value: &JsValue) -> Result<String> {
    if value.is_string() { Ok(start_of(value)) } else { Err(wrong_type(name, value, "a string")) }
}

/// A whole number, given as a number, a bigint or a string.
pub fn integer(name: &str, value: &JsValue, least: u64, most: u64) -> Result<u64> {
    let integer = if let Some(number) = value.as_f64() {
        if number > MAX_SAFE_INTEGER as f64 && number < u64::MAX as f64 && most > MAX_SAFE_INTEGER {
            let found = start_of(value);
            return Err(refusal!(
                InvalidValue,
                "{name} is the number {found}, which may have been rounded. Above 2^53 - 1, pass a bigint or a string."
            ));
        }
        Some(number as u64).filter(|&whole| whole as f64 == number && whole <= MAX_SAFE_INTEGER)
    } else if value.is_bigint() {
        u64::try_from(value.clone()).ok()
    } else if value.is_string() {
        let text = start_of(value);
        let parsed = if text.len() < LONGEST_PIECE { parse_lone(&text) } else { Err(Fault::NotANumber) };
        Some(parsed.map_err(|fault| fault.refusal(&name, text.as_bytes(), least, most))?)
    } else {
        return Err(wrong_type(name, value, "a whole number, as a number, a bigint or a string"));
    };
    integer.filter(|integer| (least..=most).contains(integer)).ok_or_else(|| {
        let found = quoted(start_of(value).as_bytes());
        let found = if value.is_string() { &found } else { found.trim_matches('"') };
        not_allowed(&name, least, most, format_args!("is {found}"))
    })
}

/// One value for each of the game's fields.
pub fn case(info: &Info, values: &[JsValue]) -> Result<Vec<u64>> {
    let missing = JsValue::UNDEFINED;
    let values = values.iter().chain([&missing; 2]);
    info.fields.iter().zip(values).map(|(field, value)| integer(field.name, value, 1, u64::MAX)).collect()
}

/// An object of named settings. One that is `undefined` is taken as not given.
pub struct Options(JsValue);

impl Options {
    pub fn optional(value: JsValue) -> Result<Self> {
        if value.is_undefined() { Ok(Self(Object::new().into())) } else { Self::required("options", value) }
    }

    pub fn required(name: &str, value: JsValue) -> Result<Self> {
        let is_object = value.is_object() && !Array::is_array(&value);
        if is_object { Ok(Self(value)) } else { Err(wrong_type(name, &value, "an object")) }
    }

    /// What a getter throws is passed on as it is.
    pub fn get(&self, key: &str) -> Outcome<Option<JsValue>> {
        Ok(Some(Reflect::get(&self.0, &key.into())?).filter(|value| !value.is_undefined()))
    }

    pub fn integer(&self, key: &str, least: u64, most: u64) -> Outcome<Option<u64>> {
        Ok(self.get(key)?.map(|value| integer(key, &value, least, most)).transpose()?)
    }

    pub fn count_limit(&self) -> Outcome<u64> {
        Ok(self.integer("countLimit", 0, u64::MAX)?.unwrap_or(DEFAULT_COUNT_LIMIT))
    }
}
