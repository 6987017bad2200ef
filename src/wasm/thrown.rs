//! Errors, as JavaScript receives them.

use crate::error::{Code, Error};
use js_sys::{Object, RangeError, Reflect, Symbol, TypeError};
use wasm_bindgen::prelude::*;

/// A value, or what to throw.
pub type Outcome<T> = Result<T, JsValue>;

impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        let message = error.to_string();
        let thrown: Object = match error.0.code {
            #[cfg(feature = "all-bindings")]
            _ if let Some(place) = error.0.place => super::full::input_error(&message, place, &error.0.fixes),
            Code::InvalidType => TypeError::new(&message).into(),
            _ => RangeError::new(&message).into(),
        };
        _ = Reflect::set(&thrown, &"code".into(), &error.code().into());
        // Tells the loader that this call ended in good order, unlike one that anything else broke off.
        Object::define_property(&thrown, &Symbol::for_("prime-games.refusal"), &Object::new()).into()
    }
}
