//! JavaScript values out.

use crate::error::{Fix, Place, Refusal};
use js_sys::Object;
use serde::Serialize;
use serde_wasm_bindgen::Serializer;
use wasm_bindgen::prelude::*;

const SERIALIZER: Serializer = Serializer::new()
    .serialize_large_number_types_as_bigints(true)
    .serialize_maps_as_objects(true)
    .serialize_missing_as_null(true);

pub fn to_js(value: &(impl Serialize + ?Sized)) -> JsValue {
    value.serialize(&SERIALIZER).expect("results are plain data")
}

/// The loader turns this into its own class.
pub fn input_error(message: &str, Place { line, column }: Place, refusal: &Refusal) -> Object {
    #[derive(Serialize)]
    struct Details<'a> {
        name: &'a str,
        line: f64,
        column: f64,
        fixes: &'a [Fix],
        names: &'a [String],
    }
    let Refusal { fixes, names, .. } = refusal;
    let details = Details { name: "InputError", line: line as f64, column: column as f64, fixes, names };
    Object::assign(&js_sys::Error::new(message).into(), &Object::from(to_js(&details)))
}
