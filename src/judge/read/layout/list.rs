//! The start of a list: one case a row, with nothing to check them against. So no title may be a header
//! or a row.

use super::columns::Columns;
use super::opening::{Found, Opening};
use super::other_names::{ask_names, may_be_header};
use super::{Body, Layout, Start, as_count, as_data};
use crate::error::{ErrorKind, Result};
use crate::games::solve::{Field, Info};
use crate::judge::read::line::Line;
use crate::judge::read::line::headings::{has_heading_words, is_heading};
use crate::judge::read::line::labels::{has_digit, is_one_of, letter_runs, numbers_in};
use crate::wording::joined;

pub fn list(opening: &Opening, first: &Found, delimiter: Option<u8>) -> Result<Layout> {
    let info = opening.info;
    let line = &first.line;
    if info.arity() > 1 || opening.options.columns.is_some() {
        ensure_no_title_is_header(opening, line, delimiter)?;
    }
    if let Some(title) = opening.titles.iter().rfind(|title| may_be_row(&title.line, info)) {
        return Err(as_data(&title.line));
    }
    let is_array =
        line.has(b'[') || opening.follows_bracket(first) && line.filled_cells(Some(b',')).len() > 1;
    let body = if info.arity() == 1 && is_array {
        Body::Values(Some(b','))
    } else {
        Body::Table(Columns::of_list(line, delimiter, info.arity()))
    };
    let may_be_count = opening.options.count_line.is_none() && delimiter == Some(b',');
    let first_row_as_count = as_count(line).filter(|_| may_be_count);
    Ok(Layout { start: Start { at: first.start, body }, count: None, first_row_as_count })
}

/// Looks up from the first `row`, as far as a heading.
fn ensure_no_title_is_header(opening: &Opening, row: &Line, delimiter: Option<u8>) -> Result<()> {
    let info = opening.info;
    for (distance, title) in opening.titles.iter().rev().map(|title| &title.line).enumerate() {
        let is_delimited = delimiter.is_some() && title.filled_cells(delimiter).len() > 1;
        if !is_delimited && is_heading(title, info) {
            break;
        }
        // Further up, only the delimiter tells a header from a title of two words.
        if (distance == 0 || is_delimited) && may_be_header(title, delimiter, info.arity()) {
            return Err(ask_names(opening, title, row, delimiter));
        }
        if has_fields_in_reverse(title, info) {
            let fields = joined(info.fields.iter().map(|field| field.name), " and ");
            let cause = format!(
                "could be a title, or say that the columns are in reverse. Put in its place a header of just \
                 {fields}, in the columns' order."
            );
            return Err(title.refuse(ErrorKind::Ambiguous, &cause));
        }
    }
    Ok(())
}

/// Whether the line speaks of the second field and then of the first, as "B vs A" does.
fn has_fields_in_reverse(line: &Line, info: &Info) -> bool {
    let [first, second] = info.fields else { return false };
    let mut words = letter_runs(line);
    [second, first].into_iter().all(|field| {
        let names = words_for(field, info);
        words.any(|word| is_one_of(word, &names))
    })
}

/// A field's name, and the words in the name of a player whose field it is.
fn words_for(field: &Field, info: &Info) -> Vec<&'static str> {
    let owners =
        [info.players.first, info.players.second].into_iter().filter(|name| field.meaning.contains(name));
    owners.flat_map(|name| name.split(' ')).chain([field.name]).collect()
}

/// Whether a title could be a case that has lost its form.
fn may_be_row(title: &Line, info: &Info) -> bool {
    // As in "Input212", where the number is too long for a sample's.
    let is_false_heading =
        has_heading_words(title, info) && !is_heading(title, info) && has_digit(&title.text);
    // Bytes of another encoding could be spaces.
    let numbers = title.text.split(|glyph| !glyph.is_ascii_digit()).filter(|digits| !digits.is_empty());
    let may_be_spaced =
        title.has_unreadable() && letter_runs(title).next().is_none() && numbers.count() >= info.arity();
    !numbers_in(title).is_empty() || is_false_heading || may_be_spaced
}
