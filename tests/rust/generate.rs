//! Generated input.

use prime_games::{Game, GenerateOptions, InputKind, Player, Primes, ReadOptions};

fn generated(game: Game, options: GenerateOptions) -> Vec<u8> {
    let mut text = Vec::new();
    game.generate(&mut Primes::new(), &mut text, &options).unwrap();
    text
}

#[test]
fn generated_input_is_strict_seeded_and_has_both_verdicts() {
    let primes = &mut Primes::with_count_limit(0);
    for &game in Game::ALL {
        for kind in [InputKind::Random, InputKind::Edge, InputKind::Max] {
            let options = GenerateOptions::default().kind(kind).cases(400);
            let [text, again, other] = [1, 1, 2].map(|seed| generated(game, options.clone().seed(seed)));
            assert!(text == again && text != other);
            let cases = game.read_cases(&text, &ReadOptions::default().strict(true)).unwrap();
            let wins = cases.iter().filter(|case| case.winner(primes).unwrap() == Player::First).count();
            assert!(cases.len() == 400 && (40..=360).contains(&wins), "{wins} wins in {game}, {kind:?}");
        }
    }
}

#[test]
fn the_largest_input_keeps_to_the_top_tenth_of_any_range() {
    for &game in Game::ALL {
        for top in [1, 5, 20, 100, 1000, u64::MAX] {
            let text =
                generated(game, GenerateOptions::default().kind(InputKind::Max).cases(200).max_value(top));
            for case in game.read_cases(&text, &ReadOptions::default()).unwrap() {
                let least = |field: &str| if field == "Y" { 1 } else { top - top / 10 };
                let mut values = game.info().fields.iter().zip(case.values());
                assert!(
                    values.all(|(field, value)| (least(field.name)..=top).contains(&value)),
                    "{case:?} to {top}"
                );
            }
        }
    }
}
