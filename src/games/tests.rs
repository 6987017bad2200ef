use super::chef_divyam::ChefDivyam;
use super::dota::Dota;
use super::explain::{Area, UNDECIDED, outcome_table};
use super::play::{self, Move, State};
use super::shakti::Shakti;
use super::{GAMES, Rulebook};
use crate::primes::{Bounds, Primes};
use crate::random::Random;
use std::collections::HashMap;

/// The moves of a game, written from its rules alone: each with the position that it leaves.
type Rules = fn(&State) -> Vec<(u64, Vec<u64>)>;

fn prime_divisors(n: u64) -> u64 {
    let (mut rest, mut count) = (n, 0);
    for d in 2..=n.isqrt() {
        count += u64::from(rest % d == 0);
        while rest % d == 0 {
            rest /= d;
        }
    }
    count + u64::from(rest > 1)
}

fn shakti_rules(state: &State) -> Vec<(u64, Vec<u64>)> {
    let n = state.position[0];
    (1..n).filter(|&d| n.is_multiple_of(d)).map(|d| (d, vec![n - d])).collect()
}

fn dota_rules(state: &State) -> Vec<(u64, Vec<u64>)> {
    let (a, b) = (state.position[0], state.position[1]);
    let target = if a.min(b) == 0 {
        0
    } else if state.first_to_move {
        b
    } else {
        a
    };
    let amounts = (1..=target).filter(|&m| (2..m).all(|d| m % d != 0));
    amounts.map(|m| (m, if state.first_to_move { vec![a, b - m] } else { vec![a - m, b] })).collect()
}

fn chef_divyam_rules(state: &State) -> Vec<(u64, Vec<u64>)> {
    let (board, y) = (state.position[0], state.position[1]);
    (1..=board).filter(|&m| prime_divisors(m) <= y).map(|m| (m, vec![board - m, y])).collect()
}

fn mover_wins(rules: Rules, state: &State, known: &mut HashMap<State, bool>) -> bool {
    if !known.contains_key(state) {
        let first_to_move = !state.first_to_move;
        let mut replies = rules(state).into_iter().rev();
        let wins = replies.any(|(_, position)| !mover_wins(rules, &State { position, first_to_move }, known));
        known.insert(state.clone(), wins);
    }
    known[state]
}

/// Checks the verdicts, and then the play from every position that the search met.
fn assert_equals_search(game: &dyn Rulebook, rules: Rules, cases: impl Iterator<Item = Vec<u64>>) {
    let (primes, known) = (&mut Primes::new(), &mut HashMap::new());
    for case in cases {
        let wins =
            mover_wins(rules, &State { position: game.start(&case).unwrap(), first_to_move: true }, known);
        assert_eq!(game.first_wins(primes, &case, 0), Ok(wins), "{case:?}");
        assert_eq!(game.explain(primes, &case, 0).unwrap().verdict, game.info().verdict(wins), "{case:?}");
    }
    for (state, wins) in known.clone() {
        let first_to_move = !state.first_to_move;
        let judge = |(amount, position)| Move {
            amount,
            wins: !mover_wins(rules, &State { position, first_to_move }, known),
        };
        let all: Vec<Move> = rules(&state).into_iter().map(judge).collect();
        assert_eq!((game.is_over(&state), game.mover_wins(&state)), (all.is_empty(), Ok(wins)), "{state:?}");
        if let Some(lost) = game.nearest_lost(&state) {
            let at = |board| State { position: [&[board], &state.position[1..]].concat(), ..state.clone() };
            assert_eq!(
                (lost..=state.position[0]).rfind(|&board| !mover_wins(rules, &at(board), known)),
                Some(lost)
            );
        }
        assert_eq!(play::moves(game, &state, 1000).unwrap(), all, "{state:?}");
        let Ok(best) = play::best_move(game, &state) else { continue };
        for limit in [1, 2, 7, 25] {
            let few = play::moves(game, &state, limit).unwrap();
            assert!(
                few.len() == all.len().min(limit as usize) && few.is_sorted_by(|a, b| a.amount < b.amount),
                "{state:?}: {few:?}"
            );
            assert!(
                few.contains(&Move { amount: best, wins }) && few.iter().all(|offered| all.contains(offered)),
                "{state:?}"
            );
        }
        for amount in 1..40 {
            assert_eq!(
                play::play(game, &state, amount).is_ok(),
                all.iter().any(|legal| legal.amount == amount)
            );
        }
    }
}

fn pairs(xs: u64, ys: u64) -> impl Iterator<Item = Vec<u64>> {
    (1..=xs).flat_map(move |x| (1..=ys).map(move |y| vec![x, y]))
}

#[test]
fn shakti_equals_search() {
    assert_equals_search(&Shakti, shakti_rules, (1..=1000).map(|n| vec![n]));
}

#[test]
fn dota_equals_search() {
    assert_equals_search(&Dota, dota_rules, pairs(60, 60));
}

#[test]
fn chef_divyam_equals_search() {
    assert_equals_search(&ChefDivyam, chef_divyam_rules, pairs(6, 4));
}

#[test]
fn blocks_and_tables_equal_single_cases() {
    let mut random = Random::new(1);
    let sieved = &mut Primes::new();
    sieved.count(1 << 20, 0);
    for &game in GAMES {
        let arity = game.info().arity();
        let cases: Vec<u64> = (0..6000).map(|_| random.any_magnitude(1 << 20)).collect();
        let mut block = vec![false; cases.len() / arity];
        assert!(game.look_up(sieved, &cases, &mut block));
        let unsieved = |case: &[u64]| game.first_wins(&mut Primes::new(), case, 0).ok();
        assert!(cases.chunks(arity).zip(block).all(|(case, wins)| unsieved(case) == Some(wins)));

        let corners = [
            (1, 1),
            (999_950, 78_485),
            (u64::MAX - 999, 5),
            (u64::MAX - 999, Bounds::tight(u64::MAX).high - 20),
        ];
        for (x, y) in corners {
            let cells = outcome_table(
                game,
                sieved,
                &Area { x, y, width: 40, height: 25, detail: false, count_limit: 0 },
            )
            .unwrap();
            for (cell, i) in cells.into_iter().zip(0..) {
                let case = if arity == 1 { vec![x + i] } else { vec![x + i % 40, y + i / 40] };
                assert_eq!(cell, game.first_wins(sieved, &case, 0).map_or(UNDECIDED, u8::from), "{case:?}");
            }
        }
    }
}

#[test]
fn lone_calls_build_no_sieve() {
    let primes = &mut Primes::new();
    for &game in GAMES {
        game.first_wins(primes, &[99_999_989, 1000][..game.info().arity()], 0).unwrap();
    }
    assert_eq!(primes.table.sieved(), 0);
}

#[test]
fn best_play_ends_large_games_soon() {
    let starts: [(&dyn Rulebook, &[u64]); 4] = [
        (&Shakti, &[u64::MAX - 1]),
        (&Dota, &[u64::MAX, u64::MAX - 1]),
        (&ChefDivyam, &[20, 1]),
        (&ChefDivyam, &[20, 7]),
    ];
    for (game, case) in starts {
        let mut state = State { position: game.start(case).unwrap(), first_to_move: true };
        let favourite = game.mover_wins(&state).unwrap();
        for _ in 0..200 {
            let Ok(best) = play::best_move(game, &state) else { break };
            state = play::play(game, &state, best).unwrap();
        }
        assert!(game.is_over(&state) && state.first_to_move != favourite, "{case:?} reached {state:?}");
    }
}
