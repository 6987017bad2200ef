//! Headings: the titles that judges put above a sample. Their words are a closed set.

use super::Line;
use super::labels::has_digit;
use crate::games::solve::Info;
use crate::text::glyphs::{NUMERAL, OTHER, glyph, is_numeral};

/// A longer number could be a value.
const MOST_SAMPLE_DIGITS: usize = 2;

/// What a sample is numbered after, as in "Sample Input 2".
pub const NUMBERED: &[&str] = &["input", "output", "sample", "example", "test", "case", "testcase"];

const OTHER_ENGLISH: &[&str] =
    &["inputs", "samples", "examples", "tests", "cases", "testcases", "stdin", "standard", "copied", "code"];

/// Copied from a page, a heading may run into one of these labels.
const BUTTONS: &[&str] = &["copy", "скопировать", "копировать"];

const RUSSIAN: &[&str] = &[
    "ввод",
    "вывод",
    "вход",
    "выход",
    "входные",
    "выходные",
    "исходные",
    "данные",
    "входных",
    "данных",
    "ввода",
    "пример",
    "примеры",
    "тест",
    "тесты",
    "стандартный",
];

/// Simplified, and then traditional. They are written with no spaces between them.
const CHINESE: &[&str] = &[
    "输入", "输出", "样例", "示例", "范例", "测试", "用例", "标准", "复制", "輸入", "輸出", "樣例", "範例",
    "測試", "標準", "複製",
];

/// Such as "Sample Input 1:", "Copy" or the game's name.
pub fn is_heading(line: &Line, info: &Info) -> bool {
    has_heading_words(line, info)
        && line.words().filter(|word| has_digit(word)).count() < 2
        && is_sample_number(&line.text)
}

/// Whether the line has words, and all are those of headings.
pub fn has_heading_words(line: &Line, info: &Info) -> bool {
    if line.has(b',') || line.has(b';') {
        return false;
    }
    let letters = letters_of(line);
    let mut words = letters.split(' ').filter(|word| !word.is_empty()).peekable();
    words.peek().is_some() && words.all(|word| is_heading_word(word, info))
}

/// Whether no run of digits in the text is too long to number a sample.
pub fn is_sample_number(text: &[u8]) -> bool {
    text.split(|glyph| !is_numeral(glyph)).all(|digits| digits.len() <= MOST_SAMPLE_DIGITS)
}

fn is_heading_word(word: &str, info: &Info) -> bool {
    let mut rest = BUTTONS.iter().find_map(|label| word.strip_suffix(label)).unwrap_or(word);
    while let Some(shorter) = CHINESE.iter().find_map(|known| rest.strip_prefix(known)) {
        rest = shorter;
    }
    rest.is_empty() || [NUMBERED, OTHER_ENGLISH, RUSSIAN, &[info.id]].iter().any(|list| list.contains(&rest))
}

/// The line's letters, with a space for all else. English and Russian ones are made small.
pub fn letters_of(line: &Line) -> String {
    let mut letters = String::new();
    for (index, &reduced) in line.text.iter().enumerate() {
        if reduced < OTHER || reduced == NUMERAL {
            letters.push(if reduced.is_ascii_alphabetic() {
                reduced.to_ascii_lowercase().into()
            } else {
                ' '
            });
            continue;
        }
        let written = String::from_utf8_lossy(line.written(&line.text[index..=index]));
        letters.extend(written.chars().filter(|&c| glyph(c).is_some()).map(|c| match c {
            'А'..='Я' => char::from_u32(u32::from(c) + 0x20).unwrap_or(c),
            _ if is_symbol(c) => ' ',
            _ => c,
        }));
    }
    letters
}

/// Whether a character is in one of Unicode's blocks of punctuation, symbols and emoji.
fn is_symbol(c: char) -> bool {
    matches!(c, '\u{a1}'..='\u{bf}' | '\u{2000}'..='\u{2bff}' | '\u{3000}'..='\u{303f}' | '\u{1f000}'..='\u{1faff}')
}
