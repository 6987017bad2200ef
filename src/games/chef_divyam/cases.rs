use super::{ChefDivyam, JUDGE_LIMIT};
use crate::games::cases::{self, Family, TestCases, Traits};
use crate::primes::{Bounds, Primes, is_prime};
use crate::random::Random;
use std::ops::RangeInclusive;

/// For each X, the cases just on either side of the boundary, as far as that is quick to know.
fn across_boundary(primes: &mut Primes, xs: &[u64]) -> Family {
    let mut family = Vec::new();
    for &x in xs {
        let Bounds { low, high } = primes.stable_bounds(x);
        family.extend([x, high.max(1)]);
        if low > 1 {
            family.extend([x, low - 1]);
        }
    }
    family
}

impl TestCases for ChefDivyam {
    /// A uniform Y nearly always favours the first player, so most are moved: below the boundary,
    /// or next to it. None is left where it would need a long count.
    fn balance(
        &self,
        primes: &mut Primes,
        random: &mut Random,
        range: RangeInclusive<u64>,
        case: &mut [u64],
    ) {
        let Bounds { low, high } = primes.stable_bounds(case[0]);
        let y = match random.below(6) {
            0 | 1 => case[1],
            2 | 3 => random.below(low.max(1)),
            4 => low.saturating_sub(1 + random.below(2)),
            _ => high + random.below(2),
        };
        case[1] = if (low..high).contains(&y) { high } else { y.clamp(1, *range.end()) };
    }

    fn edge_families(&self, primes: &mut Primes, random: &mut Random, top: u64) -> Vec<Family> {
        let mut small = Vec::new();
        for x in cases::smallest(30, top) {
            (1..=top.min(12)).for_each(|y| small.extend([x, y]));
        }
        let mut families = vec![small, vec![1, top, top, 1, top, top.div_ceil(2), top, top]];

        // Every step of the staircase within the judge's limit, and a sample of those beyond.
        let listed = top.min(JUDGE_LIMIT);
        primes.table.sieve_through(listed as u32);
        let mut steps = cases::primes(random, top);
        steps.extend(primes.table.primes_between(0, listed as u32).map(u64::from));
        for i in 0..steps.len() {
            steps.push(steps[i] - 1);
        }
        let kinds = [
            cases::largest(20, top),
            cases::around_powers(top),
            cases::prime_squares(random, top),
            cases::tidy(steps, top),
        ];
        for xs in &kinds {
            families.push(across_boundary(primes, xs));
        }
        // A Y that indexes past a list of primes, or overflows a narrow type.
        for x in [top.min(100), top] {
            let Bounds { low, high } = primes.stable_bounds(x);
            let mut family = Vec::new();
            kinds[1].iter().filter(|y| !(low..high).contains(y)).for_each(|&y| family.extend([x, y]));
            families.push(family);
        }
        families
    }

    fn describe(&self, primes: &mut Primes, case: &[u64], traits: &mut Traits) {
        let (x, y) = (case[0], case[1]);
        let bounds = primes.stable_bounds(x);
        let mut count_is = |text: &str, least: u64, most: u64| {
            let is_inside = least <= bounds.low && bounds.high <= most;
            let is_outside = bounds.high < least || most < bounds.low;
            traits.add_if_known(text, (is_inside || is_outside).then_some(is_inside));
        };
        let above = y.saturating_add(1);
        count_is("π(X) equals Y", y, y);
        count_is("π(X) equals Y + 1", above, above);
        count_is("π(X) equals Y − 1", y - 1, y - 1);
        count_is("π(X) is within 2 of Y", y.saturating_sub(2), y.saturating_add(2));
        count_is("π(X) is at most Y", 0, y);
        count_is("π(X) is above Y", above, u64::MAX);
        traits.add("X is prime", is_prime(x));
        traits.add("X is not prime", !is_prime(x));
        traits.add("X is one below a prime", is_prime(x.saturating_add(1)));
        traits.add("X is the square of a prime", x.isqrt().pow(2) == x && is_prime(x.isqrt()));
        traits.add("X is 1", x == 1);
        traits.add("Y is 1", y == 1);
        traits.add("X is above Y", x > y);
        traits.add("X is at most Y", x <= y);
    }
}
