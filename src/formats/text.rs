//! Text as people save and type it.

use std::num::IntErrorKind;

use crate::engine::{Pos, Size};

/// Bytes that are not UTF-8 are kept as this private-use character plus the byte, so that a file
/// with comments in GBK or Latin-1 reads cleanly and is written back unharmed.
const RAW_BYTES: u32 = 0x10_FE00;
const BOM: char = '\u{feff}';

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Encoding {
    Utf8,
    Utf16Le,
    Utf16Be,
}

impl Encoding {
    /// Our formats are mostly ASCII, so UTF-16 without a BOM shows by its zero bytes.
    fn of(bytes: &[u8]) -> Self {
        match bytes {
            _ if !bytes.len().is_multiple_of(2) => Self::Utf8,
            [0xff, 0xfe, ..] | [1..=255, 0] | [1..=255, 0, _, 0, ..] => Self::Utf16Le,
            [0xfe, 0xff, ..] | [0, 1..=255] | [0, 1..=255, 0, _, ..] => Self::Utf16Be,
            _ => Self::Utf8,
        }
    }

    fn decode(self, bytes: &[u8]) -> String {
        let unit = match self {
            Self::Utf8 => return decode_utf8(bytes),
            Self::Utf16Le => u16::from_le_bytes,
            Self::Utf16Be => u16::from_be_bytes,
        };
        let units: Vec<u16> = bytes.as_chunks().0.iter().copied().map(unit).collect();
        String::from_utf16_lossy(&units)
    }
}

fn decode_utf8(bytes: &[u8]) -> String {
    let mut text = String::with_capacity(bytes.len());
    for chunk in bytes.utf8_chunks() {
        text.push_str(chunk.valid());
        let raw = chunk.invalid().iter().map(|&byte| RAW_BYTES + u32::from(byte));
        text.extend(raw.filter_map(char::from_u32));
    }
    text
}

/// The byte that `decode` could not read, if this character stands for one.
pub fn raw_byte(character: char) -> Option<u8> {
    u8::try_from(u32::from(character).checked_sub(RAW_BYTES)?).ok()
}

/// The text of a file in UTF-8 or UTF-16, without its BOM.
pub fn decode(bytes: &[u8]) -> String {
    let mut text = Encoding::of(bytes).decode(bytes);
    if text.starts_with(BOM) {
        text.remove(0);
    }
    text
}

/// Undoes `decode`: `text` in the encoding of `original`, with a BOM if that had one.
pub fn encode_like(original: &[u8], text: &str) -> Vec<u8> {
    let encoding = Encoding::of(original);
    let bom = encoding.decode(original).starts_with(BOM).then_some(BOM);
    let mut bytes = Vec::with_capacity(original.len());
    for character in bom.into_iter().chain(text.chars()) {
        let mut units = [0; 2];
        let units = character.encode_utf16(&mut units).iter();
        match (encoding, raw_byte(character)) {
            (Encoding::Utf8, Some(byte)) => bytes.push(byte),
            (Encoding::Utf8, None) => bytes.extend(character.encode_utf8(&mut [0; 4]).bytes()),
            (Encoding::Utf16Le, _) => bytes.extend(units.flat_map(|unit| unit.to_le_bytes())),
            (Encoding::Utf16Be, _) => bytes.extend(units.flat_map(|unit| unit.to_be_bytes())),
        }
    }
    bytes
}

/// The lines that are not blank, trimmed, each with its number. Takes LF, CRLF and CR.
pub fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    let all = text.lines().flat_map(|line| line.split('\r'));
    let blank = |character: char| character.is_whitespace() || matches!(character, BOM | '\x1a');
    (1..).zip(all.map(move |line| line.trim_matches(blank))).filter(|(_, line)| !line.is_empty())
}

/// A line a row, and a character a cell.
pub fn grid(size: Size, cell: impl Fn(Pos) -> char) -> String {
    size.positions()
        .flat_map(|pos| [Some(cell(pos)), (pos.col + 1 == size.cols()).then_some('\n')])
        .flatten()
        .collect()
}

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
    match text.trim().chars().map(narrow).collect::<String>().parse::<i64>() {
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
    let mut numbers = text.split(separator).filter(|part| !part.is_empty()).map(integer);
    let pair = (numbers.next()??, numbers.next()??);
    numbers.next().is_none().then_some(pair)
}

/// `text` with every character that could steer a terminal, or reorder a line, replaced by `?`.
pub fn printable(text: &str) -> String {
    let unsafe_to_show = |character: char| {
        character.is_control()
            || raw_byte(character).is_some()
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
    fn utf16_reads_with_or_without_a_bom() {
        for text in ["\u{feff}ab扫", "ab扫"] {
            for unit in [u16::to_le_bytes, u16::to_be_bytes] {
                let bytes: Vec<u8> = text.encode_utf16().flat_map(unit).collect();
                assert_eq!(decode(&bytes), "ab扫");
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
