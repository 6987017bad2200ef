//! Refusals.

use crate::games::Game;
use crate::primes::Bounds;
use std::{fmt, io};

pub type Result<T> = std::result::Result<T, Error>;

/// Why a value or a text was refused, or a call did not finish.
///
/// It displays as a message that names the value and the cause. The wording may change, so a program reads the
/// [`kind`](Self::kind) and the other fields. Each takes constant time.
///
/// ```
/// use prime_games::{ErrorKind, Fix, Game, Place, ReadOptions};
///
/// let error = Game::Shakti.read_cases(b"212\n7\n", &ReadOptions::default()).unwrap_err();
/// assert_eq!(error.kind(), ErrorKind::CountMismatch);
/// assert_eq!(error.place(), Some(Place { line: 3, column: 1 }));
/// assert_eq!(error.fixes(), [Fix::CountLine(false)]);
/// ```
// Boxed, so that a `Result` stays small.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(pub(crate) Box<Refusal>);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Refusal {
    pub kind: ErrorKind,
    message: String,
    pub place: Option<Place>,
    pub fixes: Vec<Fix>,
    pub names: Vec<String>,
    bounds: Option<Bounds>,
}

/// The cause of an [`Error`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// A value or an option is outside what is allowed.
    InvalidValue,
    /// The rules forbid a move.
    IllegalMove,
    /// The answer needs a count that is not allowed.
    Undecided,
    /// The text has no case.
    NoCases,
    /// The text has more or fewer cases than its count says.
    CountMismatch,
    /// A line is no case, where one must be.
    BadRow,
    /// The text has two readings.
    Ambiguous,
    /// The input is a workbook, or another binary file.
    NotText,
    /// The text departs from the judge's exact format, which was asked for.
    NotStrict,
    /// A word or a row is longer than can be read.
    TooLong,
    /// The text has more cases than [can be held](crate::limits::MOST_CASES).
    TooManyCases,
    /// The [progress function](crate::Primes::on_progress) ended the call.
    Cancelled,
    /// A count could not have its memory.
    OutOfMemory,
    /// The caller's reader or writer failed, in this way.
    Io(io::ErrorKind),
}

impl ErrorKind {
    /// A stable name, which the npm package and the command also use. Constant time.
    ///
    /// ```
    /// assert_eq!(prime_games::ErrorKind::BadRow.code(), "bad-row");
    /// ```
    pub fn code(self) -> &'static str {
        match self {
            Self::InvalidValue => "invalid-value",
            Self::IllegalMove => "illegal-move",
            Self::Undecided => "undecided",
            Self::NoCases => "no-cases",
            Self::CountMismatch => "count-mismatch",
            Self::BadRow => "bad-row",
            Self::Ambiguous => "ambiguous",
            Self::NotText => "not-text",
            Self::NotStrict => "not-strict",
            Self::TooLong => "too-long",
            Self::TooManyCases => "too-many-cases",
            Self::Cancelled => "cancelled",
            Self::OutOfMemory => "crashed",
            Self::Io(_) => "io",
        }
    }
}

/// A place in a text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Place {
    /// Counted from 1.
    pub line: u64,
    /// Counted from 1, in characters.
    pub column: u64,
}

impl Place {
    pub(crate) const fn start_of(line: u64) -> Self {
        Self { line, column: 1 }
    }
}

/// A change of argument that leads on from an [`Error`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Fix {
    /// Give this to [`ReadOptions::count_line`](crate::ReadOptions::count_line).
    CountLine(bool),
    /// Give these to [`ReadOptions::columns`](crate::ReadOptions::columns). No order is likelier than another,
    /// and a row further down may still be refused.
    Columns(Vec<String>),
    /// Read the text as this game.
    Game(Game),
    /// Set [`ReadOptions::append`](crate::ReadOptions::append), under which a table may have rows that are no cases.
    Append,
    /// Give at least this to [`Primes::set_count_limit`](crate::Primes::set_count_limit), which also lifts
    /// [the default budget](crate::Primes::new).
    CountLimit(u64),
}

impl Error {
    /// The cause.
    ///
    /// ```
    /// use prime_games::{ErrorKind, shakti_winner};
    ///
    /// assert_eq!(shakti_winner(0).unwrap_err().kind(), ErrorKind::InvalidValue);
    /// ```
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// The [code](ErrorKind::code) of the cause.
    ///
    /// ```
    /// assert_eq!(prime_games::shakti_winner(0).unwrap_err().code(), "invalid-value");
    /// ```
    pub fn code(&self) -> &'static str {
        self.0.kind.code()
    }

    /// Where the fault is, when it is in a text.
    ///
    /// ```
    /// # use prime_games::{Game, Place, ReadOptions};
    /// let error = Game::Dota.read_cases(b"1\n2 x\n", &ReadOptions::default()).unwrap_err();
    /// assert_eq!(error.place(), Some(Place { line: 2, column: 3 }));
    /// ```
    pub fn place(&self) -> Option<Place> {
        self.0.place
    }

    /// The [place](Self::place), as a pair.
    ///
    /// ```
    /// # use prime_games::{Game, ReadOptions};
    /// let error = Game::Dota.read_cases(b"1\n2 x\n", &ReadOptions::default()).unwrap_err();
    /// assert_eq!(error.line_and_column(), Some((2, 3)));
    /// ```
    pub fn line_and_column(&self) -> Option<(u64, u64)> {
        self.0.place.map(|place| (place.line, place.column))
    }

    /// The least and the most that π(x) is proved to be, when its count was refused.
    ///
    /// ```
    /// # use prime_games::{Primes, prime_count};
    /// let error = prime_count(&mut Primes::with_count_limit(0), 1_000_000_000).unwrap_err();
    /// assert!(error.bounds().is_some_and(|(low, high)| (low..=high).contains(&50_847_534)));
    /// ```
    pub fn bounds(&self) -> Option<(u64, u64)> {
        self.0.bounds.map(|bounds| (bounds.low, bounds.high))
    }

    /// The changes of argument that lead on. Only the caller can know which is meant.
    ///
    /// ```
    /// # use prime_games::{Fix, Game, ReadOptions};
    /// let error = Game::Shakti.read_cases(Game::Dota.info().sample.as_bytes(), &ReadOptions::default());
    /// assert_eq!(error.unwrap_err().fixes()[0], Fix::Game(Game::Dota));
    /// ```
    pub fn fixes(&self) -> &[Fix] {
        &self.0.fixes
    }

    /// The names in a header that does not name the game's fields, whole and in order.
    ///
    /// ```
    /// # use prime_games::{Game, ReadOptions};
    /// let error = Game::Dota.read_cases(b"pupil,hero,boss\nAnn,2,4\n", &ReadOptions::default()).unwrap_err();
    /// assert_eq!(error.names(), ["pupil", "hero", "boss"]);
    /// ```
    pub fn names(&self) -> &[String] {
        &self.0.names
    }

    #[cold]
    pub(crate) fn new(kind: ErrorKind, message: fmt::Arguments) -> Self {
        Self(Box::new(Refusal {
            kind,
            message: fmt::format(message),
            place: None,
            fixes: Vec::new(),
            names: Vec::new(),
            bounds: None,
        }))
    }

    pub(crate) fn at(mut self, place: Place) -> Self {
        self.0.place = Some(place);
        self
    }

    pub(crate) fn offering(mut self, fixes: impl IntoIterator<Item = Fix>) -> Self {
        self.0.fixes = fixes.into_iter().collect();
        self
    }

    pub(crate) fn naming(mut self, names: impl IntoIterator<Item = String>) -> Self {
        self.0.names = names.into_iter().collect();
        self
    }

    pub(crate) fn within(mut self, bounds: Bounds) -> Self {
        self.0.bounds = Some(bounds);
        self
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if let Some(Place { line, column }) = self.0.place {
            write!(f, "Line {line}, column {column}: ")?;
        }
        f.write_str(&self.0.message)
    }
}

impl std::error::Error for Error {}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        Self::new(ErrorKind::Io(error.kind()), format_args!("Reading or writing failed: {error}"))
    }
}

/// Lets `?` pass an error on from a function that returns an `io::Result`.
impl From<Error> for io::Error {
    fn from(error: Error) -> Self {
        let kind = match error.kind() {
            ErrorKind::Io(kind) => kind,
            ErrorKind::OutOfMemory => io::ErrorKind::OutOfMemory,
            ErrorKind::Cancelled => io::ErrorKind::Other,
            _ => io::ErrorKind::InvalidData,
        };
        Self::new(kind, error)
    }
}

/// An [`Error`] with the named [`ErrorKind`] and a formatted message.
macro_rules! refusal {
    ($kind:ident, $($message:tt)+) => {
        $crate::error::Error::new($crate::error::ErrorKind::$kind, format_args!($($message)+))
    };
}
pub(crate) use refusal;
