//! Exact π(x) in about x^(2/3) steps: Lagarias, Miller and Odlyzko's method, with Deléglise and
//! Rivat's split of the special leaves into trivial, easy and hard ones. The papers are "Computing
//! π(x): the Meissel–Lehmer method" (1985) and "Computing π(x): the Meissel, Lehmer, Lagarias, Miller,
//! Odlyzko method" (1996). Memory is the table to √x and a few bytes for each number up to y.
//!
//! With y ≥ ∛x and a = π(y), π(x) = φ(x, a) + a − 1 − P2, where φ(n, b) counts the numbers up to n
//! that none of the first b primes divides. φ(x, a) is a sum over the leaves of its recursion.
//! One division and one table look-up a leaf dominate the cost.

use super::sieve::{Patterns, SEGMENT_BYTES, cross_off, sieve};
use super::squarefree::Lists;
use super::table::Table;
use super::wheel::{BYTE_SPAN, RankedBits, WORD_SPAN, coprime_count};

/// y is this multiple of ∛x. A larger y shortens the sieve to x / y, and adds leaves.
const ALPHA: u64 = 16;

/// The recursion stops at φ(n, 3), which the wheel gives directly.
const WHEEL_PRIMES: usize = 3;

const SEGMENT_WORDS: usize = SEGMENT_BYTES / 8;
const SEGMENT_SPAN: u64 = SEGMENT_WORDS as u64 * WORD_SPAN as u64;

/// The least x that [`count`] takes. From here y is at most √x, and segments start above their sieving primes.
pub const LEAST: u64 = ALPHA.pow(6);

struct Count<'a> {
    x: u64,
    y: u64,
    /// Counted as far as √x.
    table: &'a Table,
    /// Up to y. `primes[b]` has b primes before it, so its leaves are values of φ(·, b).
    primes: Vec<u32>,
    squarefree: Lists,
    /// π(√y). From this index on, a leaf's cofactor can only be a prime.
    prime_cofactors: usize,
}

pub fn count(x: u64, table: &mut Table) -> u64 {
    assert!(x >= LEAST);
    let y = ALPHA * cube_root(x);
    table.count_through(x.isqrt() as u32);
    let primes: Vec<u32> = table.primes_between(0, y as u32).collect();
    let count = Count {
        x,
        y,
        table,
        squarefree: Lists::new(y as u32, &primes[WHEEL_PRIMES..]),
        prime_cofactors: table.count(y.isqrt() as u32) as usize,
        primes,
    };
    let easy: i64 =
        (count.prime_cofactors..count.primes.len()).map(|b| count.trivial_and_easy_leaves(b)).sum();
    let phi = count.ordinary_leaves() + easy + count.hard_leaves();
    (phi + count.primes.len() as i64 - 1 - count.p2()) as u64
}

pub fn cube_root(x: u64) -> u64 {
    (0..21).rev().fold(0, |root, bit| {
        let larger: u64 = root | 1 << bit;
        if larger.pow(3) <= x { larger } else { root }
    })
}

impl Count<'_> {
    fn pi(&self, n: u64) -> i64 {
        self.table.count(n as u32).into()
    }

    /// The primes above `low` and up to `high`, as far as y.
    fn primes_between(&self, low: u64, high: u64) -> &[u32] {
        let high = high.min(self.y);
        &self.primes[self.pi(low.min(high)) as usize..self.pi(high) as usize]
    }

    /// Σ μ(m) φ(x / m, 3).
    fn ordinary_leaves(&self) -> i64 {
        let numbers = self.squarefree.with_factors_above(5).iter().flatten();
        numbers.map(|m| m.sign_above(5) * coprime_count(self.x / u64::from(m.value)) as i64).sum()
    }

    /// The leaves φ(x / pq, b) of p = `primes[b]` that need no sieve. Below p the value is 1, and
    /// below p² it is π(x / pq) − b + 1.
    fn trivial_and_easy_leaves(&self, b: usize) -> i64 {
        let p = u64::from(self.primes[b]);
        let n = self.x / p;
        let last_hard = (n / (p * p)).clamp(p, self.y);
        let last_easy = (n / p).clamp(p, self.y);
        let trivial = self.pi(self.y) - self.pi(last_easy);
        let easy = self.pi(last_easy) - self.pi(last_hard);
        if easy == 0 {
            return trivial;
        }
        // Above √n many q share a value of π(n / q). Counting the same pairs of primes from the other
        // side of the hyperbola gives terms from `low` to `high`, and most are those of the q below √n.
        let turn = n.isqrt().clamp(last_hard, last_easy);
        let high = turn.min(n / turn);
        let low = high.min(n / last_easy);
        let shared = last_hard.clamp(low, high);
        let sum = self.sum_of_counts(n, last_hard.min(low), shared)
            + 2 * self.sum_of_counts(n, shared, high)
            + self.pi(last_easy) * self.pi(low)
            - self.pi(turn) * self.pi(high);
        trivial + sum + easy * (1 - b as i64)
    }

    /// Σ π(n / q) over the primes q above `low` and up to `high`.
    #[inline(never)]
    fn sum_of_counts(&self, n: u64, low: u64, high: u64) -> i64 {
        self.primes_between(low, high).iter().map(|&q| self.pi(n / u64::from(q))).sum()
    }

    /// Sieves up to x / y a prime at a time, and reads each prime's leaves off the sieve just
    /// before that prime is crossed off.
    fn hard_leaves(&self) -> i64 {
        let mut sum = 0;
        let mut segment = RankedBits::with_words(SEGMENT_WORDS);
        let mut phi_below = vec![0; self.primes.len()];
        for low in (0..=self.x / self.y).step_by(SEGMENT_SPAN as usize) {
            // A hard leaf of a prime p above √y lies between p² and x / p².
            let largest = (self.x / low.max(1)).isqrt().min(self.x.isqrt().isqrt());
            let last = self.prime_cofactors.max(self.primes_between(0, largest).len());
            segment.bytes_mut().fill(0xff);
            for (b, phi_below) in phi_below.iter_mut().enumerate().take(last).skip(WHEEL_PRIMES) {
                segment.rank_from(0);
                sum += self.leaves_in_segment(b, &segment, low, *phi_below);
                *phi_below += i64::from(segment.total());
                cross_off(segment.bytes_mut(), low / u64::from(BYTE_SPAN), self.primes[b]);
            }
        }
        sum
    }

    /// −Σ μ(m) φ(x / pm, b) over the hard leaves of p = `primes[b]` that fall in the segment.
    #[inline(never)]
    fn leaves_in_segment(&self, b: usize, segment: &RankedBits, low: u64, phi_below: i64) -> i64 {
        let p = u64::from(self.primes[b]);
        let n = self.x / p;
        let (above, through) = ((n / (low + SEGMENT_SPAN)).max(self.y / p), n / low.max(1));
        let phi = |m: u32| phi_below + i64::from(segment.count_through((n / u64::from(m) - low) as u32));
        if b >= self.prime_cofactors {
            return self.primes_between(above.max(p), through.min(n / (p * p))).iter().map(|&q| phi(q)).sum();
        }
        let mut sum = 0;
        for list in self.squarefree.with_factors_above(p as u32) {
            let index = |limit: u64| list.partition_point(|m| u64::from(m.value) <= limit);
            for m in &list[index(above.min(through))..index(through)] {
                // Multiplying by 0 is cheaper than a branch that cannot be predicted.
                sum -= m.sign_above(p as u32) * phi(m.value);
            }
        }
        sum
    }

    /// The numbers up to x with exactly two prime factors, both above y: Σ π(x / p) − π(p) + 1.
    fn p2(&self) -> i64 {
        let root = self.x.isqrt();
        let (a, b) = (self.pi(self.y), self.pi(root));
        let mut sum = (a * (a - 1) - b * (b - 1)) / 2;

        let patterns = Patterns::new();
        let sieving = self.table.sieving_primes(self.x / self.y + SEGMENT_SPAN);
        let mut segment = RankedBits::with_words(SEGMENT_WORDS);
        let start = root - root % u64::from(WORD_SPAN);
        let mut below = self.pi(start);
        for low in (start..=self.x / self.y).step_by(SEGMENT_SPAN as usize) {
            sieve(segment.bytes_mut(), low / u64::from(BYTE_SPAN), &patterns, &sieving);
            segment.rank_from(0);
            sum += self.p2_in_segment(&segment, low, below);
            below += i64::from(segment.total());
        }
        sum
    }

    /// Σ π(x / p) over the p above y and up to √x whose x / p falls in the segment.
    #[inline(never)]
    fn p2_in_segment(&self, segment: &RankedBits, low: u64, below: i64) -> i64 {
        let (above, through) =
            ((self.x / (low + SEGMENT_SPAN)).max(self.y), (self.x / low).min(self.x.isqrt()));
        let count = |p: u32| below + i64::from(segment.count_through((self.x / u64::from(p) - low) as u32));
        self.table.primes_between(above as u32, through as u32).map(count).sum()
    }
}
