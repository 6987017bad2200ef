//! Judge text of any length, answered as it arrives.

use super::batch::Batch;
use super::close_calls::CloseCalls;
use super::read::{Note, ReadOptions, Reader};
use super::solution::{Solution, Summary};
use crate::error::{Error, Result, refusal};
use crate::games::Game;
use crate::primes::Primes;
use crate::text::chunks::Text;
use std::fmt;
use std::io::{self, Read, Write};
use std::mem::take;

const READ_BYTES: usize = 1 << 18;

/// The most answers that wait behind a close call, so that it can share its count with later ones.
const MOST_HELD: usize = 1 << 20;

impl Game {
    /// Answers a judge's input, a list or a table, with one verdict a line.
    ///
    /// It takes any number of cases, in flat memory. The time is linear in the text, plus the counts of any close
    /// calls. It reads and writes in large pieces, so neither side needs a buffer.
    ///
    /// # Errors
    ///
    /// [Those of a text](ReadOptions#errors), [those of a count](Primes#errors), and
    /// [`Io`](crate::ErrorKind::Io). What was written is then void: a wrong count shows only at the end. The text
    /// is not kept, so the error's fixes are untried.
    ///
    /// ```
    /// use prime_games::{Game, Primes, ReadOptions};
    ///
    /// let input = "2\n2 4\n4 4\n".as_bytes();
    /// let mut output = Vec::new();
    /// let summary = Game::Dota.solve(&mut Primes::new(), input, &mut output, &ReadOptions::default())?;
    /// assert_eq!(output, b"Master Qiu\nGod Li\n");
    /// assert_eq!(summary.cases, 2);
    /// # Ok::<(), prime_games::Error>(())
    /// ```
    pub fn solve(
        self,
        primes: &mut Primes,
        mut input: impl Read,
        mut output: impl Write,
        options: &ReadOptions,
    ) -> Result<Summary> {
        let stream = Stream::new(self, options)?;
        primes.as_one_call(|primes| stream.pump(primes, &mut input, &mut output))
    }
}

/// A text that is handed over a part at a time. The parts may be cut anywhere.
///
/// [`Game::solve`] does the same for a [`Read`].
///
/// ```
/// use prime_games::steps::Stream;
/// use prime_games::{Game, Primes, ReadOptions};
///
/// let primes = &mut Primes::new();
/// let mut stream = Stream::new(Game::Dota, &ReadOptions::default())?;
/// let mut output = Vec::new();
/// for (part, is_end) in [("2\n2 ", false), ("4\n4 4", true)] {
///     stream.read(primes, part, is_end)?;
///     stream.take(primes)?.write_to(&mut output)?;
/// }
/// assert_eq!(output, b"Master Qiu\nGod Li\n");
/// # Ok::<(), prime_games::Error>(())
/// ```
pub struct Stream {
    pub(super) game: Game,
    pub(super) reader: Reader,
    pub(super) batch: Batch,
    notes: Vec<Note>,
    state: State,
}

enum State {
    Open,
    Ended,
    Refused(Error),
}

impl Stream {
    /// A stream with nothing in it. Constant time.
    ///
    /// # Errors
    ///
    /// [`InvalidValue`](crate::ErrorKind::InvalidValue) if the options do not suit the game, or have `append`.
    ///
    /// ```
    /// # use prime_games::{Game, ReadOptions, steps::Stream};
    /// assert!(Stream::new(Game::Dota, &ReadOptions::default().columns(["A"])).is_err());
    /// ```
    pub fn new(game: Game, options: &ReadOptions) -> Result<Self> {
        options.ensure_sound(game)?;
        if options.append {
            let cause = "A stream keeps none of its text, so it cannot give a table back";
            return Err(refusal!(InvalidValue, "{cause}. Solve the text whole."));
        }
        Ok(Self::on(game, Reader::for_stream(game.info(), options.clone())))
    }

    /// For the parts of a text that is held whole.
    pub(super) fn for_whole(game: Game, text: &dyn Text, options: &ReadOptions) -> Result<Self> {
        options.ensure_sound(game)?;
        let mut stream = Self::on(game, Reader::for_whole(game.info(), text, options));
        stream.batch.expect_text(text.length());
        Ok(stream)
    }

    fn on(game: Game, reader: Reader) -> Self {
        Self { game, reader, batch: Batch::new(game), notes: Vec::new(), state: State::Open }
    }

    /// Answers the cases that this part completes, but for their close calls. The time is linear in the part.
    ///
    /// # Errors
    ///
    /// [Those of a text](ReadOptions#errors), and [`Undecided`](crate::ErrorKind::Undecided) for a close call that
    /// `primes` may not count. Every later call repeats the error, so a fix needs a new stream. After the end, it is
    /// [`InvalidValue`](crate::ErrorKind::InvalidValue).
    ///
    /// ```
    /// # use prime_games::{ErrorKind, Game, Primes, ReadOptions, steps::Stream};
    /// let mut stream = Stream::new(Game::Dota, &ReadOptions::default())?;
    /// let error = stream.read(&mut Primes::new(), "2\n2 4\n", true).unwrap_err();
    /// assert_eq!(error.kind(), ErrorKind::CountMismatch);
    /// # Ok::<(), prime_games::Error>(())
    /// ```
    pub fn read(&mut self, primes: &mut Primes, part: impl Text, is_end: bool) -> Result<()> {
        self.batch.expect_text(part.length());
        self.feed(primes, &part, is_end)
    }

    pub(super) fn feed(&mut self, primes: &mut Primes, part: &dyn Text, is_end: bool) -> Result<()> {
        self.ensure_not_refused()?;
        if self.has_ended() {
            return Err(refusal!(InvalidValue, "The text has ended, so it takes no more. Start another."));
        }
        match self.reader.read(part, is_end, &mut |block| self.batch.add_block(primes, block)) {
            Ok(notes) => {
                self.notes.extend(notes);
                self.state = if is_end { State::Ended } else { State::Open };
            }
            Err(error) => self.state = State::Refused(error),
        }
        self.ensure_not_refused()
    }

    /// The cases that wait for a count. Constant time.
    ///
    /// ```
    /// # use prime_games::{Game, ReadOptions, steps::Stream};
    /// let mut stream = Stream::new(Game::ChefDivyam, &ReadOptions::default())?;
    /// assert_eq!(stream.close_calls().counts(), []);
    /// # Ok::<(), prime_games::Error>(())
    /// ```
    pub fn close_calls(&mut self) -> CloseCalls<'_> {
        CloseCalls(&mut self.batch)
    }

    /// The answers since the last that were taken. It costs the counts of any close calls that still wait.
    ///
    /// # Errors
    ///
    /// That of [`read`](Self::read), if it failed. If a count here [fails](Primes#errors), the cases still wait, and
    /// this may be called again.
    ///
    /// ```
    /// # use prime_games::{Game, Player, Primes, ReadOptions, steps::Stream};
    /// # let primes = &mut Primes::new();
    /// let mut stream = Stream::new(Game::Dota, &ReadOptions::default())?;
    /// stream.read(primes, "1\n4 4\n", true)?;
    /// assert!(stream.take(primes)?.winners().eq([Player::First]));
    /// assert_eq!(stream.take(primes)?.winners().len(), 0);
    /// # Ok::<(), prime_games::Error>(())
    /// ```
    pub fn take(&mut self, primes: &mut Primes) -> Result<Solution> {
        primes.as_one_call(|primes| self.answer(primes))
    }

    pub(super) fn answer(&mut self, primes: &mut Primes) -> Result<Solution> {
        self.ensure_not_refused()?;
        self.batch.answer_close_calls(primes)?;
        Ok(Solution {
            game: self.game,
            first_wins: take(&mut self.batch.first_wins),
            notes: take(&mut self.notes),
            table: None,
        })
    }

    pub(super) fn has_ended(&self) -> bool {
        matches!(self.state, State::Ended)
    }

    fn ensure_not_refused(&self) -> Result<()> {
        if let State::Refused(error) = &self.state { Err(error.clone()) } else { Ok(()) }
    }

    fn pump(mut self, primes: &mut Primes, input: &mut dyn Read, output: &mut dyn Write) -> Result<Summary> {
        let mut buffer = vec![0; READ_BYTES];
        let mut summary = Summary::default();
        while !self.has_ended() {
            let length = match input.read(&mut buffer) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                read => read?,
            };
            self.read(primes, &buffer[..length], length == 0)?;
            let has_room = self.batch.first_wins.len() < MOST_HELD && !self.batch.is_crowded();
            if length > 0 && self.batch.has_close_calls() && has_room {
                continue;
            }
            let written = self.answer(primes)?.write_to(&mut *output)?;
            summary.cases += written.cases;
            summary.notes.extend(written.notes);
        }
        Ok(summary)
    }
}

impl fmt::Debug for Stream {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Stream").field("game", &self.game).finish_non_exhaustive()
    }
}
