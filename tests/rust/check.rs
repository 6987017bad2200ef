//! Checking someone's output.

use prime_games::{Case, Finding, Game, Player, Primes, ReadOptions, Report};

fn report(game: Game, input: &str, answers: &str, limit: usize) -> Report {
    game.check(&mut Primes::with_count_limit(0), input, answers, &ReadOptions::default(), limit).unwrap()
}

#[test]
fn each_kind_of_failure_has_its_finding() {
    let findings = [
        ("Master Qiu\nGod Li\nMaster Qiu\n", Finding::Right),
        ("", Finding::NoAnswers),
        ("debug\n", Finding::NoAnswers),
        ("debug\nMaster Qiu\n", Finding::NotLinedUp),
        ("God Li\ncrashed\n", Finding::StopsEarly),
        ("Master Qiu\nGod Li\nMaster Qiu\nGod Li\ndone\n", Finding::ExtraAnswers),
        ("Master Qiu\nGod Li\nGod Li\ndone\n", Finding::WrongAnswers),
        ("Master Qiu\nGod Li\nMaster Qiu\ndone\n", Finding::StrayLines),
    ];
    for (answers, finding) in findings {
        assert_eq!(report(Game::Dota, Game::Dota.info().sample, answers, 0).finding, finding, "{answers}");
    }
    assert_eq!(report(Game::Dota, "0\n", "", 0).finding, Finding::Right);
}

#[test]
fn an_empty_line_above_an_answer_could_stand_for_a_missing_one() {
    let check = |answers| report(Game::Dota, "3\n4 4\n4 9\n2 4\n", answers, 9);
    for (answers, empty_line) in
        [("God Li\n\nMaster Qiu\n", 2), ("God Li\r\n \r\nGod Li", 2), ("\nMaster Qiu\n", 1)]
    {
        let report = check(answers);
        assert_eq!((report.finding, report.mistaken), (Finding::NotLinedUp, 0), "{answers}");
        assert_eq!(report.output_notes[0].line, empty_line);
    }
    assert_eq!(check("God Li\nGod Li\n\n\n").finding, Finding::StopsEarly);
    assert_eq!(check("\nGod Li\n\nGod Li\n\nGod Li\n").mistaken, 1);
}

#[test]
fn stray_lines_and_missing_answers_are_told_from_wrong_ones() {
    // The stray lines, the count of answers and, if they line up, of mistaken ones.
    let expected: [(&str, &[u64], u64, Option<u64>); 19] = [
        ("Master Qiu God\nLi\r\n\nMaster Qiu", &[], 3, Some(0)),
        ("Sample Output\nMaster Qiu\nGod Li\nMaster Qiu\n", &[1], 3, Some(0)),
        ("Master Qiu\nsieve done\nGod\nLi\nMaster Qiu\n0.2 s\n", &[2, 6], 3, Some(0)),
        ("God\nMaster Qiu\nGod Li\nMaster Qiu\nMaster\n", &[1, 5], 3, Some(0)),
        ("Master Qiu God\n\nLi x\nMaster Qiu\nGod Li\nMaster Qiu", &[1, 3], 3, Some(0)),
        ("Master Qiu\nGod Li?\nGod Li\nMaster Qiu\n", &[2], 3, Some(0)),
        ("ans: God Li\nMaster Qiu\nGod Li\nGod Li\n", &[1], 3, Some(1)),
        ("start\nMaster Qiu\nGod Lee\nMaster Qiu\n", &[1], 3, Some(1)),
        ("Master Qiu\nGod Li\nMaster Qiu\nGod Li\n", &[], 4, Some(0)),
        ("God Li\nSegmentation fault\n", &[2], 1, Some(1)),
        ("Master Qiu\nGod L", &[2], 1, Some(0)),
        ("Master Qiu\nGod L\n", &[], 2, Some(1)),
        ("", &[], 0, Some(0)),
        ("1: Master Qiu\n2: God Li\n3: Master Qiu\n", &[1, 2, 3], 0, None),
        ("debug\nMaster Qiu\nGod Li\n", &[1], 2, None),
        ("Master Qiu\nGod Li wins\nMaster Qiu\n", &[2], 2, None),
        ("God Li\nMaster Qiu\nGod Li\nMaster Qiu\n", &[], 4, None),
        ("Master Qui\nGod Li\nMaster Qiu\nGod Li\n", &[], 4, None),
        ("God Li\nMaster Qiu\n", &[], 2, None),
    ];
    for (answers, strays, count, mistaken) in expected {
        let report = report(Game::Dota, Game::Dota.info().sample, answers, 9);
        let found = (&report.stray_lines[..], report.answers, report.is_lined_up.then_some(report.mistaken));
        assert_eq!(found, (strays, count, mistaken), "{answers}");
        assert_eq!(
            report.finding == Finding::Right,
            (strays.len(), count, mistaken) == (0, 3, Some(0)),
            "{answers}"
        );
        assert_eq!(report.smallest.is_some(), mistaken > Some(0), "{answers}");
        assert_eq!(
            report.mismatches.len() as u64,
            if report.is_lined_up { report.mistaken + report.missing } else { 0 }
        );
    }
    let noisy = report(Game::Shakti, "0", &"debug\n".repeat(30), 0);
    assert_eq!((noisy.stray_lines, noisy.stray_count), (Vec::from_iter(1..=20), 30));
}

/// The report on N from 999 down to 1, where `is_wrong` says which are answered wrongly.
fn countdown(is_wrong: impl Fn(u64) -> bool) -> Report {
    let winner = |n: u64| if n.is_multiple_of(2) == is_wrong(n) { Player::Second } else { Player::First };
    let input: String = (1..1000).rev().map(|n| format!("{n}\n")).collect();
    let answers = Vec::from_iter((1..1000).rev().map(|n| Game::Shakti.verdict(winner(n))));
    report(Game::Shakti, &format!("999\n{input}"), &answers.join("\n"), 3)
}

#[test]
fn the_smallest_wrong_case_is_found_beyond_the_list_and_fits_the_pattern() {
    let report = countdown(|n| n % 4 == 0 || n == 3);
    let (pattern, smallest) = (report.pattern.unwrap(), report.smallest.unwrap());
    assert_eq!((&*pattern.description, pattern.cases, pattern.wrong), ("N is a multiple of 4", 249, 249));
    assert_eq!((smallest.case, smallest.number, smallest.line), (Case::Shakti { n: 4 }, 996, 997));
    assert_eq!((smallest.got.as_deref(), report.mismatches.len()), (Some("Sorry Shaktiman"), 3));
}

#[test]
fn a_pattern_may_be_a_threshold_or_a_pair_and_chance_gives_none() {
    let description =
        |is_wrong: fn(u64) -> bool| countdown(is_wrong).pattern.map(|pattern| pattern.description);
    assert_eq!(description(|n| n > 700).unwrap(), "N is 701 or more");
    assert_eq!(description(|n| n > 500 && n % 2 == 1).unwrap(), "N is odd, and N is 501 or more");
    assert_eq!(description(|n| n % 7 == 3), None);
    assert_eq!(countdown(|n| n % 7 == 3).smallest.unwrap().case, Case::Shakti { n: 3 });
}
