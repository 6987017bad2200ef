//! Exact counts beyond the table, and what is remembered of them.
//!
//! A full count dominates the cost. Near a known count it is cheaper to find the primes in between, a
//! block at a time, and inside a kept block π(x) is a look-up.

use super::block::{self, Block};
use super::gourdon;
use super::table::Table;

/// A block takes at most 192 KiB with its counts.
const KEPT_BLOCKS: usize = 32;

/// A count takes 16 bytes, so many more outlive their blocks.
const KEPT_COUNTS: usize = 4096;

/// What came of one short step towards π(x).
#[derive(Debug, PartialEq)]
pub enum Step {
    Known {
        count: u64,
    },
    Sieved {
        cost: f64,
    },
    /// No known count is near enough.
    TooFar,
}

#[derive(Default)]
pub struct Recent {
    /// Each with the primes below it. The most recently used is last.
    blocks: Vec<(Block, u64)>,
    /// Each x with π(x), in order, so the first is the cheapest to count again.
    pub counts: Vec<[u64; 2]>,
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

    /// `None` for lack of memory.
    pub fn count(&mut self, x: u64, table: &mut Table) -> Option<u64> {
        loop {
            match self.step(x, table) {
                Step::Known { count } => return Some(count),
                Step::Sieved { .. } => {}
                Step::TooFar => self.remember(
                    x,
                    gourdon::count(x, table, None, &mut |_| std::ops::ControlFlow::Continue(())).ok()?,
                ),
            }
        }
    }

    pub fn step(&mut self, x: u64, table: &mut Table) -> Step {
        if let Some(index) = self.blocks.iter().rposition(|(block, _)| block.contains(x)) {
            self.blocks[index..].rotate_left(1);
            let (block, below) = &self.blocks[self.blocks.len() - 1];
            return Step::Known { count: below + block.count_through(x) };
        }
        match self.nearest(x) {
            Some((known, count)) if known == x => Step::Known { count },
            Some((known, count)) if walking_cost(known, x).is_some() => {
                let block = Block::around(known, table);
                let below = count - block.count_through(known);
                let is_there = block.contains(x);
                if self.blocks.len() == KEPT_BLOCKS {
                    self.blocks.remove(0);
                }
                self.blocks.push((block, below));
                if is_there { self.step(x, table) } else { Step::Sieved { cost: block::cost(known) } }
            }
            _ => Step::TooFar,
        }
    }

    /// The nearest number with its count, among those that are remembered or just outside a kept block.
    pub fn nearest(&self, x: u64) -> Option<(u64, u64)> {
        let edges = self.blocks.iter().map(|(block, below)| {
            if x < block.start {
                (block.start - 1, *below)
            } else {
                // The next number is even, so it adds no prime.
                (block.last().saturating_add(1), below + block.count_through(block.last()))
            }
        });
        let place = self.counts.partition_point(|&[known, _]| known < x);
        let neighbours = self.counts[place.saturating_sub(1)..].iter().take(2).map(|&pair| pair.into());
        neighbours.chain(edges).min_by_key(|&(known, _)| known.abs_diff(x))
    }

    /// The cost of walking to each of the rising `xs` in turn, or `None` where a full count is cheaper.
    pub fn plan(&self, xs: &[u64]) -> impl Iterator<Item = Option<f64>> {
        xs.iter().enumerate().map(|(index, &x)| {
            let from_last = index.checked_sub(1).and_then(|last| walking_cost(xs[last], x));
            let from_memory = || walking_cost(self.nearest(x)?.0, x);
            from_last.or_else(from_memory)
        })
    }

    pub fn remember(&mut self, x: u64, count: u64) {
        let Err(place) = self.counts.binary_search_by_key(&x, |&[known, _]| known) else { return };
        self.counts.insert(place, [x, count]);
        if self.counts.len() > KEPT_COUNTS {
            self.counts.remove(usize::from(place == 0));
        }
    }
}
