//! The one error type, and the wording that its messages share.

use crate::saved::{Saved, Tape, saved_fields};
use std::fmt;

pub type Result<T> = std::result::Result<T, Error>;

/// The stable names of the causes.
pub mod code {
    pub const INVALID_TYPE: &str = "invalid-type";
    pub const INVALID_VALUE: &str = "invalid-value";
    pub const ILLEGAL_MOVE: &str = "illegal-move";
    pub const UNDECIDED: &str = "undecided";
    pub const NO_CASES: &str = "no-cases";
    pub const COUNT_MISMATCH: &str = "count-mismatch";
    pub const BAD_ROW: &str = "bad-row";
    pub const AMBIGUOUS: &str = "ambiguous";
    pub const NOT_TEXT: &str = "not-text";
    pub const TOO_LONG: &str = "too-long";
    pub const TOO_MANY_CASES: &str = "too-many-cases";
}

/// A place in judge text. Both count from 1, and the column counts characters.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Place {
    pub line: u64,
    pub column: u64,
}

saved_fields!(Place: line, column);

/// Why a value or an input was refused. It displays as a message that says what is allowed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(Box<Refusal>);

#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Refusal {
    code: String,
    message: String,
    place: Option<Place>,
}

saved_fields!(Refusal: code, message, place);

impl Saved for Error {
    fn blank() -> Self {
        Self(Box::default())
    }

    fn transfer(&mut self, tape: &mut Tape) {
        self.0.transfer(tape);
    }
}

impl Error {
    #[inline(never)]
    pub(crate) fn new(code: &str, message: fmt::Arguments) -> Self {
        Self(Box::new(Refusal { code: code.into(), message: fmt::format(message), place: None }))
    }

    pub(crate) fn at(mut self, place: Place) -> Self {
        self.0.place = Some(place);
        self
    }

    /// A stable name for the cause, such as `"invalid-value"` or `"undecided"`.
    pub fn code(&self) -> &str {
        &self.0.code
    }

    /// The line and column at fault, counted from 1, when the error is in judge text.
    pub fn line_and_column(&self) -> Option<(u64, u64)> {
        self.0.place.map(|place| (place.line, place.column))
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

/// An [`Error`] with the named [`code`] and a formatted message.
macro_rules! refusal {
    ($code:ident, $($message:tt)+) => {
        $crate::error::Error::new($crate::error::code::$code, format_args!($($message)+))
    };
}
pub(crate) use refusal;

/// The refusal of a value that is not a whole number from `least` to `most`.
pub fn not_allowed(name: &dyn fmt::Display, least: u64, most: u64, why: fmt::Arguments) -> Error {
    let most: &dyn fmt::Display = if most == u64::MAX { &"2^64 - 1" } else { &most };
    refusal!(INVALID_VALUE, "{name} must be a whole number from {least} to {most}, but {why}.")
}

/// A user's text in quotes, cut short, with nothing in it that could steer a terminal.
pub fn quoted(text: &[u8]) -> String {
    const LONGEST: usize = 40;
    let text = String::from_utf8_lossy(&text[..text.len().min(4 * (LONGEST + 1))]);
    let mut shown = String::from('"');
    for (i, c) in text.chars().enumerate() {
        match c {
            _ if i == LONGEST => {
                shown.push('…');
                break;
            }
            '\t' | '\n' | '\r' => shown.push(' '),
            '\0'..='\x1f' | '\x7f'..='\u{9f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => {
                shown.push(char::REPLACEMENT_CHARACTER);
            }
            _ => shown.push(c),
        }
    }
    shown + "\""
}

/// Displays as "1 case" or "2 cases".
pub struct Plural(pub u64, pub &'static str);

impl fmt::Display for Plural {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {}{}", self.0, self.1, if self.0 == 1 { "" } else { "s" })
    }
}

/// Displays numbers with a separator between them, as in "2 + 3 + 5".
pub struct Joined<'a>(pub &'a [u64], pub &'static str);

impl fmt::Display for Joined<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut separator = "";
        for value in self.0 {
            write!(f, "{separator}{value}")?;
            separator = self.1;
        }
        Ok(())
    }
}
