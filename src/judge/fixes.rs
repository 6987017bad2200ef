//! Finds the changes of argument under which a refused text is read, by trying each.

use super::read::{Reader, Settings};
use crate::error::{Code, Error, Fix};
use crate::games::{GAMES, Game};
use crate::text::chunks::Text;

/// As many values as any game's sample has.
const OPENING: usize = 8;

/// The first values of the text and its number of notes, if it can be read.
fn attempt(game: &dyn Game, text: &dyn Text, settings: &Settings) -> Option<(Vec<u64>, usize)> {
    let mut opening = Vec::new();
    let notes = Reader::read_whole(game.info(), text, settings, &mut |block| {
        opening.extend(block.values.iter().take(OPENING - opening.len()));
        Ok(())
    });
    Some((opening, notes.ok()?.len()))
}

/// Keeps the fixes that work, of those that the reader proposed and the other games. The likeliest is a
/// game whose own sample this is, and then the reading that needs the fewest notes.
pub fn with_fixes(mut error: Error, game: &dyn Game, text: &dyn Text, settings: &Settings) -> Error {
    // No argument changes these, and each attempt would cost as much as the refusal did.
    let is_hopeless = matches!(error.0.code, Code::Undecided | Code::TooLong | Code::NoCases | Code::NotText);
    if error.0.place.is_none() || is_hopeless {
        return error;
    }
    let mut proposed = std::mem::take(&mut error.0.fixes);
    // What the caller said of the count may be wrong. The text's own reading is never a damaged row as a count.
    if let Some(said) = settings.count_line.filter(|&said| !proposed.contains(&Fix::CountLine(!said))) {
        let is_sound =
            said || attempt(game, text, &Settings { count_line: None, ..settings.clone() }).is_some();
        proposed.extend(is_sound.then_some(Fix::CountLine(!said)));
    }
    // Another game would only pass over what this one has doubts about, or have other limits.
    let is_this_game = error.0.code == Code::NotStrict
        || error.0.code == Code::Ambiguous && proposed.is_empty()
        || settings.columns.is_some();
    let others = GAMES.iter().filter(|other| other.info().id != game.info().id && !is_this_game);
    let by_game = others.map(|&other| (Fix::Game(other.info().id.into()), other));

    let mut fixes = Vec::new();
    for (fix, game) in by_game.chain(proposed.into_iter().map(|fix| (fix, game))) {
        let fixed = match &fix {
            Fix::CountLine(has) => Settings { count_line: Some(*has), ..settings.clone() },
            Fix::Columns(names) => Settings { columns: Some(names.clone()), ..settings.clone() },
            Fix::Game(_) => settings.clone(),
        };
        let Some((opening, notes)) = attempt(game, text, &fixed) else { continue };
        let is_game = matches!(fix, Fix::Game(_));
        let is_sample = is_game
            && attempt(game, &game.info().sample.as_bytes(), &Settings::default())
                .is_some_and(|(sample, _)| sample == opening);
        let doubt = (!is_sample, notes, is_game);
        fixes.insert(fixes.partition_point(|&(other, _)| other <= doubt), (doubt, fix));
    }
    error.offering(fixes.into_iter().map(|(_, fix)| fix))
}
