//! Limits, threads, progress and cancelling, in every call that counts.

use prime_games::steps::{Route, Stream};
use prime_games::{
    Area, Case, Error, ErrorKind, Fix, Game, Player, Primes, ReadOptions, chef_divyam_winner, prime_count,
    prime_pi, solve,
};
use std::io::sink;
use std::ops::ControlFlow;
use std::sync::mpsc;
use std::thread;

const X: u64 = 10u64.pow(13);
const COUNT: u64 = 346_065_536_839;

/// Three counts of unlike cost, and a walk.
const INPUT: &str = "4\n1e13 346065536839\n1e12 37607912018\n10000001000000 346065536839\n2e12 73301896139\n";

type Call = fn(&mut Primes) -> Result<(), Error>;

const GAME: Game = Game::ChefDivyam;

const CALLS: &[Call] = &[
    |primes| prime_count(primes, X).map(drop),
    |primes| chef_divyam_winner(primes, X, COUNT).map(drop),
    |primes| Case::ChefDivyam { x: X, y: COUNT }.explain(primes).map(drop),
    |primes| GAME.outcomes(primes, &[X, COUNT, X / 10, 37_607_912_018]).map(drop),
    |primes| GAME.outcome_table(primes, Area { x: X, y: COUNT, width: 3, height: 3 }).map(drop),
    |primes| GAME.detail_table(primes, Area { x: X, y: COUNT, width: 3, height: 3 }).map(drop),
    |primes| solve(primes, "chef-divyam", INPUT.as_bytes()).map(drop),
    |primes| GAME.solve(primes, INPUT.as_bytes(), sink(), &ReadOptions::default()).map(drop),
    |primes| GAME.append(primes, INPUT, sink(), &ReadOptions::default()).map(drop),
    |primes| GAME.check(primes, INPUT, "Divyam", &ReadOptions::default(), 1).map(drop),
];

#[test]
fn progress_rises_to_one_on_the_calling_thread() {
    for (index, call) in CALLS.iter().enumerate() {
        let (sender, heard) = mpsc::channel();
        let caller = thread::current().id();
        let primes = &mut Primes::new().threads(2).on_progress(move |share| {
            assert_eq!(thread::current().id(), caller);
            sender.send(share).unwrap();
            ControlFlow::Continue(())
        });
        call(primes).unwrap();
        let shares = Vec::from_iter(heard.try_iter());
        assert!(shares.is_sorted() && shares[0] < 0.5, "call {index}: {shares:?}");
        assert_eq!(shares.iter().position(|&share| share == 1.0), Some(shares.len() - 1), "call {index}");

        // The next call starts from nothing.
        prime_count(primes, 2 * X).unwrap();
        assert!(heard.try_iter().next().unwrap() < 0.5);
    }
}

#[test]
fn a_break_cancels_the_call_and_the_next_one_works() {
    for (index, call) in CALLS.iter().enumerate() {
        let mut answers = [ControlFlow::Break(())].into_iter();
        let primes =
            &mut Primes::new().on_progress(move |_| answers.next().unwrap_or(ControlFlow::Continue(())));
        assert_eq!(call(primes).map_err(|error| error.kind()), Err(ErrorKind::Cancelled), "call {index}");
        assert_eq!(prime_count(primes, X), Ok(COUNT));
    }
}

#[test]
fn a_long_walk_from_a_known_count_can_be_cancelled() {
    let primes = &mut Primes::new().on_progress(|_| ControlFlow::Break(()));
    primes.remember(10u64.pow(14), 3_204_941_750_802).unwrap();
    let x = 10u64.pow(14) + 30_000_000;
    assert!(matches!(primes.route_to(x), Route::Walk { .. }));
    assert_eq!(prime_count(primes, x).unwrap_err().kind(), ErrorKind::Cancelled);
}

#[test]
fn a_call_with_no_long_count_tells_only_the_end() {
    let (sender, heard) = mpsc::channel();
    let primes = &mut Primes::new().on_progress(move |share| {
        sender.send(share).unwrap();
        ControlFlow::Break(())
    });
    assert_eq!(Case::Dota { a: 4, b: 4 }.winner(primes), Ok(Player::First));
    assert_eq!(prime_count(primes, 1_000_000_000), Ok(50_847_534));
    assert_eq!(Vec::from_iter(heard.try_iter()), [1.0, 1.0]);
}

#[test]
fn a_stream_keeps_its_close_calls_through_a_cancel() {
    let mut stream = Stream::new(GAME, &ReadOptions::default()).unwrap();
    stream.read(&mut Primes::new(), INPUT, true).unwrap();
    let cancelling = &mut Primes::new().on_progress(|_| ControlFlow::Break(()));
    assert_eq!(stream.take(cancelling).unwrap_err().kind(), ErrorKind::Cancelled);
    let winners = Vec::from_iter(stream.take(&mut Primes::new()).unwrap().winners());
    assert_eq!(winners, [Player::First, Player::First, Player::Second, Player::First]);
}

#[test]
fn no_number_of_threads_changes_a_count() {
    for threads in [0, 1, 2, 3, usize::MAX] {
        assert_eq!(prime_count(&mut Primes::new().threads(threads), X), Ok(COUNT));
    }
    assert_eq!([0, 1, 2, 1 << 28, X].map(prime_pi), [0, 0, 1, 14_630_843, COUNT]);
}

#[test]
fn a_refused_count_offers_a_limit_that_allows_it_and_names_no_option() {
    let error = solve(&mut Primes::with_count_limit(X - 1), "chef-divyam", INPUT.as_bytes()).unwrap_err();
    assert_eq!((error.kind(), error.fixes()), (ErrorKind::Undecided, &[Fix::CountLimit(X)][..]));

    let close_call = |step: u64| {
        let x = 10u64.pow(15) - step * 10u64.pow(12);
        let (low, high) = prime_count(&mut Primes::with_count_limit(0), x).unwrap_err().bounds().unwrap();
        [x, low.midpoint(high)]
    };
    let too_much_work =
        GAME.outcomes(&mut Primes::new(), &Vec::from_iter((0..20).flat_map(close_call))).unwrap_err();
    assert_eq!(too_much_work.fixes(), [Fix::CountLimit(10u64.pow(15))]);

    for message in [error.to_string(), too_much_work.to_string()] {
        assert!(!["countLimit", "async", "--"].iter().any(|name| message.contains(name)), "{message}");
    }
}

#[test]
fn the_newest_count_is_kept_even_if_it_is_the_smallest_of_too_many() {
    let primes = &mut Primes::new();
    // None of these is asked for, so a count that is only within the bounds will do.
    for above in 1..=4096 {
        primes.remember(X + above, COUNT).unwrap();
    }
    primes.remember(X, COUNT).unwrap();
    let kept = Vec::from_iter(primes.known_counts().iter().map(|known| known.x - X));
    assert_eq!((kept.len(), &kept[..2]), (4096, &[0, 2][..]));
}
