//! A count line: what else it could be, and what to say when the cases do not match it.

use super::causes::{MAY_BE_ROW, THOUSANDS_SPACES};
use super::context::Context;
use super::line::{Cell, Line};
use super::order::{is_one_of, parts};
use super::words::leading_digits;
use crate::error::{Error, Fix, Place, Result, refusal};
use crate::games::solve::Info;
use crate::text::number::parse;
use crate::wording::plural;
use serde::{Deserialize, Serialize};

/// How far a label looks like the header of some table.
#[derive(Default, Serialize, Deserialize)]
pub struct Heading {
    pub line: u64,
    pub names: usize,
    pub delimiter: Option<u8>,
    /// Whether it has every field's name, and whether it has more names than that.
    has_fields: bool,
    pub is_wide: bool,
}

impl Heading {
    pub fn of(line: &Line, info: &Info) -> Self {
        let has = |name| parts(line.text, info).any(|part| is_one_of(part, &[name]));
        let (names, has_fields) = (line.names().len(), info.fields.iter().all(|field| has(field.name)));
        let is_wide = has_fields && names > info.arity();
        Self { line: line.start.line, names, delimiter: line.delimiter, has_fields, is_wide }
    }
}

pub fn may_be_row(line: &Line) -> Error {
    line.blame(MAY_BE_ROW).offering([Fix::CountLine(true)])
}

#[derive(Serialize, Deserialize)]
pub struct Count {
    pub cases: u64,
    /// Where it stands, in words.
    origin: String,
    /// Whether the same lines could be a list, and nobody said that they are not.
    may_be_list: bool,
    /// The line that a mismatch is blamed on, and what to say of it.
    pub suspect: Option<(u64, String)>,
    /// If the next line has this many values, both are rows of a table, which is refused.
    pub rival_width: Option<usize>,
}

impl Count {
    /// Reads the first of a line's values.
    pub fn read(line: &Line, values: &[Cell], context: &Context) -> Result<Self> {
        let shared = if values.len() > 1 { format!(", {},", line.quote(line.text)) } else { String::new() };
        Ok(Self {
            cases: line.value(values[0], &"The count", 0)?,
            origin: format!("line {}{shared}", line.start.line),
            may_be_list: context.count_line.is_none() && context.info.arity() == 1,
            suspect: None,
            rival_width: None,
        })
    }

    /// Refuses a count's line that is as likely to be a row, or leaves that for the next line to show.
    pub fn doubt(
        &mut self,
        line: &Line,
        values: &[Cell],
        heading: &Heading,
        arity: usize,
        is_headed: bool,
    ) -> Result<()> {
        let (&Heading { names, has_fields, delimiter, .. }, width) = (heading, values.len());
        if width <= arity {
            // Under a lone count, a line of whole cases is ordinary judge input.
            self.rival_width = (heading.is_wide && names % arity != 0).then_some(names);
            return Ok(());
        }
        // A second kind of gap, as in "1 509, 4", a narrow space or a column's header speaks for thousands.
        let gaps = Vec::from_iter(values.array_windows().map(|[a, b]| line.written(line.gap(a, b))));
        let is_odd_gap = |gap: &&[u8]| *gap != gaps[0] || *gap == "\u{202f}".as_bytes();
        let is_mark = |[a, b]: &&[Cell; 2]| a.len() <= 3 && line.gap(a, b) == b" " && leading_digits(b) == 3;
        let marks = values.array_windows().filter(is_mark);
        if width - marks.count() <= arity && (is_headed && arity == 1 || gaps.iter().any(is_odd_gap)) {
            return Err(line.blame(THOUSANDS_SPACES).offering([Fix::CountLine(true)]));
        }
        // A column's name may be several words, and row numbers have no name.
        let is_numbered = width == arity + 1 && self.cases <= 1;
        let may_head = is_numbered || has_fields || names == width || arity == 2 && names > width;
        let is_delimited = line.delimiter.is_some()
            && (is_headed || delimiter == line.delimiter && line.names().len() == names);
        self.rival_width = may_head.then_some(width);
        let is_row = is_delimited || has_fields && names == width || may_head && self.cases == 0;
        if is_row { Err(may_be_row(line)) } else { Ok(()) }
    }

    pub fn hold_to_limits(&self, line: &Line, values: &[Cell], context: &mut Context) -> Result<()> {
        let (count, limit, number) = (self.cases, context.info.judge_cases, line.start.line);
        if count > limit {
            context.note(number, format!("The count {count} is above the judge's limit of {limit}."));
        }
        // In an array such as "[3, 5, 7, 11]", the first value may fit by chance.
        if line.has(b',') && (values.len() > 1 || context.info.arity() == 1) {
            context.note(number, format!("The first value, {count}, was taken as the count."));
        }
        context.ensure_room_for(count, line, values[0])
    }

    pub fn ends_in_a_case(&mut self, line: &Line, is_long: bool) {
        let fault = if is_long || !line.is_whole() { "a value left over" } else { "only part of a case" };
        let row = || if line.is_whole() { line.quote(line.text) } else { "This".into() };
        let advice = || format!("{} is the first line with {fault}; check it", row());
        self.suspect.get_or_insert_with(|| (line.start.line, advice()));
    }

    pub fn surplus(&self, line: &Line, cell: Cell) -> Error {
        self.mismatch(&format!("{} follows the last of them", line.quote(cell)), line.place(cell))
    }

    pub fn mismatch(&self, what: &str, place: Place) -> Error {
        let (cases, origin) = (plural(self.cases, "case"), &self.origin);
        let (place, advice) = match &self.suspect {
            Some((line, advice)) => (Place::start_of(*line), advice.as_str()),
            None => (place, "Correct the count or the cases"),
        };
        let error = refusal!(CountMismatch, "The count on {origin} promises {cases}, but {what}. {advice}.");
        error.at(place).offering(self.may_be_list.then_some(Fix::CountLine(false)))
    }
}

/// The counts that the next line would have to be, if one of a label's last numbers were the real count.
pub fn rival_counts(line: &Line, arity: u64) -> impl Iterator<Item = u64> {
    let last_words = line.words.iter().rev();
    last_words.take_while(|word| word.iter().any(u8::is_ascii_digit)).zip(1..=8).filter_map(
        move |(word, after)| {
            // The number may be joined to a name that has digits of its own, as in "user1:3".
            let is_joined = !word[0].is_ascii_digit() && word[word.len() - 1].is_ascii_digit();
            let end = word
                .rsplit(|&glyph| is_joined && (glyph.is_ascii_alphabetic() || b":=>".contains(&glyph)))
                .next()?;
            let mut runs = end.split(|glyph| !glyph.is_ascii_digit()).filter(|run| !run.is_empty());
            let count = parse(runs.next()?).ok().filter(|_| runs.next().is_none() && !end.contains(&b'#'))?;
            let values = count.saturating_mul(arity).checked_sub(after)?;
            (values % arity == 0).then_some(values / arity)
        },
    )
}
