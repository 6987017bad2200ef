use super::{Shakti, is_won};
use crate::games::cases::{self, Family, TestCases, Traits};
use crate::primes::{Primes, is_prime};
use crate::random::Random;

impl TestCases for Shakti {
    fn edge_families(&self, _: &mut Primes, random: &mut Random, top: u64) -> Vec<Family> {
        vec![
            cases::smallest(200, top),
            cases::largest(20, top),
            cases::around_powers(top),
            cases::primes(random, top),
            cases::prime_squares(random, top),
            cases::primes(random, top.div_ceil(2)).iter().filter(|&&p| p <= top / 2).map(|p| 2 * p).collect(),
        ]
    }

    fn describe(&self, _: &mut Primes, case: &[u64], traits: &mut Traits) {
        let n = case[0];
        traits.add("N is even", is_won(n));
        traits.add("N is odd", !is_won(n));
        traits.add("N is 1", n == 1);
        traits.add("N is 2", n == 2);
        traits.add("N is prime", is_prime(n));
        traits.add("N is odd and composite", !is_won(n) && n > 1 && !is_prime(n));
        traits.add("N is a square", n.isqrt().pow(2) == n);
        traits.add("N is a power of 2", n.is_power_of_two());
        traits.add("N is a multiple of 4", n.is_multiple_of(4));
        traits.add("N is twice an odd number", n % 4 == 2);
        traits.add("N is a multiple of 3", n.is_multiple_of(3));
        traits.add("N ends in 0", n.is_multiple_of(10));
    }
}
