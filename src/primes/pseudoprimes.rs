//! Composites that pass careless primality tests. Modular powers dominate the cost.

use super::modular::Modulus;
use super::primality::passes_strong_test;
use super::{is_prime, primes_from};

/// How many smaller factors are tried in a row. It reaches every product below 10^8.
const FACTORS_TRIED: usize = 1500;

/// Whether n is a composite that passes Fermat's test to base 2.
pub fn is_fermat_pseudoprime(n: u64) -> bool {
    let passes = |modulus: Modulus| modulus.power(2, n - 1) == modulus.one;
    n > 1 && n % 2 == 1 && passes(Modulus::new(n)) && !is_prime(n)
}

/// How many of the bases 2, 3, 5 and 7, in that order, fail to expose an odd composite.
pub fn strong_bases_fooled(n: u64) -> usize {
    [2, 3, 5, 7].into_iter().take_while(|&base| passes_strong_test(Modulus::new(n), base)).count()
}

/// Fermat pseudoprimes to base 2 of the form p · (k(p − 1) + 1), where most strong pseudoprimes
/// are found: the smallest, and some near `top`.
pub fn two_factor_pseudoprimes(top: u64) -> Vec<u64> {
    let mut found = Vec::new();
    for k in 2..=12 {
        for start in [3, (top / k).isqrt() / 2] {
            for p in primes_from(start.max(3)).take(FACTORS_TRIED) {
                let q = k * (p - 1) + 1;
                let Some(n) = p.checked_mul(q).filter(|&n| n <= top) else { break };
                if is_prime(q) && is_fermat_pseudoprime(n) {
                    found.push(n);
                }
            }
        }
    }
    found
}

/// Carmichael numbers pqr, which pass Fermat's test to every coprime base: those with small p and
/// q, by Korselt's criterion, and Chernick's (6k + 1)(12k + 1)(18k + 1).
pub fn carmichael_numbers(top: u64) -> Vec<u64> {
    let mut found = Vec::new();
    let small: Vec<u64> = primes_from(3).take(300).collect();
    for (i, &p) in small.iter().enumerate().take(45) {
        for &q in small[i + 1..].iter().take_while(|&&q| p * q * q < top) {
            for r in (2..p).filter(|d| (p * q - 1) % d == 0).map(|d| (p * q - 1) / d + 1) {
                let n = p * q * r;
                if r > q && n <= top && is_prime(r) && (n - 1) % (p - 1) == 0 && (n - 1) % (q - 1) == 0 {
                    found.push(n);
                }
            }
        }
    }
    for k in 1u64.. {
        let Some(n) = ((6 * k + 1) * (12 * k + 1)).checked_mul(18 * k + 1).filter(|&n| n <= top) else {
            break;
        };
        if [6, 12, 18].iter().all(|step| is_prime(step * k + 1)) {
            found.push(n);
        }
    }
    found
}
