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
    delimiter: Option<u8>,
}

saved_fields!(Header: columns, width, delimiter);

fn words(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.split(|&glyph| !glyph.is_ascii_alphanumeric() && glyph != OTHER)
}

/// Whether the line speaks of every field, and not in their usual order.
pub fn names_fields_out_of_order(line: &Line, info: &Info) -> bool {
    let position =
        |name: &str| words(&line.glyphs.ascii).position(|word| word.eq_ignore_ascii_case(name.as_bytes()));
    let positions: Option<Vec<usize>> = info.fields.iter().map(|field| position(field.name)).collect();
    positions.is_some_and(|positions| !positions.is_sorted())
}

/// The field that is missing from a line which holds nothing but the names of others.
pub fn missing_field(line: &Line, cells: &[Cell], info: &Info) -> Option<&'static str> {
    let is_named =
        |field: &&Field| cells.iter().any(|cell| line.text(cell).eq_ignore_ascii_case(field.name.as_bytes()));
    let missing = info.fields.iter().find(|field| !is_named(field))?;
    (!cells.is_empty() && info.fields.iter().filter(is_named).count() == cells.len()).then_some(missing.name)
}

impl Header {
    /// A header names each field in a column of its own. Names may be longer, as in "Player A", or
    /// there may be further columns, but not both: that would take sentences for headers.
    pub fn recognise(line: &Line, cells: &[Cell], info: &Info) -> Option<Self> {
        let delimiter = line.delimiter();
        let mut names = delimiter.map_or_else(|| cells.to_vec(), |delimiter| line.columns(delimiter));
        names.truncate(names.iter().rposition(|name| !name.is_empty())? + 1);
        let only_fields = names.iter().filter(|name| !name.is_empty()).count() == info.arity();
        if !only_fields && delimiter.is_none() || cells.iter().any(|cell| line.number(cell).is_ok()) {
            return None;
        }
        let loosely = only_fields && info.arity() > 1 && !line.glyphs.ascii.iter().any(u8::is_ascii_digit);
        let mut columns = Vec::new();
        for field in info.fields {
            let is_name = |text: &[u8]| text.eq_ignore_ascii_case(field.name.as_bytes());
            let mut found = (0..names.len()).filter(|&column| {
                let text = line.text(&names[column]);
                is_name(text) || loosely && words(text).any(is_name)
            });
            match (found.next(), found.next()) {
                (Some(column), None) if !columns.contains(&column) => columns.push(column),
                _ => return None,
            }
        }
        Some(Self { columns, width: names.len(), delimiter })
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

    /// Whether a row has to be read by position, because the table has other columns.
    pub fn picks_from(&self, row: &Line) -> bool {
        self.has_other_columns() && self.delimiter.is_some_and(|delimiter| row.has(delimiter))
    }

    /// The cells of a row that hold its case, in the order written.
    pub fn pick(&self, row: &Line, info: &Info) -> Result<Vec<Cell>> {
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
