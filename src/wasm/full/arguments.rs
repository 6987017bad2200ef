//! The kinds of argument that only the full module takes.

use crate::wasm::arguments::{self, Options, integer, tag, text, wrong_type};
use crate::wasm::thrown::{Outcome, Thrown};
use crate::{Case, Game, Parameter, ReadOptions, Text, quoted};
use js_sys::{Array, ArrayBuffer, Uint8Array};
use wasm_bindgen::prelude::*;

/// One more than any game has fields, which is enough to refuse a longer list.
const MOST_NAMES: usize = 3;

pub fn game(id: &JsValue) -> Outcome<Game> {
    if !id.is_string() {
        let ids = Vec::from_iter(Game::ALL.iter().map(|game| game.info().id));
        return Err(wrong_type("The game", id, &format!("one of {}", ids.join(", "))));
    }
    Ok(text("The game", id)?.parse()?)
}

/// One value for each of the game's fields, and no more.
pub fn whole_case(game: Game, values: &[JsValue]) -> Outcome<Case> {
    let wanted = game.info().fields.len();
    if values.len() > wanted {
        let noun = if wanted == 1 { "value" } else { "values" };
        let given = values.len();
        return Err(Thrown::invalid_type(&format!(
            "A case of {game} has {wanted} {noun}, but {given} were given."
        )));
    }
    let mut integers = Vec::new();
    for (index, field) in game.info().fields.iter().enumerate() {
        integers.push(arguments::value(field, values.get(index).unwrap_or(&JsValue::UNDEFINED))?);
    }
    Ok(Case::new(game, &integers)?)
}

/// A `Uint8Array` from any realm. It is copied in by chunks, so WebAssembly never holds it whole.
pub struct Bytes(pub Uint8Array);

impl Bytes {
    pub fn new(name: &str, value: JsValue, allowed: &str) -> Outcome<Self> {
        let is_bytes = ArrayBuffer::is_view(&value) && tag(&value).as_deref() == Some("Uint8Array");
        if is_bytes { Ok(Self(value.unchecked_into())) } else { Err(wrong_type(name, &value, allowed)) }
    }

    /// The package encodes a string before it gets here.
    pub fn of_text(name: &str, value: JsValue) -> Outcome<Self> {
        Self::new(name, value, "a string or a Uint8Array")
    }
}

impl Text for Bytes {
    fn length(&self) -> usize {
        self.0.length() as usize
    }

    fn copy_out(&self, from: usize, into: &mut [u8]) {
        if !into.is_empty() {
            // The crate asks for nothing past the length.
            self.0.subarray(from as u32, (from + into.len()) as u32).copy_to(into);
        }
    }
}

impl Options {
    /// A whole number from 1 that must be given.
    pub fn positive(&self, key: &str, most: u64) -> Outcome<u64> {
        integer(&Parameter::new(key, 1..=most), &self.get(key)?.unwrap_or_default())
    }

    fn flag(&self, key: &str) -> Outcome<Option<bool>> {
        let flag = |value: JsValue| value.as_bool().ok_or_else(|| wrong_type(key, &value, "true or false"));
        self.get(key)?.map(flag).transpose()
    }

    pub fn ensure_function(&self, key: &str) -> Outcome<()> {
        let other = self.get(key)?.filter(|value| !value.is_function());
        other.map_or(Ok(()), |value| Err(wrong_type(key, &value, "a function")))
    }

    /// What the chosen name stands for. The first is the default.
    pub fn choice<T: Copy>(&self, key: &str, choices: &[(&str, T)]) -> Outcome<T> {
        let Some(value) = self.get(key)? else { return Ok(choices[0].1) };
        let chosen = text(key, &value)?;
        let Some(&(_, choice)) = choices.iter().find(|(name, _)| *name == chosen) else {
            let names = Vec::from_iter(choices.iter().map(|(name, _)| *name)).join(", ");
            let found = quoted(chosen.as_bytes());
            return Err(Thrown::invalid_value(&format!("{key} must be one of {names}, but is {found}.")));
        };
        Ok(choice)
    }

    pub fn reading(&self) -> Outcome<ReadOptions> {
        let options = ReadOptions::default()
            .count_line(self.flag("countLine")?)
            .strict(self.flag("strict")?.unwrap_or(false))
            .append(self.flag("append")?.unwrap_or(false));
        Ok(match self.get("columns")? {
            Some(names) => options.columns(column_names(&names)?),
            None => options,
        })
    }
}

fn column_names(value: &JsValue) -> Outcome<Vec<String>> {
    if !Array::is_array(value) {
        return Err(wrong_type("columns", value, "an array of names"));
    }
    let names: &Array = value.unchecked_ref();
    names.iter().take(MOST_NAMES).map(|name| text("A name in columns", &name)).collect()
}
