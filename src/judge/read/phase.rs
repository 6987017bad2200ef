//! Judge text has three parts, always in this order.

use super::above::Above;
use super::below::Below;
use super::causes::CONTROL_CHARACTER;
use super::context::Context;
use super::data::Data;
use super::header::Header;
use super::kind::is_code_fence;
use super::line::Line;
use crate::error::Result;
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

impl Phase {
    /// Merged into its caller, all this would be optimised with the fast paths.
    #[inline(never)]
    pub fn read(&mut self, line: &Line, context: &mut Context) -> Result<()> {
        if let Self::Above(above) = self
            && let Some(table) =
                above.table(context).filter(|table| table.starts_with(line, context.info.arity()))
        {
            *self = Self::Data(above.close(None, Some(table), context)?);
        }
        if let Self::Data(data) = self
            && data.take_row(line, context)?
        {
            return Ok(());
        }
        if let Some(at) = line.text.iter().position(|&glyph| glyph == CONTROL)
            && Header::recognise(line, context.info).is_none()
        {
            return Err(line.refuse(&line.text[at..=at], CONTROL_CHARACTER));
        }
        let is_blank = line.words.is_empty() && !is_code_fence(line);
        match self {
            // A long line may end here.
            Self::Data(data) if is_blank => data.take_values(line, &[], context),
            _ if is_blank => Ok(()),
            Self::Above(above) => {
                if let Some(data) = above.read(line, context)? {
                    *self = Self::Data(data);
                }
                Ok(())
            }
            Self::Data(data) => {
                if data.read(line, context)? {
                    return Ok(());
                }
                *self = Self::Below(data.close(context)?);
                self.read(line, context)
            }
            Self::Below(below) => below.read(line, context),
        }
    }

    /// Where to cut a long line that may be a row of a table.
    pub fn row_piece(&self, window: &[u8], context: &Context) -> Option<usize> {
        match self {
            Self::Above(above) => {
                let table = above.table(context).filter(|table| table.header.columns > context.info.arity());
                Some(table?.piece_length(window))
            }
            Self::Data(data) => Some(data.table.as_ref()?.piece_length(window)),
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
