//! The one reader of grids written as text, and the table of their signs.
//!
//! It cuts lines into cells. What the signs mean together is left to `text_layout` for a board, and
//! to `position` for a position.

use std::borrow::Cow;

use thiserror::Error;
use unicode_width::UnicodeWidthChar;

use super::text;
use crate::engine::{Grid, Pos, Size};

/// What a character usually stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sign {
    Number(u8),
    /// Some people write it for an open zero, and others for a covered cell.
    Blank,
    Mine,
    /// The start of a layout, but a flag in a position.
    Start,
    Flag,
    Doubt,
    Covered,
    /// A mine in a solved grid, but a covered cell in a position.
    Other,
}

impl Sign {
    /// Letters must be in lower case, as they are in a [`TextGrid`].
    pub fn of(cell: char) -> Self {
        match cell {
            '0'..='8' => Self::Number(cell as u8 - b'0'),
            '.' | '_' | '-' | '·' | ' ' | '⬜' | '⬛' | '🟦' => Self::Blank,
            '*' | '💣' | '💥' => Self::Mine,
            'o' => Self::Start,
            'f' | 'm' | '🚩' => Self::Flag,
            '?' | '❓' => Self::Doubt,
            'h' | 'u' => Self::Covered,
            _ => Self::Other,
        }
    }

    pub fn number(self) -> Option<u8> {
        if let Self::Number(number) = self {
            Some(number)
        } else {
            None
        }
    }
}

#[derive(Debug, Error, PartialEq, Eq)]
pub enum GridError {
    #[error("it has no rows; write a line a row, with * for a mine and . for a safe cell")]
    Empty,
    #[error(
        "line {line} has {found} cells, but the first row has {expected}; make all rows the same length"
    )]
    Ragged {
        line: usize,
        found: usize,
        expected: usize,
    },
    #[error("line {line} goes past the largest board, 255 rows by 255 columns")]
    TooLarge { line: usize },
    #[error("line {line} has {found} cells, but the header gives {expected} columns")]
    WrongWidth {
        line: usize,
        found: usize,
        expected: u8,
    },
    #[error("it ends after {found} rows, but the header gives {expected}")]
    TooFewRows { found: usize, expected: u8 },
}

pub struct TextGrid {
    pub cells: Grid<char>,
    /// For each row, the number of its line in the text.
    lines: Vec<usize>,
    /// The line of a further row, after as many as a header has announced.
    pub extra_row: Option<usize>,
}

impl TextGrid {
    /// Takes every line as a row.
    pub fn read<'a>(lines: impl Iterator<Item = (usize, &'a str)>) -> Result<Self, GridError> {
        Self::of_cells(lines.map(|(line, row)| (line, cells(row))))
    }

    /// Like `read`, for lines that are already cut into cells.
    pub fn of_cells(lines: impl Iterator<Item = (usize, Vec<char>)>) -> Result<Self, GridError> {
        let longest = usize::from(Size::MAX_SIDE);
        let mut rows: Vec<(usize, Vec<char>)> = Vec::new();
        for (line, row) in lines {
            let (found, expected) = (row.len(), rows.first().map_or(row.len(), |top| top.1.len()));
            if rows.len() == longest || found > longest {
                return Err(GridError::TooLarge { line });
            }
            if found != expected {
                return Err(GridError::Ragged {
                    line,
                    found,
                    expected,
                });
            }
            rows.push((line, row));
        }
        let size = rows
            .first()
            .and_then(|top| Size::new(rows.len() as u8, top.1.len() as u8));
        Ok(Self::of_rows(size.ok_or(GridError::Empty)?, &rows))
    }

    /// Takes as many lines as a header has announced, and leaves the others.
    pub fn read_sized<'a>(
        mut lines: impl Iterator<Item = (usize, &'a str)>,
        size: Size,
    ) -> Result<Self, GridError> {
        let mut rows = Vec::new();
        for found in 0..size.rows().into() {
            let next = lines.next().filter(|(_, row)| !text::is_fence(row));
            let (line, row) = next.ok_or(GridError::TooFewRows {
                found,
                expected: size.rows(),
            })?;
            let (found, expected) = (cells(row).len(), size.cols());
            rows.push((
                line,
                fitted(row, size).ok_or(GridError::WrongWidth {
                    line,
                    found,
                    expected,
                })?,
            ));
        }
        Ok(Self::of_rows(size, &rows))
    }

    /// Like `read_sized`, and also takes the next line, to see whether it is one row too many.
    pub fn read_last<'a>(
        mut lines: impl Iterator<Item = (usize, &'a str)>,
        size: Size,
    ) -> Result<Self, GridError> {
        let grid = Self::read_sized(lines.by_ref(), size)?;
        let is_sign = |&cell: &char| {
            Sign::of(cell) != Sign::Other || size.positions().any(|pos| grid.cells[pos] == cell)
        };
        let is_row = |row| fitted(row, size).is_some_and(|row| row.iter().all(is_sign));
        let extra_row = lines
            .next()
            .filter(|next| is_row(next.1))
            .map(|next| next.0);
        Ok(Self { extra_row, ..grid })
    }

    fn of_rows(size: Size, rows: &[(usize, Vec<char>)]) -> Self {
        let cells = Grid::from_fn(size, |pos| {
            rows[usize::from(pos.row)].1[usize::from(pos.col)]
        });
        Self {
            cells,
            lines: rows.iter().map(|row| row.0).collect(),
            extra_row: None,
        }
    }

    pub fn size(&self) -> Size {
        self.cells.size()
    }

    pub fn sign(&self, pos: Pos) -> Sign {
        Sign::of(self.cells[pos])
    }

    /// The first cell with a wanted sign.
    pub fn find(&self, is_wanted: impl Fn(Sign) -> bool) -> Option<Pos> {
        self.size()
            .positions()
            .find(|&pos| is_wanted(self.sign(pos)))
    }

    /// Says where a cell is written and what it is, for an error.
    pub fn quote(&self, pos: Pos) -> String {
        let (line, [_, column]) = (self.lines[usize::from(pos.row)], pos.numbered());
        let found = text::printable(&self.cells[pos].to_string());
        format!("line {line} has '{found}' in column {column}")
    }
}

/// The cells of a row. Spaces, tabs, bars, commas or semicolons may part them.
pub fn cells(row: &str) -> Vec<char> {
    let row = with_plain_mines(row);
    let mut cells: Vec<char> = characters(&row).filter(|&cell| !is_spacing(cell)).collect();
    // A comma that does not follow every cell may be a mistyped dot, so it stays to be refused.
    if cells
        .iter()
        .enumerate()
        .all(|(index, &cell)| is_comma(cell) == (index % 2 == 1))
    {
        cells.retain(|&cell| !is_comma(cell));
    }
    cells
}

/// The cells of a row of a known size. Where it is too short without them, its spaces are cells.
fn fitted(row: &str, size: Size) -> Option<Vec<char>> {
    let readings = [cells(row), characters(row).collect()];
    readings
        .into_iter()
        .find(|row| row.len() == usize::from(size.cols()))
}

/// Spreadsheets in some languages write a semicolon for the comma.
pub fn is_comma(character: char) -> bool {
    matches!(character, ',' | ';')
}

pub fn parts_cells(character: char) -> bool {
    is_spacing(character) || is_comma(character)
}

pub fn is_spacing(character: char) -> bool {
    character.is_whitespace() || matches!(character, '|' | '"')
}

/// Programs print -1 for a mine. That is one cell only in a row whose cells are all parted.
pub fn with_plain_mines(row: &str) -> Cow<'_, str> {
    const MINE: &str = "-1";
    let words = row.split(parts_cells);
    let words = words.filter(|word| !word.is_empty());
    let is_parted =
        || words.clone().all(|word| word == MINE || word.len() == 1) && words.clone().count() > 1;
    if row.contains(MINE) && is_parted() {
        row.replace(MINE, "*").into()
    } else {
        row.into()
    }
}

/// Whether most of the cells are signs of the table. In prose they are not.
pub fn are_mostly_signs(cells: &[char]) -> bool {
    2 * cells
        .iter()
        .filter(|&&cell| Sign::of(cell) != Sign::Other)
        .count()
        >= cells.len()
}

/// Drops what has no width of its own, such as the marks that make a digit an emoji.
pub fn characters(row: &str) -> impl Iterator<Item = char> {
    let visible = row.chars().filter(|character| character.width() != Some(0));
    visible.map(|character| text::narrow(character).to_ascii_lowercase())
}
