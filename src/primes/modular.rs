//! Arithmetic modulo an odd number, in Montgomery's form: x is held as x · 2^64, so that a product
//! is reduced with no division. WebAssembly has none of 128 bits.

#[derive(Clone, Copy)]
pub struct Modulus {
    pub n: u64,
    /// The inverse of n modulo 2^64.
    inverse: u64,
    pub one: u64,
}

impl Modulus {
    /// For an odd n above 1.
    pub const fn new(n: u64) -> Self {
        // Right to 5 bits, and each step of Newton's method doubles that.
        let mut inverse = n.wrapping_mul(3) ^ 2;
        while n.wrapping_mul(inverse) != 1 {
            inverse = inverse.wrapping_mul(2u64.wrapping_sub(n.wrapping_mul(inverse)));
        }
        Self { n, inverse, one: n.wrapping_neg() % n }
    }

    pub const fn subtract(self, a: u64, b: u64) -> u64 {
        a.wrapping_sub(b).wrapping_add(if a < b { self.n } else { 0 })
    }

    pub const fn add(self, a: u64, b: u64) -> u64 {
        self.subtract(a, self.n - b)
    }

    pub const fn multiply(self, a: u64, b: u64) -> u64 {
        let quotient = a.wrapping_mul(b).wrapping_mul(self.inverse);
        self.subtract(high_product(a, b), high_product(quotient, self.n))
    }

    /// The form in which a small number is held.
    pub const fn small(self, value: u64) -> u64 {
        let (mut held, mut added) = (0, 0);
        while added < value {
            (held, added) = (self.add(held, self.one), added + 1);
        }
        held
    }

    /// For a small base, as it is, and an exponent from 1.
    pub const fn power(self, base: u64, exponent: u64) -> u64 {
        let held = self.small(base);
        let (mut power, mut bit) = (held, exponent.ilog2());
        while bit > 0 {
            bit -= 1;
            power = self.multiply(power, power);
            if exponent >> bit & 1 == 1 {
                power = if base == 2 { self.add(power, power) } else { self.multiply(power, held) };
            }
        }
        power
    }
}

/// The top half of a 128-bit product. Through `u128`, WebAssembly would make a call for it.
const fn high_product(a: u64, b: u64) -> u64 {
    const LOW: u64 = u32::MAX as u64;
    let first = (a >> 32) * (b & LOW) + (((a & LOW) * (b & LOW)) >> 32);
    let second = (a & LOW) * (b >> 32) + (first & LOW);
    (a >> 32) * (b >> 32) + (first >> 32) + (second >> 32)
}
