//! The text that Metasweeper copies: `key: value` lines, then a grid `[real]` and a grid `[view]`.

use thiserror::Error;

use super::position::{Position, checked_header};
use super::text;
use super::text_grid::{GridError, TextGrid};
use super::text_layout::{self, LayoutError};
use crate::engine::{Board, Size};

const SIGNATURE: &str = "# minesweeper-board";
const BOARD: &str = "[real]";
const POSITION: &str = "[view]";

#[derive(Debug, Error, PartialEq, Eq)]
pub enum CopyError {
    #[error("it needs the lines rows: and columns:, from 1 to 255, and mines:; copy all of it")]
    Header,
    #[error("it has no [real] section, so it holds no board; analyze reads its [view]")]
    NoBoard,
    #[error("it has no [view] section, so it holds no position; info reads its [real]")]
    NoPosition,
    #[error("its header gives {expected} mines, but [real] has {found}; copy it again")]
    MineCount { found: usize, expected: usize },
    #[error("{0}; copy all of it again")]
    Grid(#[from] GridError),
    #[error(transparent)]
    Layout(#[from] LayoutError),
}

pub fn is_copy(source: &str) -> bool {
    text::lines(source)
        .any(|(_, line)| is_heading(line) || line.to_ascii_lowercase().starts_with(SIGNATURE))
}

pub fn board(source: &str) -> Result<Board, CopyError> {
    let (size, expected) = header(source).ok_or(CopyError::Header)?;
    let rows = lines_under(source, BOARD).ok_or(CopyError::NoBoard)?;
    let board = text_layout::board_of(&TextGrid::read_last(rows, size)?)?;

    let found = board.minefield.spec().mines().into();
    if found != expected {
        return Err(CopyError::MineCount { found, expected });
    }
    Ok(board)
}

pub fn position(source: &str) -> Result<Position, CopyError> {
    let (size, mines) = header(source).ok_or(CopyError::Header)?;
    let rows = lines_under(source, POSITION).ok_or(CopyError::NoPosition)?;
    let grid = TextGrid::read_last(rows, size)?;
    Ok(Position::of(&grid, mines))
}

/// The size and the mine count.
fn header(source: &str) -> Option<(Size, usize)> {
    let rows = number_for(source, "rows")?;
    let cols = number_for(source, "columns")?;
    let mines = number_for(source, "mines")?;
    checked_header(rows, cols, mines)
}

fn number_for(source: &str, key: &str) -> Option<i64> {
    text::lines(source)
        .filter_map(|(_, line)| text::value_of(line, key))
        .find_map(text::integer)
}

/// The numbered lines between this heading and the next. `None` if the heading is missing.
fn lines_under<'a>(
    source: &'a str,
    heading: &str,
) -> Option<impl Iterator<Item = (usize, &'a str)>> {
    let mut lines = text::lines(source);
    lines.find(|(_, line)| line.eq_ignore_ascii_case(heading))?;
    Some(lines.take_while(|(_, line)| !is_heading(line)))
}

fn is_heading(line: &str) -> bool {
    line.eq_ignore_ascii_case(BOARD) || line.eq_ignore_ascii_case(POSITION)
}
