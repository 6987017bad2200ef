//! A text that is answered a part at a time: a stream, or a whole text in slices.

use super::arguments::{self, Bytes};
use super::judge::mismatch_limit;
use super::report::reported;
use super::results::written;
use crate::steps::{CloseCalls, Solver, Stream};
use crate::wasm::arguments::Options;
use crate::wasm::tables::counting;
use crate::wasm::thrown::Outcome;
use crate::{Game, ReadOptions, Text};
use js_sys::Uint8Array;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct Parts {
    game: Game,
    reading: ReadOptions,
    count_limit: Option<u64>,
    source: Option<Source>,
    comparison: Option<Comparison>,
}

struct Comparison {
    answers: Bytes,
    limit: usize,
}

enum Source {
    Stream(Stream),
    Whole(Solver<Bytes>),
}

#[wasm_bindgen]
impl Parts {
    #[wasm_bindgen(constructor)]
    pub fn new(game: &JsValue, options: JsValue) -> Outcome<Self> {
        let game = arguments::game(game)?;
        let options = Options::optional(options)?;
        options.ensure_function("onNote")?;
        Ok(Self {
            game,
            reading: options.reading()?,
            count_limit: options.count_limit()?,
            source: None,
            comparison: None,
        })
    }

    /// Says that the parts will be those of this text. Returns a copy to cut them from, since the caller may
    /// use its own bytes again before they are read.
    pub fn of(&mut self, input: JsValue) -> Outcome<Uint8Array> {
        let copy = Uint8Array::new(&Bytes::of_text("The input", input)?.0);
        self.source = Some(Source::Whole(Solver::new(self.game, Bytes(copy.clone()), &self.reading)?));
        Ok(copy)
    }

    /// Answers the cases that the part completes, but for their close calls.
    pub fn read(&mut self, part: JsValue, is_end: bool) -> Outcome<()> {
        let part = Bytes::new("A chunk", part, "a Uint8Array")?;
        let source = match &mut self.source {
            Some(source) => source,
            none => none.insert(Source::Stream(Stream::new(self.game, &self.reading)?)),
        };
        counting(self.count_limit, |primes| match source {
            Source::Stream(stream) => stream.read(primes, part, is_end),
            Source::Whole(solver) => solver.read(primes, part.length()).map(drop),
        })
    }

    fn waiting(&mut self) -> CloseCalls<'_> {
        match self.source.as_mut().expect("a part was read") {
            Source::Stream(stream) => stream.close_calls(),
            Source::Whole(solver) => solver.close_calls(),
        }
    }

    /// Puts up to `most` more close calls in order, and says whether that was all.
    pub fn sort(&mut self, most: usize) -> bool {
        self.waiting().sort(most)
    }

    /// The X of each sorted close call, in rising order. The caller must then `answer` each.
    #[wasm_bindgen(js_name = closeCalls)]
    pub fn close_calls(&mut self) -> Vec<u64> {
        self.waiting().counts()
    }

    pub fn answer(&mut self, _index: usize) -> Outcome<()> {
        counting(self.count_limit, |primes| self.waiting().answer_next(primes))
    }

    /// The answers since the last that were taken. It makes any counts that the caller has not.
    pub fn take(&mut self) -> Outcome<JsValue> {
        if let Some(Source::Stream(stream)) = &mut self.source {
            return written(counting(self.count_limit, |primes| stream.take(primes))?);
        }
        written(counting(self.count_limit, |primes| self.whole().finish(primes))?)
    }

    /// Keeps a copy of someone's answers for `report`. `options` may have its `limit`.
    #[wasm_bindgen(js_name = compareWith)]
    pub fn compare_with(&mut self, answers: JsValue, options: JsValue) -> Outcome<()> {
        let answers = Bytes(Uint8Array::new(&Bytes::of_text("The answers", answers)?.0));
        self.comparison = Some(Comparison { answers, limit: mismatch_limit(&Options::optional(options)?)? });
        Ok(())
    }

    /// In place of `take`, for a whole text: the report of `check`.
    pub fn report(&mut self) -> Outcome<JsValue> {
        let Comparison { answers, limit } = self.comparison.take().expect("answers were given");
        Ok(reported(&counting(self.count_limit, |primes| self.whole().check(primes, answers, limit))?))
    }

    fn whole(&mut self) -> Solver<Bytes> {
        let Some(Source::Whole(solver)) = self.source.take() else { panic!("no whole text was given") };
        solver
    }
}
