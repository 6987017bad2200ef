//! Errors, as JavaScript receives them.

use crate::error::{Error, ErrorKind};
use crate::primes::Bounds;
use js_sys::{Object, RangeError, Reflect, Symbol, TypeError};
use wasm_bindgen::prelude::*;

/// A value, or what to throw.
pub type Outcome<T> = Result<T, JsValue>;

pub fn set(object: &Object, key: &str, value: JsValue) {
    _ = Reflect::set(object, &key.into(), &value);
}

impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        let message = error.to_string();
        let thrown: Object = match error.0.kind {
            #[cfg(feature = "all-bindings")]
            _ if let Some(place) = error.0.place => super::full::input_error(&message, place, &error.0),
            ErrorKind::InvalidType => TypeError::new(&message).into(),
            ErrorKind::OutOfMemory => js_sys::Error::new(&message).into(),
            _ => RangeError::new(&message).into(),
        };
        set(&thrown, "code", error.code().into());
        if let Some(Bounds { low, high }) = error.0.bounds {
            let bounds = Object::new();
            set(&bounds, "low", low.into());
            set(&bounds, "high", high.into());
            set(&thrown, "bounds", bounds.into());
        }
        // Marks it as the package's own, which tells the loader that the call ended in good order.
        Object::define_property(&thrown, &Symbol::for_("prime-games.error"), &Object::new()).into()
    }
}
