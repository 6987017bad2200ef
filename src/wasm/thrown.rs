//! Errors, as JavaScript receives them.

use crate::{Error, ErrorKind, Fix};
use js_sys::{Object, RangeError, Reflect, Symbol, TypeError};
use wasm_bindgen::prelude::*;

pub type Outcome<T> = Result<T, Thrown>;

pub struct Thrown(JsValue);

impl Thrown {
    pub fn invalid_type(message: &str) -> Self {
        Self::coded(TypeError::new(message).into(), "invalid-type")
    }

    pub fn invalid_value(message: &str) -> Self {
        Self::coded(RangeError::new(message).into(), ErrorKind::InvalidValue.code())
    }

    /// Adds the way on, in the package's own names, to a refusal of a call with this `countLimit`.
    pub fn under_limit(error: &Error, count_limit: Option<u64>) -> Self {
        let [Fix::CountLimit(enough)] = error.fixes() else { return Self::worded(error, &error.to_string()) };
        let wait = match count_limit {
            None => " That takes seconds or minutes, which prime-games/async spends without blocking.",
            Some(_) => "",
        };
        Self::worded(error, &format!("{error} Set countLimit to {enough} or more.{wait}"))
    }

    fn worded(error: &Error, message: &str) -> Self {
        let thrown: Object = match error.kind() {
            #[cfg(feature = "all-bindings")]
            _ if let Some(place) = error.place() => super::full::input_error(message, place, error),
            ErrorKind::OutOfMemory => js_sys::Error::new(message).into(),
            _ => RangeError::new(message).into(),
        };
        if let Some((low, high)) = error.bounds() {
            let bounds = Object::new();
            set(&bounds, "low", low.into());
            set(&bounds, "high", high.into());
            set(&thrown, "bounds", bounds.into());
        }
        Self::coded(thrown, error.code())
    }

    fn coded(thrown: Object, code: &str) -> Self {
        set(&thrown, "code", code.into());
        // Marks it as the package's own, which tells the loader that the call ended in good order.
        Self(Object::define_property(&thrown, &Symbol::for_("prime-games.error"), &Object::new()).into())
    }
}

pub fn set(object: &Object, key: &str, value: JsValue) {
    _ = Reflect::set(object, &key.into(), &value);
}

impl From<Error> for Thrown {
    fn from(error: Error) -> Self {
        Self::under_limit(&error, None)
    }
}

/// What JavaScript itself threw is passed on as it is.
impl From<JsValue> for Thrown {
    fn from(thrown: JsValue) -> Self {
        Self(thrown)
    }
}

impl From<Thrown> for JsValue {
    fn from(thrown: Thrown) -> Self {
        thrown.0
    }
}
