//! How a text's cases are written, decided once from its start. What has two readings is refused here.

pub mod columns;
mod count_line;
pub mod header;
mod list;
mod names;
pub mod opening;
mod other_names;

use crate::error::{Error, ErrorKind, Place, Result, refusal};
use crate::games::solve::Info;
use crate::judge::read::body::mismatch::Count;
use crate::judge::read::line::headings::is_heading;
use crate::judge::read::line::labels::{ensure_no_list_mark, inline_input, is_like_data, numbers_in};
use crate::judge::read::line::{Line, Position};
use crate::text::number::parse;
use crate::wording::plural;
use columns::Columns;
use count_line::{counted, ensure_is_count, ensure_label_is_no_name};
use header::Header;
use list::list;
use names::listed;
use opening::{Found, Opening};
use other_names::{ask_about_table, ask_lone_name};

pub struct Layout {
    pub start: Start,
    pub count: Option<Count>,
    /// The count that a list's first row could also be. Only the list's length can tell.
    pub first_row_as_count: Option<(u64, Place)>,
}

/// Where the cases start, and how they are written.
#[derive(Clone, Copy)]
pub struct Start {
    pub at: Position,
    pub body: Body,
}

#[derive(Clone, Copy)]
pub enum Body {
    /// Any number of values on a line, parted by this delimiter or by white space.
    Values(Option<u8>),
    /// One case a row.
    Table(Columns),
}

/// The titles that are left in `opening` afterwards are those that were skipped.
pub fn decide(opening: &mut Opening) -> Result<Layout> {
    let first = opening.find_numbers()?;
    let layout = match (opening.header, first) {
        (Some(header), first) => under_header(opening, &header, first)?,
        (None, Some(first)) => {
            with_no_header(opening, &first).map_err(|error| or_not_text(opening, error))?
        }
        (None, None) => return Err(or_not_text(opening, without_numbers(opening))),
    };
    opening.titles.retain(|title| title.start.offset < layout.start.at.offset);
    if let Some(names) = &opening.options.columns
        && opening.header.is_none()
    {
        if let Some(title) = opening.last_title().filter(|_| opening.info.arity() == 1) {
            return Err(ask_lone_name(opening, title));
        }
        let error = refusal!(BadRow, "No header has {}. Add one, or name no columns.", listed(names));
        return Err(error.at(Place::start_of(1)));
    }
    Ok(layout)
}

/// A header has rows under it, unless the caller promised a count or the judge's own format follows.
fn under_header(opening: &mut Opening, header: &Header, first: Option<Found>) -> Result<Layout> {
    let options = opening.options;
    let columns = header.columns;
    let mut table = Layout { start: header.table(), count: None, first_row_as_count: None };
    let is_promised = options.count_line == Some(true);
    let first = if is_promised && first.is_none() { opening.next_filled()? } else { first };
    let Some(first) = first else { return Ok(table) };
    if !is_promised {
        if options.count_line.is_some() || options.columns.is_some() {
            return Ok(table);
        }
        if !starts_judges_format(opening, header, &first.line) {
            table.first_row_as_count = as_count(&first.line).filter(|_| opening.info.arity() == 1);
            return Ok(table);
        }
    }
    let (count, mut start) = counted(opening, &first)?;
    if is_promised && (columns.is_wide || columns.is_reversed()) {
        start.body = Body::Table(columns);
    } else if columns.is_reversed() && !columns.is_wide {
        start.body = Body::Table(Columns::spaced([1, 0]));
    }
    Ok(Layout { start, count: Some(count), first_row_as_count: None })
}

/// Whether the `first` numbers below a header are a count. A statement describes the format in such a
/// line, and then heads its sample.
fn starts_judges_format(opening: &mut Opening, header: &Header, first: &Line) -> bool {
    let info = opening.info;
    let is_judges = |line: &Line| {
        let is_allowed =
            |&glyph: &u8| b"0123456789 \t".contains(&glyph) && Some(glyph) != header.columns.delimiter;
        line.text.iter().all(is_allowed)
    };
    let is_sample = opening
        .last_title()
        .is_some_and(|title| title.start.line >= header.rows.place.line && is_heading(title, info));
    let has_count = match first.words().count() {
        1 if info.arity() == 1 => is_sample,
        1 => is_sample || opening.peek().is_some_and(|[next]| is_judges(&next)),
        values => is_sample && values != info.arity(),
    };
    has_count && is_judges(first)
}

fn with_no_header(opening: &mut Opening, first: &Found) -> Result<Layout> {
    let arity = opening.info.arity();
    let told = opening.options.count_line;
    let line = &first.line;
    let inline = inline_input(line, arity).filter(|_| told.is_none());
    if told != Some(true)
        && inline.is_none()
        && let Some(error) = ask_about_table(opening, Some(line))
    {
        return Err(error);
    }
    if let Some(damaged) = opening.titles.iter().find(|title| is_like_data(&title.line)) {
        return Err(as_data(&damaged.line));
    }
    if inline.is_none() {
        ensure_no_cases_in_brackets(opening.info, line)?;
    }
    if let Some(values) = inline {
        ensure_label_is_no_name(opening.info, line, values[0])?;
    } else if told != Some(true) {
        let delimiter = opening.delimiter_of(line);
        if told == Some(false) || arity > 1 && line.filled_cells(delimiter).len() == arity {
            return list(opening, first, delimiter);
        }
        ensure_is_count(opening, first, delimiter)?;
    }
    let (count, start) = counted(opening, first)?;
    Ok(Layout { start, count: Some(count), first_row_as_count: None })
}

/// Refuses a line such as "[(2, 4), (4, 4)]", which is read neither with a count nor without one.
fn ensure_no_cases_in_brackets(info: &Info, line: &Line) -> Result<()> {
    let brackets = line.text.iter().filter(|glyph| b"[(".contains(glyph)).count();
    if info.arity() > 1 && brackets > 1 && line.filled_cells(Some(b',')).len() > info.arity() {
        return Err(
            line.refuse(ErrorKind::Ambiguous, "has several cases in brackets. Write one case a line.")
        );
    }
    Ok(())
}

fn as_count(row: &Line) -> Option<(u64, Place)> {
    Some((parse(row.text.trim_ascii()).ok()?, row.place(&row.text)))
}

/// Refuses a line with numbers in it that nothing shows to be a title.
#[cold]
fn as_data(line: &Line) -> Error {
    if let Err(error) = line.ensure_readable(&line.text).and(ensure_no_list_mark(line)) {
        return error;
    }
    let slip = line.words().find_map(|word| line.value(word, None, &"A value", 1).err());
    match slip {
        Some(slip) if is_like_data(line) => slip,
        _ => line.refuse(ErrorKind::Ambiguous, "could be a title or damaged data. Remove it, or correct it."),
    }
}

/// Why a text has no line of numbers alone. It may be a table with words in every row.
#[cold]
fn without_numbers(opening: &Opening) -> Error {
    let titles = || opening.titles.iter().map(|title| &title.line);
    let damaged = || titles().find(|title| is_like_data(title) || !numbers_in(title).is_empty()).map(as_data);
    let cause = ask_about_table(opening, None).or_else(|| opening.past_limit());
    cause.or_else(damaged).unwrap_or_else(|| {
        let arity = plural(opening.info.arity() as u64, "value");
        refusal!(NoCases, "The input has no cases. Give a count, and then that many cases of {arity}.")
            .at(Place::start_of(1))
    })
}

/// A text that shows no cases and no table, and has bytes that are not UTF-8, is likely to be a binary
/// file such as a PDF.
#[cold]
fn or_not_text(opening: &Opening, error: Error) -> Error {
    let is_vague = matches!(error.0.kind, ErrorKind::Ambiguous | ErrorKind::NoCases | ErrorKind::TooLong)
        && error.0.names.is_empty()
        && error.0.fixes.is_empty();
    let mut titles = opening.titles.iter().map(|title| &title.line).filter(|_| is_vague);
    titles.find_map(|title| title.ensure_readable(&title.text).err()).unwrap_or(error)
}
