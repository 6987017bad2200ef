//! What a label that is no header says about the order of the values. It is never obeyed, only refused.

use super::line::{Cell, Line};
use crate::games::solve::Info;
use crate::text::glyphs::{OTHER, upright};

/// What is written with a field's name, as in "maxy" and "hp of Qiu". Not any letters: "easy mix" names no field.
const QUALIFIERS: &[&str] =
    &["max", "min", "start", "init", "limit", "val", "value", "board", "hp", "health", "player", "of"];

/// A header or a title names the fields early, so a paragraph costs no more than this many words.
const MOST_WORDS: usize = 64;

pub enum Order {
    Plain,
    /// It may be a title, or may head the columns in reverse.
    Unsure,
    Reversed,
}

pub fn order_of(line: &Line, info: &Info) -> Order {
    if info.arity() != 2 {
        return Order::Plain;
    }
    let (names, delimiter) = (line.names(), line.delimiter);
    // A header has no space after its commas, and a sentence has one.
    let is_tight = delimiter.is_some_and(|mark| {
        line.source.contains(&mark) && !line.source.windows(2).any(|pair| pair == [mark, b' '])
    });
    let (mut is_unsure, half) = (false, names.len() / 2);
    if names.len() == 2 || delimiter.is_none() && matches!(names.len(), 4 | 6 | 8) {
        let [left, right] = [&names[..half], &names[half..]].map(|cells| Side::of(line, cells, info));
        let (both, is_alike) = ((left.field, right.field) == (Some(1), Some(0)), left.others == right.others);
        if both
            && (line.words.len() == 2 || half == 1 && (is_alike || !left.is_everyday && !right.is_everyday))
        {
            return Order::Reversed;
        }
        let is_sure =
            |side: &Side| side.field.is_some() && (is_tight || side.others.is_empty() && !side.is_everyday);
        let either = delimiter.is_some() && left.field != Some(0) && right.field != Some(1);
        is_unsure = both && is_alike || either && (is_sure(&left) || is_sure(&right));
    }
    if has_letters_reversed(line, info) {
        return Order::Reversed;
    }
    if is_unsure || has_names_reversed(line, info) { Order::Unsure } else { Order::Plain }
}

/// What some words of a label speak of.
#[derive(Default)]
struct Side {
    /// The one field that they name.
    field: Option<usize>,
    /// Whether they name it only by words that any title could have, such as "first" and the article.
    is_everyday: bool,
    /// The words that neither name a field nor qualify a name.
    others: Vec<Vec<u8>>,
}

impl Side {
    fn of(line: &Line, cells: &[Cell], info: &Info) -> Self {
        let text = upright(line.span(cells[0], cells[cells.len() - 1]));
        let (mut side, mut named) = (Self::default(), Vec::new());
        for part in parts(&text, info).filter(|part| !is_one_of(part, QUALIFIERS)) {
            match field_of(part, info) {
                Some(field) => named.push((field, part)),
                None => side.others.push(part.to_ascii_lowercase()),
            }
        }
        side.field =
            named.first().map(|first| first.0).filter(|&field| named.iter().all(|next| next.0 == field));
        let is_article = |part: &[u8]| part == b"a" && !side.others.is_empty();
        side.is_everyday =
            named.iter().all(|&(field, part)| is_one_of(part, info.fields[field].hints) || is_article(part));
        side
    }
}

pub fn is_one_of(text: &[u8], words: &[&str]) -> bool {
    words.iter().any(|word| text.eq_ignore_ascii_case(word.as_bytes()))
}

/// The runs of letters. One in mixed case is cut before its capitals, as "hpOfB" is, unless it is the game's name.
pub fn parts<'a>(text: &'a [u8], info: &Info) -> impl Iterator<Item = &'a [u8]> {
    let runs = text
        .chunk_by(|a, b| a.is_ascii_alphabetic() == b.is_ascii_alphabetic() && (*a < OTHER) == (*b < OTHER));
    runs.filter(|run| run[0].is_ascii_alphabetic() || run[0] >= OTHER).take(MOST_WORDS).flat_map(|run| {
        let is_mixed = run.iter().any(u8::is_ascii_lowercase) && !is_one_of(run, &[info.id]);
        run.chunk_by(move |_, next| !is_mixed || !next.is_ascii_uppercase())
    })
}

/// The field that a part names, alone or joined to a qualifier or to another of its names.
fn field_of(part: &[u8], info: &Info) -> Option<usize> {
    info.fields.iter().position(|field| {
        let names = || {
            [field.name].into_iter().chain([field.other_names, field.hints].into_iter().flatten().copied())
        };
        let may_join = |rest: &[u8]| {
            is_one_of(rest, QUALIFIERS) || names().chain([""]).any(|name| is_one_of(rest, &[name]))
        };
        names().filter(|name| name.len() <= part.len()).any(|name| {
            let ((head, after), (before, tail)) =
                (part.split_at(name.len()), part.split_at(part.len() - name.len()));
            is_one_of(head, &[name]) && may_join(after) || is_one_of(tail, &[name]) && may_join(before)
        })
    })
}

/// Whether the second field's letter stands as a word before the first's, in one letter case.
fn has_letters_reversed(line: &Line, info: &Info) -> bool {
    let (text, [first, second]) = (line.text, [0, 1].map(|field| info.fields[field].name.as_bytes()[0]));
    let words = text.split(|&glyph| !glyph.is_ascii_alphanumeric() && glyph < OTHER);
    let lone = Vec::from_iter(words.filter(|word| word.len() == 1).map(|word| word[0]));
    let is_reversed = |letters: [u8; 2]| {
        let mut found = lone.iter().filter(|letter| letters.contains(letter));
        found.next() == Some(&letters[1]) && found.any(|&letter| letter == letters[0])
    };
    // In "B. A Prime Game" the letter numbers a problem.
    let is_numbered =
        |part: &[u8]| matches!(*part, [b, b'.' | b':', b' ', a, b' '] if [a, b] == [first, second]);
    is_reversed([first, second]) && (line.delimiter.is_some() || !text.windows(5).any(is_numbered))
        || is_reversed([first, second].map(|letter| letter.to_ascii_lowercase()))
}

/// Whether, among any words, the second field is named before the first. Lone letters and hints do not count.
fn has_names_reversed(line: &Line, info: &Info) -> bool {
    let long = line
        .words
        .iter()
        .take(MOST_WORDS)
        .filter(|word| word.iter().filter(|glyph| glyph.is_ascii_alphabetic()).count() > 1);
    let name = |part| field_of(part, info).filter(|&field| !is_one_of(part, info.fields[field].hints));
    let mut named = long.flat_map(|word| parts(word, info)).filter_map(name);
    named.next() == Some(1) && named.any(|field| field == 0)
}
