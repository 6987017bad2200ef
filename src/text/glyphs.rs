//! Reduces text to ASCII, so that every later rule is written once and not for each script.
//!
//! Each visible character becomes the ASCII one that it stands for, or [`OTHER`].

/// Any character with no ASCII meaning, and any byte that is not UTF-8. It counts as a letter.
pub const OTHER: u8 = 0x80;

/// What Unicode calls a number, other than a digit that is read. It is data, and never a letter.
pub const NUMERAL: u8 = 0x81;

/// A control character, which text does not have.
pub const CONTROL: u8 = 0;

/// Ends a file that was typed at a Windows console, and counts as a space.
pub const CTRL_Z: u8 = 0x1a;

/// Each style of mathematical letters runs in this order. Such a letter is [`OTHER`] with its plain twin's bits.
const LETTERS: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";

/// The zero of each script whose decimal digits are in everyday use.
const ZEROS: [u16; 18] = [
    0x0660, 0x06f0, 0x07c0, 0x0966, 0x09e6, 0x0a66, 0x0ae6, 0x0b66, 0x0be6, 0x0c66, 0x0ce6, 0x0d66, 0x0de6,
    0x0e50, 0x0ed0, 0x0f20, 0x1040, 0x17e0,
];

#[derive(Default)]
pub struct Glyphs {
    pub ascii: Vec<u8>,
    /// Where each glyph starts in the source, and then where the source ends.
    pub offsets: Vec<usize>,
}

impl Glyphs {
    pub fn read(&mut self, source: &[u8]) {
        self.ascii.clear();
        self.offsets.clear();
        let mut at = source.iter().take_while(|byte| matches!(byte, b' '..=b'%' | b'\''..=b'~')).count();
        self.ascii.extend_from_slice(&source[..at]);
        self.offsets.extend(0..at);
        let mut in_exponent = false;
        while at < source.len() {
            let (c, length) = first_character(&source[at..]);
            let raised = superscript(c);
            if raised.is_some() && !in_exponent {
                self.push(b'^', at);
            }
            if let Some(glyph) = raised.or_else(|| glyph(c)) {
                self.push(glyph, at);
                in_exponent = raised.is_some();
            }
            at += length;
        }
        self.offsets.push(at);
    }

    fn push(&mut self, glyph: u8, offset: usize) {
        self.ascii.push(glyph);
        self.offsets.push(offset);
    }
}

/// The glyphs with their mathematical letters made plain.
pub fn upright(glyphs: &[u8]) -> Vec<u8> {
    glyphs.iter().map(|&glyph| if glyph > NUMERAL { glyph - OTHER } else { glyph }).collect()
}

pub fn is_numeral(glyph: &u8) -> bool {
    glyph.is_ascii_digit() || *glyph == NUMERAL
}

/// Characters as an editor counts them, with one for each damaged sequence.
pub fn character_count(source: &[u8]) -> u64 {
    source
        .utf8_chunks()
        .map(|chunk| chunk.valid().chars().count() + chunk.invalid().len().min(1))
        .sum::<usize>() as u64
}

/// The first character and its length. An HTML entity for a space is that space.
pub fn first_character(source: &[u8]) -> (char, usize) {
    match source[0] {
        b'&' => space_entity(source).map_or(('&', 1), |length| (' ', length)),
        byte @ ..0x80 => (byte.into(), 1),
        // The no-break space of Latin-1 and the Windows code pages.
        0xa0 => (' ', 1),
        _ => {
            let chunk = source[..source.len().min(4)].utf8_chunks().next().expect("the source is not empty");
            let c = chunk.valid().chars().next();
            c.map_or((char::REPLACEMENT_CHARACTER, chunk.invalid().len()), |c| (c, c.len_utf8()))
        }
    }
}

/// The length of an HTML entity for a space, if `source` starts with one.
fn space_entity(source: &[u8]) -> Option<usize> {
    let end = source.iter().take(10).position(|&byte| byte == b';')?;
    let number = |digits, radix| u32::from_str_radix(str::from_utf8(digits).ok()?, radix).ok();
    let code = match &source[1..end] {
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
        '！'..='～' => (code - 0xfee0) as u8,
        '\u{1d7ce}'..='\u{1d7ff}' => b'0' + ((code - 0x1d7ce) % 10) as u8,
        '\u{2010}'..='\u{2015}' | '−' => b'-',
        '‘' | '’' => b'\'',
        '“' | '”' | '„' | '«' | '»' => b'"',
        '×' | '·' | '⋅' => b'*',
        '、' | '،' => b',',
        '│' | '┃' | '┆' | '┇' | '┊' | '┋' | '╎' | '╏' | '║' => b'|',
        '─'..='╿' => b'=',
        '𝐀'..='𝚣' => OTHER | LETTERS[(code - u32::from('𝐀')) as usize % LETTERS.len()],
        _ => {
            let mut digits = ZEROS.iter().map(|&zero| code.wrapping_sub(zero.into()));
            let unread = if c.is_numeric() { NUMERAL } else { OTHER };
            digits.find(|&digit| digit < 10).map_or(unread, |digit| b'0' + digit as u8)
        }
    })
}
