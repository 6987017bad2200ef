//! No value that a caller can pass panics. The test profile checks every overflow.

use prime_games::{
    Area, Case, ErrorKind, Game, GenerateOptions, InputKind, Match, Parameter, Player, Primes, ReadOptions,
    mean_hits,
};

const EXTREMES: [u64; 7] = [0, 1, 2, 20, 1 << 63, u64::MAX - 1, u64::MAX];

fn pairs() -> impl Iterator<Item = (u64, u64)> {
    EXTREMES.into_iter().flat_map(|first| EXTREMES.map(|second| (first, second)))
}

#[test]
fn a_case_is_refused_exactly_when_it_has_a_zero() {
    let primes = &mut Primes::with_count_limit(0);
    for (x, y) in pairs() {
        for case in [Case::Shakti { n: x }, Case::Dota { a: x, b: y }, Case::ChefDivyam { x, y }] {
            let values = case.values();
            let expected = values.contains(&0).then_some(ErrorKind::InvalidValue);
            assert_eq!(Case::new(case.game(), &values).err().map(|error| error.kind()), expected);
            assert_eq!(case.winner(primes).err().map(|error| error.kind()), expected);
            assert_eq!(case.explain(primes).err().map(|error| error.kind()), expected);
            assert_eq!(case.game().outcomes(primes, &values).err().map(|error| error.kind()), expected);
            assert!(case.close_call().is_none_or(|counted| counted == x));
            let is_too_large = case.game() == Game::ChefDivyam && x > 20;
            assert_eq!(Match::new(case).is_err(), expected.is_some() || is_too_large);
        }
    }
    assert!(Game::Dota.outcomes(primes, &[1, 2, 3]).is_err());
    assert!(Game::Dota.outcomes_from(primes, usize::MAX, |_, _| {}).is_err());
    let fill_only_the_first = |before, values: &mut [u64]| {
        if before == 0 {
            values.fill(1)
        }
    };
    assert!(Game::Dota.outcomes_from(primes, 10_000, fill_only_the_first).is_err());
}

#[test]
fn any_position_is_refused_or_can_be_played() {
    for &game in Game::ALL {
        for (first, second) in pairs() {
            for position in [&[][..], &[first], &[first, second], &[first, second, 1]] {
                for turn in [Player::First, Player::Second] {
                    let Ok(now) = Match::resume(game, position, turn) else { continue };
                    assert!(!now.reason().unwrap().is_empty());
                    assert!(now.nearest_lost() <= Some(first));
                    assert_eq!(now.moves(3).unwrap().is_empty(), now.winner().is_some());
                    for amount in EXTREMES {
                        assert!(now.play(amount).ok().is_none_or(|next| next.turn() != turn));
                    }
                }
            }
        }
    }
    assert_eq!(Match::new(Case::Dota { a: 1, b: 5 }).unwrap().moves(usize::MAX).unwrap().len(), 4);
}

#[test]
fn any_area_is_refused_or_has_a_cell_for_each_case() {
    let primes = &mut Primes::with_count_limit(0);
    for &game in Game::ALL {
        for ((x, y), (width, height)) in pairs().flat_map(|corner| pairs().map(move |size| (corner, size))) {
            let area = Area { x, y, width, height };
            let is_whole = |length: usize| length > 0 && length as u64 == width * height;
            assert!(game.outcome_table(primes, area).ok().is_none_or(|cells| is_whole(cells.len())));
            assert!(game.detail_table(primes, area).ok().is_none_or(|cells| is_whole(cells.len())));
        }
        for ((x, y), (step_x, step_y)) in pairs().flat_map(|corner| pairs().map(move |step| (corner, step))) {
            let shares = game.win_shares(primes, Area { x, y, width: 1, height: 2 }, step_x, step_y);
            assert!(shares.iter().flatten().all(|share| share.is_nan() || (0.0..=1.0).contains(share)));
        }
    }
    for ((first, step), blocks) in pairs().flat_map(|pair| EXTREMES.map(|blocks| (pair, blocks))) {
        assert!(mean_hits(primes, first, step, blocks).ok().is_none_or(|means| means.len() as u64 == blocks));
    }
}

#[test]
fn any_options_are_refused_or_followed() {
    let primes = &mut Primes::new();
    for &game in Game::ALL {
        for kind in [InputKind::Random, InputKind::Edge, InputKind::Max] {
            for (cases, top) in [(0, 1), (1, 1), (20, 2), (2, 0), (u64::MAX, 1), (2, u64::MAX)] {
                let options =
                    GenerateOptions::default().kind(kind).cases(cases).max_value(top).seed(u64::MAX);
                let mut text = Vec::new();
                let is_sound = top > 0 && cases < u64::MAX;
                assert_eq!(game.generate(primes, &mut text, &options).is_ok(), is_sound);
                let read = game.read_cases(&text, &ReadOptions::default().count_line(true));
                assert_eq!(read.ok().map(|read| read.len() as u64), is_sound.then_some(cases));
            }
        }
        for names in [&[][..], &[""], &["A", "A"], &["A", " "], &["A", "B", "C"]] {
            let error =
                game.read_cases(b"A,B,C\n1,2,3\n", &ReadOptions::default().columns(names)).unwrap_err();
            assert_eq!((error.kind(), error.place()), (ErrorKind::InvalidValue, None));
        }
        let options = &ReadOptions::default();
        let sample = game.info().sample;
        for (first, last) in pairs() {
            game.list_cases(sample, options, first..=last, |case| {
                assert!((first..=last).contains(&case.number))
            })
            .unwrap();
        }
        let report = game.check(primes, sample, "", options, usize::MAX).unwrap();
        assert_eq!(report.mismatches.len() as u64, report.cases);
    }
    assert!(Parameter::new("x", 0..=u64::MAX).parse(&"0".repeat(1 << 20)).is_err());
}
