//! A text that is held whole.

use super::check::{Key, check};
use super::close_calls::CloseCalls;
use super::fixes::with_fixes;
use super::read::ReadOptions;
use super::report::Report;
use super::solution::{Solution, Summary};
use super::stream::Stream;
use crate::error::Result;
use crate::games::Game;
use crate::primes::Primes;
use crate::text::chunks::{Slice, Text};
use std::fmt;
use std::io::Write;

/// After this much of a text, its close calls are answered if there are many.
const SLICE_BYTES: usize = 1 << 20;

impl Game {
    /// Gives a CSV or TSV table back with one more column, `Winner`. All else is as it was, byte for byte.
    ///
    /// A row that sums up, or has no values, gets an empty cell. UTF-16 comes back as UTF-8 with a byte order mark.
    /// A column that is already called `Winner` stays, with a note. Any other input comes back as a new CSV of the
    /// fields and `Winner`.
    ///
    /// Time and memory are linear in the text, plus the counts of any close calls. Nothing is written until all
    /// of it is answered.
    ///
    /// # Errors
    ///
    /// [Those of a text](ReadOptions#errors), [those of a count](Primes#errors), and [`Io`](crate::ErrorKind::Io).
    ///
    /// ```
    /// use prime_games::{Game, Primes, ReadOptions};
    ///
    /// let mut sheet = Vec::new();
    /// Game::Dota.append(&mut Primes::new(), "Pupil;A;B\nAnn;4;4\nCy;;\n", &mut sheet, &ReadOptions::default())?;
    /// assert_eq!(sheet, b"Pupil;A;B;Winner\nAnn;4;4;God Li\nCy;;;\n");
    /// # Ok::<(), prime_games::Error>(())
    /// ```
    pub fn append(
        self,
        primes: &mut Primes,
        input: impl Text,
        output: impl Write,
        options: &ReadOptions,
    ) -> Result<Summary> {
        Solver::new(self, input, &options.clone().append(true))?.finish(primes)?.write_to(output)
    }

    /// Compares a program's `output` with the right one, and lists at most `limit` of the cases that it gets wrong.
    ///
    /// Line ends, spacing and layout are forgiven. Letter case and spelling are not. The time is linear in the two
    /// texts, plus the counts of any close calls.
    ///
    /// # Errors
    ///
    /// [Those of a text](ReadOptions#errors) for the input, and [those of a count](Primes#errors). A fault in the
    /// output is a finding, never an error.
    ///
    /// ```
    /// use prime_games::{Case, Finding, Game, Player, Primes, ReadOptions};
    ///
    /// let primes = &mut Primes::new();
    /// let report = Game::ChefDivyam.check(primes, "2\n1 2\n3 1\n", "Chef\nChef\n", &ReadOptions::default(), 10)?;
    /// assert_eq!(report.finding, Finding::WrongAnswers);
    /// assert_eq!(report.mismatches[0].case, Case::ChefDivyam { x: 3, y: 1 });
    /// assert_eq!(report.mismatches[0].expected, Player::Second);
    /// # Ok::<(), prime_games::Error>(())
    /// ```
    pub fn check(
        self,
        primes: &mut Primes,
        input: impl Text,
        output: impl Text,
        options: &ReadOptions,
        limit: usize,
    ) -> Result<Report> {
        Solver::new(self, input, options)?.check(primes, output, limit)
    }
}

/// A text that is held whole, and answered at once or a little at a time.
///
/// It takes up to [`MOST_CASES`](crate::limits::MOST_CASES). Unlike a [`Stream`], it tries an error's fixes before it
/// offers them, and it can give a table back or check an output.
///
/// ```
/// use prime_games::steps::Solver;
/// use prime_games::{Game, Player, Primes, ReadOptions};
///
/// let primes = &mut Primes::new();
/// let mut solver = Solver::new(Game::Dota, "2\n2 4\n4 4\n", &ReadOptions::default())?;
/// while !solver.read(primes, 4)? {
///     // Other work has its turn here.
/// }
/// assert!(solver.finish(primes)?.winners().eq([Player::Second, Player::First]));
/// # Ok::<(), prime_games::Error>(())
/// ```
pub struct Solver<T> {
    input: T,
    options: ReadOptions,
    stream: Stream,
    bytes_read: usize,
}

impl<T: Text> Solver<T> {
    /// A solver that has read nothing yet. Constant time.
    ///
    /// # Errors
    ///
    /// [`InvalidValue`](crate::ErrorKind::InvalidValue) if the options do not suit the game.
    ///
    /// ```
    /// # use prime_games::{Game, ReadOptions, steps::Solver};
    /// assert!(Solver::new(Game::Dota, "2 4", &ReadOptions::default().columns(["A"])).is_err());
    /// ```
    pub fn new(game: Game, input: T, options: &ReadOptions) -> Result<Self> {
        let stream = Stream::for_whole(game, &input, options)?;
        Ok(Self { input, options: options.clone(), stream, bytes_read: 0 })
    }

    /// Reads up to `bytes` more, and says whether that was all. It answers all but the close calls, in linear time.
    ///
    /// # Errors
    ///
    /// [Those of a text](ReadOptions#errors), and [`Undecided`](crate::ErrorKind::Undecided) for a close call that
    /// `primes` may not count. Every later call repeats the error, so a fix needs a new solver.
    ///
    /// ```
    /// # use prime_games::{Game, Primes, ReadOptions, steps::Solver};
    /// # let primes = &mut Primes::new();
    /// let mut solver = Solver::new(Game::Dota, "2 4", &ReadOptions::default())?;
    /// assert_eq!([solver.read(primes, 2)?, solver.read(primes, 2)?], [false, true]);
    /// # Ok::<(), prime_games::Error>(())
    /// ```
    pub fn read(&mut self, primes: &mut Primes, bytes: usize) -> Result<bool> {
        if self.stream.has_ended() {
            return Ok(true);
        }
        let left = self.input.length().saturating_sub(self.bytes_read);
        let slice = Slice { text: &self.input, from: self.bytes_read, length: bytes.min(left) };
        self.bytes_read += slice.length;
        let read = self.stream.feed(primes, &slice, bytes >= left);
        read.map_err(|error| with_fixes(error, self.stream.game, &self.input, &self.options))?;
        Ok(self.stream.has_ended())
    }

    /// The cases that wait for a count. Constant time.
    ///
    /// ```
    /// # use prime_games::{Game, Primes, ReadOptions, steps::Solver};
    /// let mut solver = Solver::new(Game::ChefDivyam, "1e9 50847534", &ReadOptions::default())?;
    /// solver.read(&mut Primes::new(), usize::MAX)?;
    /// solver.close_calls().sort(usize::MAX);
    /// assert_eq!(solver.close_calls().counts(), [1_000_000_000]);
    /// # Ok::<(), prime_games::Error>(())
    /// ```
    pub fn close_calls(&mut self) -> CloseCalls<'_> {
        self.stream.close_calls()
    }

    /// Reads the rest, in linear time, and makes the counts of any close calls that still wait.
    ///
    /// # Errors
    ///
    /// [Those of a text](ReadOptions#errors), and [those of a count](Primes#errors).
    ///
    /// ```
    /// # use prime_games::{Game, Player, Primes, ReadOptions, steps::Solver};
    /// let solution = Solver::new(Game::Shakti, "N\n212\n", &ReadOptions::default())?.finish(&mut Primes::new())?;
    /// assert!(solution.winners().eq([Player::First]));
    /// # Ok::<(), prime_games::Error>(())
    /// ```
    pub fn finish(mut self, primes: &mut Primes) -> Result<Solution<T>> {
        let Solution { game, first_wins, notes, .. } = self.solve(primes)?;
        let table = self.stream.reader.take_sheet().map(|sheet| (sheet, self.input));
        Ok(Solution { game, first_wins, notes, table })
    }

    /// Finishes, and compares an output with the right one, as [`Game::check`] does and at its cost.
    ///
    /// # Errors
    ///
    /// Those of [`finish`](Self::finish).
    ///
    /// ```
    /// # use prime_games::{Finding, Game, Primes, ReadOptions, steps::Solver};
    /// let solver = Solver::new(Game::Dota, "4 4", &ReadOptions::default())?;
    /// assert_eq!(solver.check(&mut Primes::new(), "God Li", 10)?.finding, Finding::Right);
    /// # Ok::<(), prime_games::Error>(())
    /// ```
    pub fn check(mut self, primes: &mut Primes, output: impl Text, limit: usize) -> Result<Report> {
        let solution = self.solve(primes)?;
        check(primes, Key { input: &self.input, options: &self.options, solution }, &output, limit)
    }

    fn solve(&mut self, primes: &mut Primes) -> Result<Solution> {
        primes.as_one_call(|primes| {
            while !self.read(primes, SLICE_BYTES)? {
                if self.stream.batch.is_crowded() {
                    self.stream.batch.answer_close_calls(primes)?;
                }
            }
            self.stream.answer(primes)
        })
    }
}

impl<T> fmt::Debug for Solver<T> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Solver").field("game", &self.stream.game).finish_non_exhaustive()
    }
}
