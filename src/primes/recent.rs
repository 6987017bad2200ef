//! Exact counts beyond the table, and what is remembered of them.
//!
//! A full count dominates the cost, so it is made once, at the start of a block of 3.9 million
//! numbers. Inside a kept block π(x) is a look-up, and a block nearby costs a short sieve.

use super::lmo;
use super::sieve::{Patterns, SEGMENT_BYTES, cross_off, sieve};
use super::table::Table;
use super::wheel::{BYTE_SPAN, RankedBits, WORD_SPAN};

/// Every block visits all primes to √x, so longer blocks cost less a number but more a first query.
const BLOCK_WORDS: usize = 1 << 14;
pub const BLOCK_SPAN: u64 = BLOCK_WORDS as u64 * WORD_SPAN as u64;

/// A block takes 192 KiB with its counts.
const KEPT_BLOCKS: usize = 32;

/// A count takes 16 bytes, so many more outlive their blocks.
const KEPT_COUNTS: usize = 4096;

/// The number of primes below the start of a block.
#[derive(Clone, Copy)]
struct Anchor {
    block: u64,
    below: u64,
}

#[derive(Default)]
pub struct Recent {
    /// The most recently used is last.
    blocks: Vec<(Anchor, RankedBits)>,
    /// In order, so the first is the cheapest to count again.
    anchors: Vec<Anchor>,
    #[cfg(test)]
    pub full_counts: usize,
}

impl Recent {
    pub const fn new() -> Self {
        Self {
            blocks: Vec::new(),
            anchors: Vec::new(),
            #[cfg(test)]
            full_counts: 0,
        }
    }

    /// π(x), for x beyond the table's cap.
    pub fn count(&mut self, x: u64, table: &mut Table) -> u64 {
        let block = x / BLOCK_SPAN;
        match self.blocks.iter().rposition(|(anchor, _)| anchor.block == block) {
            Some(index) => {
                let found = self.blocks.remove(index);
                self.blocks.push(found);
            }
            None => self.walk_to(block, table),
        }
        let (anchor, bits) = &self.blocks[self.blocks.len() - 1];
        anchor.below + u64::from(bits.count_through((x % BLOCK_SPAN) as u32))
    }

    /// Sieves each block from a known count to `target`, which it leaves as the most recent.
    fn walk_to(&mut self, target: u64, table: &mut Table) {
        let mut known = self.anchor_near(target, table);
        loop {
            let backwards = known.block > target;
            let block = known.block - u64::from(backwards);
            let bits = sieve_block(block, table);
            let inside = u64::from(bits.total());
            let start = Anchor { block, below: known.below - if backwards { inside } else { 0 } };
            let end = Anchor { block: block + 1, below: start.below + inside };
            known = if backwards { start } else { end };
            self.remember(known);
            if self.blocks.len() == KEPT_BLOCKS {
                self.blocks.remove(0);
            }
            self.blocks.push((start, bits));
            if block == target {
                return;
            }
        }
    }

    fn anchor_near(&mut self, block: u64, table: &mut Table) -> Anchor {
        // About as many blocks as can be sieved in the time of one full count.
        let reach = 4 + lmo::cube_root(block * BLOCK_SPAN) / 2500;
        let nearest = self.anchors.iter().min_by_key(|anchor| anchor.block.abs_diff(block));
        if let Some(&anchor) = nearest.filter(|anchor| anchor.block.abs_diff(block) <= reach) {
            return anchor;
        }
        #[cfg(test)]
        (self.full_counts += 1);
        let anchor = Anchor { block, below: lmo::count(block * BLOCK_SPAN, table) };
        self.remember(anchor);
        anchor
    }

    fn remember(&mut self, anchor: Anchor) {
        if self.anchors.len() == KEPT_COUNTS {
            self.anchors.remove(0);
        }
        if let Err(place) = self.anchors.binary_search_by_key(&anchor.block, |known| known.block) {
            self.anchors.insert(place, anchor);
        }
    }
}

fn sieve_block(block: u64, table: &mut Table) -> RankedBits {
    const SMALL: u32 = SEGMENT_BYTES as u32;
    let first = block * BLOCK_SPAN / u64::from(BYTE_SPAN);
    let root = ((block + 1) * BLOCK_SPAN).isqrt() as u32;
    table.sieve_through(root);
    let mut bits = RankedBits::with_words(BLOCK_WORDS);
    let bytes = bits.bytes_mut();
    sieve(bytes, first, &Patterns::new(), &table.sieving_primes(u64::from(root.min(SMALL)).pow(2)));
    // Larger primes touch a segment too seldom to repay a visit to each.
    table.primes_between(SMALL, root).for_each(|prime| cross_off(bytes, first, prime));
    bits.rank_from(0);
    bits
}
