//! Factoring. Two 32-bit factors are the worst case, at about a millisecond.

use super::is_prime;
use super::modular::Modulus;
use crate::wording::joined;

/// Trial division covers the factors below this.
const TRIAL_LIMIT: u64 = 256;

/// Steps of the rho method that share one greatest common divisor. More overshoot further.
const STEPS_AT_ONCE: u64 = 128;

/// The prime factors of n in order, with repeats.
fn prime_factors(n: u64) -> Vec<u64> {
    let (mut factors, rest) = divide_by_trial(n);
    let mut open = Vec::from_iter((rest > 1).then_some(rest));
    while let Some(part) = open.pop() {
        if is_prime(part) {
            factors.insert(factors.partition_point(|&other| other < part), part);
        } else {
            let divisor = (1..).find_map(|step| rho(part, step)).expect("a composite splits");
            open.extend([divisor, part / divisor]);
        }
    }
    factors
}

/// The small prime factors of an n from 1, and what they leave.
fn divide_by_trial(mut n: u64) -> (Vec<u64>, u64) {
    let mut factors = Vec::new();
    for divisor in (2..TRIAL_LIMIT).filter(|&d| d == 2 || d % 2 == 1) {
        while n.is_multiple_of(divisor) {
            factors.push(divisor);
            n /= divisor;
        }
    }
    (factors, n)
}

/// A proper divisor of an odd composite, by Pollard's rho method with Brent's search for the cycle
/// of x² + `step`. `None` if all of its primes come round at once.
fn rho(n: u64, step: u64) -> Option<u64> {
    let modulus = Modulus::new(n);
    let (mut mark, mut x, mut product) = (0, 0, 1);
    for steps in 1u64.. {
        x = modulus.add(modulus.multiply(x, x), step);
        let next = modulus.multiply(product, x.abs_diff(mark));
        if next == 0 || steps % STEPS_AT_ONCE == 0 {
            let divisor = gcd(product, n);
            if next == 0 || divisor > 1 {
                return (divisor > 1).then_some(divisor);
            }
        }
        product = next;
        if steps.is_power_of_two() {
            mark = x;
        }
    }
    None
}

fn gcd(a: u64, b: u64) -> u64 {
    if b == 0 { a } else { gcd(b, a % b) }
}

/// The least prime that divides an n above 1.
pub fn least_prime_factor(n: u64) -> u64 {
    prime_factors(n)[0]
}

fn count_distinct(sorted: &[u64]) -> u64 {
    sorted.chunk_by(u64::eq).count() as u64
}

pub fn distinct_primes(n: u64) -> u64 {
    count_distinct(&prime_factors(n))
}

/// Factors no further than the answer needs.
pub fn has_at_most_distinct_primes(n: u64, most: u64) -> bool {
    let (small, rest) = divide_by_trial(n);
    let most_factors = rest.ilog(TRIAL_LIMIT);
    match most.checked_sub(count_distinct(&small)) {
        Some(allowed) if allowed >= most_factors.into() => true,
        None | Some(0) => false,
        Some(1) => (1..=most_factors).any(|exponent| is_power_of_prime(rest, exponent)),
        Some(allowed) => distinct_primes(rest) <= allowed,
    }
}

fn is_power_of_prime(n: u64, exponent: u32) -> bool {
    // From the square root on, a root is below 2^32, so floating point is out by far less than a half.
    let root = if exponent == 1 { n } else { ((n as f64).ln() / f64::from(exponent)).exp().round() as u64 };
    root.checked_pow(exponent) == Some(n) && is_prime(root)
}

/// Every divisor of n, in order. A 64-bit number has at most 184,320.
pub fn divisors(n: u64) -> Vec<u64> {
    let mut divisors = vec![1];
    for power in prime_factors(n).chunk_by(u64::eq) {
        for i in 0..divisors.len() * power.len() {
            divisors.push(divisors[i] * power[0]);
        }
    }
    divisors.sort_unstable();
    divisors
}

/// n as a product, such as "2^2 × 3".
pub fn factorisation(n: u64) -> String {
    let written = |power: &[u64]| match power {
        [prime] => format!("{prime}"),
        _ => format!("{}^{}", power[0], power.len()),
    };
    joined(prime_factors(n).chunk_by(u64::eq).map(written), " × ")
}
