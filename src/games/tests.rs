use super::play::State;
use super::solve::Player;
use super::tables::Area;
use super::{Case, Game, Match, Move};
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
fn assert_equals_search(rules: Rules, cases: impl Iterator<Item = Case>) {
    let primes = &mut Primes::new();
    let known = &mut HashMap::new();
    let mut game = None;
    for case in cases {
        let start = State { position: Match::new(case).unwrap().position().into(), first_to_move: true };
        let winner = Player::first_if(mover_wins(rules, &start, known));
        assert_eq!(case.winner(primes), Ok(winner), "{case:?}");
        assert_eq!(case.explain(primes).unwrap().winner, winner, "{case:?}");
        game = Some(case.game());
    }
    for state in Vec::from_iter(known.keys().cloned()) {
        assert_play_equals_search(game.unwrap(), rules, &state, known);
    }
}

fn assert_play_equals_search(game: Game, rules: Rules, state: &State, known: &mut HashMap<State, bool>) {
    let now = Match::resume(game, &state.position, Player::first_if(state.first_to_move)).unwrap();
    let wins = known[state];
    let first_to_move = !state.first_to_move;
    let judge = |(amount, position)| Move {
        amount,
        wins: !mover_wins(rules, &State { position, first_to_move }, known),
    };
    let all: Vec<Move> = rules(state).into_iter().map(judge).collect();
    assert_eq!(now.winner().is_some(), all.is_empty(), "{state:?}");
    assert_eq!(now.favourite() == now.turn(), wins, "{state:?}");
    if let Some(lost) = now.nearest_lost() {
        let at = |board| State { position: [&[board], &state.position[1..]].concat(), ..state.clone() };
        assert_eq!(
            (lost..=state.position[0]).rfind(|&board| !mover_wins(rules, &at(board), known)),
            Some(lost)
        );
    }
    assert_eq!(now.moves(1000).unwrap(), all, "{state:?}");
    let Ok(best) = now.best_move() else { return assert_eq!(all, []) };
    for limit in [1, 2, 7, 25] {
        let few = now.moves(limit).unwrap();
        assert_eq!(few.len(), all.len().min(limit), "{state:?}");
        assert!(few.is_sorted_by(|a, b| a.amount < b.amount), "{state:?}: {few:?}");
        assert!(few.contains(&Move { amount: best, wins }), "{state:?}");
        assert!(few.iter().all(|offered| all.contains(offered)), "{state:?}");
    }
    for amount in 0..40 {
        assert_eq!(now.play(amount).is_ok(), all.iter().any(|legal| legal.amount == amount));
    }
}

fn pairs(xs: u64, ys: u64) -> impl Iterator<Item = (u64, u64)> {
    (1..=xs).flat_map(move |x| (1..=ys).map(move |y| (x, y)))
}

#[test]
fn shakti_equals_search() {
    assert_equals_search(shakti_rules, (1..=1000).map(|n| Case::Shakti { n }));
}

#[test]
fn dota_equals_search() {
    assert_equals_search(dota_rules, pairs(60, 60).map(|(a, b)| Case::Dota { a, b }));
}

#[test]
fn chef_divyam_equals_search() {
    assert_equals_search(chef_divyam_rules, pairs(6, 4).map(|(x, y)| Case::ChefDivyam { x, y }));
}

#[test]
fn blocks_and_tables_equal_single_cases() {
    let mut random = Random::new(1);
    let sieved = &mut Primes::with_count_limit(0);
    sieved.count(1 << 20).unwrap();
    for &game in Game::ALL {
        let arity = game.info().arity();
        let cases: Vec<u64> = (0..6000).map(|_| random.any_magnitude(1 << 20)).collect();
        let mut block = vec![false; cases.len() / arity];
        assert!(game.rulebook().look_up(sieved, &cases, &mut block));
        for (case, wins) in cases.chunks(arity).zip(block) {
            assert_eq!(Case::of(game, case).winner(&mut Primes::new()), Ok(Player::first_if(wins)));
        }

        let corners = [
            (1, 1),
            (999_950, 78_485),
            (u64::MAX - 999, 5),
            (u64::MAX - 999, Bounds::tight(u64::MAX).high - 20),
        ];
        for (x, y) in corners {
            let cells = game.outcome_table(sieved, Area { x, y, width: 40, height: 25 }).unwrap();
            assert_eq!(cells.len(), 1000);
            for (cell, i) in cells.into_iter().zip(0..) {
                let case = if arity == 1 { vec![x + i] } else { vec![x + i % 40, y + i / 40] };
                assert_eq!(cell, Case::of(game, &case).winner(sieved).ok(), "{case:?}");
            }
        }
    }
}

#[test]
fn lone_calls_build_no_sieve() {
    let primes = &mut Primes::new();
    for &game in Game::ALL {
        Case::of(game, &[99_999_989, 1000]).winner(primes).unwrap();
    }
    assert_eq!(primes.table.sieved(), 0);
}

#[test]
fn best_play_ends_large_games_soon() {
    let starts = [
        Case::Shakti { n: u64::MAX - 1 },
        Case::Dota { a: u64::MAX, b: u64::MAX - 1 },
        Case::ChefDivyam { x: 20, y: 1 },
        Case::ChefDivyam { x: 20, y: 7 },
    ];
    for case in starts {
        let mut now = Match::new(case).unwrap();
        let favourite = now.favourite();
        for _ in 0..200 {
            let Ok(best) = now.best_move() else { break };
            now = now.play(best).unwrap();
        }
        assert_eq!(now.winner(), Some(favourite), "{case:?} reached {now:?}");
    }
}
