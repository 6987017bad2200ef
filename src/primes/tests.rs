use super::factor::{distinct_prime_factors, divisors, factorisation, has_at_most_distinct_primes};
use super::pseudoprimes::{carmichael_numbers, strong_bases_fooled, two_factor_pseudoprimes};
use super::recent::BLOCK_SPAN;
use super::*;
use crate::random::Random;

fn is_prime_by_trial(n: u64) -> bool {
    n >= 2 && (2..=n.isqrt()).all(|d| !n.is_multiple_of(d))
}

/// Lucy's recurrence: sieves the counts at each value of x / k.
fn count_by_lucy(x: u64) -> u64 {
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
            let mut neighbours = [Neighbours::default()];
            assert!(table.gather(&[n.into()], &mut neighbours));
            assert_eq!(neighbours[0].primality(n), [prime, is_prime_by_trial((n - 2).into())], "at {n}");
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
    assert_eq!(primes.count_bounds(200_000_000, 5..=5).at_most(5), Some(false));
    assert_eq!(primes.count_bounds(200_000_000, 11_100_000..=11_100_000).at_most(11_100_000), Some(true));
    assert_eq!(primes.table.sieved(), 0);
    primes.count(5_000_000);
    assert!((5_000_001..5_200_000).contains(&primes.table.sieved()));
}

#[test]
fn a_batch_sieves_only_when_that_pays() {
    let mut primes = Primes::new();
    primes.expect_values(2000);
    primes.sieve_if_it_pays(&[99_999_989; 2000], 1);
    assert_eq!(primes.table.sieved(), 0);
    primes.expect_values(2_000_000);
    primes.sieve_if_it_pays(&[u64::MAX; 400], 1);
    assert_eq!(primes.table.sieved(), 0);
    primes.sieve_if_it_pays(&[99_999_989; 400], 1);
    assert!(primes.table.sieved() > 99_999_989);
}

#[test]
fn the_combinatorial_count_equals_lucy_at_squares_cubes_and_at_random() {
    let mut table = Table::new();
    let mut random = Random::new(1);
    let mut xs = vec![lmo::LEAST, 100_000_000_000];
    for power in
        [4099u64.pow(2), 65_537u64.pow(2), 257u64.pow(3), 1009u64.pow(3), 1500u64.pow(3), 211u64.pow(4)]
    {
        xs.extend([power - 1, power, power + 1]);
    }
    xs.extend((0..60).map(|_| lmo::LEAST + random.any_magnitude(1 << 32)));
    for x in xs {
        assert_eq!(lmo::count(x, &mut table), count_by_lucy(x), "π({x})");
    }
}

#[test]
fn counts_are_right_where_the_method_changes() {
    let mut primes = Primes::new();
    let block = 1000 * BLOCK_SPAN;
    // The sieve's cap, a block's edges, walks up and down, and where large sieving primes begin.
    let large_primes = 32_771u64.pow(2);
    for centre in [SIEVE_CAP, block, block + 3 * BLOCK_SPAN, block - 2 * BLOCK_SPAN, large_primes] {
        for x in centre - 1..=centre + 1 {
            assert_eq!(primes.count(x), Some(count_by_lucy(x)), "π({x})");
        }
    }
    assert_eq!(primes.count(COUNT_LIMIT + 1), None);
}

#[test]
fn neighbouring_close_calls_share_one_count() {
    let (mut primes, mut random) = (Primes::new(), Random::new(2));
    for _ in 0..10_000 {
        let x = 10u64.pow(12) + random.below(10_000_000);
        assert_eq!(primes.count(x).unwrap() - primes.count(x - 1).unwrap(), u64::from(is_prime(x)));
    }
    assert_eq!(primes.recent.full_counts, 1);
    assert_eq!(primes.count(10u64.pow(12)), Some(37_607_912_018));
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
        let primes: Vec<u64> = all.iter().copied().filter(|&d| is_prime_by_trial(d)).collect();
        assert_eq!(has_at_most_distinct_primes(n, 2), primes.len() <= 2, "{n}");
        assert_eq!((divisors(n), distinct_prime_factors(n)), (all, primes));
    }
    assert_eq!(factorisation(360), "2^3 × 3^2 × 5");
}

#[test]
fn large_factors_are_found() {
    let mut random = Random::new(4);
    let near_trial_limit: Vec<u64> = primes_from(1000).take(60).collect();
    for &p in &near_trial_limit {
        for &q in near_trial_limit.iter().filter(|&&q| q > p) {
            assert_eq!(distinct_prime_factors(p * q), [p, q]);
        }
        assert!((2..=6).all(|exponent| distinct_prime_factors(p.pow(exponent)) == [p]));
    }
    for _ in 0..200 {
        let p = prime_at_most(2 + random.any_magnitude(4_294_967_000)).unwrap();
        let q = prime_at_most(u64::MAX / p).unwrap();
        assert_eq!((distinct_prime_factors(p * q), distinct_prime_factors(p * p)), (vec![p, q], vec![p]));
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
