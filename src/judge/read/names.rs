//! What the words of a label say about the fields and their order.

use super::line::{Cell, Line};
use crate::games::solve::{Field, Info};
use crate::text::glyphs::OTHER;

fn words(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.split(|&glyph| !glyph.is_ascii_alphanumeric() && glyph < OTHER)
}

fn find(text: &[u8], name: &[u8]) -> Option<usize> {
    text.windows(name.len()).position(|part| part.eq_ignore_ascii_case(name))
}

/// The runs of letters in a name, and the parts of any in mixed case: "hpOfB" also has "hp", "Of" and "B".
fn name_parts(name: &[u8]) -> impl Iterator<Item = &[u8]> {
    name.split(|glyph| !glyph.is_ascii_alphabetic()).flat_map(|run| {
        let is_mixed = run.iter().any(u8::is_ascii_lowercase);
        run.chunk_by(move |_, next| !is_mixed || next.is_ascii_lowercase()).chain([run])
    })
}

/// What is written together with a field's name, as in "maxy" and "qiuhp". Any letters would not do:
/// "easy mix" names no field.
const STEMS: [&[u8]; 10] =
    [b"max", b"min", b"start", b"init", b"limit", b"val", b"value", b"board", b"hp", b"health"];

/// The player to whom a field belongs, if it is about one.
fn owner(field: usize, info: &Info) -> Option<&'static [u8]> {
    let player = info.players.starting_with(true)[field].as_bytes();
    find(info.fields[field].meaning.as_bytes(), player).map(|_| player)
}

/// Whether a column's name speaks of a field, by its own name, its owner's, or one of `more_clues`.
fn speaks_of(name: &[u8], field: usize, more_clues: &[&[u8]], info: &Info) -> bool {
    let mut clues = Vec::from_iter(owner(field, info).into_iter().flat_map(words));
    let stems = [&clues[..], &STEMS, &[b""]].concat();
    clues.push(info.fields[field].name.as_bytes());
    clues.extend(more_clues);
    name_parts(name).any(|part| {
        let mut cuts = (0..part.len()).map(|at| part.split_at(at));
        cuts.any(|(head, tail)| {
            is_one_of(head, &stems) && is_one_of(tail, &clues)
                || is_one_of(head, &clues) && is_one_of(tail, &stems)
        })
    })
}

fn is_one_of(text: &[u8], words: &[&[u8]]) -> bool {
    words.iter().any(|word| text.eq_ignore_ascii_case(word))
}

/// How many of two columns' names speak for the reverse order. It is 0 if either speaks against it.
pub fn signs_of_reversal(left: &[u8], right: &[u8], info: &Info) -> usize {
    let named_by = |name| [speaks_of(name, 0, &[b"first"], info), speaks_of(name, 1, &[b"second"], info)];
    match [left, right].map(named_by) {
        [[true, false], _] | [_, [false, true]] => 0,
        [left, right] => usize::from(left == [false, true]) + usize::from(right == [true, false]),
    }
}

/// Whether, among any number of words, the second field is spoken of before the first. A lone letter
/// does not count here, since it may be an article or a problem's number.
pub fn has_reversed_names(line: &Line, cells: &[Cell], info: &Info) -> bool {
    let first_mention = |field: usize| {
        cells.iter().map(|cell| line.text(cell)).position(|name| {
            name.iter().filter(|glyph| glyph.is_ascii_alphabetic()).count() > 1
                && speaks_of(name, field, &[], info)
        })
    };
    info.arity() == 2 && first_mention(1).is_some_and(|second| Some(second) < first_mention(0))
}

/// Whether every field's name is a word of the line, or part of a name in it.
pub fn names_every_field(line: &Line, info: &Info) -> bool {
    let parts = || name_parts(&line.glyphs.ascii);
    info.fields.iter().all(|field| parts().any(|part| part.eq_ignore_ascii_case(field.name.as_bytes())))
}

/// Whether the line speaks of both fields, or heads columns with both players, the second first.
pub fn names_fields_out_of_order(line: &Line, is_header_shaped: bool, info: &Info) -> bool {
    let [first, second] = info.fields else { return false };
    let text = &line.glyphs.ascii[..];
    // Both must be in one letter case, because "a" beside "B" is the article.
    let is_reversed = |first: &[u8], second: &[u8]| {
        words(text).take_while(|word| *word != first).any(|word| word == second)
            && words(text).any(|word| word == first)
    };
    let [first, second] = [first.name, second.name].map(str::as_bytes);
    // In "B. A Prime Game" the letter numbers a problem.
    let is_title = line.delimiter().is_none()
        && b".:".iter().any(|&mark| find(text, &[second, &[mark, b' '], first, b" "].concat()).is_some());
    let players = [0, 1].map(|field| find(text, owner(field, info)?));
    !is_title && is_reversed(first, second)
        || is_reversed(&first.to_ascii_lowercase(), &second.to_ascii_lowercase())
        || is_header_shaped && players[1].is_some() && players[1] < players[0]
}

/// For two names that differ in one letter or digit only, as "hpB" and "hpA" or "Player 1" and
/// "Player 2" do, whether that puts the second field first.
pub fn is_second_first(left: &[u8], right: &[u8], info: &Info) -> Option<bool> {
    let at = left.iter().zip(right).position(|(a, b)| a != b)?;
    let field = |name: &[u8]| {
        let is_numbered = at > 0 && name[0].is_ascii_alphabetic() || name[0] >= OTHER;
        let is_named = |field: usize| name[at..=at].eq_ignore_ascii_case(info.fields[field].name.as_bytes());
        (0..2).find(|&field| is_named(field) || is_numbered && name[at] == b'1' + field as u8)
    };
    let fields = (field(left)?, field(right)?);
    (left[at + 1..] == right[at + 1..] && fields.0 != fields.1).then_some(fields.0 == 1)
}

/// The field that is missing from a line which holds nothing but the names of others.
pub fn missing_field(line: &Line, cells: &[Cell], info: &Info) -> Option<&'static str> {
    let is_named =
        |field: &&Field| cells.iter().any(|cell| line.text(cell).eq_ignore_ascii_case(field.name.as_bytes()));
    let missing = info.fields.iter().find(|field| !is_named(field))?;
    (!cells.is_empty() && info.fields.iter().filter(is_named).count() == cells.len()).then_some(missing.name)
}
