//! JavaScript values out. Values are bigints; counts and line numbers are numbers.

use crate::error::{Error, code};
use crate::games::Fact;
use crate::judge::Note;
use js_sys::{Array, Object, RangeError, Symbol, TypeError};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = Reflect, js_name = set)]
    fn set_property(object: &JsValue, key: &str, value: JsValue);

    #[wasm_bindgen(js_namespace = Reflect, js_name = defineProperty)]
    fn define_property(object: &JsValue, key: &Symbol, descriptor: &Object);
}

#[inline(never)]
pub fn extended<const N: usize>(object: JsValue, entries: [(&str, JsValue); N]) -> JsValue {
    for (key, value) in entries {
        set_property(&object, key, value);
    }
    object
}

pub fn object<const N: usize>(entries: [(&str, JsValue); N]) -> JsValue {
    extended(Object::new().into(), entries)
}

pub fn array(items: impl IntoIterator<Item = JsValue>) -> JsValue {
    items.into_iter().collect::<Array>().into()
}

pub fn number(count: u64) -> JsValue {
    (count as f64).into()
}

#[inline(never)]
pub fn bigints(values: &[u64]) -> JsValue {
    array(values.iter().map(|&value| value.into()))
}

pub fn player(is_first: bool) -> JsValue {
    if is_first { "first" } else { "second" }.into()
}

#[inline(never)]
pub fn notes(notes: &[Note]) -> JsValue {
    array(
        notes
            .iter()
            .map(|note| object([("line", number(note.line)), ("message", note.message.as_str().into())])),
    )
}

/// Adds each fact to `object` under its name.
pub fn with_facts(object: JsValue, facts: &[(&str, Fact)]) -> JsValue {
    for (name, fact) in facts {
        let value = match fact {
            Fact::Nothing => JsValue::NULL,
            Fact::Small(small) => (*small).into(),
            Fact::Value(value) => (*value).into(),
            Fact::Values(values) => bigints(values),
            Fact::Group(facts) => with_facts(Object::new().into(), facts),
        };
        set_property(&object, name, value);
    }
    object
}

impl From<Error> for JsValue {
    #[inline(never)]
    fn from(error: Error) -> Self {
        let message = error.to_string();
        let thrown = match error.line_and_column() {
            Some((line, column)) => extended(
                js_sys::Error::new(&message).into(),
                [("name", "InputError".into()), ("line", number(line)), ("column", number(column))],
            ),
            None if error.code() == code::INVALID_TYPE => TypeError::new(&message).into(),
            None => RangeError::new(&message).into(),
        };
        set_property(&thrown, "code", error.code().into());
        // Tells the loader that this call ended in good order, unlike one that anything else broke off.
        define_property(&thrown, &Symbol::for_("prime-games.refusal"), &Object::new());
        thrown
    }
}
