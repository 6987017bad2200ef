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
mod easy;
mod factors;
mod phi0;
mod segment;
mod sigma;
mod tables;
mod terms;
#[cfg(test)]
mod tests;

use super::Bounds;
use super::table::Table;
use chunks::Part;
pub use chunks::{Chunk, chunks, cost};
pub use tables::{Parameters, Tables};
pub use terms::Terms;

/// π(x), for x from [`tables::LEAST`] on, or `None` if its memory cannot be had.
pub fn count(x: u64, table: &mut Table) -> Option<u64> {
    let parameters = Parameters::new(x);
    let mut tables = Tables::new(parameters, table)?;
    let mut terms = Terms::default();
    chunks(parameters).iter().for_each(|chunk| terms.append(&evaluate(chunk, &mut tables, table)));
    Some(formula(x, &terms))
}

/// The terms of all of a count's chunks, added modulo 2^64.
pub fn formula(x: u64, terms: &Terms) -> u64 {
    let Terms { a, b, c, d, phi0, sigma } = terms;
    let d = d.iter().map(|leaves| leaves.sum).sum::<terms::Sum>();
    let sigma = sigma.sum + sigma::of_root(a.survivors);
    let count = (a.sum - b.sum + c.sum + d + phi0.sum + sigma).0;
    let Bounds { low, high } = Bounds::tight(x);
    assert!((low..=high).contains(&count), "the count to {x} is outside its proved bounds");
    count
}

/// `table` is the one that `tables` were made with.
pub fn evaluate(&Chunk { part, low, high, .. }: &Chunk, tables: &mut Tables, table: &Table) -> Terms {
    let (context, scratch) = tables.with(table);
    let mut terms = Terms::default();
    match part {
        Part::Constants => {
            terms.sigma.sum = sigma::without_root(&context);
            terms.c.sum = c::beside_the_walk(&context);
        }
        Part::Ordinary => terms.phi0.sum = phi0::between(&context, low, high),
        Part::Easy => {
            for low in (low..high).step_by(easy::SPAN as usize) {
                let counts = scratch.counts.of(&context, &mut scratch.sieve, low, high.min(low + easy::SPAN));
                terms.a.append(a::in_segment(&context, counts));
                terms.c.append(c::in_segment(&context, counts));
            }
        }
        Part::Hard => {
            let mut multiples = b::sieving_primes(&context, low);
            for low in (low..high).step_by(b::SPAN as usize) {
                let block = scratch.block.covering(high.min(low + b::SPAN) - low);
                let crossed =
                    d::in_block(&context, &mut scratch.segment, block, low, &mut multiples, &mut terms.d);
                terms.b.append(b::in_block(
                    &context,
                    &mut scratch.sieve,
                    block,
                    low,
                    &mut multiples[crossed..],
                ));
            }
        }
    }
    terms
}
