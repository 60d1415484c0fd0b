//! Reads a grid as a position. A digit is an open cell, and anything else is covered.

mod blanks;
mod doubts;
mod spaces;

use super::cells::TextRow;
use super::cells::gaps::Parting;
use super::faults::{GridFault, GridWarning};
use super::rows::header::HeadedGrid;
use super::rows::rules::Purpose;
use super::rows::titles::{self, TitleSplit};
use super::rows::{TextGrid, cuts, search};
use super::signs::Sign;
use crate::engine::Grid;
use crate::study::{Cuts, Diagram, Square};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadDiagram {
    pub diagram: Diagram,
    pub warnings: Vec<GridWarning>,
}

impl From<Diagram> for ReadDiagram {
    fn from(diagram: Diagram) -> Self {
        let warnings = Vec::new();
        Self { diagram, warnings }
    }
}

pub fn with_header(headed: HeadedGrid) -> Result<ReadDiagram, GridFault> {
    let mut diagram = diagram_of(&headed.grid, headed.mines, headed.cuts);
    let mut warnings = headed.warnings;
    warnings.extend(blanks::settle(&mut diagram, &headed.grid)?);
    Ok(ReadDiagram { diagram, warnings })
}

/// The grid gives the size, and there is no mine count.
pub fn without_header(lines: &[TextRow]) -> Result<ReadDiagram, GridFault> {
    let block = search::find_block(lines, Purpose::Position)?;
    if !search::is_meant_as_grid(&block.lines) {
        return Err(GridFault::NoGrid);
    }
    let grid = spaces::grid_of(under_titles(&block.lines))?;
    check(&grid)?;

    let mut diagram = diagram_of(&grid, None, cuts::read(lines)?);
    let mut warnings = block.warnings;
    warnings.extend(search::parted(lines, &grid));
    warnings.extend(blanks::settle(&mut diagram, &grid)?);
    warnings.extend(doubts::stray_sign(&grid));
    warnings.extend(doubts::labels(&grid));
    warnings.extend(doubts::row_among_words(lines, &grid));
    Ok(ReadDiagram { diagram, warnings })
}

/// Every blank is covered.
pub fn diagram_of(grid: &TextGrid, mines: Option<usize>, cuts: Cuts) -> Diagram {
    let squares = Grid::from_fn(grid.size(), |pos| match grid.sign(pos) {
        Sign::Number(number) => Square::Number(number),
        Sign::Flag => Square::Flagged,
        _ => Square::Covered,
    });
    Diagram {
        squares,
        mines,
        cuts,
    }
}

/// Skips as many lines as can be titles.
fn under_titles<'a>(lines: &'a [&'a TextRow]) -> &'a [&'a TextRow] {
    for TitleSplit { above, below } in titles::splits(lines).into_iter().rev() {
        let parting = Parting::of(below.iter().copied());
        if let Ok(grid) = spaces::grid_of(below)
            && above
                .iter()
                .all(|row| titles::is_above_position(row, &grid, parting))
        {
            return below;
        }
    }
    lines
}

/// With no header to vouch for it, a position needs numbers and covered cells.
fn check(grid: &TextGrid) -> Result<(), GridFault> {
    // One line such as `3x4` or `v2` is a word.
    let is_word = |cell: char| Sign::of(cell) == Sign::Other && cell.is_alphabetic();
    if grid.size().rows() == 1 && grid.characters().any(is_word) {
        return Err(GridFault::NoGrid);
    }
    if !grid.has(Sign::is_number) {
        return Err(GridFault::NoNumber);
    }
    if !grid.has(|sign| !sign.is_number()) {
        return Err(GridFault::NothingCovered);
    }
    Ok(())
}
