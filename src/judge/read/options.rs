//! What a caller says about a text.

use crate::error::{Result, refusal};
use crate::games::Game;
use crate::wording::{joined, quoted};

/// What a caller knows about a text. Each takes constant time to set, but for copying names.
///
/// With the defaults, the reader takes a judge's input, a plain list, or a CSV, TSV or Markdown table whose header
/// names the game's fields. The text is UTF-8, or UTF-16 with its byte order mark.
///
/// # Errors
///
/// A text that has no single sensible reading is refused, with its [`place`](crate::Error::place) and any
/// [`fixes`](crate::Error::fixes). The [kind](crate::ErrorKind) is `InvalidValue`, `NoCases`, `CountMismatch`,
/// `BadRow`, `Ambiguous`, `NotText`, `NotStrict`, `TooLong` or `TooManyCases`. Options that do not suit the game
/// are `InvalidValue`, with no place.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[must_use]
pub struct ReadOptions {
    pub(crate) count_line: Option<bool>,
    pub(crate) columns: Option<Vec<String>>,
    pub(crate) strict: bool,
    pub(crate) append: bool,
}

impl ReadOptions {
    /// Whether the first value is a count of the cases. By default, and with `None`, the text must show which.
    ///
    /// ```
    /// # use prime_games::{Game, ReadOptions};
    /// let list = ReadOptions::default().count_line(false);
    /// assert_eq!(Game::Shakti.read_cases(b"212\n7\n", &list)?.len(), 2);
    /// # Ok::<(), prime_games::Error>(())
    /// ```
    pub fn count_line(self, count_line: impl Into<Option<bool>>) -> Self {
        Self { count_line: count_line.into(), ..self }
    }

    /// The header's name for each of the game's fields, in the fields' order. By default they are the fields' own.
    ///
    /// ```
    /// # use prime_games::{Case, Game, ReadOptions};
    /// let options = ReadOptions::default().columns(["hero", "boss"]);
    /// assert_eq!(Game::Dota.read_cases(b"boss,hero\n4,27\n", &options)?, [Case::Dota { a: 27, b: 4 }]);
    /// # Ok::<(), prime_games::Error>(())
    /// ```
    pub fn columns(self, names: impl IntoIterator<Item: AsRef<str>>) -> Self {
        Self { columns: Some(names.into_iter().map(|name| name.as_ref().into()).collect()), ..self }
    }

    /// Whether to take only the judge's exact format and limits, as a validator would.
    ///
    /// ```
    /// # use prime_games::{ErrorKind, Game, ReadOptions};
    /// let error = Game::Dota.read_cases(b"1\n2  4\n", &ReadOptions::default().strict(true)).unwrap_err();
    /// assert_eq!(error.kind(), ErrorKind::NotStrict);
    /// ```
    pub fn strict(self, strict: bool) -> Self {
        Self { strict, ..self }
    }

    /// Whether to read as [`Game::append`] does, which passes over a row that sums up or has no values.
    ///
    /// A [`Solver`](crate::steps::Solver) then gives the table back. A stream keeps no text, so it refuses this.
    ///
    /// ```
    /// # use prime_games::{Game, ReadOptions};
    /// let sheet = b"Pupil,A,B\nAnn,4,4\nCy,,\n";
    /// assert_eq!(Game::Dota.read_cases(sheet, &ReadOptions::default().append(true))?.len(), 1);
    /// # Ok::<(), prime_games::Error>(())
    /// ```
    pub fn append(self, append: bool) -> Self {
        Self { append, ..self }
    }

    pub(crate) fn ensure_sound(&self, game: Game) -> Result<()> {
        let Some(names) = &self.columns else { return Ok(()) };
        let fields = game.info().fields;
        let are_distinct = names.first() != names.get(1);
        if names.len() == fields.len() && are_distinct && names.iter().all(|name| !name.trim().is_empty()) {
            return Ok(());
        }
        let fields = joined(fields.iter().map(|field| field.name), " and then ");
        let found = joined(names.iter().take(3).map(|name| quoted(name.as_bytes())), ", ");
        Err(refusal!(InvalidValue, "The columns must be a name of its own for {fields}, but are [{found}]."))
    }
}
