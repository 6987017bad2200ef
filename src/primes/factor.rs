//! Factoring. Pollard's rho dominates the cost, at a few milliseconds for two 32-bit factors.

use super::{is_prime, multiply_mod};

/// Trial division covers the factors below this, where the rho method's cycles are too short.
const TRIAL_LIMIT: u64 = 1 << 10;

/// Steps of the rho method between greatest common divisors, which cost far more than a step.
const STEPS_PER_GCD: u32 = 32;

fn gcd(a: u64, b: u64) -> u64 {
    if b == 0 { a } else { gcd(b, a % b) }
}

/// Some prime factor of an n that has none below [`TRIAL_LIMIT`].
fn large_prime_factor(mut n: u64) -> u64 {
    let mut increment = 0;
    while !is_prime(n) {
        increment += 1;
        let step = |x: u64| multiply_mod(x, x, n).wrapping_add(increment);
        let (mut slow, mut fast, mut product) = (2, 2, 1);
        // A batch can catch every factor at once. Single steps then separate them.
        let batch = if increment == 1 { STEPS_PER_GCD } else { 1 };
        while gcd(n, product) == 1 {
            for _ in 0..batch {
                (slow, fast) = (step(slow), step(step(fast)));
                product = multiply_mod(product, slow.abs_diff(fast), n);
            }
        }
        n = gcd(n, product);
    }
    n
}

/// Splits n, which is at least 1, into powers of distinct primes, in no promised order.
struct PrimePowers {
    rest: u64,
    trial: u64,
}

impl Iterator for PrimePowers {
    type Item = (u64, u32);

    fn next(&mut self) -> Option<(u64, u32)> {
        if self.rest == 1 {
            return None;
        }
        let prime = if is_prime(self.rest) {
            self.rest
        } else {
            self.trial =
                (self.trial..TRIAL_LIMIT).find(|&d| self.rest.is_multiple_of(d)).unwrap_or(TRIAL_LIMIT);
            if self.trial < TRIAL_LIMIT { self.trial } else { large_prime_factor(self.rest) }
        };
        let mut exponent = 0;
        while self.rest.is_multiple_of(prime) {
            self.rest /= prime;
            exponent += 1;
        }
        Some((prime, exponent))
    }
}

fn prime_powers(n: u64) -> PrimePowers {
    assert!(n > 0);
    PrimePowers { rest: n, trial: 2 }
}

/// The distinct primes that divide n, in order.
pub fn distinct_prime_factors(n: u64) -> Vec<u64> {
    let mut primes: Vec<u64> = prime_powers(n).map(|(prime, _)| prime).collect();
    primes.sort_unstable();
    primes
}

/// Stops factoring as soon as the answer is known.
pub fn has_at_most_distinct_primes(n: u64, most: u64) -> bool {
    let mut powers = prime_powers(n);
    (0..most).any(|_| powers.next().is_none()) || powers.rest == 1
}

/// Every divisor of n, in order. A 64-bit number has at most 184,320.
pub fn divisors(n: u64) -> Vec<u64> {
    let mut divisors = vec![1];
    for (prime, exponent) in prime_powers(n) {
        for i in 0..divisors.len() * exponent as usize {
            divisors.push(divisors[i] * prime);
        }
    }
    divisors.sort_unstable();
    divisors
}

/// n as a product, such as "2^2 × 3".
pub fn factorisation(n: u64) -> String {
    let mut text = String::new();
    for prime in distinct_prime_factors(n) {
        let exponent =
            (2..64).take_while(|&e| prime.checked_pow(e).is_some_and(|power| n.is_multiple_of(power)));
        text += &format!("{}{prime}", if text.is_empty() { "" } else { " × " });
        if let Some(exponent) = exponent.last() {
            text += &format!("^{exponent}");
        }
    }
    text
}
