use super::{Dota, conjectured_hits};
use crate::games::cases::{self, Family, TestCases, Traits};
use crate::primes::pseudoprimes::{
    carmichael_numbers, is_fermat_pseudoprime, strong_bases_fooled, two_factor_pseudoprimes,
};
use crate::primes::{Primes, is_prime, prime_at_most};
use crate::random::Random;
use std::ops::RangeInclusive;

/// The least plain values that take 1, 2 and 3 hits.
const YARDSTICKS: [u64; 3] = [3, 4, 27];

/// Sets each value, as A and as B, against the yardsticks on either side of the verdict's turn. Hits
/// that are counted too low then change one verdict, and hits that are counted too high the other.
fn against_yardsticks(values: &[u64], top: u64) -> [Family; 2] {
    let (mut as_a, mut as_b) = (Vec::new(), Vec::new());
    for &value in values {
        let tie = usize::from(conjectured_hits(value)) - 1;
        let fits = |yardstick: &&u64| **yardstick <= top;
        YARDSTICKS[tie..].iter().take(2).filter(fits).for_each(|&b| as_a.extend([value, b]));
        YARDSTICKS[..=tie].iter().rev().take(2).filter(fits).for_each(|&a| as_b.extend([a, value]));
    }
    [as_a, as_b]
}

/// What may be said of either total.
fn kinds_of(total: u64, hits: u8) -> [(&'static str, bool); 13] {
    let two_below = total.saturating_sub(2);
    let is_prime_square = |n: u64| n.isqrt().pow(2) == n && is_prime(n.isqrt());
    let is_pseudoprime = hits > 1 && is_fermat_pseudoprime(total);
    let is_rough_composite = |n: u64| {
        n > 100 && n % 2 == 1 && (3..100).step_by(2).all(|odd| !n.is_multiple_of(odd)) && !is_prime(n)
    };
    [
        ("is 1", total == 1),
        ("is 2", total == 2),
        ("is prime", total > 1 && hits == 1),
        ("is even and above 2", total > 2 && total.is_multiple_of(2)),
        ("is odd, composite and two above a prime", total % 2 == 1 && hits == 2),
        ("takes three hits", hits == 3),
        ("is the square of a prime", is_prime_square(total)),
        ("is two above the square of a prime", is_prime_square(two_below)),
        ("is a Fermat pseudoprime to base 2", is_pseudoprime),
        ("is a strong pseudoprime to base 2", is_pseudoprime && strong_bases_fooled(total) > 0),
        ("is two above a Fermat pseudoprime to base 2", is_fermat_pseudoprime(two_below)),
        ("is odd and takes fewer than three hits", total % 2 == 1 && hits < 3),
        (
            "is, or is two above, a composite with no factor below 100",
            is_rough_composite(total) || is_rough_composite(two_below),
        ),
    ]
}

impl TestCases for Dota {
    /// Large primes are rare, and are the slowest values for trial division.
    fn balance(&self, _: &mut Primes, random: &mut Random, range: RangeInclusive<u64>, case: &mut [u64]) {
        for value in case {
            if random.one_in(4) {
                *value = prime_at_most(*value).filter(|prime| range.contains(prime)).unwrap_or(*value);
            }
        }
    }

    fn edge_families(&self, _: &mut Primes, random: &mut Random, top: u64) -> Vec<Family> {
        let every_pair = |values: &[u64]| {
            let mut family = Vec::new();
            for &a in values {
                values.iter().for_each(|&b| family.extend([a, b]));
            }
            family
        };
        let mut families =
            vec![every_pair(&cases::tidy(vec![1, 2, 3, 4, 9, 27], top)), every_pair(&cases::largest(2, top))];

        let mut prime_like = vec![
            cases::primes(random, top),
            cases::prime_squares(random, top),
            cases::hard_semiprimes(random, top),
            cases::tidy(carmichael_numbers(top), top),
        ];
        let mut by_strength = vec![Vec::new(); 5];
        for n in cases::tidy([two_factor_pseudoprimes(top), prime_like[3].clone()].concat(), top) {
            by_strength[strong_bases_fooled(n)].push(n);
        }
        prime_like.append(&mut by_strength);

        for values in [cases::smallest(40, top), cases::largest(20, top), cases::around_powers(top)] {
            families.extend(against_yardsticks(&values, top));
        }
        for mut values in prime_like {
            families.extend(against_yardsticks(&values, top));
            // The same test is made of h − 2, and matters only where h is composite.
            values.retain(|&value| value <= top.saturating_sub(2) && !is_prime(value + 2));
            values.iter_mut().for_each(|value| *value += 2);
            families.extend(against_yardsticks(&values, top));
        }
        families
    }

    fn describe(&self, _: &mut Primes, case: &[u64], traits: &mut Traits) {
        let (a, b) = (conjectured_hits(case[0]), conjectured_hits(case[1]));
        traits.add("A and B take equally many hits", a == b);
        traits.add("A takes more hits than B", a > b);
        traits.add("B takes more hits than A", a < b);
        traits.add("A equals B", case[0] == case[1]);
        for ((kind, of_a), (_, of_b)) in kinds_of(case[0], a).into_iter().zip(kinds_of(case[1], b)) {
            traits.add(format_args!("A {kind}"), of_a);
            traits.add(format_args!("B {kind}"), of_b);
            traits.add(format_args!("A or B {kind}"), of_a || of_b);
        }
    }
}
