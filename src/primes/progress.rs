//! Tells a caller how far one call's counts have come. Costs are estimates, in about nanoseconds.

use std::ops::ControlFlow;
use std::panic::AssertUnwindSafe;

/// Less work than this is over before anyone could see it.
const WORTH_TELLING: f64 = 1e7;

/// Costs are estimates, so only the end itself is told as 1.
const NEARLY_DONE: f64 = 0.999;

type Listener = Box<dyn FnMut(f64) -> ControlFlow<()> + Send + Sync>;

#[derive(Default)]
pub struct Progress {
    /// It is called between steps, so its panic leaves the tables whole.
    listener: Option<AssertUnwindSafe<Listener>>,
    planned: f64,
    spent: f64,
    told: f64,
}

impl Progress {
    pub const fn unheard() -> Self {
        Self { listener: None, planned: 0.0, spent: 0.0, told: 0.0 }
    }

    pub fn heard_by(listener: Listener) -> Self {
        Self { listener: Some(AssertUnwindSafe(listener)), ..Self::unheard() }
    }

    #[inline(always)]
    pub fn is_heard(&self) -> bool {
        self.listener.is_some()
    }

    /// At least this much work is still to come.
    pub fn expect(&mut self, cost: f64) {
        self.planned = self.planned.max(self.spent + cost);
    }

    pub fn advance(&mut self, cost: f64) -> ControlFlow<()> {
        self.spent += cost;
        let Some(listener) = self.listener.as_mut().filter(|_| self.planned >= WORTH_TELLING) else {
            return ControlFlow::Continue(());
        };
        self.told = self.told.max(self.spent / self.planned).min(NEARLY_DONE);
        listener.0(self.told)
    }

    /// Ends a call, so that the next starts from nothing.
    #[inline(always)]
    pub fn end(&mut self, is_done: bool) {
        if self.is_heard() {
            self.tell_end(is_done);
        }
    }

    #[cold]
    fn tell_end(&mut self, is_done: bool) {
        self.planned = 0.0;
        self.spent = 0.0;
        self.told = 0.0;
        if let Some(listener) = self.listener.as_mut().filter(|_| is_done) {
            // Nothing is left to stop.
            _ = listener.0(1.0);
        }
    }
}
