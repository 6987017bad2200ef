//! Why text is refused. Each message follows the text itself, in quotes.

use crate::error::Code::{self, *};

pub type Cause<'a> = (Code, &'a str);

pub const DOUBTFUL: Cause =
    (Ambiguous, "could be a label or damaged data. Remove it if it is a label, or else correct it.");
pub const REVERSED: Cause =
    (Ambiguous, "names the values in an unusual order. Remove it, or make it a plain header.");
pub const MAY_BE_ROW: Cause = (
    Ambiguous,
    "could be a row with a row number or further columns. Remove those, or give the table no count, commas or \
     tabs between its columns, and a header with each field's exact name once.",
);
pub const THOUSANDS_COMMAS: Cause =
    (Ambiguous, "could be one number or several. Remove its commas, or put spaces after them.");
pub const THOUSANDS_SPACES: Cause =
    (Ambiguous, "has spaces that could mark thousands, or part a count from its values. Write plain digits.");
pub const DECIMAL_COMMA: Cause = (
    InvalidValue,
    "looks like one number with a decimal comma, rounded by a spreadsheet. Write all its digits.",
);
pub const UNCLOSED: Cause = (BadRow, "opens a quote that is not closed at the end of its cell. Close it.");
pub const TOO_WIDE: Cause = (
    BadRow,
    "goes beyond the header's last column. Remove what is extra, such as a row number, or name its column.",
);
pub const AFTER_FENCE: Cause = (BadRow, "follows the fence that closed the list. Remove it.");
pub const CONTROL_CHARACTER: Cause =
    (NotText, "is a control character, so this is not plain text. Save it as text or CSV.");
