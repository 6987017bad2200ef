//! The cases of a text.

use super::fixes::with_fixes;
use super::read::{Note, ReadOptions, Reader, Sink};
use crate::error::Result;
use crate::games::{Case, Game};
use crate::text::chunks::Text;
use std::ops::RangeInclusive;

/// A case, and where it stands in its text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ListedCase {
    /// Its values.
    pub case: Case,
    /// Its place among the cases, from 1.
    pub number: u64,
    /// The line of its first value, from 1.
    pub line: u64,
}

impl Game {
    /// The cases of a judge's input, a list or a table. The time is linear in the text.
    ///
    /// # Errors
    ///
    /// [Those of a text](ReadOptions#errors).
    ///
    /// ```
    /// use prime_games::{Case, Game, ReadOptions};
    ///
    /// let cases = Game::Dota.read_cases(b"Pupil,B,A\nAnn,4,27\n", &ReadOptions::default())?;
    /// assert_eq!(cases, [Case::Dota { a: 27, b: 4 }]);
    /// # Ok::<(), prime_games::Error>(())
    /// ```
    pub fn read_cases(self, input: &[u8], options: &ReadOptions) -> Result<Vec<Case>> {
        let mut cases = Vec::new();
        read(self, &input, options, &mut |block| {
            cases.extend(block.values.chunks_exact(block.arity).map(|values| Case::of(self, values)));
            Ok(())
        })?;
        Ok(cases)
    }

    /// Passes on each case whose number is among `numbers`, with its line, and returns the notes on the text.
    ///
    /// The whole text is checked, whatever the numbers. The time is linear in it, and the memory flat.
    ///
    /// # Errors
    ///
    /// [Those of a text](ReadOptions#errors). What was passed on is then void.
    ///
    /// ```
    /// use prime_games::{Game, ReadOptions};
    ///
    /// let mut lines = Vec::new();
    /// Game::Dota.list_cases("2\n2 4\n\n4 5\n", &ReadOptions::default(), 2..=2, |case| lines.push(case.line))?;
    /// assert_eq!(lines, [4]);
    /// # Ok::<(), prime_games::Error>(())
    /// ```
    pub fn list_cases(
        self,
        input: impl Text,
        options: &ReadOptions,
        numbers: RangeInclusive<u64>,
        mut each: impl FnMut(ListedCase),
    ) -> Result<Vec<Note>> {
        read(self, &input, options, &mut |block| {
            let first = (block.before + 1).max(*numbers.start());
            let last = (block.before + block.len() as u64).min(*numbers.end());
            for number in first..=last {
                let index = (number - 1 - block.before) as usize;
                each(ListedCase { case: Case::of(self, block.case(index)), number, line: block.line(index) });
            }
            Ok(())
        })
    }
}

fn read(game: Game, input: &dyn Text, options: &ReadOptions, sink: Sink) -> Result<Vec<Note>> {
    options.ensure_sound(game)?;
    Reader::read_whole(game.info(), input, options, sink)
        .map_err(|error| with_fixes(error, game, input, options))
}
