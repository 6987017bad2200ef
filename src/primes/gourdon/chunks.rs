//! Cuts a count into chunks of about equal cost. Leaves crowd the low end of each range, so the first
//! chunks are short. Costs are estimates, in about nanoseconds of one processor core.

use super::segment::RUN_SPAN;
use super::tables::{Parameters, cube_root};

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
    pub cost: f64,
}

pub fn chunks(parameters: Parameters) -> Vec<Chunk> {
    cut(parameters, (cost(parameters.x) / FEWEST_CHUNKS).clamp(CHUNK_COSTS[0], CHUNK_COSTS[1]))
}

/// The cost of a whole count, fitted to measured times from 10^9 to 10^17.
pub fn cost(x: u64) -> f64 {
    let growth = cube_root(x) as f64 / (x as f64).ln();
    2e5 + 58.0 * growth * growth
}

pub fn cut(parameters: Parameters, most: f64) -> Vec<Chunk> {
    let Parameters { x, y, .. } = parameters;
    let mut chunks = vec![Chunk { part: Part::Constants, low: 0, high: 0, cost: 2e5 + 2.0 * y as f64 }];
    let ends = [
        (Part::Ordinary, y + 1),
        (Part::Easy, x.isqrt() + 1),
        (Part::Hard, (x / y + 1).next_multiple_of(RUN_SPAN)),
    ];
    for (part, end) in ends {
        let mut chunk = Chunk { part, low: 0, high: 0, cost: 0.0 };
        while chunk.high < end {
            let density = density(parameters, part, (chunk.high + RUN_SPAN / 2) as f64);
            let step = (((most - chunk.cost) / density) as u64).min(chunk.high / 16);
            let high = end.min((chunk.high + step + 1).next_multiple_of(RUN_SPAN));
            (chunk.cost, chunk.high) = (chunk.cost + density * (high - chunk.high) as f64, high);
            if chunk.cost >= most || high == end {
                chunks.push(chunk);
                (chunk.low, chunk.cost) = (high, 0.0);
            }
        }
    }
    chunks
}

/// The cost of each number near n.
fn density(Parameters { x, y, .. }: Parameters, part: Part, n: f64) -> f64 {
    let (log_x, log_y, log_n) = ((x as f64).ln(), (y as f64).ln(), n.ln());
    // The products pm whose quotient is n, and the share of them in which p has a logarithm in a range and
    // m is prime, by the prime number theorem.
    let (products, log_product) = (x as f64 / (n * n), log_x - log_n);
    let pairs = |least: f64, most: f64| {
        let (least, most) = (least.max(log_product - log_y), most.min(log_product / 2.0));
        if least < most {
            (most * (log_product - least) / (least * (log_product - most))).ln() / log_product
        } else {
            0.0
        }
    };
    let largest_hard = log_y.max(log_n) / 2.0;
    match part {
        Part::Constants | Part::Ordinary => 1.5,
        Part::Easy => 0.4 + 1.0 * products * pairs(largest_hard.max(log_x - 2.0 * log_n), log_x),
        Part::Hard => {
            let of_b = if 2.0 * log_n > log_x { 0.6 * products } else { 0.0 };
            let leaves = products * pairs(17f64.ln(), largest_hard);
            // A prime with few leaves in a segment counts for each, and one with many ranks the segment once.
            let counting = (8.0 * leaves).min(0.012 * (x as f64).sqrt().sqrt() / log_x);
            0.42 + of_b + 3.3 * leaves + counting
        }
    }
}
