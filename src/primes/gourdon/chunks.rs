//! Cuts a count into chunks of about equal cost. Leaves crowd the low end of each range, so the first
//! chunks are short. Costs are estimates, in about nanoseconds of one processor core.

use super::segment::RUN_SPAN;
use super::tables::{Parameters, cube_root};
use crate::primes::memory::OutOfMemory;
use std::ops::Range;

/// A dearer chunk delays progress and leaves threads idle at the end. A cheaper one repeats its set-up.
const CHUNK_COSTS: [f64; 2] = [3e6, 2e7];
const FEWEST_CHUNKS: f64 = 64.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Part {
    /// Σ, and the part of C that needs no walk.
    Constants,
    /// Φ0, by m.
    Ordinary,
    /// A and C, by quotient.
    Easy,
    /// D and B, by quotient.
    Hard,
}

/// The numbers from `low` and below `high`. All but the end of a part are multiples of [`RUN_SPAN`].
#[derive(Clone, Copy, Debug)]
pub struct Chunk {
    pub part: Part,
    pub low: u64,
    pub high: u64,
    /// Where `low` is when the parts are laid end to end.
    pub start: u64,
    pub cost: f64,
}

/// The parts in order, each with the number that it stays below.
fn parts(Parameters { x, y, .. }: Parameters) -> [(Part, u64); 4] {
    [
        (Part::Constants, 1),
        (Part::Ordinary, y + 1),
        (Part::Easy, x.isqrt() + 1),
        (Part::Hard, (x / y + 1).next_multiple_of(RUN_SPAN)),
    ]
}

/// Where the last chunk ends when the parts are laid end to end.
pub fn length(parameters: Parameters) -> u64 {
    parts(parameters).iter().map(|&(_, end)| end).sum()
}

pub fn total_cost(chunks: &[Chunk]) -> f64 {
    chunks.iter().map(|chunk| chunk.cost).sum()
}

pub fn chunks(parameters: Parameters) -> Result<Vec<Chunk>, OutOfMemory> {
    cut(parameters, (cost(parameters.x) / FEWEST_CHUNKS).clamp(CHUNK_COSTS[0], CHUNK_COSTS[1]))
}

/// The cost of a whole count, fitted to measured times from 10^9 to 10^17.
pub fn cost(x: u64) -> f64 {
    let growth = cube_root(x) as f64 / (x as f64).ln();
    2e5 + 58.0 * growth * growth
}

pub fn cut(parameters: Parameters, most: f64) -> Result<Vec<Chunk>, OutOfMemory> {
    let mut chunks = Vec::new();
    let mut start = 0;
    for (part, end) in parts(parameters) {
        let mut low = 0;
        while low < end {
            let (high, cost) = reach(parameters, part, low..end, most);
            chunks.try_reserve(1)?;
            chunks.push(Chunk { part, low, high, start, cost });
            start += high - low;
            low = high;
        }
    }
    Ok(chunks)
}

/// How far into `range` a chunk reaches before it costs `most`, and its cost.
fn reach(parameters: Parameters, part: Part, range: Range<u64>, most: f64) -> (u64, f64) {
    let mut high = range.start;
    let mut cost = 0.0;
    while cost < most && high < range.end {
        let density = density(parameters, part, (high + RUN_SPAN / 2) as f64);
        let step = (((most - cost) / density) as u64).min(high / 16);
        let next = range.end.min((high + step + 1).next_multiple_of(RUN_SPAN));
        cost += density * (next - high) as f64;
        high = next;
    }
    (high, cost)
}

/// The cost of each number near n.
fn density(Parameters { x, y, .. }: Parameters, part: Part, n: f64) -> f64 {
    let [log_x, log_y, log_n] = [x as f64, y as f64, n].map(f64::ln);
    // The products pm whose quotient is n, and the share of them in which p has a logarithm in a range and
    // m is prime, by the prime number theorem.
    let products = x as f64 / (n * n);
    let log_product = log_x - log_n;
    let pairs = |least: f64, most: f64| {
        let least = least.max(log_product - log_y);
        let most = most.min(log_product / 2.0);
        if least < most {
            (most * (log_product - least) / (least * (log_product - most))).ln() / log_product
        } else {
            0.0
        }
    };
    let largest_hard = log_y.max(log_n) / 2.0;
    match part {
        Part::Constants => 2e5 + 2.0 * y as f64,
        Part::Ordinary => 1.5,
        Part::Easy => 0.4 + 1.0 * products * pairs(largest_hard.max(log_x - 2.0 * log_n), log_x),
        Part::Hard => {
            let fourth_root = (x as f64).sqrt().sqrt();
            let of_b = if 2.0 * log_n > log_x { 0.6 * products } else { 0.0 };
            let leaves = products * pairs(17f64.ln(), largest_hard);
            // A prime with few leaves in a segment counts for each, and one with many ranks the segment once.
            let counting = (5.0 * leaves).min(0.012 * fourth_root / log_x);
            // Each prime that has any leaves in a segment also waits for the tables.
            let largest = fourth_root.min((x as f64 / n).sqrt());
            let visits = (70.0 * leaves).min(3e-4 * largest / largest.ln());
            0.42 + of_b + 3.3 * leaves + counting + visits
        }
    }
}
