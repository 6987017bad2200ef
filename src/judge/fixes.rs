//! Finds the changes of argument that lead on from a refusal of a text.

use super::read::{ReadOptions, Reader};
use crate::error::{Error, ErrorKind, Fix};
use crate::games::Game;
use crate::text::chunks::Text;

/// As many values as any game's sample has.
const OPENING: usize = 8;

/// What came of reading a text to its end.
struct Attempt {
    first_values: Vec<u64>,
    notes: usize,
    is_titled_list: bool,
}

fn attempt(game: Game, text: &dyn Text, options: &ReadOptions) -> Option<Attempt> {
    let mut reader = Reader::for_whole(game.info(), text, options);
    let mut first_values = Vec::new();
    let notes = reader.read(text, true, &mut |block| {
        first_values.extend(block.values.iter().take(OPENING - first_values.len()));
        Ok(())
    });
    Some(Attempt { first_values, notes: notes.ok()?.len(), is_titled_list: reader.is_titled_list() })
}

/// What tells against a fix. The fields count in their order, and the least doubt comes first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Doubt {
    is_no_sample: bool,
    notes: usize,
    changes_game: bool,
}

/// Keeps the fixes that work, of those that the reader proposed and the other games.
pub fn with_fixes(mut error: Error, game: Game, text: &dyn Text, options: &ReadOptions) -> Error {
    // No argument changes these, and each attempt would cost as much as the refusal did.
    let is_hopeless = matches!(
        error.0.kind,
        ErrorKind::Undecided | ErrorKind::TooLong | ErrorKind::NoCases | ErrorKind::NotText
    );
    if error.0.place.is_none() || is_hopeless {
        return error;
    }
    let mut proposed = std::mem::take(&mut error.0.fixes);
    // What the caller said of the count may be wrong. The text's own reading is never a damaged row as a count.
    if let Some(said) = options.count_line.filter(|&said| !proposed.contains(&Fix::CountLine(!said))) {
        let is_sound =
            said || attempt(game, text, &ReadOptions { count_line: None, ..options.clone() }).is_some();
        proposed.extend(is_sound.then_some(Fix::CountLine(!said)));
    }
    // Another game would only pass over what this one has doubts about, or have other limits.
    let is_this_game = error.0.kind == ErrorKind::NotStrict
        || error.0.kind == ErrorKind::Ambiguous && proposed.is_empty() && error.0.names.is_empty()
        || options.columns.is_some();
    let others = Game::ALL.iter().filter(|&&other| other != game && !is_this_game);
    let by_game = others.filter_map(|&other| Some((doubt_of_game(other, text, options)?, Fix::Game(other))));
    let by_option =
        proposed.into_iter().filter_map(|fix| Some((doubt_of_option(&fix, game, text, options)?, fix)));

    let mut fixes: Vec<(Doubt, Fix)> = Vec::new();
    for (doubt, fix) in by_game.chain(by_option) {
        fixes.insert(fixes.partition_point(|&(other, _)| other <= doubt), (doubt, fix));
    }
    error.offering(fixes.into_iter().map(|(_, fix)| fix))
}

fn doubt_of_game(game: Game, text: &dyn Text, options: &ReadOptions) -> Option<Doubt> {
    // Such a title is likely to be a header, above rows with row numbers.
    let found = attempt(game, text, options).filter(|found| !found.is_titled_list)?;
    let sample = attempt(game, &game.info().sample.as_bytes(), &ReadOptions::default())?;
    Some(Doubt {
        is_no_sample: sample.first_values != found.first_values,
        notes: found.notes,
        changes_game: true,
    })
}

fn doubt_of_option(fix: &Fix, game: Game, text: &dyn Text, options: &ReadOptions) -> Option<Doubt> {
    let notes = match *fix {
        Fix::CountLine(has) => {
            attempt(game, text, &ReadOptions { count_line: Some(has), ..options.clone() })?.notes
        }
        Fix::Append => attempt(game, text, &options.clone().append(true))?.notes,
        // Columns are not tried: a bad cell further down would remove the right order, and leave wrong ones.
        _ => 0,
    };
    Some(Doubt { is_no_sample: true, notes, changes_game: false })
}
