//! The winners of a text's cases.

use super::append::Sheet;
use super::read::Note;
use super::write::{output_length, write_verdicts};
use crate::error::Result;
use crate::games::Game;
use crate::games::solve::Player;
use crate::text::chunks::Text;
use std::io::Write;

/// What was read, once its answers are written.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Summary {
    /// How many cases there were.
    pub cases: u64,
    /// Remarks on lines of the input, such as a title that was skipped.
    pub notes: Vec<Note>,
}

/// The winners of some cases, before they are written. `T` is the input, where that is to come back as a table.
#[derive(Debug)]
pub struct Solution<T = [u8; 0]> {
    pub(super) game: Game,
    pub(super) first_wins: Vec<bool>,
    pub(super) notes: Vec<Note>,
    pub(super) table: Option<(Sheet, T)>,
}

impl<T: Text> Solution<T> {
    /// The winner of each case, in order. Each takes constant time.
    ///
    /// ```
    /// # use prime_games::{Game, Player, Primes, ReadOptions, steps::Solver};
    /// let solution = Solver::new(Game::Dota, "2 4", &ReadOptions::default())?.finish(&mut Primes::new())?;
    /// assert!(solution.winners().eq([Player::Second]));
    /// # Ok::<(), prime_games::Error>(())
    /// ```
    pub fn winners(&self) -> impl ExactSizeIterator<Item = Player> {
        self.first_wins.iter().copied().map(Player::first_if)
    }

    /// How many bytes [`write_to`](Self::write_to) writes. The time is linear in the cases.
    ///
    /// ```
    /// # use prime_games::{Game, Primes, ReadOptions, steps::Solver};
    /// let solution = Solver::new(Game::Dota, "4 4", &ReadOptions::default())?.finish(&mut Primes::new())?;
    /// assert_eq!(solution.output_length(), "God Li\n".len());
    /// # Ok::<(), prime_games::Error>(())
    /// ```
    pub fn output_length(&self) -> usize {
        let info = self.game.info();
        let lines = output_length(info, &self.first_wins);
        match &self.table {
            Some((sheet, _)) => sheet.length_without_verdicts(info) + lines - self.first_wins.len(),
            None => lines,
        }
    }

    /// Writes one verdict a line or, with [`append`](crate::ReadOptions::append), the table. It writes in large pieces,
    /// in linear time.
    ///
    /// # Errors
    ///
    /// [`Io`](crate::ErrorKind::Io) if `output` fails.
    ///
    /// ```
    /// # use prime_games::{Game, Primes, ReadOptions, steps::Solver};
    /// let solution = Solver::new(Game::Dota, "4 4", &ReadOptions::default())?.finish(&mut Primes::new())?;
    /// let mut output = Vec::new();
    /// assert_eq!(solution.write_to(&mut output)?.cases, 1);
    /// assert_eq!(output, b"God Li\n");
    /// # Ok::<(), prime_games::Error>(())
    /// ```
    pub fn write_to(self, mut output: impl Write) -> Result<Summary> {
        let mut written = Ok(());
        let mut emit = |piece: &[u8]| {
            if written.is_ok() {
                written = output.write_all(piece);
            }
        };
        match &self.table {
            Some((sheet, input)) => sheet.write(self.game.info(), input, &self.first_wins, &mut emit),
            None => write_verdicts(self.game.info(), &self.first_wins, &mut emit),
        }
        written?;
        output.flush()?;
        Ok(Summary { cases: self.first_wins.len() as u64, notes: self.notes })
    }
}
