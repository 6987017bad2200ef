//! The kinds of argument that only the full module takes.

use crate::error::{Result, refusal};
use crate::games::solve::Info;
use crate::games::{self, Rulebook};
use crate::judge::read::ReadOptions;
use crate::primes::Allowance;
use crate::text::chunks::Text;
use crate::wasm::arguments::{self, Options, integer, tag, text, wrong_type};
use crate::wasm::thrown::Outcome;
use crate::wording::{joined, plural, quoted};
use js_sys::{Array, ArrayBuffer, Uint8Array};
use wasm_bindgen::prelude::*;

pub fn game(id: &JsValue) -> Result<&'static dyn Rulebook> {
    if !id.is_string() {
        return Err(wrong_type("The game", id, &format!("one of {}", games::ids())));
    }
    games::find(&text("The game", id)?)
}

/// One value for each of the game's fields, and no more.
pub fn whole_case(game: &dyn Rulebook, values: &[JsValue]) -> Result<Vec<u64>> {
    let info = game.info();
    if values.len() > info.arity() {
        let (id, wanted, given) = (info.id, plural(info.arity() as u64, "value"), values.len());
        return Err(refusal!(InvalidType, "A case of {id} has {wanted}, but {given} were given."));
    }
    arguments::case(info, values)
}

/// A `Uint8Array` from any realm. It is copied in by chunks, so WebAssembly never holds it whole.
pub struct Bytes<'a>(pub &'a Uint8Array);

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

impl Options {
    /// A whole number from 1 that must be given.
    pub fn positive(&self, key: &str, most: u64) -> Outcome<u64> {
        Ok(integer(key, &self.get(key)?.unwrap_or_default(), 1, most)?)
    }

    pub fn flag(&self, key: &str) -> Outcome<Option<bool>> {
        let flag = |value: JsValue| value.as_bool().ok_or_else(|| wrong_type(key, &value, "true or false"));
        Ok(self.get(key)?.map(flag).transpose()?)
    }

    pub fn ensure_function(&self, key: &str) -> Outcome<()> {
        let other = self.get(key)?.filter(|value| !value.is_function());
        other.map_or(Ok(()), |value| Err(wrong_type(key, &value, "a function").into()))
    }

    /// The index of the chosen name. The first is the default.
    pub fn choice(&self, key: &str, names: &[&str]) -> Outcome<usize> {
        let Some(value) = self.get(key)? else { return Ok(0) };
        let chosen = text(key, &value)?;
        names.iter().position(|name| *name == chosen).ok_or_else(|| {
            let (names, chosen) = (joined(names, ", "), quoted(chosen.as_bytes()));
            refusal!(InvalidValue, "{key} must be one of {names}, but is {chosen}.").into()
        })
    }

    pub fn allowance(&self) -> Outcome<Allowance> {
        Ok(Allowance::new(self.integer("countLimit", 0, u64::MAX)?))
    }

    pub fn settings(&self, info: &Info) -> Outcome<ReadOptions> {
        let count_line = self.flag("countLine")?;
        let strict = self.flag("strict")?.unwrap_or(false);
        let append = self.flag("append")?.unwrap_or(false);
        let columns = self.get("columns")?.map(|names| column_names(info, &names)).transpose()?;
        Ok(ReadOptions { count_line, columns, strict, append })
    }
}

/// One name for each of the game's fields.
fn column_names(info: &Info, value: &JsValue) -> Result<Vec<String>> {
    if !Array::is_array(value) {
        return Err(wrong_type("columns", value, "an array of names"));
    }
    let given: &Array = value.unchecked_ref();
    let names =
        given.iter().take(3).map(|name| text("A name in columns", &name)).collect::<Result<Vec<_>>>()?;
    let is_sound = names.iter().all(|name| !name.trim().is_empty()) && names.first() != names.get(1);
    if names.len() == info.arity() && is_sound {
        return Ok(names);
    }
    let fields = joined(info.fields.iter().map(|field| field.name), " and then ");
    let found = joined(names.iter().map(|name| quoted(name.as_bytes())), ", ");
    Err(refusal!(InvalidValue, "The columns must be a name of its own for {fields}, but are [{found}]."))
}
