//! JavaScript values in.

use super::thrown::{Outcome, Thrown};
use crate::{Field, Parameter, quoted};
use js_sys::{Array, JsString, Object, Reflect, Symbol};
use std::ops::RangeInclusive;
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
    printed(value).slice(0, Parameter::LONGEST_TEXT as u32).into()
}

pub fn wrong_type(name: &str, value: &JsValue, allowed: &str) -> Thrown {
    let kind = value.js_typeof().as_string().unwrap_or_default();
    let found = match kind.as_str() {
        "undefined" => "missing".into(),
        "object" if value.is_null() => "null".into(),
        "object" if Array::is_array(value) => "an array".into(),
        "object" => format!("an object ({})", tag(value).unwrap_or("Object".into())),
        "function" => "a function".into(),
        _ => format!("the {kind} {}", quoted(start_of(value).as_bytes())),
    };
    Thrown::invalid_type(&format!("{name} must be {allowed}, but is {found}."))
}

pub fn tag(object: &JsValue) -> Option<String> {
    Reflect::get(object, &Symbol::to_string_tag()).ok()?.as_string()
}

pub fn text(name: &str, value: &JsValue) -> Outcome<String> {
    if value.is_string() { Ok(start_of(value)) } else { Err(wrong_type(name, value, "a string")) }
}

/// A whole number, given as a number, a bigint or a string.
pub fn integer(parameter: &Parameter, value: &JsValue) -> Outcome<u64> {
    let Parameter { name, range } = parameter;
    let whole = if let Some(number) = value.as_f64() {
        if number > MAX_SAFE_INTEGER as f64 && number < u64::MAX as f64 && *range.end() > MAX_SAFE_INTEGER {
            return Err(Thrown::invalid_value(&format!(
                "{name} is the number {}, which may have been rounded. Above 2^53 - 1, pass a bigint or a string.",
                start_of(value)
            )));
        }
        Some(number as u64).filter(|&whole| whole as f64 == number && whole <= MAX_SAFE_INTEGER)
    } else if value.is_bigint() {
        u64::try_from(value.clone()).ok()
    } else if value.is_string() {
        return Ok(parameter.parse(&start_of(value))?);
    } else {
        return Err(wrong_type(name, value, "a whole number, as a number, a bigint or a string"));
    };
    Ok(whole.map_or_else(|| Err(parameter.refuse(&start_of(value))), |whole| parameter.check(whole))?)
}

pub fn value(field: &Field, given: &JsValue) -> Outcome<u64> {
    integer(&field.parameter(), given)
}

/// An object of named settings. One that is `undefined` is taken as not given.
pub struct Options(JsValue);

impl Options {
    pub fn optional(value: JsValue) -> Outcome<Self> {
        if value.is_undefined() { Ok(Self(Object::new().into())) } else { Self::required("options", value) }
    }

    pub fn required(name: &str, value: JsValue) -> Outcome<Self> {
        let is_object = value.is_object() && !Array::is_array(&value);
        if is_object { Ok(Self(value)) } else { Err(wrong_type(name, &value, "an object")) }
    }

    /// What a getter throws is passed on as it is.
    pub fn get(&self, key: &str) -> Outcome<Option<JsValue>> {
        Ok(Some(Reflect::get(&self.0, &key.into())?).filter(|value| !value.is_undefined()))
    }

    pub fn integer(&self, key: &str, range: RangeInclusive<u64>) -> Outcome<Option<u64>> {
        self.get(key)?.map(|value| integer(&Parameter::new(key, range), &value)).transpose()
    }

    pub fn count_limit(&self) -> Outcome<Option<u64>> {
        self.integer("countLimit", 0..=u64::MAX)
    }
}
