//! What each character stands for, and what that shows of a line.

use std::collections::BTreeSet;

use super::cells::{TextRow, is_comma};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sign {
    Number(u8),
    /// Some people write it for an open zero, and others for a covered cell.
    Blank,
    Mine,
    /// The start of a layout, but a flag in a position that is read as a board.
    Start,
    Flag,
    Doubt,
    Covered,
    /// A mine in a solved grid, but a covered cell in a position.
    Other,
}

impl Sign {
    /// Letters are in lower case once the markup is stripped.
    pub fn of(cell: char) -> Self {
        match cell {
            '0'..='8' => Self::Number(cell as u8 - b'0'),
            '.' | '_' | '-' | '·' | ' ' | '⬜' | '⬛' | '🟦' | '空' => Self::Blank,
            '*' | '💣' | '💥' => Self::Mine,
            'o' => Self::Start,
            'f' | 'm' | '🚩' | '⚑' | '⚐' | '⛳' | '旗' | '雷' => Self::Flag,
            '?' | '❓' => Self::Doubt,
            'h' | 'u' | '口' => Self::Covered,
            _ => Self::Other,
        }
    }

    pub fn number(self) -> Option<u8> {
        match self {
            Self::Number(number) => Some(number),
            _ => None,
        }
    }

    pub fn is_number(self) -> bool {
        self.number().is_some()
    }

    /// Whether it is an open zero in a solved grid.
    pub fn may_be_zero(self) -> bool {
        matches!(self, Self::Number(0) | Self::Blank)
    }

    /// Whether it can be a covered cell without a flag in a position.
    pub fn may_be_covered(self) -> bool {
        !matches!(self, Self::Number(_) | Self::Flag | Self::Start)
    }
}

pub fn has_sign(rows: &[&TextRow], is_wanted: impl Fn(Sign) -> bool) -> bool {
    let mut cells = rows.iter().flat_map(|row| &row.cells);
    cells.any(|&cell| is_wanted(Sign::of(cell)))
}

/// The different characters among these cells that the table does not know.
pub fn other_signs(cells: impl IntoIterator<Item = char>) -> BTreeSet<char> {
    let is_other = |&cell: &char| Sign::of(cell) == Sign::Other;
    cells.into_iter().filter(is_other).collect()
}

/// Whether it is in the table, or is another sign that grids often have.
pub fn is_usual(cell: char) -> bool {
    Sign::of(cell) != Sign::Other || matches!(cell, '#' | 'x' | '9') || is_symbol(cell)
}

/// Such as a square or an emoji.
fn is_symbol(cell: char) -> bool {
    !cell.is_ascii() && !cell.is_alphanumeric() && cell != char::REPLACEMENT_CHARACTER
}

pub fn are_mostly_usual(cells: &[char]) -> bool {
    let usual = cells
        .iter()
        .filter(|&&cell| is_usual(cell) || is_comma(cell));
    2 * usual.count() >= cells.len()
}

/// Whether a line has words: letters side by side, of which two are no signs of the table. In
/// Chinese one is enough beside a sign, since `扫雷` is a word.
pub fn is_prose(row: &TextRow) -> bool {
    let mut words = row.text.split(|sign: char| !sign.is_alphabetic());
    let has_word = words.any(|word| word.chars().count() > 1);

    let is_unknown = |letter: &char| Sign::of(*letter) == Sign::Other;
    let mut letters: BTreeSet<char> = row.cells.iter().copied().collect();
    letters.retain(|sign| sign.is_alphabetic() && (is_unknown(sign) || !sign.is_ascii()));
    has_word && letters.len() > 1 && letters.iter().any(is_unknown)
}
