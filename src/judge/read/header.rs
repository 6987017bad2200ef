//! A table's header: which column holds which field.

use super::csv::{DELIMITERS, State};
use super::line::{Cell, Line};
use crate::games::solve::Info;
use crate::text::glyphs::OTHER;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Header {
    /// The column of the first field, and of the last.
    pub fields: [usize; 2],
    pub columns: usize,
    /// The columns up to the last that has a name, and whether there are more of them than fields.
    pub named: usize,
    pub is_wide: bool,
    pub delimiter: Option<u8>,
    /// Whether Unicode's own line ends end a row. A program that writes LF or CR takes them for text.
    pub has_unicode_end: bool,
    /// Whether the delimiter is one that only a person types, such as "，".
    pub is_typed: bool,
}

impl Header {
    /// A header has each field's name in a column of its own, among any others, or has just two names
    /// of one pattern. Its delimiter is the one that makes it so.
    pub fn recognise(line: &Line, info: &Info) -> Option<Self> {
        let with = |names: &[Cell], delimiter: Option<u8>| {
            let fields = by_pattern(names, info).or_else(|| by_name(names, info))?;
            let named = names.iter().rposition(|name| !name.is_empty())? + 1;
            let (is_wide, has_unicode_end) = (named > info.arity(), !line.end.is_ascii());
            let is_typed = delimiter.is_some_and(|mark| !line.source.contains(&mark));
            Some(Self { fields, columns: names.len(), named, is_wide, delimiter, has_unicode_end, is_typed })
        };
        if line.delimiter.is_none() {
            return if line.words.len() == info.arity() { with(&line.words, None) } else { None };
        }
        let mut marks = DELIMITERS.into_iter().filter(|&mark| line.has(mark));
        let written = marks.clone().find_map(|mark| with(&line.columns(mark, State::Start), Some(mark)));
        written.or_else(|| marks.find_map(|mark| with(&line.typed_columns(mark), Some(mark))))
    }

    pub fn is_reversed(&self) -> bool {
        self.fields[0] > self.fields[1]
    }

    pub fn holds_value(&self, column: usize) -> bool {
        column == self.fields[0] || column == self.fields[1]
    }
}

/// Letter case counts only where it tells two columns apart, as in "x,y,X".
fn by_name(names: &[Cell], info: &Info) -> Option<[usize; 2]> {
    let ways: [fn(Cell, Cell) -> bool; 3] =
        [<[u8]>::eq_ignore_ascii_case, <[u8]>::eq, |name, field| name == field.to_ascii_lowercase()];
    ways.into_iter().find_map(|is_called| {
        let only_column = |field: &str| {
            let mut found = (0..names.len()).filter(|&column| is_called(names[column], field.as_bytes()));
            found.next().filter(|_| found.next().is_none())
        };
        Some([only_column(info.fields.first()?.name)?, only_column(info.fields.last()?.name)?])
    })
}

/// Two names that differ in one letter or digit only, as "hpB" and "hpA" or "Player 1" and "Player 2" do.
fn by_pattern(names: &[Cell], info: &Info) -> Option<[usize; 2]> {
    let named = Vec::from_iter((0..names.len()).filter(|&column| !names[column].is_empty()));
    let (&[left, right], [_, _]) = (&named[..], info.fields) else { return None };
    let at = names[left].iter().zip(names[right]).position(|(a, b)| a != b)?;
    let field = |name: Cell| {
        let is_numbered = at > 0 && name[0].is_ascii_alphabetic() || name[0] >= OTHER;
        let is_named = |field: usize| name[at..=at].eq_ignore_ascii_case(info.fields[field].name.as_bytes());
        (0..2).find(|&field| is_named(field) || is_numbered && name[at] == b'1' + field as u8)
    };
    let fields = (field(names[left])?, field(names[right])?);
    let columns = if fields.0 == 0 { [left, right] } else { [right, left] };
    (names[left][at + 1..] == names[right][at + 1..] && fields.0 != fields.1).then_some(columns)
}
