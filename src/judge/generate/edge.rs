//! Chooses edge cases: distinct as far as the range allows, and at least a quarter for each verdict.

use crate::games::Rulebook;
use crate::primes::{Primes, prime_at_most};
use crate::random::Random;
use std::collections::{BinaryHeap, HashSet};

/// A case, with 0 for a second value that the game does not have.
pub type Case = [u64; 2];

pub struct Edges {
    /// How many cases there are to write.
    pub length: u64,
    /// How many more may go to each verdict.
    room: [u64; 2],
    chosen: Vec<Case>,
    /// Every case of every family.
    known: HashSet<Case>,
    offered: u64,
    sweep: Sweep,
}

/// The index of a case's verdict, unless that takes a long count.
fn side_of(game: &dyn Rulebook, primes: &mut Primes, case: &Case) -> Option<usize> {
    let case = &case[..game.info().arity()];
    game.long_count(case).is_none().then(|| game.first_wins(primes, case).ok()).flatten().map(usize::from)
}

impl Edges {
    pub fn new(
        game: &dyn Rulebook,
        primes: &mut Primes,
        random: &mut Random,
        top: u64,
        cases: Option<u64>,
    ) -> Self {
        let arity = game.info().arity();
        let mut known = HashSet::new();
        let mut sides: [Vec<Vec<Case>>; 2] = Default::default();
        for family in game.edge_families(primes, random, top) {
            let mut halves: [Vec<Case>; 2] = Default::default();
            let cases = family.chunks_exact(arity).map(|case| [case[0], case.get(1).copied().unwrap_or(0)]);
            for case in cases.filter(|&case| known.insert(case)) {
                side_of(game, primes, &case).inspect(|&side| halves[side].push(case));
            }
            sides.iter_mut().zip(halves).for_each(|(families, half)| families.push(half));
        }
        let sizes = [0, 1].map(|side| sides[side].iter().map(|family| family.len() as u64).sum::<u64>());
        let all = sizes[0] + sizes[1];
        let rarer = sizes[0].min(sizes[1]);
        let length =
            cases.unwrap_or(game.info().judge_cases.min(if rarer > 0 { all.min(4 * rarer) } else { all }));
        // A range too small to have both verdicts has no quota.
        let most = if rarer > 0 && length > 1 { length - length.div_ceil(4) } else { length };
        let first = sizes[0].min(most).min(length - sizes[1].min(length.div_ceil(2)));
        let budgets = [first, sizes[1].min(most).min(length - first)];
        let chosen = interleave([0, 1].map(|side| share_out(&sides[side], budgets[side], random)), random);
        Self { length, room: [most; 2], chosen, known, offered: 0, sweep: Sweep::new(top, arity, random) }
    }

    /// The chosen cases come first, then others from the range, and only when it is used up, repeats.
    pub fn next(&mut self, game: &dyn Rulebook, primes: &mut Primes) -> Case {
        loop {
            let is_sweeping = self.offered == self.chosen.len() as u64;
            let other = is_sweeping.then(|| self.sweep.find(|case| !self.known.contains(case))).flatten();
            self.offered += u64::from(other.is_none());
            let case = other
                .unwrap_or_else(|| self.chosen[((self.offered - 1) % self.chosen.len() as u64) as usize]);
            if let Some(side) = side_of(game, primes, &case).filter(|&side| self.room[side] > 0) {
                self.room[side] -= 1;
                return case;
            }
        }
    }
}

/// `budget` cases, the smallest first. The families get equal shares, and what a small one leaves
/// goes to the rest.
fn share_out(families: &[Vec<Case>], mut budget: u64, random: &mut Random) -> Vec<Case> {
    let mut shares = vec![0; families.len()];
    while budget > 0 {
        for (share, family) in shares.iter_mut().zip(families) {
            let has_more = budget > 0 && *share < family.len() as u64;
            *share += u64::from(has_more);
            budget -= u64::from(has_more);
        }
    }
    let mut chosen = BinaryHeap::new();
    for (family, mut wanted) in families.iter().zip(shares) {
        // The smallest and the largest are kept, and each case between has the same chance.
        for (index, &[x, y]) in family.iter().enumerate() {
            let left = (family.len() - index) as u64;
            if wanted > 0 && (index == 0 || left == 1 || random.below(left - 1) < wanted - 1) {
                chosen.push((x.max(y), x, y));
                wanted -= 1;
            }
        }
    }
    chosen.into_sorted_vec().into_iter().map(|(_, x, y)| [x, y]).collect()
}

/// One of each in turn, in an order that cannot be predicted.
fn interleave(sides: [Vec<Case>; 2], random: &mut Random) -> Vec<Case> {
    let pairs = (0..sides[0].len().max(sides[1].len())).flat_map(|index| {
        let first = random.below(2) as usize;
        [sides[first].get(index), sides[1 - first].get(index)]
    });
    pairs.flatten().copied().collect()
}

/// Visits every case of the range once, in a scattered order.
struct Sweep {
    top: u64,
    /// From 0 to `top` − 1.
    at: [u64; 2],
    /// The first is coprime to `top`, so a lap of `top` steps meets each first value once.
    strides: [u64; 2],
    steps: u64,
    laps_left: u64,
    arity: usize,
}

impl Sweep {
    fn new(top: u64, arity: usize, random: &mut Random) -> Self {
        let stride =
            prime_at_most(top - top / 3 - 1).filter(|&prime| !top.is_multiple_of(prime)).unwrap_or(1);
        let at = [random.below(top), random.below(top)];
        let strides = [stride, random.below(top)];
        Self { top, at, strides, steps: 0, laps_left: if arity == 1 { 1 } else { top }, arity }
    }
}

impl Iterator for Sweep {
    type Item = Case;

    fn next(&mut self) -> Option<Case> {
        let add = |a: u64, b: u64| a.checked_sub(self.top - b).unwrap_or_else(|| a + b);
        let case =
            (self.laps_left > 0).then(|| [self.at[0] + 1, if self.arity == 1 { 0 } else { self.at[1] + 1 }]);
        self.at = [0, 1].map(|i| add(self.at[i], self.strides[i]));
        self.steps += 1;
        if self.steps == self.top {
            // Each lap pairs the first values with different second ones.
            self.at[1] = add(self.at[1], 1);
            self.steps = 0;
            self.laps_left = self.laps_left.saturating_sub(1);
        }
        case
    }
}
