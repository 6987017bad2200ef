//! The squarefree numbers coprime to 30, each with its Möbius sign and its least prime factor.

use super::wheel::{BYTE_SPAN, RESIDUES};

/// Least factors are kept in 16 bits. No caller asks about a prime this large.
const LARGEST_FACTOR: u32 = i16::MAX as u32;

/// More lists leave fewer numbers to pass over, and add two binary searches each.
const LISTS: usize = 6;

pub struct Squarefree {
    pub value: u32,
    /// Its least prime factor, with the sign of μ(value).
    signed_factor: i32,
}

impl Squarefree {
    /// μ(value) if all its factors are above `prime`, or else 0.
    pub fn sign_above(&self, prime: u32) -> i64 {
        i64::from(self.signed_factor > prime as i32) - i64::from(self.signed_factor < -(prime as i32))
    }
}

/// Rising lists, by the size of the least factor.
#[derive(Default)]
pub struct Lists([Vec<Squarefree>; LISTS]);

fn list_of(factor: u32) -> usize {
    (factor.ilog(4) as usize).min(LISTS - 1)
}

impl Lists {
    /// `primes` are those from 7 to `limit`.
    pub fn new(limit: u32, primes: &[u32]) -> Self {
        // The entry of the odd number m is at m / 2.
        let mut signed_factors = vec![LARGEST_FACTOR as i16; limit.div_ceil(2) as usize];
        primes.iter().rev().for_each(|&prime| mark_multiples(&mut signed_factors, prime));
        let mut lists = Self::default();
        (0..=limit).step_by(BYTE_SPAN as usize).for_each(|start| lists.push_turn(&signed_factors, start));
        lists
    }

    /// Adds those among the 30 numbers from `start`.
    #[inline(never)]
    fn push_turn(&mut self, signed_factors: &[i16], start: u32) {
        for value in RESIDUES.map(|residue| start + residue) {
            if let Some(&factor) = signed_factors.get(value as usize / 2).filter(|&&factor| factor != 0) {
                let number = Squarefree { value, signed_factor: factor.into() };
                self.0[list_of(factor.unsigned_abs().into())].push(number);
            }
        }
    }

    /// Among them is every number whose factors are all above `prime`, and few others.
    pub fn with_factors_above(&self, prime: u32) -> &[Vec<Squarefree>] {
        &self.0[list_of(prime)..]
    }
}

#[inline(never)]
fn mark_multiples(signed_factors: &mut [i16], prime: u32) {
    let factor = prime.min(LARGEST_FACTOR) as i16;
    for entry in signed_factors.iter_mut().skip(prime as usize / 2).step_by(prime as usize) {
        *entry = -entry.signum() * factor;
    }
    let square = prime.saturating_mul(prime) as usize;
    signed_factors.iter_mut().skip(square / 2).step_by(square).for_each(|entry| *entry = 0);
}
