//! Text that is answered a part at a time, by a caller who may make the counts of its close calls in between.

use super::arguments::{self, Bytes};
use super::judge::mismatch_limit;
use super::report::reported;
use super::results::written;
use crate::steps::{Solver, Stream};
use crate::wasm::arguments::Options;
use crate::wasm::tables::counting;
use crate::wasm::thrown::Outcome;
use js_sys::Uint8Array;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct StreamedText {
    stream: Stream,
    count_limit: Option<u64>,
}

#[wasm_bindgen]
impl StreamedText {
    #[wasm_bindgen(constructor)]
    pub fn new(game: &JsValue, options: JsValue) -> Outcome<Self> {
        let game = arguments::game(game)?;
        let options = Options::optional(options)?;
        options.ensure_function("onNote")?;
        Ok(Self { stream: Stream::new(game, &options.reading()?)?, count_limit: options.count_limit()? })
    }

    /// Answers the cases that the part completes, but for their close calls.
    pub fn read(&mut self, part: JsValue, is_end: bool) -> Outcome<()> {
        let part = Bytes::new("A chunk", part, "a Uint8Array")?;
        counting(self.count_limit, |primes| self.stream.read(primes, part, is_end))
    }

    pub fn sort(&mut self, most: usize) -> bool {
        self.stream.close_calls().sort(most)
    }

    #[wasm_bindgen(js_name = closeCalls)]
    pub fn close_calls(&mut self) -> Vec<u64> {
        self.stream.close_calls().counts()
    }

    #[wasm_bindgen(js_name = answerNext)]
    pub fn answer_next(&mut self) -> Outcome<()> {
        counting(self.count_limit, |primes| self.stream.close_calls().answer_next(primes))
    }

    /// The answers since the last that were taken. It makes any counts that the caller has not.
    pub fn take(&mut self) -> Outcome<JsValue> {
        written(counting(self.count_limit, |primes| self.stream.take(primes))?)
    }
}

#[wasm_bindgen]
pub struct WholeText {
    solver: Solver<Bytes>,
    count_limit: Option<u64>,
}

#[wasm_bindgen]
impl WholeText {
    #[wasm_bindgen(constructor)]
    pub fn new(game: &JsValue, input: JsValue, options: JsValue) -> Outcome<Self> {
        let game = arguments::game(game)?;
        let input = Bytes(copy_of_text("The input", input)?);
        let options = Options::optional(options)?;
        Ok(Self {
            solver: Solver::new(game, input, &options.reading()?)?,
            count_limit: options.count_limit()?,
        })
    }

    /// Reads up to `bytes` more, and says whether that was all. It answers all but the close calls.
    pub fn read(&mut self, bytes: usize) -> Outcome<bool> {
        counting(self.count_limit, |primes| self.solver.read(primes, bytes))
    }

    pub fn sort(&mut self, most: usize) -> bool {
        self.solver.close_calls().sort(most)
    }

    #[wasm_bindgen(js_name = closeCalls)]
    pub fn close_calls(&mut self) -> Vec<u64> {
        self.solver.close_calls().counts()
    }

    #[wasm_bindgen(js_name = answerNext)]
    pub fn answer_next(&mut self) -> Outcome<()> {
        counting(self.count_limit, |primes| self.solver.close_calls().answer_next(primes))
    }

    /// What `solve` gives.
    pub fn finish(self) -> Outcome<JsValue> {
        written(counting(self.count_limit, |primes| self.solver.finish(primes))?)
    }

    /// What `check` gives, from what [`answers_for_report`] returned, and the same options.
    pub fn report(self, answers: Uint8Array, options: JsValue) -> Outcome<JsValue> {
        let limit = mismatch_limit(&Options::optional(options)?)?;
        Ok(reported(&counting(self.count_limit, |primes| self.solver.check(primes, Bytes(answers), limit))?))
    }
}

/// Refuses now what a report would refuse after a long count. Returns a copy of the answers.
#[wasm_bindgen(js_name = answersForReport)]
pub fn answers_for_report(answers: JsValue, options: JsValue) -> Outcome<Uint8Array> {
    let copy = copy_of_text("The answers", answers)?;
    mismatch_limit(&Options::optional(options)?)?;
    Ok(copy)
}

/// The caller may use its own bytes again before they are read.
fn copy_of_text(name: &str, text: JsValue) -> Outcome<Uint8Array> {
    Ok(Uint8Array::new(&Bytes::of_text(name, text)?.0))
}
