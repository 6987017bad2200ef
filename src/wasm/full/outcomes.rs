//! Cases that are already numbers, a column for each field.

use super::arguments;
use super::judge::with_solver;
use crate::games::explain::UNDECIDED;
use crate::judge::batch::Batch;
use crate::wasm::arguments::Options;
use crate::wasm::thrown::Outcome;
use js_sys::{BigUint64Array, Uint32Array};
use wasm_bindgen::prelude::*;

/// Cases are copied in this many at a time, which stay in the cache.
const BLOCK_CASES: usize = 2048;

/// The package has checked the columns: each is a `Uint32Array` or a `BigUint64Array` of `cases` values, with no 0.
#[wasm_bindgen]
pub fn outcomes(game: &JsValue, columns: Vec<JsValue>, cases: usize, options: JsValue) -> Outcome<Vec<u8>> {
    let (game, mut allowance) = (arguments::game(game)?, Options::optional(options)?.allowance()?);
    let arity = game.info().arity();
    let mut batch = Batch::new(game.info(), cases * arity);
    batch.undecided = Some(Vec::new());
    with_solver(game, &mut allowance, |solver| {
        let mut values = vec![0; BLOCK_CASES * arity];
        for from in (0..cases).step_by(BLOCK_CASES) {
            let values = &mut values[..BLOCK_CASES.min(cases - from) * arity];
            for (field, column) in columns.iter().enumerate() {
                copy_column(column, from, values, field, arity);
            }
            batch.add(solver, values, &|_, error| error)?;
        }
        batch.answer_close_calls(solver)
    })?;
    let mut outcomes: Vec<u8> = batch.first_wins.into_iter().map(u8::from).collect();
    batch.undecided.into_iter().flatten().for_each(|index| outcomes[index] = UNDECIDED);
    Ok(outcomes)
}

/// Fills one field of each of the cases in `values`.
#[inline(never)]
fn copy_column(column: &JsValue, from: usize, values: &mut [u64], field: usize, arity: usize) {
    let (length, slots) = (values.len() / arity, values.chunks_exact_mut(arity));
    let (from, to) = (from as u32, (from + length) as u32);
    if let Some(column) = column.dyn_ref::<Uint32Array>() {
        let narrow = &mut [0; BLOCK_CASES][..length];
        column.subarray(from, to).copy_to(narrow);
        slots.zip(narrow).for_each(|(case, value)| case[field] = (*value).into());
    } else {
        let wide = &mut [0; BLOCK_CASES][..length];
        column.unchecked_ref::<BigUint64Array>().subarray(from, to).copy_to(wide);
        slots.zip(wide).for_each(|(case, value)| case[field] = *value);
    }
}

/// For the arguments that the package reads itself, with the same refusals as any other.
#[wasm_bindgen(js_name = wholeNumber)]
pub fn whole_number(name: &str, value: &JsValue, least: u64, most: u64) -> Outcome<u64> {
    Ok(crate::wasm::arguments::integer(name, value, least, most)?)
}

#[wasm_bindgen(js_name = ensureGame)]
pub fn ensure_game(id: &JsValue) -> Outcome<()> {
    Ok(arguments::game(id).map(drop)?)
}
