//! Exact counts beyond the table, and what is remembered of them.
//!
//! A full count dominates the cost. Near a known count it is cheaper to find the primes in between, a
//! block at a time, and inside a kept block π(x) is a look-up.

use super::block::{self, Block};
use super::gourdon;
use super::memory::OutOfMemory;
use super::route::{KnownCount, Step};
use super::table::Table;

/// A block takes at most 192 KiB with its counts.
const KEPT_BLOCKS: usize = 32;

/// A count takes 16 bytes, so many more outlive their blocks.
const KEPT_COUNTS: usize = 4096;

#[derive(Default)]
pub struct Recent {
    /// Each with the primes below it. The most recently used is last.
    blocks: Vec<(Block, u64)>,
    /// In order, so the first is the cheapest to count again.
    counts: Vec<KnownCount>,
}

/// The cost of sieving on from the block of `known` to that of x, if that is cheaper than a full count. A
/// neighbouring block always is, since it serves many values.
#[inline(never)]
pub fn walking_cost(known: u64, x: u64) -> Option<f64> {
    let blocks = block::distance(known, x);
    let cost = blocks as f64 * block::cost(x);
    (blocks <= 1 || cost + block::cost(x) < gourdon::cost(x)).then_some(cost)
}

impl Recent {
    pub const fn new() -> Self {
        Self { blocks: Vec::new(), counts: Vec::new() }
    }

    pub fn step(&mut self, x: u64, table: &mut Table) -> Result<Step, OutOfMemory> {
        if let Some(index) = self.blocks.iter().rposition(|(block, _)| block.contains(x)) {
            self.blocks[index..].rotate_left(1);
            let (block, below) = &self.blocks[self.blocks.len() - 1];
            return Ok(Step::Known { count: below + block.count_through(x) });
        }
        Ok(match self.nearest(x) {
            Some(known) if known.x == x => Step::Known { count: known.count },
            Some(known) if walking_cost(known.x, x).is_some() => {
                let block = Block::around(known.x, table)?;
                let below = known.count - block.count_through(known.x);
                let step = if block.contains(x) {
                    Step::Known { count: below + block.count_through(x) }
                } else {
                    Step::Sieved { cost: block::cost(known.x), reached: edge_towards(x, &block, below) }
                };
                if self.blocks.len() == KEPT_BLOCKS {
                    self.blocks.remove(0);
                }
                self.blocks.push((block, below));
                step
            }
            _ => Step::TooFar,
        })
    }

    /// Whether π(x) is a look-up.
    pub fn has(&self, x: u64) -> bool {
        self.blocks.iter().any(|(block, _)| block.contains(x))
            || self.nearest(x).is_some_and(|known| known.x == x)
    }

    /// The nearest count, among those that are remembered or just outside a kept block.
    pub fn nearest(&self, x: u64) -> Option<KnownCount> {
        let edges = self.blocks.iter().map(|(block, below)| edge_towards(x, block, *below));
        let place = self.counts.partition_point(|known| known.x < x);
        let neighbours = self.counts[place.saturating_sub(1)..].iter().take(2).copied();
        neighbours.chain(edges).min_by_key(|known| known.x.abs_diff(x))
    }

    pub fn counts(&self) -> &[KnownCount] {
        &self.counts
    }

    pub fn remember(&mut self, x: u64, count: u64) {
        let Err(place) = self.counts.binary_search_by_key(&x, |known| known.x) else { return };
        self.counts.insert(place, KnownCount { x, count });
        if self.counts.len() > KEPT_COUNTS {
            // The cheapest goes, unless that is the new one, which its caller is about to use.
            let forgotten = if place == 0 { 1 } else { 0 };
            self.counts.remove(forgotten);
        }
    }
}

/// The count just outside a block that has `below` primes before it, on the side of x.
fn edge_towards(x: u64, block: &Block, below: u64) -> KnownCount {
    if x < block.start {
        return KnownCount { x: block.start - 1, count: below };
    }
    // The next number is even, so it adds no prime.
    KnownCount { x: block.last().saturating_add(1), count: below + block.count_through(block.last()) }
}
