//! JavaScript values in, checked.

use crate::error::{Error, Plural, Result, not_allowed, quoted, refusal};
use crate::games::{self, Game};
use crate::judge::Text;
use crate::judge::read::LONGEST_PIECE;
use crate::judge::read::number::{Fault, parse_lone};
use js_sys::{Array, ArrayBuffer, JsString, Object, Symbol, Uint8Array};
use wasm_bindgen::prelude::*;

pub const MAX_SAFE_INTEGER: u64 = (1 << 53) - 1;

#[wasm_bindgen]
extern "C" {
    /// Leaves the printing of floats and long integers to JavaScript, which saves their code here.
    #[wasm_bindgen(js_name = String)]
    fn printed(value: &JsValue) -> JsString;

    #[wasm_bindgen(js_namespace = Reflect, js_name = get)]
    fn property(object: &JsValue, key: &JsValue) -> JsValue;
}

/// No more of a value's text than is needed to read it or to refuse it.
fn start_of(value: &JsValue) -> String {
    printed(value).slice(0, LONGEST_PIECE as u32).into()
}

fn wrong_type(name: &str, value: &JsValue, allowed: &str) -> Error {
    let kind = value.js_typeof().as_string().unwrap_or_default();
    let found = match kind.as_str() {
        "undefined" => "missing".into(),
        "object" if value.is_null() => "null".into(),
        "object" if Array::is_array(value) => "an array".into(),
        "object" => format!("an object ({})", tag(value).unwrap_or("Object".into())),
        "function" => "a function".into(),
        _ => format!("the {kind} {}", quoted(start_of(value).as_bytes())),
    };
    refusal!(INVALID_TYPE, "{name} must be {allowed}, but is {found}.")
}

fn tag(object: &JsValue) -> Option<String> {
    property(object, &Symbol::to_string_tag()).as_string()
}

pub fn text(name: &str, value: &JsValue) -> Result<String> {
    if value.is_string() { Ok(start_of(value)) } else { Err(wrong_type(name, value, "a string")) }
}

/// A whole number, given as a number, a bigint or a string.
#[inline(never)]
pub fn integer(name: &str, value: &JsValue, least: u64, most: u64) -> Result<u64> {
    let integer = if let Some(number) = value.as_f64() {
        if number > MAX_SAFE_INTEGER as f64 && number < u64::MAX as f64 && most > MAX_SAFE_INTEGER {
            let found = start_of(value);
            return Err(refusal!(
                INVALID_VALUE,
                "{name} is the number {found}, which may have been rounded. Above 2^53 - 1, pass a bigint or a string."
            ));
        }
        Some(number as u64).filter(|&whole| whole as f64 == number && whole <= MAX_SAFE_INTEGER)
    } else if value.is_bigint() {
        u64::try_from(value.clone()).ok()
    } else if value.is_string() {
        let text = start_of(value);
        let parsed =
            if text.len() < LONGEST_PIECE { parse_lone(text.as_bytes()) } else { Err(Fault::NotANumber) };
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

pub fn game(id: &JsValue) -> Result<&'static dyn Game> {
    if !id.is_string() {
        return Err(wrong_type("The game", id, &format!("one of {}", games::ids())));
    }
    games::find(&start_of(id))
}

/// One value for each of the game's fields.
pub fn case(game: &dyn Game, values: &[JsValue]) -> Result<Vec<u64>> {
    let info = game.info();
    if values.len() > info.arity() {
        let (id, wanted, given) = (info.id, Plural(info.arity() as u64, "value"), values.len());
        return Err(refusal!(INVALID_TYPE, "A case of {id} has {wanted}, but {given} were given."));
    }
    let missing = JsValue::UNDEFINED;
    let value = |(i, field): (usize, &games::Field)| {
        integer(field.name, values.get(i).unwrap_or(&missing), 1, u64::MAX)
    };
    info.fields.iter().enumerate().map(value).collect()
}

/// A `Uint8Array` from any realm. It is copied in by chunks, so WebAssembly never holds it whole.
pub struct Bytes<'a>(&'a Uint8Array);

impl<'a> Bytes<'a> {
    pub fn new(name: &str, value: &'a JsValue, allowed: &str) -> Result<Self> {
        let is_bytes = ArrayBuffer::is_view(value) && tag(value).as_deref() == Some("Uint8Array");
        if is_bytes { Ok(Self(value.unchecked_ref())) } else { Err(wrong_type(name, value, allowed)) }
    }
}

impl Text for Bytes<'_> {
    fn length(&self) -> usize {
        self.0.length() as usize
    }

    fn copy_out(&self, from: usize, into: &mut [u8]) {
        if !into.is_empty() {
            self.0.subarray(from as u32, (from + into.len()) as u32).copy_to(into);
        }
    }
}

/// An object of named settings. One that is `undefined` is taken as not given.
pub struct Options(JsValue);

impl Options {
    pub fn optional(value: JsValue) -> Result<Self> {
        if value.is_undefined() { Ok(Self(Object::new().into())) } else { Self::required("options", value) }
    }

    pub fn required(name: &str, value: JsValue) -> Result<Self> {
        if value.is_object() && !Array::is_array(&value) {
            Ok(Self(value))
        } else {
            Err(wrong_type(name, &value, "an object"))
        }
    }

    pub fn get(&self, key: &str) -> JsValue {
        property(&self.0, &key.into())
    }

    fn given(&self, key: &str) -> Option<JsValue> {
        Some(self.get(key)).filter(|value| !value.is_undefined())
    }

    pub fn integer(&self, key: &str, least: u64, most: u64) -> Result<Option<u64>> {
        self.given(key).map(|value| integer(key, &value, least, most)).transpose()
    }

    pub fn flag(&self, key: &str) -> Result<Option<bool>> {
        self.given(key)
            .map(|value| value.as_bool().ok_or_else(|| wrong_type(key, &value, "true or false")))
            .transpose()
    }

    pub fn ensure_function(&self, key: &str) -> Result<()> {
        self.given(key)
            .filter(|value| !value.is_function())
            .map_or(Ok(()), |value| Err(wrong_type(key, &value, "a function")))
    }

    /// The index of the chosen name. The first is the default.
    pub fn choice(&self, key: &str, names: &[&str]) -> Result<usize> {
        let Some(value) = self.given(key) else { return Ok(0) };
        let chosen = text(key, &value)?;
        names.iter().position(|name| *name == chosen).ok_or_else(|| {
            refusal!(
                INVALID_VALUE,
                "{key} must be one of {}, but is {}.",
                names.join(", "),
                quoted(chosen.as_bytes())
            )
        })
    }
}
