//! JSMinesweeper's `.mine` positions: a line `COLSxROWSxMINES`, then a line a row.

use thiserror::Error;

use super::text;
use crate::engine::{Board, Face, Game, Grid, Minefield, Pos, Size, Spec, View};

/// A title or a code fence may come first, but not a whole other text.
const LINES_BEFORE_HEADER: usize = 4;

#[derive(Debug, Error, PartialEq, Eq)]
pub enum PositionError {
    #[error("it does not begin with a line COLSxROWSxMINES, such as 30x16x99")]
    NoHeader,
    #[error(
        "line {line}: a side must be from 1 to 255, and the mines from 0 to the number of cells"
    )]
    OutOfRange { line: usize },
    #[error("line {line} has {found} cells, but the header (columns first) says {expected}")]
    Ragged { line: usize, found: usize, expected: u8 },
    #[error("it ends after {found} rows, but the header (columns first) says {expected}")]
    Short { found: usize, expected: u8 },
    #[error(
        "its flags are not all the mines, or do not fit its numbers, so it is no board; use analyze on it"
    )]
    NotABoard,
}

pub struct Position {
    pub view: View,
    /// Flagged, or shown as a mine.
    marked: Grid<bool>,
}

impl Position {
    /// The layout, if the marks are as many as the mines and fit every number.
    pub fn board(self) -> Result<Board, PositionError> {
        let Self { view, marked } = self;
        let fits = |found: &Minefield| {
            usize::from(found.spec().mines()) == view.mines
                && view
                    .size()
                    .positions()
                    .all(|pos| view.numbers[pos].is_none_or(|number| number == found.number(pos)))
        };
        Ok(Board {
            minefield: Minefield::new(marked).filter(fits).ok_or(PositionError::NotABoard)?,
            start: None,
        })
    }
}

pub fn write(game: &Game) -> String {
    write_cells(game.spec(), |pos| match game.face(pos) {
        Face::Open(number) => char::from(b'0' + number),
        Face::Flag | Face::WrongFlag => 'F',
        _ => 'H',
    })
}

/// All covered, with a flag on each mine.
pub fn write_layout(minefield: &Minefield) -> String {
    write_cells(minefield.spec(), |pos| if minefield.is_mine(pos) { 'F' } else { 'H' })
}

fn write_cells(spec: Spec, cell: impl Fn(Pos) -> char) -> String {
    let size = spec.size();
    format!("{}x{}x{}\n{}", size.cols(), size.rows(), spec.mines(), text::grid(size, cell))
}

fn header(line: &str) -> Option<[i64; 3]> {
    let numbers = line
        .split(|character| matches!(text::narrow(character), 'x' | 'X' | '×'))
        .map(text::integer);
    numbers.take(4).collect::<Option<Vec<_>>>()?.try_into().ok()
}

pub fn read(source: &str) -> Result<Position, PositionError> {
    let mut lines = text::lines(source);
    let found = lines
        .by_ref()
        .take(LINES_BEFORE_HEADER + 1)
        .find_map(|(line, written)| Some((line, header(written)?)));
    let (line, [cols, rows, mines]) = found.ok_or(PositionError::NoHeader)?;
    let size = u8::try_from(rows)
        .ok()
        .zip(u8::try_from(cols).ok())
        .and_then(|(rows, cols)| Size::new(rows, cols));
    let fitting =
        size.zip(usize::try_from(mines).ok()).filter(|(size, mines)| *mines <= size.cells());
    let (size, mines) = fitting.ok_or(PositionError::OutOfRange { line })?;

    let mut cells = Vec::with_capacity(size.cells());
    for found in 0..usize::from(size.rows()) {
        let row = lines.next().filter(|(_, row)| !text::is_fence(row));
        let (line, row) = row.ok_or(PositionError::Short { found, expected: size.rows() })?;
        match row.chars().count() {
            found if found == usize::from(size.cols()) => {
                cells.extend(row.chars().map(text::narrow))
            }
            found => return Err(PositionError::Ragged { line, found, expected: size.cols() }),
        }
    }
    let numbers =
        Grid::from_fn(size, |pos| cells[size.index(pos)].to_digit(9).map(|number| number as u8));
    let marked = Grid::from_fn(size, |pos| {
        matches!(cells[size.index(pos)].to_ascii_uppercase(), 'F' | 'O' | 'M' | '?')
    });
    Ok(Position { view: View { numbers, mines }, marked })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn positions_as_people_save_them_read_like_clean_ones() {
        let clean = read("3x2x2\nHHH\n121\n").unwrap().view;
        for saved in [
            "3X2X2 \r\n\r\nfh?  \r\n121\r\nGame created by",
            "Look:\n```\n3 x 2 x 2\nMIO\n121\n```",
        ] {
            assert_eq!(read(saved).unwrap().view, clean);
        }
    }

    #[test]
    fn a_fault_is_named_with_its_place() {
        let fault = |source| read(source).err().unwrap();
        assert_eq!(fault("HHH\n121"), PositionError::NoHeader);
        assert_eq!(fault("256x2x2"), PositionError::OutOfRange { line: 1 });
        assert_eq!(
            fault("3x2x2\nHHH\n12"),
            PositionError::Ragged { line: 3, found: 2, expected: 3 }
        );
        assert_eq!(fault("3x2x2\nHHH\n```"), PositionError::Short { found: 1, expected: 2 });
    }
}
