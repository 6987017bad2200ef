//! Exact π(x) in about x^(2/3) steps, by Gourdon's method: "Computation of π(x): improvements to the
//! Meissel, Lehmer, Lagarias, Miller, Odlyzko, Deléglise and Rivat method" (2001), with z = y.
//!
//! φ(n, b) counts the numbers up to n that none of the first b primes divides. The leaves of its
//! recursion are the products of a prime p and a squarefree m up to y whose factors are all above p.
//! One division and one look-up for each leaf, and the sieve to x / y, dominate the cost.
//!
//! The work is cut into [`Chunk`]s. Each is a pure function of x, so they may run anywhere, and their
//! [`Terms`] are appended in order.

mod a;
mod b;
mod c;
mod chunks;
mod d;
mod divide;
mod easy;
mod factors;
mod phi0;
mod segment;
mod sigma;
mod small;
mod tables;
mod terms;
#[cfg(test)]
mod tests;
#[cfg(not(target_family = "wasm"))]
mod threads;

use super::Bounds;
use super::memory::{OutOfMemory, filled};
use super::table::Table;
use chunks::Part;
pub use chunks::{Chunk, chunks, cost, length, total_cost};
use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use tables::Context;
pub use tables::{LEAST, Parameters, Scratch, Tables};
use terms::Stretch;
pub use terms::Terms;

/// Why a count gave nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stopped {
    Cancelled,
    OutOfMemory,
}

impl From<OutOfMemory> for Stopped {
    fn from(_: OutOfMemory) -> Self {
        Self::OutOfMemory
    }
}

/// Turns the cost of the chunks that are done into a share, for the caller.
struct Progress<'a> {
    total_cost: f64,
    listener: &'a mut dyn FnMut(f64) -> ControlFlow<()>,
}

impl Progress<'_> {
    /// The share 1 is kept for [`Self::finish`].
    fn report(&mut self, cost_done: f64) -> Result<(), Stopped> {
        let share = cost_done / self.total_cost;
        if share < 1.0 { self.tell(share) } else { Ok(()) }
    }

    fn finish(mut self) -> Result<(), Stopped> {
        self.tell(1.0)
    }

    fn tell(&mut self, share: f64) -> Result<(), Stopped> {
        (self.listener)(share).continue_value().ok_or(Stopped::Cancelled)
    }
}

/// π(x), for x from [`LEAST`] on, with at most `threads` threads, or with every core.
///
/// `progress` gets the share that is done, on the calling thread. It rises, and ends with 1.
pub fn count(
    x: u64,
    table: &mut Table,
    #[cfg_attr(target_family = "wasm", expect(unused_variables))] threads: Option<NonZeroUsize>,
    progress: &mut dyn FnMut(f64) -> ControlFlow<()>,
) -> Result<u64, Stopped> {
    let parameters = Parameters::new(x);
    let chunks = chunks(parameters)?;
    let tables = Tables::new(parameters, table)?;
    let context = tables.with(table);
    let mut progress = Progress { total_cost: total_cost(&chunks), listener: progress };
    let terms = cfg_select! {
        target_family = "wasm" => evaluate_in_turn(&chunks, &context, &mut progress),
        _ => match threads::worth_starting(x, threads) {
            1 => evaluate_in_turn(&chunks, &context, &mut progress),
            threads => threads::evaluate_all(&chunks, &context, threads, &mut progress),
        },
    }?;
    progress.finish()?;
    Ok(formula(x, &terms).expect("a count is within its proved bounds"))
}

fn evaluate_in_turn(chunks: &[Chunk], context: &Context, progress: &mut Progress) -> Result<Terms, Stopped> {
    let mut scratch = Scratch::new(context)?;
    let mut terms = Terms::default();
    let mut cost_done = 0.0;
    for chunk in chunks {
        terms.append(&evaluate(chunk, context, &mut scratch)?)?;
        cost_done += chunk.cost;
        progress.report(cost_done)?;
    }
    Ok(terms)
}

/// The terms of all of a count's chunks, added modulo 2^64. `None` if that is outside the proved bounds.
pub fn formula(x: u64, terms: &Terms) -> Option<u64> {
    let Terms { a, b, c, d, phi0, sigma, .. } = terms;
    let d = d.iter().map(|leaves| leaves.sum).sum::<terms::Sum>();
    let sigma = sigma.sum + sigma::of_root(a.survivors);
    let count = (a.sum - b.sum + c.sum + d + phi0.sum + sigma).0;
    let Bounds { low, high } = Bounds::tight(x);
    (low..=high).contains(&count).then_some(count)
}

pub fn evaluate(chunk: &Chunk, context: &Context, scratch: &mut Scratch) -> Result<Terms, OutOfMemory> {
    let &Chunk { part, low, high, start, .. } = chunk;
    let mut terms = Terms { start, end: start + (high - low), ..Terms::default() };
    match part {
        Part::Constants => {
            terms.sigma.sum = sigma::without_root(context);
            terms.c.sum = c::beside_the_walk(context);
        }
        Part::Ordinary => terms.phi0.sum = phi0::between(context, &mut scratch.search, low, high),
        Part::Easy => {
            let mut reached = low;
            while reached < high {
                let low = reached;
                reached = high.min(low + easy::span_at(low));
                let counts = scratch.counts.of(context, &mut scratch.sieve, low, reached);
                terms.a.append(a::in_segment(context, counts));
                terms.c.append(c::in_segment(context, counts));
            }
        }
        Part::Hard => {
            let Scratch { sieve, segment, search, block, multiples, .. } = scratch;
            b::start_sieving(context, low, multiples);
            terms.d = filled(Stretch::default(), d::primes_with_leaves(context, low))?;
            for low in (low..high).step_by(b::SPAN as usize) {
                let bytes = block.covering(high.min(low + b::SPAN) - low);
                let crossed = d::in_block(context, segment, search, bytes, low, multiples, &mut terms.d);
                terms.b.append(b::in_block(context, sieve, block, low, &mut multiples[crossed..]));
            }
        }
    }
    Ok(terms)
}
