//! Our own text of a board: `*` for a mine, `.` for a safe cell and `o` for the start.

use super::text;
use crate::engine::Board;

pub fn write(board: &Board) -> String {
    text::grid(board.minefield.size(), |pos| {
        if board.minefield.is_mine(pos) {
            '*'
        } else if board.start == Some(pos) {
            'o'
        } else {
            '.'
        }
    })
}

/// Reads a layout or a solved grid, for tests that need a board.
#[cfg(test)]
pub fn read(layout: &str) -> Result<Board, super::GridFault> {
    let rows = super::grid::rows_of(text::whole_lines(layout));
    Ok(super::grid::board::read(&rows)?.board)
}
