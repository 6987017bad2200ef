//! A header's names, and which column each field has. Only a field's own name, or one that the caller
//! gave, ever says so.

use crate::judge::read::line::{Cell, Line, trim};
use crate::text::glyphs::{OTHER, glyph};
use crate::wording::{joined, quoted};

/// The names in a title, as rows with this delimiter would split it. A column with no name has an empty one.
pub fn names_in(title: &Line, delimiter: Option<u8>) -> Vec<String> {
    let cells = match delimiter {
        Some(delimiter) => title.written_cells(delimiter),
        None => spaced_names(title),
    };
    names_of(title, &cells)
}

/// Where wide gaps part some names, a name may have spaces in it.
fn spaced_names<'a>(title: &'a Line) -> Vec<Cell<'a>> {
    let text = trim(&title.text, b" #");
    if !text.windows(2).any(|pair| pair == b"  ") {
        return title.cells(None).into_iter().filter(|name| *name != b"#").collect();
    }
    let mut previous = 0;
    let names = text.split(|&glyph| {
        let is_gap = previous == b' ' && glyph == b' ';
        previous = glyph;
        is_gap
    });
    names.filter(|name| !name.trim_ascii().is_empty()).collect()
}

/// The names in a header's cells, as their writer gave them.
pub fn names_of(header: &Line, cells: &[Cell]) -> Vec<String> {
    let name_of = |cell: &Cell| {
        let written = String::from_utf8_lossy(header.written(cell.trim_ascii()));
        let in_quotes = written.strip_prefix('=').unwrap_or(&written).strip_prefix('"');
        match in_quotes.and_then(|inside| inside.strip_suffix('"')) {
            Some(inside) => inside.replace("\"\"", "\"").trim().into(),
            None => written.to_string(),
        }
    };
    cells.iter().map(name_of).collect()
}

/// The columns of the first and the last of `wanted`, if just one is called each.
pub fn columns_called(names: &[String], wanted: &[String]) -> Option<[usize; 2]> {
    let wanted = Vec::from_iter(wanted.iter().map(|name| plain(name)));
    let names = Vec::from_iter(names.iter().map(|name| plain(name)));
    let as_written = Vec::from_iter(names.iter().map(String::as_str));
    let mut undecorated = Vec::from_iter(as_written.iter().map(|name| without_markup(name)));
    // NumPy and gnuplot write a header as a comment.
    if let Some(first) = undecorated.first_mut() {
        *first = first.trim_start_matches(['#', ' ']);
    }
    find_columns(&as_written, &wanted).or_else(|| find_columns(&undecorated, &wanted))
}

fn find_columns(names: &[&str], wanted: &[String]) -> Option<[usize; 2]> {
    // Letter case counts only where it tells two columns apart, as in "x,y,X".
    let ways: [fn(&str, &str) -> bool; 3] =
        [str::eq_ignore_ascii_case, str::eq, |name, wanted| name == wanted.to_ascii_lowercase()];
    ways.into_iter().find_map(|is_called| {
        let only_column = |wanted: &str| {
            let mut found = (0..names.len()).filter(|&column| is_called(names[column], wanted));
            found.next().filter(|_| found.next().is_none())
        };
        let first = only_column(wanted.first()?)?;
        let last = only_column(wanted.last()?)?;
        (first != last || wanted.len() == 1).then_some([first, last])
    })
}

/// A name without its quotes and invisible characters, and with ASCII for what has an ASCII twin.
fn plain(name: &str) -> String {
    let plain =
        name.chars().filter_map(|c| glyph(c).map(|glyph| if glyph < OTHER { glyph.into() } else { c }));
    String::from_iter(plain.filter(|c| !matches!(c, '"' | '\'' | '`'))).trim().into()
}

/// A name without the Markdown around it, as in `**A**` or `$X$`.
fn without_markup(mut name: &str) -> &str {
    while let [first @ (b'*' | b'_' | b'$'), _, .., last] = name.as_bytes()
        && first == last
    {
        name = name[1..name.len() - 1].trim();
    }
    name
}

pub fn listed(names: &[String]) -> String {
    joined(names.iter().map(|name| quoted(name.as_bytes())), " and ")
}
