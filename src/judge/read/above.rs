//! The lines above the data, what excuses each, and what the data's first line says about the rest.

use super::cases::Cases;
use super::causes::{DOUBTFUL, MAY_BE_ROW, REVERSED};
use super::context::{Context, MOST_LABELS, Note, ensure_label_fits, skipped};
use super::count::{Count, Heading, rival_counts};
use super::data::Data;
use super::header::Header;
use super::kind::{Kind, inline_input, kind_of};
use super::line::Line;
use super::table::Table;
use crate::error::{Error, Place, Result, refusal};
use crate::games::solve::Info;
use crate::text::number::parse;
use crate::wording::plural;
use serde::{Deserialize, Serialize};

/// Labels that get a note each.
const NOTED_LABELS: u64 = 20;

#[derive(Default, Serialize, Deserialize)]
pub struct Above {
    labels: u64,
    /// The lines and messages of the notes, which wait because the last may have more to say.
    notes: Vec<(u64, String)>,
    pub header: Option<Header>,
    /// Whether some line had the shape of a header, whatever its names.
    is_table: bool,
    /// The last label that was no rule.
    heading: Heading,
    is_under_rule: bool,
    /// The first line that only a header below it can excuse.
    damaged: Option<Error>,
    /// The first line that a header or a count can excuse.
    doubtful: Option<Error>,
    /// Counts that would match just as well if a number in a label were the real count.
    rivals: Vec<(u64, Error)>,
}

impl Above {
    /// The table whose first row may come next.
    pub fn table(&self, context: &Context) -> Option<Table> {
        self.header.filter(|_| context.count_line != Some(true)).and_then(Table::under)
    }

    /// Returns the data if this line starts it.
    pub fn read(&mut self, line: &Line, context: &mut Context) -> Result<Option<Data>> {
        let (arity, told) = (context.info.arity(), context.count_line);
        let numbers = line.words.iter().filter(|word| parse(word).is_ok()).count();
        let is_headed = self.doubtful.is_none() && self.header.is_some_and(|header| !header.is_wide);
        let (values, is_inline) = if numbers > 0 && (numbers == line.words.len() || !line.is_whole()) {
            (line.values(arity, |length| length == 1 || length == arity && told != Some(true))?, false)
        } else if let Some(values) = inline_input(line, arity).filter(|_| told != Some(false)) {
            self.notes.push((line.start.line, "Skipped the words beside the input.".into()));
            (values, true)
        } else {
            return self.read_label(line, context.info).map(|()| None);
        };
        let is_one_case = values.len() == arity && (arity > 1 || is_headed);
        // Under a header, "2," is a row with an empty cell and not a count.
        let is_short_row = self.is_table && values.len() < arity && line.delimiter.is_some();
        let has_count = told.unwrap_or(!is_one_case && !is_short_row);
        let mut count = has_count.then(|| Count::read(line, &values, context)).transpose()?;
        if let Some(count) = count.as_mut().filter(|_| told.is_none() && line.is_whole() && !is_inline) {
            count.doubt(line, &values, &self.heading, arity, is_headed)?;
            // Only a doubtful line keeps a headed column from being a list.
            let doubtful = self.doubtful.as_ref().filter(|_| arity == 1 && self.header.is_some());
            let advice =
                "This line was skipped as a label, and so a count was expected; correct or remove it";
            count.suspect = doubtful.and_then(|error| Some((error.0.place?.line, advice.into())));
        }
        let mut data = self.close(count, None, context)?;
        if let Some(count) = &data.count {
            count.hold_to_limits(line, &values, context)?;
            data.cases.last_line = line.start.line;
        } else if is_one_case && told.is_none() && (arity == 1 || line.has(b',')) {
            data.rival = parse(line.span(values[0], values[arity - 1])).ok().zip(Some(line.place(values[0])));
        }
        data.take_values(line, &values[usize::from(has_count)..], context)?;
        Ok(Some(data))
    }

    fn read_label(&mut self, line: &Line, info: &Info) -> Result<()> {
        self.labels += 1;
        ensure_label_fits(line, self.labels, MOST_LABELS)?;
        let kind = match kind_of(line, info) {
            Kind::Dashes if self.labels > 1 && !self.is_under_rule => Kind::Rule,
            kind => kind,
        };
        let heading = Heading::of(line, info);
        let is_like_header = info.arity() == 2 && heading.names == 2 && heading.delimiter.is_some();
        let fits_heading =
            self.heading.is_wide && matches!(heading.names.checked_sub(self.heading.names), Some(0 | 1));
        let doubt = line.blame(if fits_heading && self.header.is_none() { MAY_BE_ROW } else { DOUBTFUL });
        self.is_under_rule = matches!(kind, Kind::Rule);
        match kind {
            Kind::Rule => {}
            Kind::Header(header) => {
                (self.header, self.is_table, self.damaged, self.doubtful) = (Some(header), true, None, None);
                self.rivals.clear();
            }
            Kind::Damaged(error) => _ = self.damaged.get_or_insert(error),
            Kind::Unordered if self.header.is_none() => {
                self.is_table |= is_like_header;
                self.doubtful.get_or_insert_with(|| line.blame(REVERSED));
            }
            Kind::Label if is_like_header && !self.is_table => (self.is_table, self.doubtful) = (true, None),
            Kind::Label if !is_like_header && self.header.is_none() => {}
            _ => _ = self.doubtful.get_or_insert_with(|| doubt.clone()),
        }
        // A count is followed by values, so no number above a plain label is one.
        if !line.text.iter().any(u8::is_ascii_digit) {
            self.rivals.clear();
        }
        self.rivals.extend(rival_counts(line, info.arity() as u64).map(|count| (count, doubt.clone())));
        if self.labels <= NOTED_LABELS {
            let more = if self.labels == NOTED_LABELS { " Later labels get no note." } else { "" };
            self.notes.push((line.start.line, skipped(line) + more));
        }
        if !self.is_under_rule {
            self.heading = heading;
        }
        Ok(())
    }

    /// Settles the questions about the labels, now that the data starts.
    pub fn close(
        &mut self,
        count: Option<Count>,
        table: Option<Table>,
        context: &mut Context,
    ) -> Result<Data> {
        let open = match &count {
            Some(count) => self.rivals.drain(..).find(|rival| rival.0 == count.cases).map(|(_, error)| error),
            None => self.doubtful.take(),
        };
        self.damaged.take().or(open).map_or(Ok(()), Err)?;
        let is_reversed = self.header.is_some_and(|header| header.is_reversed());
        let may_head = self.heading.names > 1 && (self.heading.delimiter.is_some() || count.is_none());
        for (line, mut message) in self.notes.drain(..) {
            if line == self.heading.line && (is_reversed || may_head && self.header.is_none()) {
                message += &context.order(is_reversed);
            }
            context.notes.push(Note { line, message });
        }
        let cases = Cases::new(is_reversed, table.as_ref().is_some_and(|table| table.header.is_wide));
        let delimiter = table.as_ref().map(|table| table.delimiter).filter(|_| context.info.arity() == 2);
        Ok(Data {
            cases,
            is_ruled: self.is_under_rule && count.is_none(),
            count,
            rival: None,
            table,
            delimiter,
        })
    }

    /// The error for a text that ends here.
    pub fn without_data(&mut self, info: &Info) -> Error {
        let arity = plural(info.arity() as u64, "value");
        self.damaged.take().or(self.doubtful.take()).unwrap_or_else(|| {
            refusal!(NoCases, "The input has no cases. Give a count, and then that many cases of {arity}.")
                .at(Place::start_of(1))
        })
    }
}
