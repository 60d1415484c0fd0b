//! The text that Metasweeper copies: `key: value` lines, then a grid `[real]` and a grid `[view]`.

use super::grid::position::{ReadDiagram, diagram_of};
use super::grid::sized::{self, SizedGrid};
use super::grid::{self, GridFault, header, mines};
use super::text;
use crate::engine::{Board, Size};
use crate::study::Cuts;

const SIGNATURE: &str = "# minesweeper-board";
const BOARD: &str = "[real]";
const POSITION: &str = "[view]";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CopyError {
    Header,
    NoBoard,
    NoPosition,
    MineCount { found: usize, expected: usize },
    Grid(GridFault),
}

pub fn is_copy(source: &str) -> bool {
    text::lines(source)
        .any(|(_, line)| is_heading(line) || line.to_ascii_lowercase().starts_with(SIGNATURE))
}

pub fn board(source: &str) -> Result<Board, CopyError> {
    let (size, expected) = header(source).ok_or(CopyError::Header)?;
    let sized = grid_under(source, BOARD, size).ok_or(CopyError::NoBoard)??;
    let board = mines::board_of(&sized.grid).map_err(CopyError::Grid)?;

    let found = board.minefield.spec().mines().into();
    if found != expected {
        return Err(CopyError::MineCount { found, expected });
    }
    Ok(board)
}

pub fn position(source: &str) -> Result<ReadDiagram, CopyError> {
    let (size, mines) = header(source).ok_or(CopyError::Header)?;
    let sized = grid_under(source, POSITION, size).ok_or(CopyError::NoPosition)??;
    Ok(ReadDiagram {
        diagram: diagram_of(&sized.grid, Some(mines), Cuts::NONE),
        warnings: sized.warnings,
    })
}

/// The size and the mine count.
fn header(source: &str) -> Option<(Size, usize)> {
    let rows = number_for(source, "rows")?;
    let cols = number_for(source, "columns")?;
    let mines = number_for(source, "mines")?;
    header::checked(rows, cols, mines)
}

fn number_for(source: &str, key: &str) -> Option<i64> {
    text::lines(source)
        .filter_map(|(_, line)| text::value_of(line, key))
        .find_map(text::integer)
}

/// The grid between this heading and the next. `None` if the heading is missing.
fn grid_under(source: &str, heading: &str, size: Size) -> Option<Result<SizedGrid, CopyError>> {
    let mut lines = text::lines(source);
    lines.find(|(_, line)| line.eq_ignore_ascii_case(heading))?;
    let rows = grid::rows_of(lines.take_while(|(_, line)| !is_heading(line)));
    Some(sized::take_rows(&rows, size).map_err(CopyError::Grid))
}

fn is_heading(line: &str) -> bool {
    line.eq_ignore_ascii_case(BOARD) || line.eq_ignore_ascii_case(POSITION)
}
