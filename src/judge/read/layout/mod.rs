//! How a text's cases are written, decided once from its start. What has two readings is refused here.

mod count_line;
pub mod header;
pub mod opening;

use crate::error::{Error, ErrorKind, Place, Result, refusal};
use crate::judge::read::body::mismatch::Count;
use crate::judge::read::line::Line;
use crate::judge::read::line::labels::{
    inline_input, is_heading, is_like_data, names_fields_in_reverse, numbers_in,
};
use crate::text::number::parse;
use crate::wording::plural;
use count_line::{counted, ensure_is_count, ensure_label_is_no_name};
use header::{Columns, listed, may_be_header};
use opening::{Body, Found, Opening, Start};

pub struct Layout {
    pub start: Start,
    pub count: Option<Count>,
    /// The count that a list's first row could also be. Only the list's length can tell.
    pub first_row_as_count: Option<(u64, Place)>,
}

impl From<(Count, Start)> for Layout {
    fn from((count, start): (Count, Start)) -> Self {
        Self { start, count: Some(count), first_row_as_count: None }
    }
}

/// The titles that are left in `opening` afterwards are those that were skipped.
pub fn decide(opening: &mut Opening) -> Result<Layout> {
    let first = opening.find_numbers()?;
    let layout = match (opening.header, first) {
        (Some(header), first) => under_header(opening, header, first)?,
        (None, Some(first)) => with_no_header(opening, &first)?,
        (None, None) => return Err(without_numbers(opening)),
    };
    opening.titles.retain(|title| title.start.offset < layout.start.at.offset);
    if let (Some(names), None) = (&opening.options.columns, opening.header) {
        let error = refusal!(BadRow, "No header has {}. Add one, or name no columns.", listed(names));
        return Err(error.at(Place::start_of(1)));
    }
    Ok(layout)
}

/// A header has rows under it, unless the caller promised a count or the judge's own format follows.
fn under_header(opening: &mut Opening, header: Start, first: Option<Found>) -> Result<Layout> {
    let (info, options, Body::Table(columns)) = (opening.info, opening.options, header.body) else {
        unreachable!("a header starts a table")
    };
    let mut table = Layout { start: header, count: None, first_row_as_count: None };
    let is_promised = options.count_line == Some(true);
    let first = if is_promised && first.is_none() { opening.next_filled()? } else { first };
    let Some(first) = first else { return Ok(table) };
    let is_judges = |line: &Line| {
        line.text.iter().all(|&glyph| b"0123456789 \t".contains(&glyph) && Some(glyph) != columns.delimiter)
    };
    if !is_promised {
        if options.count_line.is_some() || options.columns.is_some() {
            return Ok(table);
        }
        // A statement describes the format, and then heads its sample.
        let is_sample = opening
            .last_title()
            .is_some_and(|title| title.start.line >= header.at.place.line && is_heading(title, info));
        let has_count = match (first.line.words().count(), info.arity()) {
            (1, 1) => is_sample,
            (1, _) => is_sample || opening.peek().is_some_and(|next| is_judges(&next.line)),
            (values, arity) => is_sample && values != arity,
        };
        if !has_count || !is_judges(&first.line) {
            table.first_row_as_count = as_count(&first.line).filter(|_| info.arity() == 1);
            return Ok(table);
        }
    }
    let (count, mut start) = counted(opening, &first)?;
    if is_promised && (columns.is_wide || columns.is_reversed()) {
        start.body = header.body;
    } else if columns.is_reversed() && !columns.is_wide {
        start.body = Body::Table(Columns::spaced([1, 0]));
    }
    Ok((count, start).into())
}

fn with_no_header(opening: &mut Opening, first: &Found) -> Result<Layout> {
    let (arity, told, line) = (opening.info.arity(), opening.options.count_line, &first.line);
    if let Some(damaged) = opening.titles.iter().find(|title| is_like_data(&title.line)) {
        return Err(as_data(&damaged.line));
    }
    if let (None, Some(values)) = (told, inline_input(line, arity)) {
        ensure_label_is_no_name(opening.info, line, values[0])?;
    } else if told != Some(true) {
        opening.ensure_no_header_above(line)?;
        let delimiter = opening.delimiter_of(line);
        if told == Some(false) || arity > 1 && line.filled_cells(delimiter).len() == arity {
            return list(opening, first, delimiter);
        }
        ensure_is_count(opening, first, delimiter)?;
    }
    Ok(counted(opening, first)?.into())
}

/// One case a row, with nothing to check them against. So no title may be a header or a row.
fn list(opening: &Opening, first: &Found, delimiter: Option<u8>) -> Result<Layout> {
    let (info, line, is_told) = (opening.info, &first.line, opening.options.count_line.is_some());
    let titles = || opening.titles.iter().rev().map(|title| &title.line);
    let has_order = info.arity() > 1 || opening.options.columns.is_some();
    let is_delimited = |title: &Line| delimiter.is_some() && title.filled_cells(delimiter).len() > 1;
    let doubted = titles().take_while(|title| has_order && (is_delimited(title) || !is_heading(title, info)));
    for (above, title) in doubted.enumerate() {
        // Further up, only the delimiter tells a header from a title of two words.
        if (above == 0 || is_delimited(title)) && may_be_header(title, delimiter, info.arity())
            || names_fields_in_reverse(title, info)
        {
            return Err(opening.ask_names(title, line, delimiter));
        }
    }
    if let Some(title) = titles().find(|title| !numbers_in(title).is_empty()) {
        return Err(as_data(title));
    }
    let is_array = info.arity() == 1 && line.has(b'[');
    let body = if is_array {
        Body::Values(Some(b','))
    } else {
        Body::Table(Columns::of_list(line, delimiter, info.arity()))
    };
    let first_row_as_count = as_count(line).filter(|_| !is_told && delimiter == Some(b','));
    Ok(Layout { start: Start { at: first.start, body }, count: None, first_row_as_count })
}

fn as_count(row: &Line) -> Option<(u64, Place)> {
    Some((parse(row.text.trim_ascii()).ok()?, row.place(&row.text)))
}

/// Refuses a line with numbers in it that nothing shows to be a title.
fn as_data(line: &Line) -> Error {
    let slip = line.words().find_map(|word| line.value(word, None, &"A value", 1).err());
    let doubt =
        || line.refuse(ErrorKind::Ambiguous, "could be a title or damaged data. Remove it, or correct it.");
    slip.filter(|_| is_like_data(line)).unwrap_or_else(doubt)
}

/// Why a text has no line of numbers alone. It may be a table with words in every row.
fn without_numbers(opening: &Opening) -> Error {
    let mut titles = opening.titles.iter().map(|title| &title.line);
    let damaged = || titles.find(|title| is_like_data(title) || !numbers_in(title).is_empty()).map(as_data);
    opening.ask_about_table(None).or_else(|| opening.past_limit()).or_else(damaged).unwrap_or_else(|| {
        let arity = plural(opening.info.arity() as u64, "value");
        refusal!(NoCases, "The input has no cases. Give a count, and then that many cases of {arity}.")
            .at(Place::start_of(1))
    })
}
