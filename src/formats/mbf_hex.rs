//! An MBF board whose bytes are pasted as hexadecimal text.
//!
//! A grid of digits is valid hex too, and so are many file names. So text that looks like a grid is
//! passed over, and a fault is reported only if the text is surely meant as hex.

use std::borrow::Cow;
use std::collections::BTreeSet;

use super::bytes::ReadError;
use super::grid::cells_of;
use super::{mbf, text};
use crate::engine::Board;

const HEADER_DIGITS: usize = 8;

/// `None` if the text may be something else.
pub fn read(source: &str) -> Option<Result<Board, ReadError>> {
    let lines: Vec<_> = text::lines(source)
        .map(|(_, line)| without_prefixes(line))
        .collect();
    let hex = HexText::of(lines.iter().map(AsRef::as_ref))?;
    if hex.may_be_a_grid() {
        return None;
    }

    let (pairs, half_byte) = hex.digits.as_chunks();
    let bytes: Vec<u8> = pairs.iter().map(|[high, low]| (high << 4) | low).collect();
    let board = if half_byte.is_empty() {
        mbf::read(&bytes)
    } else {
        Err(ReadError::Truncated)
    };
    if board.is_err() && !hex.is_surely_hex(&bytes) {
        return None;
    }
    Some(board)
}

/// Lines of hex digits, perhaps under a title or in a code fence.
struct HexText<'a> {
    title: Option<&'a str>,
    first_line: &'a str,
    line_count: usize,
    /// The value of each digit, from all the lines.
    digits: Vec<u8>,
}

impl<'a> HexText<'a> {
    fn of(lines: impl Iterator<Item = &'a str>) -> Option<Self> {
        let mut lines = lines.peekable();
        // The title may stand above the opening fence or below it.
        lines.next_if(|line| text::is_fence(line));
        let title = lines.next_if(|line| digits_of(line).is_none());
        lines.next_if(|line| text::is_fence(line));

        let mut hex = Self {
            title,
            first_line: lines.peek()?,
            line_count: 0,
            digits: Vec::new(),
        };
        for line in lines.take_while(|line| !text::is_fence(line)) {
            hex.digits.extend(digits_of(line)?);
            hex.line_count += 1;
        }
        (hex.line_count > 0).then_some(hex)
    }

    fn may_be_a_grid(&self) -> bool {
        if self.is_in_pairs() {
            return false;
        }
        let proves_little =
            self.digits.len() <= HEADER_DIGITS || self.digits.iter().all(|&digit| digit <= 1);
        self.title_is_a_row()
            || self.has_words_of_length(1)
            || (self.line_count > 1 && proves_little)
    }

    fn is_surely_hex(&self, bytes: &[u8]) -> bool {
        if self.is_in_pairs() && self.digits.len() >= HEADER_DIGITS {
            return true;
        }
        // A solved grid has at most one sign above 8, for its mines.
        let high_digits: BTreeSet<_> = self.digits.iter().filter(|&&digit| digit > 8).collect();
        mbf::has_header(bytes) && (self.line_count == 1 || high_digits.len() > 1)
    }

    /// Whether the first line is written like `04 03 00`.
    fn is_in_pairs(&self) -> bool {
        self.has_words_of_length(2) && self.first_line.len() > 2
    }

    fn has_words_of_length(&self, length: usize) -> bool {
        self.first_line
            .split_whitespace()
            .all(|word| word.len() == length)
    }

    /// Whether the title could be the top row of a solved grid: it is as wide as the next line, and
    /// has just one sign besides digits.
    fn title_is_a_row(&self) -> bool {
        let Some(title) = self.title else {
            return false;
        };
        let row = cells_of(title);
        let mine_signs: BTreeSet<_> = row.iter().filter(|cell| !cell.is_ascii_digit()).collect();
        row.len() == signs_of(self.first_line).count() && mine_signs.len() == 1
    }
}

fn signs_of(line: &str) -> impl Iterator<Item = char> {
    line.chars().filter(|sign| !sign.is_whitespace())
}

/// `None` if the line holds anything but hex digits and white space.
fn digits_of(line: &str) -> Option<Vec<u8>> {
    signs_of(line)
        .map(|sign| sign.to_digit(16).map(|digit| digit as u8))
        .collect()
}

/// Turns `0x04, 0x3` into `04 03`, and leaves any other line as it is.
fn without_prefixes(line: &str) -> Cow<'_, str> {
    let is_separator = |sign: char| sign.is_whitespace() || ",[]{}".contains(sign);
    let mut bytes = Vec::new();
    for word in line.split(is_separator).filter(|word| !word.is_empty()) {
        match word.strip_prefix("0x").or(word.strip_prefix("0X")) {
            Some(digits) if !digits.is_empty() => bytes.push(format!("{digits:0>2}")),
            _ => return Cow::Borrowed(line),
        }
    }

    if bytes.is_empty() {
        Cow::Borrowed(line)
    } else {
        Cow::Owned(bytes.join(" "))
    }
}
