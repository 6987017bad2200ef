//! A table's header: which column holds which field.

use super::glyphs::OTHER;
use super::line::{Cell, Line};
use crate::error::{Result, refusal};
use crate::games::{Field, Info};
use crate::saved::saved_fields;

#[derive(Clone, Default)]
pub struct Header {
    /// The column of each field.
    columns: Vec<usize>,
    /// The columns up to the last that has a name.
    width: usize,
    pub delimiter: Option<u8>,
}

saved_fields!(Header: columns, width, delimiter);

fn words(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.split(|&glyph| !glyph.is_ascii_alphanumeric() && glyph != OTHER)
}

/// Whether the line speaks of both fields, or heads columns with both players, the second first.
pub fn names_fields_out_of_order(line: &Line, is_header_shaped: bool, info: &Info) -> bool {
    let [first, second] = info.fields else { return false };
    let text = &line.glyphs.ascii[..];
    // Both must be in one letter case, because "a" beside "B" is the article.
    let is_reversed = |first: &[u8], second: &[u8]| {
        words(text).take_while(|word| *word != first).any(|word| word == second)
            && words(text).any(|word| word == first)
    };
    let find = |name: &[u8]| text.windows(name.len()).position(|part| part.eq_ignore_ascii_case(name));
    let [first, second] = [first.name, second.name].map(str::as_bytes);
    // In "B. A Prime Game" the letter numbers a problem.
    let is_title = line.delimiter().is_none()
        && b".:".iter().any(|&mark| find(&[second, &[mark, b' '], first, b" "].concat()).is_some());
    let players = [find(info.players[0].as_bytes()), find(info.players[1].as_bytes())];
    !is_title && is_reversed(first, second)
        || is_reversed(&first.to_ascii_lowercase(), &second.to_ascii_lowercase())
        || is_header_shaped && players[1].is_some() && players[1] < players[0]
}

/// For two names that differ in one letter or digit only, as "hpB" and "hpA" or "Player 1" and
/// "Player 2" do, whether that puts the second field first.
fn is_second_first(left: &[u8], right: &[u8], info: &Info) -> Option<bool> {
    let at = left.iter().zip(right).position(|(a, b)| a != b)?;
    let field = |name: &[u8]| {
        let is_numbered = at > 0 && name[0].is_ascii_alphabetic() || name[0] == OTHER;
        let is_named = |field: usize| name[at..=at].eq_ignore_ascii_case(info.fields[field].name.as_bytes());
        (0..2).find(|&field| is_named(field) || is_numbered && name[at] == b'1' + field as u8)
    };
    let fields = (field(left)?, field(right)?);
    (left[at + 1..] == right[at + 1..] && fields.0 != fields.1).then_some(fields.0 == 1)
}

/// The field that is missing from a line which holds nothing but the names of others.
pub fn missing_field(line: &Line, cells: &[Cell], info: &Info) -> Option<&'static str> {
    let is_named =
        |field: &&Field| cells.iter().any(|cell| line.text(cell).eq_ignore_ascii_case(field.name.as_bytes()));
    let missing = info.fields.iter().find(|field| !is_named(field))?;
    (!cells.is_empty() && info.fields.iter().filter(is_named).count() == cells.len()).then_some(missing.name)
}

impl Header {
    /// A header has each field's name in a column of its own, among any others, or has just two
    /// names of one pattern. Anything looser would take sentences for headers.
    pub fn recognise(line: &Line, cells: &[Cell], info: &Info) -> Option<Self> {
        let delimiter = line.delimiter();
        let names = delimiter.map_or_else(|| cells.to_vec(), |delimiter| line.columns(delimiter));
        let named: Vec<usize> = (0..names.len()).filter(|&column| !names[column].is_empty()).collect();
        let text = |column: usize| line.text(&names[column]);
        let width = named.last()? + 1;
        if let [left, right] = named[..]
            && info.arity() == 2
            && let Some(is_reversed) = is_second_first(text(left), text(right), info)
        {
            let columns = if is_reversed { vec![right, left] } else { vec![left, right] };
            return Some(Self { columns, width, delimiter });
        }
        if named.len() != info.arity() && delimiter.is_none()
            || cells.iter().any(|cell| line.number(cell).is_ok())
        {
            return None;
        }
        let mut columns = Vec::new();
        for field in info.fields {
            let mut found =
                (0..width).filter(|&column| text(column).eq_ignore_ascii_case(field.name.as_bytes()));
            columns.push(found.next().filter(|_| found.next().is_none())?);
        }
        Some(Self { columns, width, delimiter })
    }

    /// The field that each value of a case belongs to, in the order written.
    pub fn order(&self) -> Vec<usize> {
        let mut order = vec![0; self.columns.len()];
        for (field, column) in self.columns.iter().enumerate() {
            order[self.columns.iter().filter(|&other| other < column).count()] = field;
        }
        order
    }

    pub fn has_other_columns(&self) -> bool {
        self.width > self.columns.len()
    }

    pub fn delimits(&self, row: &Line) -> bool {
        self.delimiter.is_some_and(|delimiter| row.has(delimiter))
    }

    /// The cells of a row that hold its case, by position, in the order written.
    pub fn pick(&self, row: &Line, info: &Info) -> Result<Vec<Cell>> {
        if row.glyphs.ascii.iter().filter(|&&glyph| glyph == b'"').count() % 2 == 1 {
            return Err(
                row.blame(refusal!(BAD_ROW, "A quote in this row is not closed. Keep each row on one line."))
            );
        }
        let columns = row.columns(self.delimiter.unwrap_or(b','));
        if let Some(surplus) = columns.iter().skip(self.width).find(|cell| !cell.is_empty()) {
            let found = row.quote(surplus);
            let error = refusal!(
                BAD_ROW,
                "{found} is beyond the header's last column. Remove it, or name its column."
            );
            return Err(error.at(row.place(surplus)));
        }
        let cell_of = |field: usize| {
            let cell = columns.get(self.columns[field]).filter(|cell| !cell.is_empty()).cloned();
            cell.ok_or_else(|| {
                let (found, name) = (row.quote(&row.all()), info.fields[field].name);
                row.blame(refusal!(BAD_ROW, "The row {found} has no {name}. Fill it in, or remove the row."))
            })
        };
        self.order().into_iter().map(cell_of).collect()
    }
}
