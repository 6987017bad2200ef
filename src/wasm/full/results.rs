//! JavaScript values out. A `u64` becomes a bigint, so a count or a line number goes as an `f64`.

use crate::steps::Solution;
use crate::wasm::thrown::Outcome;
use crate::{Case, Error, Fix, Place, Player, Text};
use js_sys::{Object, Uint8Array};
use serde::Serialize;
use serde_wasm_bindgen::Serializer;
use std::io::{self, Write};
use wasm_bindgen::prelude::*;

/// What a `Uint8Array` of outcomes has for a case that is not decided.
pub const UNDECIDED_CELL: u8 = 255;

const SERIALIZER: Serializer = Serializer::new()
    .serialize_large_number_types_as_bigints(true)
    .serialize_maps_as_objects(true)
    .serialize_missing_as_null(true);

pub fn to_js(value: &(impl Serialize + ?Sized)) -> JsValue {
    value.serialize(&SERIALIZER).expect("results are plain data")
}

pub fn name_of(player: Player) -> &'static str {
    match player {
        Player::First => "first",
        Player::Second => "second",
    }
}

#[inline(never)]
pub fn cells_of(winners: Vec<Option<Player>>) -> Vec<u8> {
    let cell =
        |winner: Option<Player>| winner.map_or(UNDECIDED_CELL, |winner| u8::from(winner == Player::First));
    winners.into_iter().map(cell).collect()
}

#[derive(Serialize)]
pub struct CaseObject {
    case: f64,
    line: f64,
    values: Vec<u64>,
}

impl CaseObject {
    pub fn new(case: Case, number: u64, line: u64) -> Self {
        Self { case: number as f64, line: line as f64, values: case.values() }
    }
}

#[derive(Serialize)]
struct SolutionObject<'a> {
    #[serde(with = "serde_wasm_bindgen::preserve")]
    output: Uint8Array,
    cases: f64,
    notes: Vec<NoteObject<'a>>,
}

#[derive(Serialize)]
struct NoteObject<'a> {
    line: f64,
    message: &'a str,
}

/// Writes straight to JavaScript's memory, so that WebAssembly never holds an output whole.
struct Filler {
    bytes: Uint8Array,
    end: u32,
}

impl Write for Filler {
    fn write(&mut self, piece: &[u8]) -> io::Result<usize> {
        let start = self.end;
        self.end += piece.len() as u32;
        self.bytes.subarray(start, self.end).copy_from(piece);
        Ok(piece.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

pub fn written(solution: Solution<impl Text>) -> Outcome<JsValue> {
    let mut filler = Filler { bytes: Uint8Array::new_with_length(solution.output_length() as u32), end: 0 };
    let summary = solution.write_to(&mut filler)?;
    let notes =
        summary.notes.iter().map(|note| NoteObject { line: note.line as f64, message: &note.message });
    Ok(to_js(&SolutionObject { output: filler.bytes, cases: summary.cases as f64, notes: notes.collect() }))
}

#[derive(Serialize)]
struct InputErrorObject<'a> {
    name: &'a str,
    line: f64,
    column: f64,
    fixes: Vec<FixObject<'a>>,
    names: &'a [String],
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
enum FixObject<'a> {
    CountLine(bool),
    Columns(&'a [String]),
    Game(&'a str),
    Append(bool),
}

/// In JavaScript a fix is a way to read the text. A higher count limit is in the message.
fn fix_object(fix: &Fix) -> Option<FixObject<'_>> {
    match fix {
        Fix::CountLine(has) => Some(FixObject::CountLine(*has)),
        Fix::Columns(names) => Some(FixObject::Columns(names)),
        Fix::Game(game) => Some(FixObject::Game(game.info().id)),
        Fix::Append => Some(FixObject::Append(true)),
        Fix::CountLimit(_) => None,
    }
}

/// The loader turns this into its own class.
pub fn input_error(message: &str, place: Place, error: &Error) -> Object {
    let details = InputErrorObject {
        name: "InputError",
        line: place.line as f64,
        column: place.column as f64,
        fixes: error.fixes().iter().filter_map(fix_object).collect(),
        names: error.names(),
    };
    Object::assign(&js_sys::Error::new(message).into(), &Object::from(to_js(&details)))
}
