use super::factor::{
    distinct_primes, divisors, factorisation, has_at_most_distinct_primes, least_prime_factor,
};
use super::modular::Modulus;
use super::primality::passes_lucas_test;
use super::pseudoprimes::{carmichael_numbers, strong_bases_fooled, two_factor_pseudoprimes};
use super::*;
use crate::limits::{DEFAULT_COUNT_LIMIT, SIEVE_CAP};
use crate::random::Random;

fn is_prime_by_trial(n: u64) -> bool {
    n >= 2 && (2..=n.isqrt()).all(|d| !n.is_multiple_of(d))
}

/// Lucy's recurrence: sieves the counts at each value of x / k.
pub fn count_by_lucy(x: u64) -> u64 {
    let root = x.isqrt();
    let mut small: Vec<u64> = (0..=root).map(|v| v.saturating_sub(1)).collect();
    let mut large: Vec<u64> = (0..=root).map(|k| x.checked_div(k).map_or(0, |v| v - 1)).collect();
    for p in (2..=root).filter(|&p| is_prime(p)) {
        let below = small[p as usize - 1];
        for k in 1..=root.min(x / (p * p)) {
            let at = if k * p <= root { large[(k * p) as usize] } else { small[(x / (k * p)) as usize] };
            large[k as usize] -= at - below;
        }
        for v in (p * p..=root).rev() {
            small[v as usize] -= small[(v / p) as usize] - below;
        }
    }
    large[1]
}

fn assert_table_is_right_around(table: &Table, centre: u32) {
    for n in centre.saturating_sub(250).max(1)..(centre + 250).min(table.counted()) {
        let prime = is_prime_by_trial(n.into());
        assert_eq!(table.count(n) - table.count(n - 1), u32::from(prime), "count at {n}");
        if n >= 30 {
            assert_eq!(table.primality_of_pair(n), [prime, is_prime_by_trial((n - 2).into())], "at {n}");
        }
    }
}

#[test]
fn primality_and_the_table_equal_trial_division() {
    let mut table = Table::new();
    table.count_through(1_100_000);
    let mut count = 0;
    for n in 0..1_100_000 {
        let prime = is_prime_by_trial(n.into());
        count += u32::from(prime);
        assert_eq!((is_prime(n.into()), table.count(n)), (prime, count), "at {n}");
    }
}

/// Miller–Rabin on the first twelve primes, which is exact below 2^64, in plain 128-bit arithmetic.
fn is_prime_by_twelve_bases(n: u64) -> bool {
    let (wide, twos) = (u128::from(n), (n - 1).trailing_zeros());
    let power = |base: u128, exponent: u64| {
        (0..64).rev().fold(1, |x, bit| x * x % wide * if exponent >> bit & 1 == 1 { base } else { 1 } % wide)
    };
    [2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37].into_iter().all(|base| {
        power(base, (n - 1) >> twos) == 1 || (1..=twos).any(|s| power(base, (n - 1) >> s) == wide - 1)
    })
}

#[test]
fn primality_equals_miller_rabin_at_every_magnitude() {
    let mut random = Random::new(6);
    let drawn = (0..60_000).map(|_| random.any_magnitude(u64::MAX) | 65);
    // The squares of the Wieferich primes pass the strong test, and the last fools nine bases.
    let hard = [1093 * 1093, 3511 * 3511, 3_825_123_056_546_413_051];
    for n in drawn.chain(u64::MAX - 3000..=u64::MAX).chain(hard) {
        assert_eq!(is_prime(n), is_prime_by_twelve_bases(n), "{n}");
    }
}

#[test]
fn the_lucas_test_has_the_published_pseudoprimes() {
    let rough = (41..100_000).filter(|&n| least_prime_factor(n) >= 41);
    let fooling = rough.filter(|&n| passes_lucas_test(Modulus::new(n)) != is_prime_by_trial(n));
    // OEIS A217719, without those that have a factor below 41.
    assert_eq!(
        Vec::from_iter(fooling),
        [3239, 5777, 10877, 27971, 29681, 30739, 31631, 39059, 72389, 73919, 75077]
    );
}

#[test]
fn the_table_is_right_at_every_kind_of_boundary() {
    let mut table = Table::new();
    for goal in [1, 122_880, 1 << 21, (1 << 21) + 200_000, 20_000_003, 1 << 27, table::CAP] {
        let grown_from = table.counted();
        table.count_through(goal);
        for segment in 0..3 {
            assert_table_is_right_around(&table, grown_from + segment * 983_040);
        }
        assert_table_is_right_around(&table, table.counted());
        assert_eq!(u64::from(table.count(goal)), count_by_lucy(goal.into()), "π({goal})");
    }
    for prime in [163, 167, 239, 241, 991, 16_381] {
        assert_table_is_right_around(&table, prime * prime);
    }
}

#[test]
fn the_table_grows_only_as_far_as_asked() {
    let mut primes = Primes::new();
    assert_eq!(primes.count_bounds(200_000_000, 5..=5).unwrap().at_most(5), Some(false));
    assert_eq!(
        primes.count_bounds(200_000_000, 11_100_000..=11_100_000).unwrap().at_most(11_100_000),
        Some(true)
    );
    assert_eq!(primes.table.sieved(), 0);
    primes.count(5_000_000).unwrap();
    assert!((5_000_001..5_200_000).contains(&primes.table.sieved()));
}

#[test]
fn twins_are_counted_across_words() {
    let (mut table, mut random) = (Table::new(), Random::new(5));
    table.sieve_through(20_000);
    for _ in 0..500 {
        let low = 6 + random.any_magnitude(10_000);
        let high = low + random.below(1000);
        let twins = (low + 1..=high).filter(|&n| is_prime(n) && is_prime(n - 2)).count();
        assert_eq!(table.upper_twins(low as u32, high as u32) as usize, twins, "above {low} and to {high}");
    }
}

#[test]
fn counts_are_right_where_the_method_changes() {
    let mut primes = Primes::new();
    let [above, below] =
        [3, -2].map(|blocks| block::start_of(4_000_000_000u64.wrapping_add_signed(blocks * 3_932_160)));
    // The sieve's cap, a block's edges, walks up and down, and where large sieving primes begin.
    for centre in [SIEVE_CAP, block::start_of(4_000_000_000), above, below, 32_771u64.pow(2)] {
        for x in centre - 1..=centre + 1 {
            assert_eq!(primes.count(x), Ok(count_by_lucy(x)), "π({x})");
        }
    }
    primes.set_count_limit(Some(SIEVE_CAP));
    assert!(primes.count(SIEVE_CAP + 1).is_err());
}

#[test]
fn neighbouring_close_calls_share_one_count() {
    let mut primes = Primes::new();
    let mut random = Random::new(2);
    assert_eq!(primes.count(10u64.pow(12)), Ok(37_607_912_018));
    for _ in 0..10_000 {
        let x = 10u64.pow(12) + random.below(7_000_000);
        assert_ne!(primes.step_towards(x, None), Ok(Step::TooFar));
        assert_eq!(primes.count(x).unwrap() - primes.count(x - 1).unwrap(), u64::from(is_prime(x)));
    }
}

#[test]
fn counts_near_a_remembered_one_are_right_at_any_size() {
    // Where a prime times a residue passes 32 bits, where blocks change kind, past the table, and the end.
    for x in
        [10u64.pow(15), block::start_of(1 << 50), 5 * 10u64.pow(15), 1 << 57, 1 << 63, u64::MAX - 130_000]
    {
        let mut primes = Primes::with_count_limit(u64::MAX);
        let mut count = 1 << 40;
        primes.recent.remember(x - 130_000, count);
        for n in x - 129_999..=x + 130_000 {
            count += u64::from(is_prime(n));
            assert_eq!(primes.count(n), Ok(count), "at {n}");
        }
        let mut primes = Primes::with_count_limit(u64::MAX);
        primes.recent.remember(x + 130_000, count);
        assert_eq!(primes.count(x - 130_000), Ok(1 << 40), "down from {x}");
    }
}

#[test]
fn a_long_count_outlives_many_cheap_ones() {
    let Primes { table, recent, .. } = &mut Primes::new();
    recent.remember(10u64.pow(12), 37_607_912_018);
    (0..5000).for_each(|step| recent.remember(SIEVE_CAP + step, 0));
    assert_eq!(recent.step(10u64.pow(12), table), Ok(Step::Known { count: 37_607_912_018 }));
}

#[test]
fn the_default_allowance_is_ten_counts_in_any_order_with_neighbours_counted_once() {
    let allows = |count_limit, xs: &[u64]| {
        let primes = Primes::limited(count_limit);
        let mut allowance = Allowance::new();
        xs.iter().all(|&x| allowance.pay_for(x, &primes).is_ok())
    };
    let mut random = Random::new(6);
    let far: Vec<u64> = (0..11).map(|i| DEFAULT_COUNT_LIMIT - i * 10u64.pow(12)).collect();
    let near: Vec<u64> = (0..5000).map(|_| DEFAULT_COUNT_LIMIT - random.below(100_000_000)).collect();
    assert!(allows(None, &far[..10]) && !allows(None, &far) && allows(Some(u64::MAX), &far));
    assert!(allows(None, &near));
    let mut outcomes = [false; 2];
    for cases in (400..1200).step_by(20) {
        let mut xs: Vec<u64> = (0..cases).map(|_| 10u64.pow(12) + random.below(3 * 10u64.pow(10))).collect();
        let is_allowed = allows(None, &xs);
        xs.sort_unstable();
        assert_eq!(allows(None, &xs), is_allowed);
        outcomes[usize::from(is_allowed)] = true;
    }
    assert_eq!(outcomes, [true; 2]);
}

#[test]
fn bounds_hold() {
    let (mut primes, mut random) = (Primes::new(), Random::new(3));
    let small = (0..30_000).chain((0..3000).map(|_| random.any_magnitude(SIEVE_CAP)));
    let mut known: Vec<_> = small.map(|x| (x, primes.count(x).unwrap())).collect();
    // OEIS A006880 and A007053.
    known.extend([(10u64.pow(16), 279_238_341_033_925), (10u64.pow(19), 234_057_667_276_344_607)]);
    known.push((u64::MAX, 425_656_284_035_217_743));
    for (x, count) in known {
        for Bounds { low, high } in [Bounds::rough(x), Bounds::tight(x)] {
            assert!((low..=high).contains(&count), "π({x}) = {count} is not from {low} to {high}");
        }
    }
}

#[test]
fn factors_equal_trial_division() {
    for n in 1..3000u64 {
        let all: Vec<u64> = (1..=n).filter(|d| n % d == 0).collect();
        let primes = all.iter().filter(|&&d| is_prime_by_trial(d)).count() as u64;
        assert!((1..4).all(|most| has_at_most_distinct_primes(n, most) == (primes <= most)), "{n}");
        assert_eq!((divisors(n), distinct_primes(n)), (all, primes));
    }
    assert_eq!(factorisation(360), "2^3 × 3^2 × 5");
}

#[test]
fn products_of_large_primes_are_taken_apart() {
    let mut random = Random::new(4);
    for _ in 0..2000 {
        let (mut n, mut primes) = (1u64, std::collections::BTreeSet::new());
        while let Some(prime) = prime_at_most(random.any_magnitude(u64::MAX / n)) {
            n *= prime.pow(random.within(1..=(u64::MAX / n).ilog(prime).into()) as u32);
            primes.insert(prime);
        }
        let count = primes.len() as u64;
        assert!(primes.first().is_none_or(|&least| least == least_prime_factor(n)), "{n}");
        assert!((0..6).all(|most| has_at_most_distinct_primes(n, most) == (count <= most)), "{n}");
    }
}

#[test]
fn the_least_pseudoprimes_are_generated_and_exposed() {
    let mut all = [two_factor_pseudoprimes(1 << 32), carmichael_numbers(1 << 32)].concat();
    all.sort_unstable();
    assert_eq!(all[..2], [341, 561]);
    let least = |bases| all.iter().copied().find(|&n| strong_bases_fooled(n) >= bases).unwrap();
    // OEIS A014233.
    assert_eq!([1, 2, 3, 4].map(least), [2047, 1_373_653, 25_326_001, 3_215_031_751]);
    assert!(!all.iter().chain(&two_factor_pseudoprimes(u64::MAX)).any(|&n| is_prime(n)));
}
