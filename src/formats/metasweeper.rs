//! The text that Metasweeper copies: `key: value` lines, then a grid `[real]` and a grid `[view]`.

use thiserror::Error;

use super::position::{Position, checked_header};
use super::text;
use super::text_grid::{GridError, TextGrid};
use super::text_layout::{self, LayoutError};
use crate::engine::Board;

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
    text::lines(source).any(|(_, line)| {
        is_heading(line) || line.to_ascii_lowercase().starts_with("# minesweeper-board")
    })
}

pub fn board(source: &str) -> Result<Board, CopyError> {
    let (grid, expected) = section(source, BOARD, CopyError::NoBoard)?;
    let board = text_layout::board_of(&grid)?;
    let found = board.minefield.spec().mines().into();
    if found == expected {
        Ok(board)
    } else {
        Err(CopyError::MineCount { found, expected })
    }
}

pub fn position(source: &str) -> Result<Position, CopyError> {
    let (grid, mines) = section(source, POSITION, CopyError::NoPosition)?;
    Ok(Position::of(&grid, mines))
}

fn is_heading(line: &str) -> bool {
    line.eq_ignore_ascii_case(BOARD) || line.eq_ignore_ascii_case(POSITION)
}

/// The grid under a heading, and the header's mine count.
fn section(
    source: &str,
    heading: &str,
    missing: CopyError,
) -> Result<(TextGrid, usize), CopyError> {
    let mut lines = text::lines(source);
    let number = |key| {
        lines
            .clone()
            .find_map(|(_, line)| text::integer(text::value_of(line, key)?))
    };
    let header = || checked_header(number("rows")?, number("columns")?, number("mines")?);
    let (size, mines) = header().ok_or(CopyError::Header)?;
    lines
        .find(|(_, line)| line.eq_ignore_ascii_case(heading))
        .ok_or(missing)?;
    Ok((
        TextGrid::read_last(lines.take_while(|(_, line)| !is_heading(line)), size)?,
        mines,
    ))
}
