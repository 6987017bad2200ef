//! The short way in, with the signatures that it is promised to keep.

use prime_games::{
    Error, Primes, chef_divyam_winner, dota_winner, is_prime, prime_count, shakti_winner, solve,
};

type Verdict = Result<&'static str, Error>;

#[test]
fn the_winner_functions_give_the_judges_verdicts() {
    let shakti: fn(u64) -> Verdict = shakti_winner;
    let dota: fn(u64, u64) -> Verdict = dota_winner;
    let chef_divyam: fn(&mut Primes, u64, u64) -> Verdict = chef_divyam_winner;
    assert_eq!([212, u64::MAX].map(shakti), [Ok("Thankyou Shaktiman"), Ok("Sorry Shaktiman")]);
    assert_eq!([dota(u64::MAX - 58, 4), dota(4, u64::MAX - 1)], [Ok("Master Qiu"), Ok("God Li")]);
    let primes = &mut Primes::default();
    assert_eq!([78_498, 78_497].map(|y| chef_divyam(primes, 1_000_000, y)), [Ok("Chef"), Ok("Divyam")]);
}

#[test]
fn primes_are_tested_and_counted() {
    const AT_COMPILE_TIME: [bool; 2] = [is_prime(u64::MAX - 58), is_prime(3_215_031_751)];
    let count: fn(&mut Primes, u64) -> Result<u64, Error> = prime_count;
    let primes = &mut const { Primes::new() };
    assert_eq!(AT_COMPILE_TIME, [true, false]);
    assert_eq!([0, 97, 10_000_000_000].map(|x| count(primes, x)), [Ok(0), Ok(25), Ok(455_052_511)]);
}

#[test]
fn a_refusal_has_a_code_and_a_place_and_leaves_the_tables_usable() {
    let primes = &mut Primes::new();
    let errors = [
        (shakti_winner(0).unwrap_err(), "invalid-value", None),
        (prime_count(primes, 10u64.pow(15) + 1).unwrap_err(), "undecided", None),
        (chef_divyam_winner(primes, 10u64.pow(16), 279_238_341_033_925).unwrap_err(), "undecided", None),
        (solve(primes, "chess", b"0").unwrap_err(), "invalid-value", None),
        (solve(primes, "dota", b"2\n2 4\n").unwrap_err(), "count-mismatch", Some((3, 1))),
    ];
    for (error, code, place) in errors {
        assert_eq!((error.code(), error.line_and_column()), (code, place));
        let boxed: Box<dyn std::error::Error + Send + Sync> = Box::new(error.clone());
        assert_eq!(boxed.to_string().starts_with("Line 3, column 1: "), place.is_some());
    }
    assert_eq!(solve(primes, "dota", b"2\n2 4\n4 4\n"), Ok(String::from("Master Qiu\nGod Li\n")));
}

#[test]
fn the_count_limit_can_be_raised_and_a_refused_count_has_its_bounds() {
    let (x, count) = (10u64.pow(15) + 37, 29_844_570_422_670);
    let (low, high) = prime_count(&mut Primes::new(), x).unwrap_err().bounds().unwrap();
    assert!((low..=high).contains(&count));
    assert_eq!(chef_divyam_winner(&mut Primes::with_count_limit(u64::MAX), x, count - 1), Ok("Divyam"));
    let error = solve(&mut Primes::with_count_limit(0), "chef-divyam", b"1000000000 50847534").unwrap_err();
    assert_eq!((error.code(), error.line_and_column()), ("undecided", Some((1, 1))));
}

#[test]
fn tables_can_move_to_another_thread() {
    let mut primes = Primes::new();
    assert_eq!(std::thread::spawn(move || prime_count(&mut primes, 100)).join().unwrap(), Ok(25));
}
