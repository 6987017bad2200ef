//! Judge text has three parts, always in this order.

use super::above::Above;
use super::below::Below;
use super::context::Context;
use super::data::Data;
use super::header::Header;
use super::line::{Cell, Line};
use crate::error::{Result, refusal};
use crate::text::glyphs::CONTROL;
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub enum Phase {
    /// Labels and a header, until a line of numbers starts the data.
    Above(Above),
    /// The cases, until the count is reached or a code fence closes a list.
    Data(Data),
    /// Labels again, such as the sample's output.
    Below(Below),
}

impl Default for Phase {
    fn default() -> Self {
        Self::Above(Above::default())
    }
}

impl Phase {
    /// `cells` is scratch space. Merged into its caller, all this would be optimised with the fast paths.
    #[inline(never)]
    pub fn read(&mut self, line: &Line, cells: &mut Vec<Cell>, context: &mut Context) -> Result<()> {
        if let Some(at) = line.glyphs.ascii.iter().position(|&glyph| glyph == CONTROL) {
            let error = refusal!(
                NotText,
                "Found a control character, so this is not plain text. Save it as text or CSV."
            );
            return Err(error.at(line.place(&(at..at))));
        }
        let open_commas = line.split(false, cells);
        let is_in_row = !line.is_whole() && self.table(context).is_some();
        if cells.is_empty() && !line.is_code_fence() && !is_in_row {
            return match self {
                Self::Data(data) => data.take_line(line, &[], context),
                _ => Ok(()),
            };
        }
        if let Self::Data(data) = self
            && data.ends_before(line)
        {
            *self = Self::Below(data.close(context)?);
        }
        match self {
            Self::Above(above) => {
                if let Some(data) = above.read(line, cells, open_commas, context)? {
                    *self = Self::Data(data);
                }
                Ok(())
            }
            Self::Data(data) => data.read(line, cells, open_commas, context),
            Self::Below(below) => below.read(line, cells, context),
        }
    }

    /// The header whose columns a long line must be cut between.
    pub fn table(&self, context: &Context) -> Option<&Header> {
        match self {
            Self::Above(above) => above.wide_header(context),
            Self::Data(data) => data.table.as_ref(),
            Self::Below(_) => None,
        }
    }

    /// The checks that need the whole text.
    pub fn finish(&mut self, context: &mut Context) -> Result<()> {
        match self {
            Self::Above(above) => Err(above.without_data(context.info)),
            Self::Data(data) => data.close(context).map(drop),
            Self::Below(_) => Ok(()),
        }
    }
}
