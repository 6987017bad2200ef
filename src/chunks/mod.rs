//! A count of primes as chunks, for a caller's own threads or processes.
//!
//! ```
//! use prime_games::chunks::{Plan, Tables};
//! use std::thread;
//!
//! let x = 10_000_000_000;
//! let tables = &Tables::new(Plan::new(x)?)?;
//! let sum_of = move |indices: std::ops::Range<usize>| {
//!     let mut terms = tables.evaluate(indices.start)?;
//!     for index in indices.skip(1) {
//!         terms.append(&tables.evaluate(index)?)?;
//!     }
//!     Ok::<_, prime_games::Error>(terms)
//! };
//!
//! let chunks = tables.plan().chunks();
//! let (earlier, later) = thread::scope(|scope| {
//!     let later = scope.spawn(move || sum_of(chunks / 2..chunks));
//!     (sum_of(0..chunks / 2), later.join().unwrap())
//! });
//! let mut terms = earlier?;
//! terms.append(&later?)?;
//! assert_eq!(terms.finish(x)?, 455_052_511);
//! # Ok::<(), prime_games::Error>(())
//! ```
//!
//! Chunks may be evaluated anywhere and in any order. Their [`Terms`] are appended in the order of their indices.

mod terms;
#[cfg(test)]
mod tests;

use crate::Error;
use crate::error::refusal;
use crate::primes::Table;
use crate::primes::gourdon::{self, Chunk, Parameters, Scratch};
use crate::primes::out_of_memory;
use crate::wording::not_allowed;
use std::fmt;
use std::sync::{Mutex, MutexGuard, PoisonError};
pub use terms::Terms;

/// How the count to some x is cut into chunks, each of about 20 ms.
#[derive(Clone)]
pub struct Plan {
    parameters: Parameters,
    chunks: Vec<Chunk>,
}

fn parameters_of(x: u64) -> Result<Parameters, Error> {
    if x < gourdon::LEAST {
        let why = format_args!("is {x}. So short a count has no chunks: make it in one call");
        return Err(not_allowed(&"x", gourdon::LEAST, u64::MAX, why));
    }
    Ok(Parameters::new(x))
}

impl Plan {
    /// Plans the count to `x`. It takes a few milliseconds at most, and builds no table.
    ///
    /// # Errors
    ///
    /// If `x` is below 2^23, or for lack of memory.
    ///
    /// ```
    /// use prime_games::chunks::Plan;
    ///
    /// assert!(Plan::new(u64::MAX).is_ok());
    /// assert!(Plan::new(1000).is_err());
    /// ```
    pub fn new(x: u64) -> Result<Self, Error> {
        let parameters = parameters_of(x)?;
        let chunks = gourdon::chunks(parameters).map_err(|_| out_of_memory(x))?;
        Ok(Self { parameters, chunks })
    }

    /// The number that is counted to. Constant time.
    ///
    /// ```
    /// assert_eq!(prime_games::chunks::Plan::new(1 << 40)?.x(), 1 << 40);
    /// # Ok::<(), prime_games::Error>(())
    /// ```
    pub fn x(&self) -> u64 {
        self.parameters.x
    }

    /// How many chunks there are. Their indices count from 0. Constant time.
    ///
    /// ```
    /// assert!(prime_games::chunks::Plan::new(1 << 50)?.chunks() > 10);
    /// # Ok::<(), prime_games::Error>(())
    /// ```
    pub fn chunks(&self) -> usize {
        self.chunks.len()
    }

    /// The estimated share of the work that each chunk has, for a progress bar. It takes a step for each chunk.
    ///
    /// ```
    /// let whole: f64 = prime_games::chunks::Plan::new(1 << 50)?.shares().sum();
    /// assert!((whole - 1.0).abs() < 1e-9);
    /// # Ok::<(), prime_games::Error>(())
    /// ```
    pub fn shares(&self) -> impl ExactSizeIterator<Item = f64> {
        let total = gourdon::total_cost(&self.chunks);
        self.chunks.iter().map(move |chunk| chunk.cost / total)
    }

    /// The most bytes that the [`Tables`] take with one thread at work. Each further thread takes up to 4 MiB.
    ///
    /// ```
    /// assert!(prime_games::chunks::Plan::new(u64::MAX)?.memory() < 200 << 20);
    /// # Ok::<(), prime_games::Error>(())
    /// ```
    pub fn memory(&self) -> usize {
        self.parameters.memory()
    }
}

impl fmt::Debug for Plan {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Plan").field("x", &self.x()).field("chunks", &self.chunks()).finish_non_exhaustive()
    }
}

/// What the chunks of one count read. Threads can share one value, and each process builds its own.
pub struct Tables {
    plan: Plan,
    table: Table,
    tables: gourdon::Tables,
    /// One for each thread that has been at work at the same time.
    idle_scratch: Mutex<Vec<Scratch>>,
}

impl Tables {
    /// Builds the tables. That takes [`Plan::memory`], and a few milliseconds at 10^15 or half a second near 2^64.
    ///
    /// # Errors
    ///
    /// For lack of memory.
    ///
    /// ```
    /// use prime_games::chunks::{Plan, Tables};
    ///
    /// let tables = Tables::new(Plan::new(1 << 30)?)?;
    /// # Ok::<(), prime_games::Error>(())
    /// ```
    pub fn new(plan: Plan) -> Result<Self, Error> {
        let mut table = Table::new();
        let tables =
            gourdon::Tables::new(plan.parameters, &mut table).map_err(|_| out_of_memory(plan.x()))?;
        Ok(Self { plan, table, tables, idle_scratch: Mutex::default() })
    }

    /// The plan that these were built for. Constant time.
    ///
    /// ```
    /// use prime_games::chunks::{Plan, Tables};
    ///
    /// assert_eq!(Tables::new(Plan::new(1 << 30)?)?.plan().x(), 1 << 30);
    /// # Ok::<(), prime_games::Error>(())
    /// ```
    pub fn plan(&self) -> &Plan {
        &self.plan
    }

    /// The terms of one chunk, which depend on nothing but x and `index`. It takes about 20 ms.
    ///
    /// # Errors
    ///
    /// If `index` is not below [`Plan::chunks`], or for lack of memory.
    ///
    /// ```
    /// use prime_games::chunks::{Plan, Tables};
    ///
    /// let tables = Tables::new(Plan::new(1 << 30)?)?;
    /// assert_eq!(tables.evaluate(2)?, tables.evaluate(2)?);
    /// assert!(tables.evaluate(tables.plan().chunks()).is_err());
    /// # Ok::<(), prime_games::Error>(())
    /// ```
    pub fn evaluate(&self, index: usize) -> Result<Terms, Error> {
        let x = self.plan.x();
        let Some(chunk) = self.plan.chunks.get(index) else {
            let last = self.plan.chunks() - 1;
            return Err(refusal!(
                InvalidValue,
                "The count to {x} has no chunk {index}. Pass an index from 0 to {last}."
            ));
        };
        let context = self.tables.with(&self.table);
        let idle = self.idle_scratch().pop();
        let terms = idle.map_or_else(|| Scratch::new(&context), Ok).and_then(|mut scratch| {
            let terms = gourdon::evaluate(chunk, &context, &mut scratch)?;
            let mut idle = self.idle_scratch();
            idle.try_reserve(1)?;
            idle.push(scratch);
            Ok(terms)
        });
        Ok(Terms { x, terms: terms.map_err(|_| out_of_memory(x))? })
    }

    fn idle_scratch(&self) -> MutexGuard<'_, Vec<Scratch>> {
        self.idle_scratch.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl fmt::Debug for Tables {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Tables").field("plan", &self.plan).finish_non_exhaustive()
    }
}
