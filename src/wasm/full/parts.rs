//! A text that is answered a part at a time: a stream, or a whole text in slices.

use super::arguments::{self, Bytes};
use super::judge::{TEXT, with_solver, written};
use crate::games::Rulebook;
use crate::judge::batch::{Batch, CloseCall};
use crate::judge::fixes::with_fixes;
use crate::judge::read::{Note, ReadOptions, Reader};
use crate::judge::solve::Solution;
use crate::primes::Allowance;
use crate::wasm::arguments::Options;
use crate::wasm::thrown::Outcome;
use js_sys::Uint8Array;
use std::mem::take;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct Parts {
    game: &'static dyn Rulebook,
    /// The text that the parts are cut from, with which an error's fixes are tried and a table is written.
    whole: Option<Uint8Array>,
    settings: ReadOptions,
    allowance: Allowance,
    reader: Reader,
    notes: Vec<Note>,
    batch: Option<Batch>,
    close_calls: Vec<CloseCall>,
}

#[wasm_bindgen]
impl Parts {
    #[wasm_bindgen(constructor)]
    pub fn new(game: &JsValue, options: JsValue) -> Outcome<Self> {
        let (game, options) = (arguments::game(game)?, Options::optional(options)?);
        options.ensure_function("onNote")?;
        let (settings, allowance) = (options.settings(game.info())?, options.allowance()?);
        let reader = Reader::for_stream(game.info(), settings.clone());
        Ok(Self {
            game,
            whole: None,
            settings,
            allowance,
            reader,
            notes: Vec::new(),
            batch: None,
            close_calls: Vec::new(),
        })
    }

    /// Says that the parts will be those of this text. Returns a copy to cut them from, since the caller may
    /// use its own bytes again before they are read.
    pub fn of(&mut self, input: &JsValue) -> Outcome<Uint8Array> {
        let text = Bytes::new("The input", input, TEXT)?;
        self.reader = Reader::for_whole(self.game.info(), &text, &self.settings);
        self.batch = Some(Batch::for_text(self.game.info(), &text));
        Ok(self.whole.insert(Uint8Array::new(input)).clone())
    }

    /// Answers the cases that the part completes, but for their close calls.
    pub fn read(&mut self, part: &JsValue, is_end: bool) -> Outcome<()> {
        let part = Bytes::new("A chunk", part, "a Uint8Array")?;
        let batch = self.batch.get_or_insert_with(|| Batch::for_text(self.game.info(), &part));
        let notes = with_solver(self.game, &mut self.allowance, |solver| {
            self.reader.read(&part, is_end, &mut |block| batch.add_block(solver, block))
        });
        self.notes.append(&mut notes.map_err(|error| match &self.whole {
            Some(whole) => with_fixes(error, self.game, &Bytes(whole), &self.settings),
            None => error,
        })?);
        Ok(())
    }

    /// Puts up to `most` more close calls in order, and says whether that was all.
    pub fn sort(&mut self, most: usize) -> bool {
        let batch = self.batch.as_mut().expect("a part was read");
        (0..most).any(|_| batch.take_close_call().map(|call| self.close_calls.push(call)).is_none())
    }

    /// The X of each sorted close call, in rising order. The caller must then `answer` each.
    #[wasm_bindgen(js_name = closeCalls)]
    pub fn close_calls(&mut self) -> Vec<u64> {
        self.close_calls.reverse();
        self.close_calls.iter().map(|call| call.x).collect()
    }

    pub fn answer(&mut self, index: usize) -> Outcome<()> {
        let (batch, call) = (self.batch.as_mut().expect("a part was read"), &self.close_calls[index]);
        Ok(with_solver(self.game, &mut self.allowance, |solver| batch.answer(solver, call))?)
    }

    /// The answers since the last that were taken. It makes any counts that the caller has not.
    pub fn take(&mut self) -> Outcome<JsValue> {
        self.close_calls.clear();
        let mut batch = self.batch.take().expect("a part was read");
        with_solver(self.game, &mut self.allowance, |solver| batch.answer_close_calls(solver))?;
        let notes = take(&mut self.notes);
        let solution = Solution { first_wins: batch.first_wins, notes, sheet: self.reader.take_sheet() };
        // Only a table needs the text, and a stream gives none.
        let whole = self.whole.clone().unwrap_or_default();
        Ok(written(self.game, &Bytes(&whole), solution))
    }
}
