//! Where the values stand in each row of a table or a list.

use crate::judge::read::line::Line;
use std::cmp::Ordering;

#[derive(Clone, Copy)]
pub struct Columns {
    pub delimiter: Option<u8>,
    /// The column of the first field, and of the last.
    pub fields: [usize; 2],
    /// The columns up to the last that has a name or a value.
    pub named: usize,
    /// The most cells in a row, apart from empty ones at its end.
    pub width: usize,
    pub has_header: bool,
    /// Whether a header has other columns, which may hold anything.
    pub is_wide: bool,
    /// Whether rows are CSV records, which may have several lines. Otherwise each is a line.
    pub has_records: bool,
}

impl Columns {
    /// Those of values alone, parted by white space.
    pub fn spaced(fields: [usize; 2]) -> Self {
        let width = fields[0].max(fields[1]) + 1;
        Self {
            delimiter: None,
            fields,
            named: width,
            width,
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
        Self { delimiter, width: columns.width.max(cells.len()), ..columns }
    }

    /// Those of a header, if each of `wanted` is one of its `names`.
    pub fn of_header(names: &[String], delimiter: Option<u8>, wanted: &[String]) -> Option<Self> {
        let fields = super::names::columns_called(names, wanted)?;
        let named = names.iter().rposition(|name| !name.is_empty())?.max(fields[0]).max(fields[1]) + 1;
        // The bars around a row make no columns.
        let is_barred = delimiter == Some(b'|');
        let width = if is_barred { named } else { names.len() };
        let is_wide = width - usize::from(is_barred && names[0].is_empty()) > wanted.len();
        Some(Self { delimiter, fields, named, width, has_header: true, is_wide, has_records: false })
    }

    pub fn is_reversed(&self) -> bool {
        self.fields[0] > self.fields[1]
    }

    /// The fields, from left to right.
    pub fn fields_by_column(&self) -> &'static [usize] {
        match self.fields[0].cmp(&self.fields[1]) {
            Ordering::Equal => &[0],
            Ordering::Less => &[0, 1],
            Ordering::Greater => &[1, 0],
        }
    }

    /// The leftmost column of values.
    pub fn first_value(&self) -> usize {
        self.fields[0].min(self.fields[1])
    }
}
