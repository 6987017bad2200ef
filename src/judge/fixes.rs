//! Finds the changes of argument under which a refused text is read, by trying each.

use super::read::{ReadOptions, Reader};
use crate::error::{Error, ErrorKind, Fix};
use crate::games::{GAMES, Rulebook};
use crate::text::chunks::Text;

/// As many values as any game's sample has.
const OPENING: usize = 8;

/// The first values of the text and its number of notes, if it can be read.
fn attempt(game: &dyn Rulebook, text: &dyn Text, options: &ReadOptions) -> Option<(Vec<u64>, usize)> {
    let mut opening = Vec::new();
    let notes = Reader::read_whole(game.info(), text, options, &mut |block| {
        opening.extend(block.values.iter().take(OPENING - opening.len()));
        Ok(())
    });
    Some((opening, notes.ok()?.len()))
}

/// Keeps the fixes that work, of those that the reader proposed and the other games. The likeliest is a
/// game whose own sample this is, and then the reading that needs the fewest notes.
pub fn with_fixes(mut error: Error, game: &dyn Rulebook, text: &dyn Text, options: &ReadOptions) -> Error {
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
        || error.0.kind == ErrorKind::Ambiguous && proposed.is_empty()
        || options.columns.is_some();
    let others = GAMES.iter().filter(|other| other.info().id != game.info().id && !is_this_game);
    let by_game = others.map(|&other| (Fix::Game(other.info().id.into()), other));

    let mut fixes = Vec::new();
    for (fix, game) in by_game.chain(proposed.into_iter().map(|fix| (fix, game))) {
        let fixed = match &fix {
            Fix::CountLine(has) => ReadOptions { count_line: Some(*has), ..options.clone() },
            Fix::Columns(names) => ReadOptions { columns: Some(names.clone()), ..options.clone() },
            Fix::Game(_) => options.clone(),
        };
        let Some((opening, notes)) = attempt(game, text, &fixed) else { continue };
        let is_game = matches!(fix, Fix::Game(_));
        let is_sample = is_game
            && attempt(game, &game.info().sample.as_bytes(), &ReadOptions::default())
                .is_some_and(|(sample, _)| sample == opening);
        let doubt = (!is_sample, notes, is_game);
        fixes.insert(fixes.partition_point(|&(other, _)| other <= doubt), (doubt, fix));
    }
    error.offering(fixes.into_iter().map(|(_, fix)| fix))
}
