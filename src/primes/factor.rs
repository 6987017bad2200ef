//! Factoring. Two 32-bit factors are the worst case, at about a millisecond.

use super::is_prime;
use crate::wording::joined;
use num_integer::Roots;
use num_prime::nt_funcs::factorize64;

/// Trial division covers the factors below this.
const TRIAL_LIMIT: u64 = 256;

/// The least prime that divides an n above 1.
pub fn least_prime_factor(n: u64) -> u64 {
    factorize64(n).into_keys().next().expect("n is above 1")
}

pub fn distinct_primes(n: u64) -> u64 {
    factorize64(n).len() as u64
}

/// Factors no further than the answer needs.
pub fn has_at_most_distinct_primes(n: u64, most: u64) -> bool {
    let (mut rest, mut found) = (n, 0);
    for prime in (2..TRIAL_LIMIT).filter(|&d| d == 2 || d % 2 == 1) {
        found += u64::from(rest.is_multiple_of(prime));
        if found > most {
            return false;
        }
        while rest.is_multiple_of(prime) {
            rest /= prime;
        }
    }
    let most_factors = rest.ilog(TRIAL_LIMIT);
    match most - found {
        allowed if allowed >= most_factors.into() => true,
        0 => false,
        1 => (1..=most_factors).any(|exponent| is_power_of_prime(rest, exponent)),
        allowed => distinct_primes(rest) <= allowed,
    }
}

fn is_power_of_prime(n: u64, exponent: u32) -> bool {
    let root = n.nth_root(exponent);
    root.pow(exponent) == n && is_prime(root)
}

/// Every divisor of n, in order. A 64-bit number has at most 184,320.
pub fn divisors(n: u64) -> Vec<u64> {
    let mut divisors = vec![1];
    for (prime, exponent) in factorize64(n) {
        for i in 0..divisors.len() * exponent {
            divisors.push(divisors[i] * prime);
        }
    }
    divisors.sort_unstable();
    divisors
}

/// n as a product, such as "2^2 × 3".
pub fn factorisation(n: u64) -> String {
    let power =
        |(prime, exponent)| if exponent > 1 { format!("{prime}^{exponent}") } else { format!("{prime}") };
    joined(factorize64(n).into_iter().map(power), " × ")
}
