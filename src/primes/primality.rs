//! The Baillie–PSW test. Most composites cost one modular power, and a prime about three.

use super::modular::Modulus;

/// Whether `n` is prime, by the Baillie–PSW test, which has no exception below 2^64. Builds no table.
///
/// ```
/// assert!(prime_games::is_prime(u64::MAX - 58));
/// assert!(!prime_games::is_prime(3_215_031_751));
/// ```
pub const fn is_prime(n: u64) -> bool {
    // Dividing first is quicker for most numbers.
    let mut untried: &[u64] = &[2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37];
    while let [prime, rest @ ..] = untried {
        if n.is_multiple_of(*prime) {
            return n == *prime;
        }
        untried = rest;
    }
    if n < 41 * 41 {
        return n > 1;
    }
    let modulus = Modulus::new(n);
    passes_strong_test(modulus, 2) && passes_lucas_test(modulus)
}

/// One round of Miller–Rabin, to a small base.
pub const fn passes_strong_test(modulus: Modulus, base: u64) -> bool {
    let mut twos = (modulus.n - 1).trailing_zeros();
    let mut power = modulus.power(base, (modulus.n - 1) >> twos);
    if power == modulus.one {
        return true;
    }
    while twos > 0 && power != modulus.n - modulus.one {
        (power, twos) = (modulus.multiply(power, power), twos - 1);
    }
    twos > 0
}

/// The extra strong Lucas test, with Baillie's parameters: Q = 1, and the least P from 3 for which
/// the Jacobi symbol of P² − 4 is −1. For an n that has no factor below 41.
pub const fn passes_lucas_test(modulus: Modulus) -> bool {
    let n = modulus.n;
    let mut p = 3;
    while jacobi(p * p - 4, n) != -1 {
        // A square has no such P.
        if p == 20 && n.isqrt().pow(2) == n {
            return false;
        }
        p += 1;
    }
    let (two, p) = (modulus.small(2), modulus.small(p));
    let mut twos = (n + 1).trailing_zeros();
    let odd = (n + 1) >> twos;

    // V(k) and V(k + 1), where k is more and more of the leading bits of `odd`.
    let (mut v, mut next, mut bit) = (two, p, odd.ilog2() + 1);
    while bit > 0 {
        bit -= 1;
        let is_set = odd >> bit & 1 == 1;
        let halfway = if is_set { next } else { v };
        let even = modulus.subtract(modulus.multiply(halfway, halfway), two);
        let between = modulus.subtract(modulus.multiply(v, next), p);
        (v, next) = if is_set { (between, even) } else { (even, between) };
    }
    let u_is_zero = modulus.multiply(p, v) == modulus.add(next, next);
    if u_is_zero && (v == two || v == n - two) {
        return true;
    }
    while twos > 1 && v != 0 {
        (v, twos) = (modulus.subtract(modulus.multiply(v, v), two), twos - 1);
    }
    twos > 1
}

/// For an odd n.
const fn jacobi(mut a: u64, mut n: u64) -> i8 {
    let mut sign = 1;
    while a != 0 {
        let twos = a.trailing_zeros();
        a >>= twos;
        if (twos % 2 == 1 && matches!(n % 8, 3 | 5)) != (a % 4 == 3 && n % 4 == 3) {
            sign = -sign;
        }
        (a, n) = (n % a, a);
    }
    if n == 1 { sign } else { 0 }
}
