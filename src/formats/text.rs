//! Text as people save and type it.

use std::num::IntErrorKind;

use crate::engine::{Pos, Size};

const BOM: char = '\u{feff}';
/// Ctrl-Z, with which DOS programs end a text file.
const END_OF_FILE: char = '\x1a';
/// How far the full-width forms lie above their ASCII characters in Unicode.
const FULL_WIDTH_OFFSET: u32 = 0xfee0;
const LONGEST_EXCERPT: usize = 40;

/// The text of a file, and whether every byte of it could be read.
pub struct Decoded {
    /// It has U+FFFD in the place of each byte that could not be read.
    pub text: String,
    pub is_lossless: bool,
}

impl Decoded {
    /// Reads UTF-8, or UTF-16 where a BOM says so. Zero bytes are ignored, so ASCII text in UTF-16
    /// needs no BOM.
    pub fn new(bytes: &[u8]) -> Self {
        let (text, _, had_errors) = encoding_rs::UTF_8.decode(bytes);
        Self {
            text: text.replace('\0', ""),
            is_lossless: !had_errors,
        }
    }
}

/// The text of a file, for a reader that will not write it back.
pub fn decode(bytes: &[u8]) -> String {
    Decoded::new(bytes).text
}

/// The lines that are not blank, trimmed, each with its number. Takes LF, CRLF and CR.
pub fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    let is_blank = |character: char| character.is_whitespace() || is_file_mark(character);
    whole_lines(text)
        .map(move |(number, line)| (number, line.trim_matches(is_blank)))
        .filter(|(_, line)| !line.is_empty())
}

/// Every line with its number, and with its spaces.
pub fn whole_lines(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    let lines = text
        .lines()
        .flat_map(|line| line.split('\r'))
        .map(|line| line.trim_matches(is_file_mark));
    (1..).zip(lines)
}

fn is_file_mark(character: char) -> bool {
    matches!(character, BOM | END_OF_FILE)
}

/// Writes a board with a line for each row, and a character for each cell.
pub fn grid(size: Size, cell: impl Fn(Pos) -> char) -> String {
    let mut text = String::new();
    for row in 0..size.rows() {
        for col in 0..size.cols() {
            text.push(cell(Pos::new(row, col)));
        }
        text.push('\n');
    }
    text
}

/// The value, if the line is `key: value`. Letter case does not matter.
pub fn value_of<'a>(line: &'a str, key: &str) -> Option<&'a str> {
    let (name, value) = line.split_once(':')?;
    name.trim().eq_ignore_ascii_case(key).then(|| value.trim())
}

/// Whether the line opens or closes a Markdown code block.
pub fn is_fence(line: &str) -> bool {
    line.starts_with("```") || line.starts_with("~~~")
}

/// The ASCII character that an input method's full-width one stands for.
pub fn narrow(character: char) -> char {
    match character {
        '\u{ff01}'..='\u{ff5e}' => {
            char::from_u32(u32::from(character) - FULL_WIDTH_OFFSET).unwrap_or(character)
        }
        '\u{3000}' => ' ',
        '。' => '.',
        '、' => ',',
        '￥' => '$',
        _ => character,
    }
}

/// A whole number. One too large to hold is clamped, so that it is refused as out of range.
pub fn integer(text: &str) -> Option<i64> {
    let digits: String = text.trim().chars().map(narrow).collect();
    match digits.parse::<i64>() {
        Ok(number) => Some(number),
        Err(error) => match error.kind() {
            IntErrorKind::PosOverflow => Some(i64::MAX),
            IntErrorKind::NegOverflow => Some(i64::MIN),
            _ => None,
        },
    }
}

/// `ROW COL` or `ROW,COL`.
pub fn coordinates(text: &str) -> Option<(i64, i64)> {
    let is_separator = |character| matches!(narrow(character), ' ' | ',');
    let mut words = text.split(is_separator).filter(|word| !word.is_empty());
    let row = integer(words.next()?)?;
    let col = integer(words.next()?)?;
    if words.next().is_some() {
        return None;
    }
    Some((row, col))
}

/// `text` with every character that could steer a terminal, or reorder a line, replaced by `?`.
pub fn printable(text: &str) -> String {
    text.replace(is_unsafe_to_show, "?")
}

fn is_unsafe_to_show(character: char) -> bool {
    match character {
        // These separate lines and paragraphs.
        '\u{2028}' | '\u{2029}' => true,
        // These change the direction of writing.
        '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => true,
        _ => character.is_control(),
    }
}

/// The printable start of `text`, short enough to quote in a message.
pub fn excerpt(text: &str) -> String {
    match text.char_indices().nth(LONGEST_EXCERPT) {
        Some((end, _)) => printable(&text[..end]) + "...",
        None => printable(text),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn utf16_needs_a_bom_unless_it_is_ascii() {
        for text in ["\u{feff}ab扫", "ab"] {
            for unit in [u16::to_le_bytes, u16::to_be_bytes] {
                let bytes: Vec<u8> = text.encode_utf16().flat_map(unit).collect();
                assert_eq!(decode(&bytes), text.trim_start_matches(BOM));
            }
        }
    }

    #[test]
    fn lines_keep_their_numbers_under_any_line_ending() {
        let found: Vec<_> = lines("a\r\n\r\n b \rc\n").collect();
        assert_eq!(found, [(1, "a"), (3, "b"), (4, "c")]);
    }

    #[test]
    fn coordinates_take_spaces_commas_and_full_width() {
        for typed in ["3 12", " 3, 12 ", "３，１２"] {
            assert_eq!(coordinates(typed), Some((3, 12)));
        }
        for typed in ["3", "3 4 5", "a b", ""] {
            assert_eq!(coordinates(typed), None);
        }
    }

    #[test]
    fn control_characters_are_not_printable() {
        assert_eq!(printable("a\x1b[2J\u{9b}\u{202e}扫"), "a?[2J??扫");
    }
}
