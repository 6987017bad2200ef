//! What a check found.

use super::read::Note;
use crate::games::Case;
use crate::games::solve::Player;

/// How a program's output compares with the right one.
///
/// A line that holds nothing but verdicts gives an *answer* for each, and so does one misspelt verdict. Any other
/// line that is not empty is *stray*. It fails the output, and is set aside before the cases are compared.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Report {
    /// What matters most about the output.
    pub finding: Finding,
    /// How many cases the input has.
    pub cases: u64,
    /// How many answers the output has.
    pub answers: u64,
    /// How many fewer answers there are than cases.
    pub missing: u64,
    /// How many more answers there are than cases.
    pub extra: u64,
    /// Whether the answers belong to the cases in order. If not, no case is blamed.
    pub is_lined_up: bool,
    /// How many cases are known to be answered wrongly, listed or not.
    pub mistaken: u64,
    /// How many lines are stray.
    pub stray_count: u64,
    /// The numbers of the first 20 stray lines.
    pub stray_lines: Vec<u64>,
    /// The words of the first stray line, cut short if it is long.
    pub first_stray: Option<String>,
    /// The first cases with a wrong answer, and then those with none.
    pub mismatches: Vec<Mismatch>,
    /// The mistaken case, listed or not, whose largest value is least. It fits the pattern, if there is one.
    pub smallest: Option<Mismatch>,
    /// What the wrong cases have in common, if anything stands out above chance and no answer is missing.
    pub pattern: Option<Pattern>,
    /// Remarks on lines of the input.
    pub input_notes: Vec<Note>,
    /// Remarks on lines of the output, such as that only spelling is at fault.
    pub output_notes: Vec<Note>,
}

/// The first of these that is true of an output.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Finding {
    /// Every case has its right answer, and there is nothing else.
    Right,
    /// There are cases, and no answer at all.
    NoAnswers,
    /// Which answer belongs to which case is not certain.
    NotLinedUp,
    /// The last cases have no answer.
    StopsEarly,
    /// Every case has its right answer, and more answers follow.
    ExtraAnswers,
    /// Some cases are answered wrongly.
    WrongAnswers,
    /// Every case has its right answer, and there are stray lines.
    StrayLines,
}

impl Finding {
    /// A stable name, which the npm package and the command also use. Constant time.
    ///
    /// ```
    /// assert_eq!(prime_games::Finding::StopsEarly.code(), "stops-early");
    /// ```
    pub fn code(self) -> &'static str {
        match self {
            Self::Right => "right",
            Self::NoAnswers => "no-answers",
            Self::NotLinedUp => "not-lined-up",
            Self::StopsEarly => "stops-early",
            Self::ExtraAnswers => "extra-answers",
            Self::WrongAnswers => "wrong-answers",
            Self::StrayLines => "stray-lines",
        }
    }
}

/// A case that does not have its right answer.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Mismatch {
    /// Its values.
    pub case: Case,
    /// Its place among the cases, from 1.
    pub number: u64,
    /// The input's line with its first value, from 1.
    pub line: u64,
    /// Who wins it.
    pub expected: Player,
    /// The answer as it was written, unless the output ended first.
    pub got: Option<String>,
}

/// What the wrong cases have in common.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Pattern {
    /// One or two plain traits or thresholds, such as "N is a multiple of 4".
    pub description: String,
    /// How many of the input's cases fit it.
    pub cases: u64,
    /// How many of those were answered wrongly.
    pub wrong: u64,
}
