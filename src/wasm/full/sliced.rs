//! `solve` in short slices, for `prime-games/async`, which makes the counts in between.

use super::arguments::{self, Bytes};
use super::judge::{TEXT, with_solver, written};
use crate::games::Game;
use crate::judge::batch::{Batch, CloseCall};
use crate::judge::fixes::with_fixes;
use crate::judge::read::{Note, Reader, Settings};
use crate::judge::solve::Solution;
use crate::primes::Allowance;
use crate::wasm::arguments::Options;
use crate::wasm::thrown::Outcome;
use js_sys::Uint8Array;
use wasm_bindgen::prelude::*;

/// The slowest cases, even ones of `dota` near 2^64, take about 10 ms in this many bytes.
const SLICE_BYTES: u32 = 16 * 1024;

#[wasm_bindgen]
pub struct Sliced {
    game: &'static dyn Game,
    input: Uint8Array,
    bytes_read: u32,
    settings: Settings,
    allowance: Allowance,
    reader: Reader,
    notes: Vec<Note>,
    batch: Batch,
    close_calls: Vec<CloseCall>,
}

#[wasm_bindgen]
impl Sliced {
    #[wasm_bindgen(constructor)]
    pub fn new(game: &JsValue, input: &JsValue, options: JsValue) -> Outcome<Self> {
        let (game, text) = (arguments::game(game)?, Bytes::new("The input", input, TEXT)?);
        let (info, options) = (game.info(), Options::optional(options)?);
        let settings = options.settings(info)?;
        Ok(Self {
            game,
            // A copy, since the caller may use its bytes again while this waits.
            input: Uint8Array::new(input),
            bytes_read: 0,
            allowance: options.allowance()?,
            reader: Reader::for_whole(info, &text, &settings),
            settings,
            notes: Vec::new(),
            batch: Batch::for_text(info, &text),
            close_calls: Vec::new(),
        })
    }

    /// Reads a slice, answers all but its close calls, and says whether there is more.
    pub fn read(&mut self) -> Outcome<bool> {
        let slice = self.input.subarray(self.bytes_read, self.bytes_read.saturating_add(SLICE_BYTES));
        self.bytes_read += slice.length();
        let is_end = self.bytes_read == self.input.length();
        let notes = with_solver(self.game, &mut self.allowance, |solver| {
            self.reader.read(&Bytes(&slice), is_end, &mut |block| self.batch.add_block(solver, block))
        });
        self.notes.append(
            &mut notes.map_err(|error| with_fixes(error, self.game, &Bytes(&self.input), &self.settings))?,
        );
        Ok(!is_end)
    }

    /// The X of each close call, in rising order.
    #[wasm_bindgen(js_name = closeCalls)]
    pub fn close_calls(&mut self) -> Vec<u64> {
        self.close_calls = self.batch.take_close_calls();
        self.close_calls.iter().map(|call| call.x).collect()
    }

    pub fn answer(&mut self, index: usize) -> Outcome<()> {
        Ok(with_solver(self.game, &mut self.allowance, |solver| {
            self.batch.answer(solver, &self.close_calls[index])
        })?)
    }

    pub fn finish(self) -> JsValue {
        written(self.game, Solution { first_wins: self.batch.first_wins, notes: self.notes })
    }
}
