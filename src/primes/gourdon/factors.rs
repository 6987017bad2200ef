//! The composite squarefree numbers up to y with no factor up to 13, each with its least factor and sign.

use super::segment::FIRST_PRIMES;
use crate::primes::wheel::{BYTE_SPAN, RESIDUES, coprime_count};
use crate::vector::bits_above;

const GROUP: usize = 32;

/// An entry for each number coprime to 30: twice its least factor, plus 1 if μ is −1; or 0 for a number
/// that is not wanted. The least factor is at most √y, so 15 bits hold it.
pub struct Factors(Vec<[i16; GROUP]>);

/// Some of those numbers: the ones whose μ is 1, and the ones whose μ is −1.
pub type BySign = [Vec<u32>; 2];

impl Factors {
    /// Each number is written once, as its least factor times a number whose factors are all larger.
    pub fn new(y: u32, primes: &[u32]) -> Self {
        let mut factors = Self(vec![[0; GROUP]; coprime_count(y.into()) as usize / GROUP + 1]);
        let mut composites = BySign::default();
        for b in (FIRST_PRIMES..primes.partition_point(|&p| p <= y / p)).rev() {
            let (p, larger) = (primes[b], &primes[b + 1..]);
            factors.gather(p, 0, (y / p).into(), &mut composites);
            factors.set(p, &larger[..larger.partition_point(|&q| q <= y / p)], 0);
            factors.set(p, &composites[0], 1);
            factors.set(p, &composites[1], 0);
        }
        factors
    }

    #[inline(never)]
    fn set(&mut self, p: u32, cofactors: &[u32], sign_bit: i16) {
        for &m in cofactors {
            // A number coprime to 30 has 8 / 30 of itself of such numbers below it, rounded down.
            self.0.as_flattened_mut()[(p * m * 4 / 15) as usize] = 2 * p as i16 + sign_bit;
        }
    }

    /// Finds those above `low` and up to `high` whose factors are all above `p`.
    #[inline(never)]
    pub fn gather(&self, p: u32, low: u64, high: u64, found: &mut BySign) {
        found.iter_mut().for_each(Vec::clear);
        let low = low.max(u64::from(p).pow(2));
        if low >= high {
            return;
        }
        let (start, end) = (coprime_count(low) as usize, coprime_count(high) as usize);
        for (group, entries) in self.0.iter().enumerate().take(end.div_ceil(GROUP)).skip(start / GROUP) {
            let mut bits = bits_above(entries, 2 * p as i16 + 1);
            while bits != 0 {
                let lane = bits.trailing_zeros() as usize % GROUP;
                let index = group * GROUP + lane;
                if (start..end).contains(&index) {
                    found[entries[lane] as usize & 1].push(index as u32 / 8 * BYTE_SPAN + RESIDUES[lane % 8]);
                }
                bits &= bits - 1;
            }
        }
    }
}
