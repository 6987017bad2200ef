//! Text from a reader, in parts, and in steps.

use prime_games::steps::{Solver, Stream};
use prime_games::{ErrorKind, Game, GenerateOptions, Primes, ReadOptions, solve};
use std::cell::Cell;
use std::io::{self, Read, Write};

/// Gives a few bytes a call, and is interrupted between them.
struct Trickle<'a> {
    rest: &'a [u8],
    is_interrupted: bool,
}

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.is_interrupted = !self.is_interrupted;
        if self.is_interrupted {
            Err(io::ErrorKind::Interrupted.into())
        } else {
            self.rest.read(&mut buffer[..7])
        }
    }
}

#[test]
fn every_way_of_solving_agrees_with_single_cases() {
    let primes = &mut Primes::new();
    let options = &ReadOptions::default();
    for &game in Game::ALL {
        let mut input = Vec::new();
        game.generate(primes, &mut input, &GenerateOptions::default().cases(500).max_value(1 << 40)).unwrap();
        let cases = game.read_cases(&input, options).unwrap();
        let winners = Vec::from_iter(cases.iter().map(|case| case.winner(primes).unwrap()));
        let expected: String = winners.iter().flat_map(|&winner| [game.verdict(winner), "\n"]).collect();
        assert_eq!(solve(primes, game.info().id, &input).unwrap(), expected);

        let mut output = Vec::new();
        let summary = game
            .solve(primes, Trickle { rest: &input, is_interrupted: false }, &mut output, options)
            .unwrap();
        assert_eq!((&output[..], summary.cases, summary.notes.len()), (expected.as_bytes(), 500, 1));

        let mut solver = Solver::new(game, &input, options).unwrap();
        while !solver.read(primes, 13).unwrap() {}
        assert_eq!(Vec::from_iter(solver.finish(primes).unwrap().winners()), winners);

        let values = Vec::from_iter(cases.iter().flat_map(|case| case.values()));
        assert_eq!(game.outcomes(primes, &values).unwrap(), Vec::from_iter(winners.into_iter().map(Some)));
    }
}

/// Counts the lines that pass through it.
struct Lines<'a>(&'a Cell<usize>);

impl Write for Lines<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.set(self.0.get() + bytes.iter().filter(|&&byte| byte == b'\n').count());
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// Rows without end, until enough are answered.
struct Rows<'a> {
    given: usize,
    answered: &'a Cell<usize>,
}

impl Read for Rows<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        assert!(self.given - self.answered.get() < 1_200_000, "the answers are held back");
        let rows = if self.answered.get() > 0 { 0 } else { buffer.len() / 4 };
        buffer.as_chunks_mut().0[..rows].fill(*b"3 1\n");
        self.given += rows;
        Ok(rows * 4)
    }
}

#[test]
fn answers_are_written_before_the_input_ends_even_behind_a_close_call() {
    for first_row in ["3 1\n", "1e9 50847534\n"] {
        let answered = &Cell::new(0);
        let input = first_row.as_bytes().chain(Rows { given: 1, answered });
        let options = ReadOptions::default().count_line(false);
        let summary = Game::ChefDivyam.solve(&mut Primes::new(), input, Lines(answered), &options).unwrap();
        assert_eq!(summary.cases, answered.get() as u64);
    }
}

#[test]
fn a_writer_that_fails_gives_its_kind() {
    let primes = &mut Primes::new();
    let options = &ReadOptions::default();
    let results = [
        Game::Dota.solve(primes, &b"2 4\n"[..], &mut [0; 3][..], options).map(drop),
        Game::Dota.append(primes, "A,B\n2,4\n", &mut [0; 3][..], options).map(drop),
        Game::Dota.generate(primes, &mut [0; 3][..], &GenerateOptions::default()),
    ];
    for result in results {
        let error = result.unwrap_err();
        assert_eq!(error.kind(), ErrorKind::Io(io::ErrorKind::WriteZero));
        assert_eq!(io::Error::from(error).kind(), io::ErrorKind::WriteZero);
    }
}

#[test]
fn a_refused_stream_stays_refused_and_an_ended_one_takes_no_more() {
    let primes = &mut Primes::new();
    let mut stream = Stream::new(Game::Dota, &ReadOptions::default()).unwrap();
    let error = stream.read(primes, "2\n2 4\n2 x\n", true).unwrap_err();
    assert_eq!(stream.read(primes, "4 4\n", true), Err(error.clone()));
    assert_eq!(stream.take(primes).unwrap_err(), error);

    let mut stream = Stream::new(Game::Dota, &ReadOptions::default()).unwrap();
    stream.read(primes, "2 4\n", true).unwrap();
    assert_eq!(stream.read(primes, "4 4\n", true).unwrap_err().kind(), ErrorKind::InvalidValue);
    assert_eq!(stream.take(primes).unwrap().winners().len(), 1);

    assert!(Stream::new(Game::Dota, &ReadOptions::default().append(true)).is_err());
}

#[test]
fn work_in_progress_can_move_to_another_thread() {
    let stream = Stream::new(Game::Dota, &ReadOptions::default()).unwrap();
    let solver = Solver::new(Game::Dota, "2 4", &ReadOptions::default()).unwrap();
    let solution = std::thread::spawn(move || (stream, solver.finish(&mut Primes::new()))).join().unwrap().1;
    assert_eq!(solution.unwrap().winners().len(), 1);
}
