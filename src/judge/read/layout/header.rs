//! A header that names the fields.

use super::columns::Columns;
use super::names::{names_in, names_of};
use super::opening::Opening;
use super::{Body, Start};
use crate::error::Result;
use crate::judge::append::WINNER;
use crate::judge::read::line::csv::Csv;
use crate::judge::read::line::labels::{is_rule, is_underline};
use crate::judge::read::line::{DELIMITERS, Line, Position};
use crate::text::lines::first_line;

/// What CSV writers put between cells.
const CSV_DELIMITERS: [u8; 3] = *b"\t;,";

#[derive(Clone, Copy)]
pub struct Header {
    pub columns: Columns,
    pub line: u64,
    /// The offset after its last cell.
    pub end: usize,
    pub rows: Position,
    /// What goes before a further column, if the table is CSV or TSV.
    pub saved_with: Option<u8>,
    pub has_winner: bool,
}

impl Header {
    pub fn table(&self) -> Start {
        Start { at: self.rows, body: Body::Table(self.columns) }
    }
}

/// A line or a record that names the fields.
struct Naming<'a> {
    line: Line<'a>,
    names: Vec<String>,
    columns: Columns,
    saved_with: Option<u8>,
}

/// Takes the next record or line if it names the fields, and a rule under it.
pub fn take_header(opening: &mut Opening) -> Result<Option<Header>> {
    let start = opening.next;
    let Some(Naming { line, names, columns, saved_with }) = next_naming(opening)? else { return Ok(None) };
    opening.pass(line.source.len());
    let is_ruled = take_rule(opening, &line, columns.delimiter);
    Ok(Some(Header {
        columns,
        line: start.place.line,
        end: start.offset + line.source.len(),
        rows: opening.next,
        // A lone column with a rule under its name was printed, and not saved.
        saved_with: saved_with.filter(|_| columns.delimiter.is_some() || !is_ruled),
        has_winner: names.iter().any(|name| name.eq_ignore_ascii_case(WINNER)),
    }))
}

fn next_naming<'a>(opening: &mut Opening<'a>) -> Result<Option<Naming<'a>>> {
    let rest = opening.rest();
    let Some((length @ 1.., _)) = first_line(rest) else { return Ok(None) };
    let wanted = opening.wanted_names();
    for delimiter in CSV_DELIMITERS {
        let has_csv_mark = rest[..length].iter().any(|byte| [delimiter, b'"'].contains(byte));
        // CSV has none of Unicode's line ends.
        if has_csv_mark
            && rest[length].is_ascii()
            && let Some(naming) = as_record(opening, delimiter, &wanted)
        {
            return Ok(Some(naming));
        }
    }
    Ok(as_line(opening, Line::new(&rest[..length], opening.next.place)?, &wanted))
}

fn as_record<'a>(opening: &mut Opening<'a>, delimiter: u8, wanted: &[String]) -> Option<Naming<'a>> {
    let rest = opening.rest();
    let mut csv = Csv::new(delimiter);
    let spans = csv.spans(rest);
    opening.ran_out |= spans.is_none();
    let spans @ [.., _, last] = spans.as_deref()? else { return None };
    let line = Line::of_any_text(&rest[..last.end], opening.next.place);
    let names = names_of(&line, &Vec::from_iter(spans.iter().map(|span| line.glyphs_of(span.clone()))));
    let mut columns = Columns::of_header(&names, Some(delimiter), wanted)?;
    columns.has_records = columns.is_wide;
    let is_sound = !csv.has_stray_quote(line.source);
    is_sound.then_some(Naming { line, names, columns, saved_with: Some(delimiter) })
}

/// For bars, spaces, a lone column, and marks such as "，", which no CSV writer uses.
fn as_line<'a>(opening: &Opening, line: Line<'a>, wanted: &[String]) -> Option<Naming<'a>> {
    let delimiters = DELIMITERS.into_iter().filter(|&mark| line.has(mark)).map(Some).chain([None]);
    let split = delimiters.map(|delimiter| (names_in(&line, delimiter), delimiter));
    let whole = (names_of(&line, &[&line.text]), None);
    let (names, columns) = split.chain([whole]).find_map(|(names, delimiter)| {
        let columns = Columns::of_header(&names, delimiter, wanted)?;
        // Among other words, a field's name could be part of a sentence.
        let is_sure = !columns.is_wide || delimiter.is_some() || opening.options.columns.is_some();
        is_sure.then_some((names, columns))
    })?;
    let is_lone = columns.delimiter.is_none() && columns.width == 1;
    let saved_with = is_lone.then(|| lone_delimiter(opening, &line));
    Some(Naming { line, names, columns, saved_with })
}

/// A lone column shows no delimiter, unless a line such as Excel's "sep=;" names one.
fn lone_delimiter(opening: &Opening, header: &Line) -> u8 {
    match opening.titles.first().map(|title| &*title.line.text) {
        Some([b's', b'e', b'p', b'=', named]) if CSV_DELIMITERS.contains(named) => *named,
        _ if header.cells(Some(b',')).len() > 1 => b'\t',
        _ => b',',
    }
}

/// Takes the next line that is not blank, if it is a rule.
fn take_rule(opening: &mut Opening, header: &Line, delimiter: Option<u8>) -> bool {
    let below = opening.next;
    let mut lines = std::iter::from_fn(|| opening.take_line().ok()?);
    let next = lines.find(|found| !found.line.text.trim_ascii().is_empty());
    let is_ruled = next
        .is_some_and(|next| is_rule(&next.line) || delimiter.is_none() && is_underline(&next.line, header));
    if !is_ruled {
        opening.next = below;
    }
    is_ruled
}
