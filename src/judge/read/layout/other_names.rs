//! A header that does not name the fields: how it is found, and what its refusal offers.

use super::names::{columns_called, listed, names_in, names_of};
use super::opening::Opening;
use crate::error::{Error, ErrorKind, Fix};
use crate::judge::read::line::csv::Csv;
use crate::judge::read::line::headings::{has_heading_words, is_heading};
use crate::judge::read::line::labels::{has_digit, is_datum, is_like_data, is_number, is_value_like};
use crate::judge::read::line::{Cell, DELIMITERS, Line};
use crate::wording::joined;

/// Above this many columns of numbers, there are too many orders to offer.
const MOST_CANDIDATES: usize = 4;

/// Whether a title splits as the rows below it do, or is as plainly a name for each of their values.
pub fn may_be_header(title: &Line, delimiter: Option<u8>, width: usize) -> bool {
    let splits_at = |mark: u8| {
        let names = title.filled_cells(Some(mark));
        let words = |name: &Cell| name.split(|&glyph| glyph == b' ').count();
        // A sentence has a space after its comma, and parts of unlike lengths.
        let is_sentence = title.text.windows(2).any(|pair| pair == [mark, b' '])
            && names.iter().any(|name| words(name) != words(&names[0]));
        names.len() >= width.max(2) && (delimiter == Some(mark) || !is_sentence)
    };
    // A spreadsheet pads a title with empty cells.
    let is_padded = delimiter
        .is_some_and(|mark| title.text.ends_with(&[mark]) && title.filled_cells(delimiter).len() == 1);
    names_in(title, None).len() == width && !is_padded || DELIMITERS.into_iter().any(splits_at)
}

/// A record that could be a header, and its cells.
type Candidate<'a> = (&'a Line<'a>, Vec<Cell<'a>>);

/// A header and its first row with numbers.
struct Table<'a> {
    header: &'a Line<'a>,
    row: &'a Line<'a>,
    /// Whether the row has a number for each field.
    is_complete: bool,
    /// The columns up to the header's last name.
    width: usize,
}

/// The refusal of a table that the titles hide. Rows with words in them have been taken for titles, and
/// `last` is the line of numbers alone that ended those, if one did.
pub fn ask_about_table(opening: &Opening, last: Option<&Line>) -> Option<Error> {
    let delimiters = DELIMITERS.into_iter().filter(|&mark| last.is_none_or(|line| line.has(mark)));
    let refusals = delimiters.filter_map(|delimiter| {
        let records = records(opening, last, delimiter);
        let table = widest_table(opening, &records, delimiter)?;
        let rank = (table.is_complete, table.width);
        Some((rank, ask_names(opening, table.header, table.row, Some(delimiter))))
    });
    let best = refusals.reduce(|best, next| if next.0 > best.0 { next } else { best });
    best.map(|(_, error)| error).or_else(|| ask_about_spaced_table(opening).filter(|_| last.is_none()))
}

/// The titles and then `last`, with the lines of a quoted cell joined.
fn records<'a>(opening: &Opening<'a>, last: Option<&Line<'a>>, delimiter: u8) -> Vec<Line<'a>> {
    let mut records = Vec::new();
    let mut csv = None;
    let mut end = 0;
    for title in &opening.titles {
        let start = title.start.offset;
        if start < end {
            continue;
        }
        let mut source = title.line.source;
        if delimiter != b'|'
            && source.contains(&b'"')
            && (title.line.has(delimiter) || source.starts_with(b"\""))
        {
            let csv = csv.get_or_insert_with(|| Csv::new(delimiter));
            let passed = &opening.head[start..opening.next.offset];
            let record = csv.spans(passed).map(|spans| &passed[..spans[spans.len() - 1].end]);
            source = record.filter(|record| !csv.has_stray_quote(record)).unwrap_or(source);
        }
        end = start + source.len();
        records.push(Line::of_any_text(source, title.line.start));
    }
    records.extend(last.cloned());
    records
}

/// A row's header is the nearest record above it that has a name over its numbers. A title above that may
/// have cells too, but fewer.
fn widest_table<'a>(opening: &Opening, records: &'a [Line<'a>], delimiter: u8) -> Option<Table<'a>> {
    let arity = opening.info.arity();
    let mut widest: Option<Table> = None;
    let mut candidates: Vec<Candidate> = Vec::new();
    for record in records {
        let cells = record.cells(Some(delimiter));
        let numbers = Vec::from_iter((0..cells.len()).filter(|&column| is_number(cells[column])));
        let has_several = cells.iter().filter(|cell| !cell.is_empty()).count() > 1;
        let nearest = header_over(&candidates, &numbers, arity);
        // A web table's headings, such as Input and Output, may stand above a count.
        if let Some((header, names)) =
            nearest.filter(|(header, _)| has_several || !is_heading(header, opening.info))
        {
            let width = names.iter().rposition(|name| !name.is_empty()).map_or(0, |last| last + 1);
            let table = Table { header, row: record, is_complete: numbers.len() >= arity, width };
            if widest.as_ref().is_none_or(|best| (table.is_complete, width) > (best.is_complete, best.width))
            {
                widest = Some(table);
            }
        }
        if !has_several && is_heading(record, opening.info) {
            candidates.clear();
        } else if is_like_data(record) && candidates.is_empty() {
            break;
        } else if has_several && (numbers.is_empty() || candidates.is_empty()) {
            // Below another candidate, a record with a number is a row.
            candidates.push((record, cells));
        }
    }
    widest
}

/// The nearest candidate with a name over each field's number. An absent pupil's row may have the same
/// word in each of those cells, so different names come first.
fn header_over<'a, 'b>(
    candidates: &'b [Candidate<'a>],
    numbers: &[usize],
    arity: usize,
) -> Option<&'b Candidate<'a>> {
    let needed = arity.min(numbers.len()).max(1);
    let names_over = |(_, names): &Candidate<'a>| {
        let over = numbers.iter().filter_map(|&column| names.get(column).copied());
        Vec::from_iter(over.filter(|name| !name.is_empty()))
    };
    let has_different_names = |candidate: &&Candidate<'a>| {
        let mut names = names_over(candidate);
        names.dedup();
        names.len() >= needed
    };
    let nearest = candidates.iter().rfind(has_different_names);
    nearest.or_else(|| candidates.iter().find(|candidate| names_over(candidate).len() >= needed))
}

/// Between spaces, only a line right above a row of as many cells is its header.
#[cold]
fn ask_about_spaced_table(opening: &Opening) -> Option<Error> {
    let pairs = opening.titles.array_windows().map(|[title, row]| (&title.line, &row.line));
    let mut pairs = pairs.take_while(|(title, _)| !is_like_data(title));
    let (title, row) = pairs.find(|(title, row)| splits_alike(opening, title, row, None))?;
    Some(ask_names(opening, title, row, None))
}

/// Whether a title splits into several names, and a row with numbers into as many cells.
pub fn splits_alike(opening: &Opening, title: &Line, row: &Line, delimiter: Option<u8>) -> bool {
    let cells = row.cells(delimiter);
    let least_numbers = if delimiter.is_some() { 1 } else { 2 };
    cells.iter().filter(|cell| is_number(cell)).count() >= least_numbers
        && title.cells(delimiter).len() == cells.len()
        && title.filled_cells(delimiter).len() > 1
        && !is_heading(title, opening.info)
}

/// The refusal of a `title` that may be the header of `row`.
#[cold]
pub fn ask_names(opening: &Opening, title: &Line, row: &Line, delimiter: Option<u8>) -> Error {
    let names = names_in(title, delimiter);
    let cells = row.cells(delimiter);
    // Between spaces, only their number ties names to cells.
    let is_aligned = delimiter.is_some() || names.len() == cells.len();
    let is_lost_number = |cell: Cell| is_datum(cell) && !has_digit(cell);
    let holds_number = |cell: Cell| row.value(cell, delimiter, &"A value", 0).is_ok() || is_lost_number(cell);
    let over_numbers = names.iter().zip(&cells).filter(|(_, cell)| is_aligned && holds_number(cell));
    let over_numbers = Vec::from_iter(over_numbers.map(|(name, _)| name.clone()));
    let own_delimiter = DELIMITERS.into_iter().find(|&mark| title.filled_cells(Some(mark)).len() > 1);
    let names =
        if names.len() < 2 && own_delimiter.is_some() { names_in(title, own_delimiter) } else { names };
    // A case with a remark after it, such as "2 4  # small", has no names to choose from.
    let is_case = delimiter.is_none() && title.words().next().is_some_and(is_number);
    refusal_of_names(opening, title, if is_case { Vec::new() } else { names }, over_numbers)
}

/// The refusal of a `title` that may be the name of a lone column, and not stand above a count.
#[cold]
pub fn ask_lone_name(opening: &Opening, title: &Line) -> Error {
    let names = names_of(title, &[&title.text]);
    if opening.options.columns.is_some() {
        return refusal_of_names(opening, title, names.clone(), names);
    }
    let is_value = may_be_value(opening, title, &names[0]);
    let cause = format!(
        "could be a title above a count, or the header of a column. If it is a title, put an empty line below \
         it. If it is a header, rename it {}.{}",
        opening.info.fields[0].name,
        if is_value { " If it holds a value, leave only that." } else { "" }
    );
    let offer = (!is_value).then(|| Fix::Columns(names.clone()));
    title.refuse(ErrorKind::Ambiguous, &cause).offering(offer).naming(names)
}

#[cold]
fn refusal_of_names(opening: &Opening, title: &Line, names: Vec<String>, over_numbers: Vec<String>) -> Error {
    let (values, mut candidates): (Vec<_>, Vec<_>) =
        over_numbers.into_iter().partition(|name| may_be_value(opening, title, name));
    candidates.retain(|name| !name.is_empty());
    let mut orders = orders_of(&candidates, opening.info.arity());
    orders.retain(|order| columns_called(&names, order).is_some());
    let has_choice = !orders.is_empty() || candidates.len() > MOST_CANDIDATES;
    let has_unreadable_name = candidates.iter().any(|name| name.contains(char::REPLACEMENT_CHARACTER));
    let fields = joined(opening.info.fields.iter().map(|field| field.name), " and ");
    let doubt = format!("could be a header, but does not plainly name {fields}");
    let cause = match &opening.options.columns {
        given if has_unreadable_name && (given.is_some() || !has_choice) => {
            "has bytes that are not UTF-8, so its names cannot be matched. Save the table in UTF-8.".into()
        }
        Some(given) => format!("does not have {} as names, once each. Correct the names.", listed(given)),
        None if has_choice => {
            format!("{doubt}. Say which column is which, or rename them. If it is a title, remove it.")
        }
        None if values.is_empty() => {
            format!("{doubt}. Rename the columns of values {fields}. If it is a title, remove it.")
        }
        None => format!(
            "could be a header, or a row with further columns. If it is a row, leave only the values in each \
             row. If it is a header, rename the columns of values {fields}."
        ),
    };
    title
        .refuse(ErrorKind::Ambiguous, &cause)
        .offering(orders.into_iter().map(Fix::Columns))
        .naming(names.into_iter().filter(|name| !name.is_empty()))
}

/// Whether a name could as well be a value, as "2", "4 # small", "A=2" and "Input 212" could. It is never
/// offered, since its line may be a row, which would be lost.
fn may_be_value(opening: &Opening, title: &Line, name: &str) -> bool {
    let name = Line::of_any_text(name.as_bytes(), title.start);
    let is_assignment = name.has(b'=') || name.has(b':');
    let is_false_heading = has_heading_words(&name, opening.info) && !is_heading(&name, opening.info);
    name.words().next().is_some_and(is_value_like)
        || has_digit(&name.text) && (is_assignment || is_false_heading)
}

/// Each way to give every field a column of its own.
fn orders_of(candidates: &[String], arity: usize) -> Vec<Vec<String>> {
    if candidates.len() > MOST_CANDIDATES {
        return Vec::new();
    }
    let mut orders = Vec::new();
    for first in candidates {
        if arity == 1 {
            orders.push(vec![first.clone()]);
        } else {
            let seconds = candidates.iter().filter(|second| *second != first);
            orders.extend(seconds.map(|second| vec![first.clone(), second.clone()]));
        }
    }
    orders
}
