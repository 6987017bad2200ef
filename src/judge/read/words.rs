//! Splits a line that stands under no header, where a comma or a space may also be inside a number.

use super::causes::{DECIMAL_COMMA, THOUSANDS_COMMAS};
use super::line::{Cell, Line, trim};
use crate::error::Result;
use crate::text::number::is_grouped;

pub const SEPARATORS: &[u8] = b" ,\t;|\"`";

pub fn leading_digits(cell: Cell) -> usize {
    cell.iter().take_while(|glyph| glyph.is_ascii_digit()).count()
}

impl<'a> Line<'a> {
    /// Splits the line at every separator, but keeps a number's thousands together where quotes or
    /// another delimiter show that they are one word. Where nothing shows it, `join_thousands`
    /// decides. Also returns the first word that it decided.
    pub fn split(&self, join_thousands: bool) -> (Vec<Cell<'a>>, Option<Cell<'a>>) {
        let (mut words, mut decided, mut in_quotes) = (Vec::new(), None, false);
        let (is_delimited, has_tab) =
            (!matches!(self.delimiter, None | Some(b',')), self.delimiter == Some(b'\t'));
        let has_semicolon = is_delimited && self.is_whole() && self.has(b';');
        // A printed tuple or list, such as "(2, 4),", is never one number.
        let list = match trim(self.text, b" \t,") {
            [b'(', list @ .., b')'] | [b'[', list @ .., b']'] if list.contains(&b',') => {
                Some(trim(list, b" ,"))
            }
            _ => None,
        };
        for part in
            list.unwrap_or(self.text).split(|glyph| matches!(glyph, b'\t' | b';' | b'|' | b'"' | b'`'))
        {
            in_quotes ^= self.text[..self.index(part)].ends_with(b"\"");
            let part = part.trim_ascii();
            // Between tabs, a spreadsheet marks thousands with no-break spaces.
            let is_cell = || in_quotes || has_semicolon || has_tab && !self.written(part).contains(&b' ');
            if is_grouped(part, b' ') && self.is_whole() && is_cell() {
                words.push(part);
                continue;
            }
            for word in part.split(|&glyph| glyph == b' ').map(|word| trim(word, b",'")) {
                let has_thousands = is_grouped(word, b',') && self.is_whole() && list != Some(word);
                let is_open = has_thousands && !in_quotes && !is_delimited;
                decided = decided.or(is_open.then_some(word));
                // Among semicolons a comma is a decimal mark, so it separates nothing.
                let stays_whole = if is_open { join_thousands } else { has_thousands || has_semicolon };
                let pieces = word.split(|&glyph| glyph == b',' && !stays_whole);
                words.extend(pieces.map(|piece| trim(piece, b"'")).filter(|piece| !piece.is_empty()));
            }
        }
        (words, decided)
    }

    /// The words as values. Commas as in "1,500" are read in the way that gives a number of values that `fits`.
    pub fn values(&self, arity: usize, fits: impl Fn(usize) -> bool) -> Result<Vec<Cell<'a>>> {
        let open = self.open_commas.filter(|_| !fits(self.words.len()));
        let values = if open.is_some() { self.split(true).0 } else { self.words.clone() };
        match open.filter(|_| !fits(values.len())) {
            Some(open) => Err(self.refuse(open, THOUSANDS_COMMAS)),
            None => self.without_decimal_comma(values, arity),
        }
    }

    /// Refuses a comma that is the decimal mark of a value such as "1,23457E+11". A program writes two
    /// digits of exponent, and one before its point, so only such a value, ending a case of two, can follow
    /// a separator.
    pub fn without_decimal_comma(&self, values: Vec<Cell<'a>>, arity: usize) -> Result<Vec<Cell<'a>>> {
        for &[whole, rest] in values.array_windows() {
            let places = leading_digits(rest);
            if matches!((whole, self.gap(whole, rest)), ([b'0'..=b'9'], b","))
                && matches!(rest[places..], [b'e' | b'E', b'+' | b'-', _, _, ..])
                && (places > 1 || places == 1 && values.len() != arity)
            {
                return Err(self.refuse(self.span(whole, rest), DECIMAL_COMMA));
            }
        }
        Ok(values)
    }
}
