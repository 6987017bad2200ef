//! Refusals inside the crate.

use crate::primes::Bounds;
use serde::Serialize;
use std::fmt;

pub type Result<T> = std::result::Result<T, Error>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ErrorKind {
    InvalidType,
    InvalidValue,
    IllegalMove,
    Undecided,
    NoCases,
    CountMismatch,
    BadRow,
    Ambiguous,
    NotText,
    NotStrict,
    TooLong,
    TooManyCases,
    OutOfMemory,
}

/// A place in judge text. Both count from 1, and the column counts characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    pub line: u64,
    pub column: u64,
}

impl Place {
    pub const fn start_of(line: u64) -> Self {
        Self { line, column: 1 }
    }
}

/// A change of argument that leads on from a refusal of a text.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Fix {
    CountLine(bool),
    Columns(Vec<String>),
    Game(String),
    /// Always `true`.
    Append(bool),
}

/// Boxed, so that a `Result` stays small.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(pub Box<Refusal>);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Refusal {
    pub kind: ErrorKind,
    message: String,
    pub place: Option<Place>,
    pub fixes: Vec<Fix>,
    /// The names in a header that does not name the fields.
    pub names: Vec<String>,
    /// What is proved of a count that was not made.
    pub bounds: Option<Bounds>,
}

impl Error {
    #[cold]
    pub fn new(kind: ErrorKind, message: fmt::Arguments) -> Self {
        Self(Box::new(Refusal {
            kind,
            message: fmt::format(message),
            place: None,
            fixes: Vec::new(),
            names: Vec::new(),
            bounds: None,
        }))
    }

    pub fn at(mut self, place: Place) -> Self {
        self.0.place = Some(place);
        self
    }

    pub fn offering(mut self, fixes: impl IntoIterator<Item = Fix>) -> Self {
        self.0.fixes = fixes.into_iter().collect();
        self
    }

    pub fn naming(mut self, names: impl IntoIterator<Item = String>) -> Self {
        self.0.names = names.into_iter().collect();
        self
    }

    pub fn within(mut self, bounds: Bounds) -> Self {
        self.0.bounds = Some(bounds);
        self
    }

    pub fn code(&self) -> &str {
        match self.0.kind {
            ErrorKind::InvalidType => "invalid-type",
            ErrorKind::InvalidValue => "invalid-value",
            ErrorKind::IllegalMove => "illegal-move",
            ErrorKind::Undecided => "undecided",
            ErrorKind::NoCases => "no-cases",
            ErrorKind::CountMismatch => "count-mismatch",
            ErrorKind::BadRow => "bad-row",
            ErrorKind::Ambiguous => "ambiguous",
            ErrorKind::NotText => "not-text",
            ErrorKind::NotStrict => "not-strict",
            ErrorKind::TooLong => "too-long",
            ErrorKind::TooManyCases => "too-many-cases",
            ErrorKind::OutOfMemory => "crashed",
        }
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

/// An [`Error`] with the named [`ErrorKind`] and a formatted message.
macro_rules! refusal {
    ($kind:ident, $($message:tt)+) => {
        $crate::error::Error::new($crate::error::ErrorKind::$kind, format_args!($($message)+))
    };
}
pub(crate) use refusal;
