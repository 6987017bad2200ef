//! Finds the changes of argument under which a refused text is answered, by trying each.

use super::read::{Reader, Settings};
use crate::error::{Code, Error, Fix};
use crate::games::{GAMES, Game};
use crate::text::source::Source;

/// As many values as any game's sample has.
const OPENING: usize = 8;

/// What a text gives when it is read in some way.
struct Reading {
    opening: Vec<u64>,
    notes: usize,
}

/// Reads without solving, so it makes no long count.
fn attempt(game: &dyn Game, text: &dyn Source, settings: Settings) -> Option<Reading> {
    let (mut opening, mut is_decided) = (Vec::new(), true);
    let notes = Reader::for_whole_text(settings).read(game.info(), text, true, &mut |block| {
        opening.extend(block.values.iter().take(OPENING - opening.len()));
        is_decided &=
            (0..block.len()).all(|i| game.long_count(block.case(i)).unwrap_or(0) <= settings.count_limit);
        Ok(())
    });
    Some(Reading { opening, notes: notes.ok().filter(|_| is_decided)?.len() })
}

/// Replaces the reader's guesses with the fixes that work. The likeliest is a game whose own sample
/// this is, and then the reading that needs the fewest notes.
pub fn with_fixes(error: Error, game: &dyn Game, text: &dyn Source, settings: Settings) -> Error {
    // No argument changes these, and each attempt would cost as much as the refusal did.
    if error.0.place.is_none() || matches!(error.0.code, Code::Undecided | Code::TooLong | Code::NoCases) {
        return error;
    }
    let count_lines = [false, true].into_iter().filter(|&has_count| settings.count_line != Some(has_count));
    let by_count =
        count_lines.map(|has| (Fix::CountLine(has), game, Settings { count_line: Some(has), ..settings }));
    // Another game would only pass over a label that this one has doubts about, or have other limits.
    let is_this_game =
        error.0.code == Code::NotStrict || error.0.code == Code::Ambiguous && error.0.fixes.is_empty();
    let others = GAMES.iter().filter(|other| other.info().id != game.info().id && !is_this_game);
    let by_game = others.map(|&other| (Fix::Game(other.info().id.into()), other, settings));

    let mut fixes = Vec::new();
    for (fix, game, settings) in by_count.chain(by_game) {
        let Some(reading) = attempt(game, text, settings) else { continue };
        let sample = attempt(game, &game.info().sample.as_bytes(), settings);
        let doubt = (sample.is_none_or(|sample| sample.opening != reading.opening), reading.notes);
        fixes.insert(fixes.partition_point(|&(other, _)| other <= doubt), (doubt, fix));
    }
    error.offering(fixes.into_iter().map(|(_, fix)| fix))
}
