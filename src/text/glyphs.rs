//! Reduces text to ASCII, so that every later rule is written once and not for each script.
//!
//! Each visible character becomes the ASCII one that it stands for, or [`OTHER`].

use super::number::digits_in;

/// Any character with no ASCII meaning. It counts as a letter.
pub const OTHER: u8 = 0x80;

/// What Unicode calls a number, other than a digit that is read. It is data, and never a letter.
pub const NUMERAL: u8 = 0x81;

/// What stands for bytes that are not UTF-8.
pub const UNREADABLE: u8 = 0x82;

/// A control character, which text does not have.
pub const CONTROL: u8 = 0;

/// Ends a file that was typed at a Windows console, and counts as a space.
pub const CTRL_Z: u8 = 0x1a;

/// Each style of mathematical letters runs in this order.
const LETTERS: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";

/// The zero of each script whose decimal digits are in everyday use.
const ZEROS: [u16; 18] = [
    0x0660, 0x06f0, 0x07c0, 0x0966, 0x09e6, 0x0a66, 0x0ae6, 0x0b66, 0x0be6, 0x0c66, 0x0ce6, 0x0d66, 0x0de6,
    0x0e50, 0x0ed0, 0x0f20, 0x1040, 0x17e0,
];

/// The glyphs of a text, and where each starts in it. The last offset is the text's end.
pub fn reduce(text: &[u8]) -> (Vec<u8>, Vec<usize>) {
    let mut glyphs = Vec::with_capacity(text.len());
    let mut offsets = Vec::with_capacity(text.len() + 1);
    let mut next = 0;
    let mut in_exponent = false;
    for (at, c) in characters(text) {
        if at < next {
            continue;
        }
        let entity = if c == '&' { space_entity(&text[at..]) } else { None };
        let raised = superscript(c);
        if raised.is_some() && !in_exponent {
            glyphs.push(b'^');
        }
        if let Some(glyph) = entity.map(|_| b' ').or(raised).or_else(|| glyph(c)) {
            glyphs.push(glyph);
            in_exponent = raised.is_some();
        }
        offsets.resize(glyphs.len(), at);
        next = at + entity.unwrap_or(0);
    }
    offsets.push(text.len());
    (glyphs, offsets)
}

/// Each character and its offset, with U+FFFD for bytes that are not UTF-8.
pub fn characters(text: &[u8]) -> impl Iterator<Item = (usize, char)> {
    let mut end = 0;
    text.utf8_chunks().flat_map(move |chunk| {
        let start = end;
        let invalid_start = start + chunk.valid().len();
        end = invalid_start + chunk.invalid().len();
        let invalid = (end > invalid_start).then_some((invalid_start, char::REPLACEMENT_CHARACTER));
        chunk.valid().char_indices().map(move |(at, c)| (start + at, c)).chain(invalid)
    })
}

/// Whether each byte is its own glyph.
pub fn is_plain(text: &[u8]) -> bool {
    text.iter().all(|byte| matches!(byte, b'\t' | b' '..=b'%' | b'\''..=b'~'))
}

pub fn is_numeral(glyph: &u8) -> bool {
    glyph.is_ascii_digit() || *glyph == NUMERAL
}

/// The length of an HTML entity for a space, if `text` starts with one.
fn space_entity(text: &[u8]) -> Option<usize> {
    let end = text.iter().take(10).position(|&byte| byte == b';')?;
    let number = |digits, radix| u32::try_from(digits_in(digits, radix).ok()?).ok();
    let code = match &text[1..end] {
        b"nbsp" | b"ensp" | b"emsp" | b"thinsp" => 0x20,
        [b'#', b'x' | b'X', digits @ ..] => number(digits, 16)?,
        [b'#', digits @ ..] => number(digits, 10)?,
        _ => return None,
    };
    char::from_u32(code)?.is_whitespace().then_some(end + 1)
}

fn superscript(c: char) -> Option<u8> {
    match c {
        '¹' => Some(b'1'),
        '²' | '³' | '⁰' | '⁴'..='⁹' => Some(b'0' + (c as u8 & 0x0f)),
        _ => None,
    }
}

/// `None` for what is invisible.
pub fn glyph(c: char) -> Option<u8> {
    let code = u32::from(c);
    Some(match c {
        ' '..='~' | '\t' => code as u8,
        _ if c.is_whitespace() || c == char::from(CTRL_Z) => b' ',
        _ if c.is_control() => CONTROL,
        '\u{ad}' | '\u{34f}' | '\u{61c}' | '\u{180b}'..='\u{180f}' | '\u{200b}'..='\u{200f}' => return None,
        '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{206f}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}' => {
            return None;
        }
        '\u{fff9}'..='\u{fffb}' | '\u{e0000}'..='\u{e0fff}' => return None,
        char::REPLACEMENT_CHARACTER => UNREADABLE,
        '！'..='～' => (code - 0xfee0) as u8,
        '\u{1d7ce}'..='\u{1d7ff}' => b'0' + ((code - 0x1d7ce) % 10) as u8,
        '\u{2010}'..='\u{2015}' | '−' => b'-',
        '‘' | '’' => b'\'',
        '“' | '”' | '„' | '«' | '»' => b'"',
        '×' | '·' | '⋅' => b'*',
        '、' | '،' => b',',
        '│' | '┃' | '┆' | '┇' | '┊' | '┋' | '╎' | '╏' | '║' => b'|',
        '─'..='╿' => b'=',
        '𝐀'..='𝚣' => LETTERS[(code - u32::from('𝐀')) as usize % LETTERS.len()],
        _ => {
            let mut digits = ZEROS.iter().map(|&zero| code.wrapping_sub(zero.into()));
            let unread = if c.is_numeric() { NUMERAL } else { OTHER };
            digits.find(|&digit| digit < 10).map_or(unread, |digit| b'0' + digit as u8)
        }
    })
}
