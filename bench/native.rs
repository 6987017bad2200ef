//! Times short work inside a native process, for `native.mjs`. It prints milliseconds.

use prime_games::{Primes, prime_count, solve};
use std::time::Instant;
use std::{env, fs};

fn milliseconds<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let start = Instant::now();
    let result = work();
    (result, start.elapsed().as_secs_f64() * 1000.0)
}

/// The median of several runs on one `Primes`, whose output must equal the file `answers`.
fn warm_solve(game: &str, input: &str, answers: &str) -> f64 {
    let input = fs::read(input).unwrap();
    let answers = fs::read_to_string(answers).unwrap();
    let primes = &mut Primes::new();
    let mut times = [(); 9].map(|()| {
        let (output, time) = milliseconds(|| solve(primes, game, &input).unwrap());
        assert!(output == answers);
        time
    });
    times.sort_by(f64::total_cmp);
    times[times.len() / 2]
}

fn fresh_sieve(x: u64, expected: u64) -> f64 {
    let primes = &mut Primes::new();
    let (count, time) = milliseconds(|| prime_count(primes, x).unwrap());
    assert_eq!(count, expected);
    time
}

fn main() {
    let arguments: Vec<String> = env::args().skip(1).collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["solve", game, input, answers] => println!("{}", warm_solve(game, input, answers)),
        ["sieve", x, count] => println!("{}", fresh_sieve(x.parse().unwrap(), count.parse().unwrap())),
        _ => eprintln!("`npm run bench` runs this program."),
    }
}
