//! Reads a grid with no header as a whole board.

pub mod mines;
mod zeros;

use super::cells::{TextRow, gaps};
use super::faults::{GridFault, GridWarning};
use super::rows::TextGrid;
use super::rows::rules::Purpose;
use super::rows::search::{self, written};
use super::rows::titles::{self, TitleSplit};
use super::signs::{self, Sign};
use crate::engine::Board;

pub struct ReadBoard {
    pub board: Board,
    pub warnings: Vec<GridWarning>,
}

/// A grid, and the board that it was found to be.
struct CheckedGrid {
    grid: TextGrid,
    board: Board,
}

impl CheckedGrid {
    fn of(grid: TextGrid) -> Result<Self, GridFault> {
        let board = mines::board_of(&grid)?;
        Ok(Self { grid, board })
    }

    fn has_title(&self, row: &TextRow) -> bool {
        if self.grid.has(Sign::is_number) {
            titles::is_above_solved_grid(row, &self.grid, &self.board.minefield)
        } else {
            titles::is_above_layout(row, &self.board.minefield)
        }
    }
}

pub fn read(lines: &[TextRow]) -> Result<ReadBoard, GridFault> {
    let block = search::find_block(lines, Purpose::Board)?;
    let checked = match under_titles(&block.lines) {
        Ok(checked) => checked,
        Err(fault) if search::is_meant_as_grid(&block.lines) => return Err(fault),
        Err(_) => return Err(GridFault::NoGrid),
    };
    let mut warnings = block.warnings;
    warnings.extend(search::parted(lines, &checked.grid));
    Ok(ReadBoard {
        board: checked.board,
        warnings,
    })
}

/// Reads all the lines, or else those under the first few, provided that those are titles.
fn under_titles(lines: &[&TextRow]) -> Result<CheckedGrid, GridFault> {
    let mut fault = match check(lines) {
        Ok(checked) => return Ok(checked),
        Err(fault) => fault,
    };
    for TitleSplit { above, below } in titles::splits(lines) {
        match check(below) {
            Ok(checked) if above.iter().all(|row| checked.has_title(row)) => return Ok(checked),
            Ok(checked) => return Err(blame_the_top(fault, &above, &checked.grid)),
            Err(GridFault::NoGrid) => {}
            // A date is no row, so the fault lies under it.
            Err(lower) if above.iter().all(|row| titles::has_year(row)) => fault = lower,
            Err(_) => {}
        }
    }
    Err(fault)
}

/// Where one line spoils the sound rows under it, the fault is that line's and not theirs.
fn blame_the_top(fault: GridFault, above: &[&TextRow], sound: &TextGrid) -> GridFault {
    match (fault, above) {
        (GridFault::Ragged(_), [top]) if sound.size().rows() > 1 => {
            GridFault::RowOrTitle { line: top.line }
        }
        _ => fault,
    }
}

/// Takes every line with cells as a row, and makes sure that no gap hides a zero.
fn check(lines: &[&TextRow]) -> Result<CheckedGrid, GridFault> {
    let rows = written(lines);
    let plain = TextGrid::of_rows(&rows).and_then(CheckedGrid::of);
    let is_beyond_help = matches!(
        plain,
        Err(GridFault::TooLarge { .. } | GridFault::Covered(_))
    );
    if is_beyond_help || !signs::has_sign(&rows, Sign::is_number) {
        return plain;
    }

    // Whoever writes a sign for one zero does not leave another empty.
    let unclear = if signs::has_sign(&rows, Sign::may_be_zero) {
        rows.iter().copied().find(|row| gaps::is_partly_parted(row))
    } else if let Some(Ok(checked)) = zeros::grid_with_spaces(lines).map(CheckedGrid::of) {
        return Ok(checked);
    } else {
        zeros::row_with_room(lines, plain.as_ref().map(|plain| &plain.board.minefield))
    };
    match unclear {
        Some(row) => Err(GridFault::UnclearSpaces { line: row.line }),
        None => plain,
    }
}
