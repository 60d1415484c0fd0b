//! Text as people save and type it.

use std::num::IntErrorKind;

use crate::engine::{Pos, Size};

const BOM: char = '\u{feff}';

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
    let blank = |character: char| character.is_whitespace() || is_file_mark(character);
    let trimmed = whole_lines(text).map(move |(number, line)| (number, line.trim_matches(blank)));
    trimmed.filter(|(_, line)| !line.is_empty())
}

/// Every line with its number, and with its spaces.
pub fn whole_lines(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    let all = text.lines().flat_map(|line| line.split('\r'));
    (1..).zip(all.map(|line| line.trim_matches(is_file_mark)))
}

fn is_file_mark(character: char) -> bool {
    matches!(character, BOM | '\x1a')
}

/// Writes a board with a line for each row, and a character for each cell.
pub fn grid(size: Size, cell: impl Fn(Pos) -> char) -> String {
    size.positions()
        .flat_map(|pos| {
            [
                Some(cell(pos)),
                (pos.col + 1 == size.cols()).then_some('\n'),
            ]
        })
        .flatten()
        .collect()
}

/// The value, if the line is `key: value`. Letter case does not matter.
pub fn value_of<'a>(line: &'a str, key: &str) -> Option<&'a str> {
    line.split_once(':')
        .filter(|(name, _)| name.trim().eq_ignore_ascii_case(key))
        .map(|(_, value)| value.trim())
}

/// Whether the line opens or closes a Markdown code block.
pub fn is_fence(line: &str) -> bool {
    line.starts_with("```") || line.starts_with("~~~")
}

/// The ASCII character that an input method's full-width one stands for.
pub fn narrow(character: char) -> char {
    match character {
        '\u{ff01}'..='\u{ff5e}' => {
            char::from_u32(u32::from(character) - 0xfee0).unwrap_or(character)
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
    match text
        .trim()
        .chars()
        .map(narrow)
        .collect::<String>()
        .parse::<i64>()
    {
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
    let separator = |character| matches!(narrow(character), ' ' | ',');
    let mut numbers = text
        .split(separator)
        .filter(|part| !part.is_empty())
        .map(integer);
    let pair = (numbers.next()??, numbers.next()??);
    numbers.next().is_none().then_some(pair)
}

/// `text` with every character that could steer a terminal, or reorder a line, replaced by `?`.
pub fn printable(text: &str) -> String {
    let unsafe_to_show = |character: char| {
        character.is_control()
            || matches!(character, '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    text.replace(unsafe_to_show, "?")
}

/// The printable start of `text`, short enough to quote in a message.
pub fn excerpt(text: &str) -> String {
    const LONGEST: usize = 40;
    match text.char_indices().nth(LONGEST) {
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
