//! Cases that are already numbers, a column for each field.

use super::arguments;
use super::results::cells_of;
use crate::Parameter;
use crate::wasm::arguments::{Options, integer};
use crate::wasm::tables::counting;
use crate::wasm::thrown::Outcome;
use js_sys::{BigUint64Array, Uint32Array};
use wasm_bindgen::prelude::*;

/// Each column is a `Uint32Array` or a `BigUint64Array` of `cases` values.
#[wasm_bindgen]
pub fn outcomes(game: &JsValue, columns: Vec<JsValue>, cases: usize, options: JsValue) -> Outcome<Vec<u8>> {
    let game = arguments::game(game)?;
    let mut copies = Copies::default();
    let fill = |before, values: &mut [u64]| {
        for (field, column) in columns.iter().enumerate() {
            copies.copy_column(column, before, values, field, columns.len());
        }
    };
    counting(Options::optional(options)?.count_limit()?, |primes| game.outcomes_from(primes, cases, fill))
        .map(cells_of)
}

/// Room for a stretch of either kind of column.
#[derive(Default)]
struct Copies {
    narrow: Vec<u32>,
    wide: Vec<u64>,
}

impl Copies {
    /// Fills one field of each of the cases in `values`.
    #[inline(never)]
    fn copy_column(
        &mut self,
        column: &JsValue,
        before: usize,
        values: &mut [u64],
        field: usize,
        arity: usize,
    ) {
        let cases = values.chunks_exact_mut(arity);
        let from = before as u32;
        let to = from + cases.len() as u32;
        if let Some(column) = column.dyn_ref::<Uint32Array>() {
            self.narrow.resize(cases.len(), 0);
            column.subarray(from, to).copy_to(&mut self.narrow);
            cases.zip(&self.narrow).for_each(|(case, &value)| case[field] = value.into());
        } else {
            self.wide.resize(cases.len(), 0);
            column.unchecked_ref::<BigUint64Array>().subarray(from, to).copy_to(&mut self.wide);
            cases.zip(&self.wide).for_each(|(case, &value)| case[field] = value);
        }
    }
}

/// For the arguments that the package reads itself, with the same refusals as any other.
#[wasm_bindgen(js_name = wholeNumber)]
pub fn whole_number(name: &str, value: &JsValue, least: u64, most: u64) -> Outcome<u64> {
    integer(&Parameter::new(name, least..=most), value)
}

#[wasm_bindgen(js_name = ensureGame)]
pub fn ensure_game(id: &JsValue) -> Outcome<()> {
    arguments::game(id).map(drop)
}
