use super::chunks::cut;
use super::small::FIRST_PRIMES;
use super::tables::{LEAST, cube_root};
use super::*;
use crate::primes::tests::count_by_lucy;
use crate::primes::{is_prime, primes_from};
use crate::random::Random;
use crate::vector::for_each_instruction_set;

fn counted(x: u64, table: &mut Table) -> u64 {
    count(x, table, NonZeroUsize::new(1), &mut |_| ControlFlow::Continue(())).unwrap()
}

fn terms_of(parameters: Parameters, most_cost: f64, table: &mut Table) -> Terms {
    let tables = Tables::new(parameters, table).unwrap();
    let context = tables.with(table);
    let mut scratch = Scratch::new(&context).unwrap();
    // Last to first, since no chunk may depend on another.
    let chunks = cut(parameters, most_cost).unwrap();
    let parts: Vec<_> =
        chunks.iter().rev().map(|chunk| evaluate(chunk, &context, &mut scratch).unwrap()).collect();
    let mut terms = Terms::default();
    parts.iter().rev().for_each(|next| terms.append(next).unwrap());
    terms
}

#[test]
fn the_count_equals_lucy_at_powers_and_at_random() {
    let (mut table, mut random) = (Table::new(), Random::new(1));
    let mut xs = vec![LEAST, 100_000_000_000];
    for power in
        [4099u64.pow(2), 65_537u64.pow(2), 257u64.pow(3), 1009u64.pow(3), 1500u64.pow(3), 211u64.pow(4)]
    {
        xs.extend([power - 1, power, power + 1]);
    }
    xs.extend((0..200).map(|_| LEAST + random.any_magnitude(1 << 32)));
    for x in xs {
        let expected = count_by_lucy(x);
        for_each_instruction_set(|| assert_eq!(counted(x, &mut table), expected, "π({x})"));
    }
}

#[test]
fn neither_y_nor_the_cutting_of_chunks_changes_a_count() {
    let (mut table, mut random) = (Table::new(), Random::new(2));
    for _ in 0..120 {
        let x = LEAST + random.any_magnitude(1 << 36);
        let expected = counted(x, &mut table);
        let parameters = Parameters::with_y(x, cube_root(x) + random.any_magnitude(x.isqrt()));
        let most_cost = cost(x) / random.within(1..=200) as f64;
        assert_eq!(
            formula(x, &terms_of(parameters, most_cost, &mut table)),
            Some(expected),
            "{parameters:?}"
        );
    }
}

#[test]
fn the_number_of_threads_does_not_change_the_terms() {
    let mut table = Table::new();
    let parameters = Parameters::new(30_000_000_019);
    let expected = terms_of(parameters, 1e4, &mut table);
    let chunks = cut(parameters, 1e4).unwrap();
    let tables = Tables::new(parameters, &mut table).unwrap();
    for threads in [2, 3, 16] {
        let progress = &mut Progress { total_cost: 1.0, listener: &mut |_| ControlFlow::Continue(()) };
        assert_eq!(
            threads::evaluate_all(&chunks, &tables.with(&table), threads, progress).unwrap(),
            expected
        );
    }
}

#[test]
fn a_short_count_starts_no_thread_and_a_long_one_no_more_than_there_are_cores() {
    let cores = std::thread::available_parallelism().unwrap().get();
    assert_eq!(threads::worth_starting(10_000_000_000, None), 1);
    assert_eq!(threads::worth_starting(u64::MAX, NonZeroUsize::new(1)), 1);
    assert_eq!(threads::worth_starting(u64::MAX, None), cores);
    assert_eq!(threads::worth_starting(u64::MAX, Some(NonZeroUsize::MAX)), cores);
}

#[test]
fn progress_rises_to_one_and_can_cancel() {
    let mut table = Table::new();
    for threads in [NonZeroUsize::new(1), None] {
        let mut shares = Vec::new();
        let mut record = |share| {
            shares.push(share);
            ControlFlow::Continue(())
        };
        assert_eq!(count(10u64.pow(12), &mut table, threads, &mut record), Ok(37_607_912_018));
        assert!(shares.is_sorted_by(|a, b| a < b) && shares.last() == Some(&1.0), "{shares:?}");
        let cancelled = count(10u64.pow(15), &mut table, threads, &mut |_| ControlFlow::Break(()));
        assert_eq!(cancelled, Err(Stopped::Cancelled));
    }
}

#[test]
fn counts_differ_by_the_primes_between_them() {
    let (mut table, mut random) = (Table::new(), Random::new(3));
    for power in 9..14 {
        let x = random.within(10u64.pow(power)..=2 * 10u64.pow(power));
        let end = x + random.below(20_000);
        let between = (x + 1..=end).filter(|&n| is_prime(n)).count() as u64;
        assert_eq!(counted(end, &mut table) - counted(x, &mut table), between, "above {x}");
    }
}

#[test]
fn parameters_and_chunks_are_sound_at_every_size() {
    assert_eq!([26, 27, 2_642_245u64.pow(3) - 1, u64::MAX].map(cube_root), [2, 3, 2_642_244, 2_642_245]);
    for x in (28..64).map(|bits| 1 << bits).chain([u64::MAX]) {
        let parameters = Parameters::new(x);
        // The table holds y, vector division needs quotients below 2^50, and `Multiples` primes below 2^25.
        assert!(parameters.y <= crate::limits::SIEVE_CAP && x / parameters.y < 1 << 50, "{parameters:?}");
        for pair in chunks(parameters).unwrap().windows(2) {
            assert_eq!(pair[1].low, if pair[0].part == pair[1].part { pair[0].high } else { 0 });
            assert!(pair[1].cost < 1e8, "{:?} of {x}", pair[1]);
        }
    }
}

/// φ(n, b), by its recursion.
fn phi(n: u64, primes: &[u64]) -> i64 {
    match primes.split_last() {
        Some((&last, rest)) if n > 0 => phi(n, rest) - phi(n / last, rest),
        _ => n as i64,
    }
}

/// μ(m), or 0 unless every factor of m is above `p`.
fn mu_above(m: u64, p: u64) -> i64 {
    match (2..=m).find(|&factor| m.is_multiple_of(factor)) {
        None => 1,
        Some(least) if least > p => -mu_above(m / least, least),
        Some(_) => 0,
    }
}

#[test]
fn each_term_equals_its_definition() {
    let mut table = Table::new();
    for (x, y) in [(LEAST, 204), (LEAST, 2895), (20_000_000, 300), (20_000_000, 1500), (300_000_007, 1000)] {
        let parameters @ Parameters { x_star, .. } = Parameters::with_y(x, y);
        let terms = terms_of(parameters, 1e4, &mut table);
        table.count_through((x / y) as u32);
        let pi = |n: u64| i64::from(table.count(n as u32));
        let between = |low: u64, high: u64| primes_from(low + 1).take_while(move |&p| p <= high);
        let primes: Vec<u64> = between(0, y).collect();
        let last_first = primes[FIRST_PRIMES - 1];

        let a_of = |p| {
            between(p, (x / p).isqrt()).map(move |q| x / p / q).map(|n| pi(n) * if n < y { 2 } else { 1 })
        };
        let a: i64 = between(x_star, cube_root(x)).flat_map(a_of).sum();
        let b: i64 = between(y, x.isqrt()).map(|p| pi(x / p)).sum();
        let c_of = |p: u64| between(p.max(x / p.pow(3)), y).map(move |q| pi(x / p / q) - pi(p) + 2);
        let c: i64 = between(y.isqrt(), x_star).flat_map(c_of).sum();
        let d_of = |p: u64| {
            let (smaller, most) =
                (&primes[..pi(p) as usize - 1], if p * p <= y { y } else { y.min(x / p.pow(3)) });
            (y / p + 1..=most)
                .filter(move |&m| mu_above(m, p) != 0)
                .map(move |m| -mu_above(m, p) * phi(x / p / m, smaller))
        };
        let d: i64 = between(last_first, x_star).flat_map(d_of).sum();
        let phi0: i64 = (1..=y).map(|m| mu_above(m, last_first) * phi(x / m, &primes[..FIRST_PRIMES])).sum();
        let sigma = count_by_lucy(x) as i64 - (a - b + c + d + phi0);

        let found_d = terms.d.iter().map(|leaves| leaves.sum).sum();
        let found_sigma = terms.sigma.sum + sigma::of_root(terms.a.survivors);
        let found = [terms.a.sum, terms.b.sum, terms.c.sum, found_d, terms.phi0.sum, found_sigma];
        assert_eq!(found.map(|sum| sum.0 as i64), [a, b, c, d, phi0, sigma], "{parameters:?}");
    }
}
