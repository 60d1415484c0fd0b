//! Splits a line into its cells, each of one character, and the gaps between them.

pub mod gaps;

use super::markup::{self, PlainLine};
use crate::formats::text;

/// A word that programs print for a cell, and our sign for that cell.
type ListCode = (&'static str, char);

const COMMON_CODES: &[ListCode] = &[("-1", '*'), ("none", 'h')];
/// These are the numbers of ms_toollib, and so of Metasweeper.
const TOOLLIB_CODES: &[ListCode] = &[
    ("-1", '*'),
    ("10", 'h'),
    ("11", 'f'),
    ("12", 'h'),
    ("14", 'f'),
    ("15", '?'),
    ("16", '?'),
    ("18", 'h'),
];

/// What stands between two cells, or at the end of a row. The narrowest gap is the least.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Gap {
    /// Bars, commas and semicolons.
    pub dividers: usize,
    pub tabs: usize,
    pub spaces: usize,
}

impl Gap {
    pub const NONE: Self = Self {
        dividers: 0,
        tabs: 0,
        spaces: 0,
    };
}

/// A line of the text, split as if it were a row of the grid.
pub struct TextRow {
    pub line: usize,
    pub text: String,
    pub cells: Vec<char>,
    /// The gap before each cell, and then the one after the last.
    pub gaps: Vec<Gap>,
}

impl TextRow {
    fn of(plain: PlainLine, codes: &[ListCode]) -> Self {
        let signs = with_codes_as_signs(&plain.text, codes);
        // A comma that does not follow every cell may be a mistyped dot, so it stays as a cell.
        let has_fields = signs
            .split(is_comma)
            .all(|field| words(field).flat_map(str::chars).count() <= 1);

        let mut cells = Vec::new();
        let mut gaps = Vec::new();
        let mut gap = Gap::NONE;
        for sign in signs.chars() {
            if sign == '|' || (has_fields && is_comma(sign)) {
                gap.dividers += 1;
            } else if sign == '\t' {
                gap.tabs += 1;
            } else if sign.is_whitespace() {
                gap.spaces += 1;
            } else {
                cells.push(sign);
                gaps.push(gap);
                gap = Gap::NONE;
            }
        }
        gaps.push(gap);
        Self {
            line: plain.number,
            text: plain.text,
            cells,
            gaps,
        }
    }

    pub fn width(&self) -> usize {
        self.cells.len()
    }

    pub fn is_empty(&self) -> bool {
        self.cells.is_empty()
    }

    pub fn is_fence(&self) -> bool {
        text::is_fence(self.text.trim_start())
    }

    /// The gaps between the cells.
    pub fn inner_gaps(&self) -> &[Gap] {
        self.gaps.get(1..self.width()).unwrap_or_default()
    }
}

pub fn split(mut lines: Vec<PlainLine>) -> Vec<TextRow> {
    for line in &mut lines {
        if let Some(whole_numbers) = without_points(&line.text) {
            line.text = whole_numbers;
        }
    }

    // Without a 10 anywhere, `11  11` is four ones with spaces for zeros, and not two flags.
    let has_a_ten = |line: &PlainLine| {
        is_list(&line.text, TOOLLIB_CODES) && words(&line.text).any(|word| word == "10")
    };
    let codes = if lines.iter().any(has_a_ten) {
        TOOLLIB_CODES
    } else {
        COMMON_CODES
    };
    lines
        .into_iter()
        .map(|line| TextRow::of(line, codes))
        .collect()
}

/// The cells of one line that has no markup.
pub fn cells_of(line: &str) -> Vec<char> {
    let plain = PlainLine {
        number: 0,
        text: markup::plain_characters(line),
    };
    TextRow::of(plain, COMMON_CODES).cells
}

/// NumPy prints a whole number as `1.`, and a spreadsheet as `1.0`. `None` for any other line.
fn without_points(line: &str) -> Option<String> {
    let mut numbers = Vec::new();
    for word in words(line) {
        let number = word.strip_suffix(".0").or(word.strip_suffix('.'))?;
        number.parse::<i8>().ok()?;
        numbers.push(number);
    }
    (numbers.len() > 1).then(|| numbers.join(" "))
}

fn with_codes_as_signs(line: &str, codes: &[ListCode]) -> String {
    if !is_list(line, codes) {
        return line.to_owned();
    }
    let mut signs = String::with_capacity(line.len());
    for piece in line.split_inclusive(parts_cells) {
        let word = piece.trim_end_matches(parts_cells);
        match sign_for(word, codes) {
            Some(sign) => signs.push(sign),
            None => signs.push_str(word),
        }
        signs.push_str(&piece[word.len()..]);
    }
    signs
}

/// Whether each cell is parted from the next. Only then can a cell have two characters.
fn is_list(line: &str, codes: &[ListCode]) -> bool {
    let is_cell = |word: &str| word.chars().count() == 1 || sign_for(word, codes).is_some();
    words(line).all(is_cell) && words(line).count() > 1
}

fn sign_for(word: &str, codes: &[ListCode]) -> Option<char> {
    let (_, sign) = codes.iter().find(|(code, _)| *code == word)?;
    Some(*sign)
}

fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split(parts_cells).filter(|word| !word.is_empty())
}

fn parts_cells(sign: char) -> bool {
    sign.is_whitespace() || sign == '|' || is_comma(sign)
}

/// Spreadsheets in some languages write a semicolon for the comma.
pub fn is_comma(sign: char) -> bool {
    matches!(sign, ',' | ';')
}
