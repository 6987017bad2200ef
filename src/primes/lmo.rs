//! Exact π(x) in about x^(2/3) steps: Lagarias, Miller and Odlyzko's method, with Deléglise and
//! Rivat's split of the special leaves into trivial, easy and hard ones. The papers are "Computing
//! π(x): the Meissel–Lehmer method" (1985) and "Computing π(x): the Meissel, Lehmer, Lagarias, Miller,
//! Odlyzko method" (1996). Memory is the table to √x and a few bytes for each number up to y.
//!
//! With y ≥ ∛x and a = π(y), π(x) = φ(x, a) + a − 1 − P2, where φ(n, b) counts the numbers up to n
//! that none of the first b primes divides. φ(x, a) is a sum over the leaves of its recursion.
//! One division and one table look-up a leaf dominate the cost.

use super::sieve::{Patterns, SEGMENT_BYTES, cross_off, sieve};
use super::table::Table;
use super::wheel::{BYTE_SPAN, RankedBits, WORD_SPAN, coprime_count};

/// y is this multiple of ∛x. A larger y shortens the sieve to x / y, and adds leaves.
const ALPHA: u64 = 12;

/// The recursion stops at φ(n, 3), which the wheel gives directly.
const WHEEL_PRIMES: usize = 3;

const SEGMENT_WORDS: usize = SEGMENT_BYTES / 8;
const SEGMENT_SPAN: u64 = SEGMENT_WORDS as u64 * WORD_SPAN as u64;

/// The least x that [`count`] takes, so that its segments start above their sieving primes.
pub const LEAST: u64 = 1 << 24;

/// A squarefree number coprime to 30.
struct Squarefree {
    value: u32,
    /// Its least prime factor, capped far above √y, with the sign of μ(value).
    signed_factor: i32,
}

struct Count<'a> {
    x: u64,
    y: u64,
    /// Counted as far as √x.
    table: &'a Table,
    /// Up to y. `primes[b]` has b primes before it, so its leaves are values of φ(·, b).
    primes: Vec<u32>,
    squarefree: Vec<Squarefree>,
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
        squarefree: squarefree_numbers(y as u32, &primes[WHEEL_PRIMES..]),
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

fn squarefree_numbers(limit: u32, primes: &[u32]) -> Vec<Squarefree> {
    let mut signed_factors = vec![i16::MAX; limit as usize + 1];
    for &prime in primes.iter().rev() {
        let factor = prime.min(i16::MAX as u32) as i16;
        for entry in signed_factors.iter_mut().step_by(prime as usize) {
            *entry = -entry.signum() * factor;
        }
        for entry in signed_factors.iter_mut().step_by(prime.saturating_mul(prime) as usize) {
            *entry = 0;
        }
    }
    (1..=limit)
        .map(|value| Squarefree { value, signed_factor: signed_factors[value as usize].into() })
        .filter(|m| m.signed_factor != 0 && [2, 3, 5].iter().all(|p| m.value % p != 0))
        .collect()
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
        let leaf = |m: &Squarefree| {
            i64::from(m.signed_factor.signum()) * coprime_count(self.x / u64::from(m.value)) as i64
        };
        self.squarefree.iter().map(leaf).sum()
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
        // Above √n many q share a value of π(n / q). Counting the same pairs of primes from the
        // other side of the hyperbola takes far fewer terms.
        let turn = n.isqrt().clamp(last_hard, last_easy);
        let mut sum = self.sum_of_counts(n, last_hard, turn);
        if turn < last_easy {
            let (low, high) = (n / last_easy, n / (turn + 1));
            sum += self.sum_of_counts(n, low, high) + self.pi(last_easy) * self.pi(low)
                - self.pi(turn) * self.pi(high);
        }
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
        let mut sum = 0;
        if b >= self.prime_cofactors {
            for &q in self.primes_between(above.max(p), through.min(n / (p * p))) {
                sum += phi_below + i64::from(segment.count_through((n / u64::from(q) - low) as u32));
            }
            return sum;
        }
        let index = |limit: u64| self.squarefree.partition_point(|m| u64::from(m.value) <= limit);
        for m in &self.squarefree[index(above.min(through))..index(through)] {
            // Multiplying by 0 is cheaper than a branch that cannot be predicted.
            let weight = i64::from(m.signed_factor < -(p as i32)) - i64::from(m.signed_factor > p as i32);
            sum += weight
                * (phi_below + i64::from(segment.count_through((n / u64::from(m.value) - low) as u32)));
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
            let (above, through) = ((self.x / (low + SEGMENT_SPAN)).max(self.y), (self.x / low).min(root));
            for p in self.table.primes_between(above as u32, through as u32) {
                sum += below + i64::from(segment.count_through((self.x / u64::from(p) - low) as u32));
            }
            below += i64::from(segment.total());
        }
        sum
    }
}
