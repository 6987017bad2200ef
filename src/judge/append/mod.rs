//! Gives an input back as a table, with a column of winners.
//!
//! The reader fills in a [`Sheet`] as it goes. Once the winners are known, the sheet writes the table.

mod new_table;
mod output;
mod own_table;

use crate::games::solve::Info;
use crate::text::chunks::Text;
pub use new_table::NewTable;
use output::Output;
pub use own_table::{Entry, OwnTable, Slot};

/// The name of the column that is added.
pub const WINNER: &str = "Winner";

#[derive(Debug, PartialEq)]
pub enum Sheet {
    /// A CSV or TSV table with a header comes back as it was.
    Own(OwnTable),
    /// Any other input comes back as a new CSV.
    New(NewTable),
}

impl Sheet {
    /// How many bytes the table has, besides its verdicts.
    pub fn length_without_verdicts(&self, info: &Info) -> usize {
        match self {
            Self::Own(table) => table.length_without_verdicts(),
            Self::New(table) => table.length_without_verdicts(info),
        }
    }

    /// Passes on the table in order, a chunk at a time. `text` is the one that was read.
    pub fn write(&self, info: &Info, text: &dyn Text, first_wins: &[bool], emit: &mut dyn FnMut(&[u8])) {
        let mut output = Output::new(info, emit);
        match self {
            Self::Own(table) => table.write(text, first_wins, &mut output),
            Self::New(table) => table.write(info, first_wins, &mut output),
        }
        output.flush();
    }
}
