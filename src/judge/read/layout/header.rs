//! Which column holds which field. Only a field's own name, or one that the caller gave, ever says so.

use crate::error::{Error, ErrorKind, Fix};
use crate::games::solve::Info;
use crate::judge::read::line::labels::is_number;
use crate::judge::read::line::{Cell, DELIMITERS, Line, trim, unwrapped};
use crate::text::glyphs::{OTHER, glyph};
use crate::text::number::parse;
use crate::wording::{joined, quoted};

/// Above this many columns of numbers, there are too many orders to offer.
const MOST_CANDIDATES: usize = 4;

#[derive(Clone, Copy)]
pub struct Columns {
    pub delimiter: Option<u8>,
    /// The column of the first field, and of the last.
    pub fields: [usize; 2],
    /// The fewest cells in a row, and the most, apart from empty ones at its end.
    pub least: usize,
    pub most: usize,
    pub has_header: bool,
    /// Whether a header has other columns, which may hold anything.
    pub is_wide: bool,
    /// Whether rows are CSV records, which may have several lines. Otherwise each is a line.
    pub has_records: bool,
}

impl Columns {
    /// Those of values alone, parted by white space.
    pub fn spaced(fields: [usize; 2]) -> Self {
        let least = fields[0].max(fields[1]) + 1;
        Self {
            delimiter: None,
            fields,
            least,
            most: least,
            has_header: false,
            is_wide: false,
            has_records: false,
        }
    }

    /// Those of a list, whose values stand where its first row has them.
    pub fn of_list(row: &Line, delimiter: Option<u8>, arity: usize) -> Self {
        let cells = row.cells(delimiter);
        let mut filled = Vec::from_iter((0..cells.len()).filter(|&column| !cells[column].is_empty()));
        if filled.len() != arity {
            filled = Vec::from_iter((0..arity).map(|field| field + usize::from(delimiter == Some(b'|'))));
        }
        let columns = Self::spaced([filled[0], filled[arity - 1]]);
        Self { delimiter, most: columns.most.max(cells.len()), ..columns }
    }

    /// Those of a header, if each of `wanted` is one of its `names`.
    pub fn of_header(line: &Line, names: &[Cell], delimiter: Option<u8>, wanted: &[String]) -> Option<Self> {
        let plain =
            Vec::from_iter(names.iter().map(|name| plain_name(&String::from_utf8_lossy(line.written(name)))));
        let (first, last) = (plain_name(&wanted[0]), plain_name(&wanted[wanted.len() - 1]));
        // Letter case counts only where it tells two columns apart, as in "x,y,X".
        let ways: [fn(&str, &str) -> bool; 3] =
            [str::eq_ignore_ascii_case, str::eq, |name, wanted| name == wanted.to_ascii_lowercase()];
        let fields = ways.into_iter().find_map(|is_called| {
            let only_column = |wanted: &str| {
                let mut found = (0..names.len()).filter(|&column| is_called(&plain[column], wanted));
                found.next().filter(|_| found.next().is_none())
            };
            Some([only_column(&first)?, only_column(&last)?]).filter(|[a, b]| a != b || wanted.len() == 1)
        })?;
        let least = names.iter().rposition(|name| !name.is_empty())?.max(fields[0]).max(fields[1]) + 1;
        // The bars around a row make no columns.
        let is_barred = delimiter == Some(b'|');
        let most = if is_barred { least } else { names.len() };
        let is_wide = most - usize::from(is_barred && names[0].is_empty()) > wanted.len();
        Some(Self { delimiter, fields, least, most, has_header: true, is_wide, has_records: false })
    }

    pub fn is_reversed(&self) -> bool {
        self.fields[0] > self.fields[1]
    }
}

/// A cell's text, in which CSV writes each quote twice.
fn undoubled(written: &[u8]) -> String {
    let (mut text, mut is_open) = (written.to_vec(), false);
    text.retain(|&byte| {
        let is_second = is_open && byte == b'"';
        is_open = !is_open && byte == b'"';
        !is_second
    });
    String::from_utf8_lossy(&text).into()
}

/// A name without its quotes and invisible characters, and with ASCII for what has an ASCII twin.
fn plain_name(name: &str) -> String {
    let plain =
        name.chars().filter_map(|c| glyph(c).map(|glyph| if glyph < OTHER { glyph.into() } else { c }));
    String::from_iter(plain.filter(|c| !matches!(c, '"' | '\'' | '`'))).trim().into()
}

/// The names in a title, as rows with this delimiter would split it. Where wide gaps part some, a name
/// may have spaces in it.
pub fn names_in<'a>(title: &'a Line, delimiter: Option<u8>) -> Vec<Cell<'a>> {
    // NumPy and gnuplot write a header as a comment.
    let text = trim(&title.text, b" #");
    if delimiter.is_some() || !text.windows(2).any(|pair| pair == b"  ") {
        return title
            .cells(delimiter)
            .into_iter()
            .filter(|name| delimiter.is_some() || *name != b"#")
            .collect();
    }
    let mut previous = 0;
    let names = text.split(|&glyph| std::mem::replace(&mut previous, glyph) == b' ' && glyph == b' ');
    names.map(unwrapped).filter(|name| !name.is_empty()).collect()
}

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

/// The refusal of a header that does not name the fields. It offers each order of the columns of numbers.
pub fn unknown_names(
    title: &Line,
    row: &Line,
    delimiter: Option<u8>,
    info: &Info,
    given: Option<&[String]>,
) -> Error {
    let (names, cells) = (names_in(title, delimiter), row.cells(delimiter));
    let holds_number = |column: &usize| cells.get(*column).is_some_and(|cell| parse(cell).is_ok());
    // A number is never offered as a name: the line may be a row, which would be lost.
    let is_name = |column: &usize| !names[*column].is_empty() && !is_number(names[*column]);
    let candidates = (0..names.len()).filter(holds_number).filter(is_name);
    let name = |column: usize| undoubled(title.written(names[column]));
    let mut orders = vec![Vec::new()];
    let candidates = Vec::from_iter(candidates.map(name));
    for _ in info.fields.iter().filter(|_| candidates.len() <= MOST_CANDIDATES) {
        let longer = |order: Vec<String>| {
            let unused = candidates.iter().filter(|name| !order.contains(name));
            Vec::from_iter(unused.map(|name| [&order[..], std::slice::from_ref(name)].concat()))
        };
        orders = orders.into_iter().flat_map(longer).collect();
    }
    let fields = joined(info.fields.iter().map(|field| field.name), " and ");
    let cause = match given {
        Some(given) => format!("does not have {} as names, once each. Correct the names.", listed(given)),
        None if candidates.len() < info.arity() && names.iter().any(|name| is_number(name)) => format!(
            "could be a header, or a row with further columns. Put a header that names {fields} above the rows."
        ),
        None => format!(
            "could be a header, but does not plainly name {fields}. Say which column is which, or rename them. If it is a title, remove it."
        ),
    };
    title
        .refuse(ErrorKind::Ambiguous, &cause)
        .offering(orders.into_iter().filter(|order| !order.is_empty()).map(Fix::Columns))
}

pub fn listed(names: &[String]) -> String {
    joined(names.iter().map(|name| quoted(name.as_bytes())), " and ")
}
