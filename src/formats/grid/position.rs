//! Reads a grid as a position. A digit is an open cell, and anything else is covered.

use super::cells::Row;
use super::faults::{GridFault, GridWarning};
use super::gaps::{Parting, SPACE};
use super::header::HeadedGrid;
use super::rules::Purpose;
use super::search::{self, written};
use super::signs::{self, Sign};
use super::text_grid::{GridRow, TextGrid};
use super::titles::{self, TitleSplit};
use super::{blanks, cuts};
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
pub fn without_header(lines: &[Row]) -> Result<ReadDiagram, GridFault> {
    let block = search::find_block(lines, Purpose::Position)?;
    if !search::is_meant_as_grid(&block.lines) {
        return Err(GridFault::NoGrid);
    }
    let grid = grid_of(under_titles(&block.lines))?;
    check(&grid)?;

    let mut diagram = diagram_of(&grid, None, cuts::read(lines)?);
    let mut warnings = block.warnings;
    warnings.extend(search::parted(lines, &grid));
    warnings.extend(blanks::settle(&mut diagram, &grid)?);
    warnings.extend(stray_sign(&grid).map(GridWarning::StraySign));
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
fn under_titles<'a>(lines: &'a [&'a Row]) -> &'a [&'a Row] {
    for TitleSplit { above, below } in titles::splits(lines).into_iter().rev() {
        let parting = Parting::of(below.iter().copied());
        if let Ok(grid) = grid_of(below)
            && above
                .iter()
                .all(|row| titles::is_above_position(row, &grid, parting))
        {
            return below;
        }
    }
    lines
}

/// Gaps are cells only where they are uneven, and a sign for them is missing.
fn grid_of(lines: &[&Row]) -> Result<TextGrid, GridFault> {
    let rows = written(lines);
    let has_zeros = signs::has_sign(&rows, |sign| sign == Sign::Number(0));
    if has_zeros && signs::has_sign(&rows, Sign::may_be_covered) {
        return TextGrid::of_rows(&rows);
    }

    let parting = Parting::of(rows.iter().copied());
    let indent = parting.indent(&rows);
    let length = |row: &&Row| parting.spread(row).len() - parting.room_after(row);
    let width = rows.iter().map(length).max().unwrap_or(0);
    let fills_a_row = |row: &Row| parting.spread(row).len() == width;

    let plain = TextGrid::of_rows(&rows);
    let has_empty_cells = match plain {
        Ok(_) => parting.uneven_row(&rows).is_some(),
        Err(_) => rows.iter().any(|row| {
            let has_room_inside = length(row) > indent + row.width();
            has_room_inside || (length(row) < width && fills_a_row(row))
        }),
    };
    let has_empty_row = lines.iter().any(|row| row.is_empty() && fills_a_row(row));
    if !has_empty_cells && !has_empty_row {
        return plain;
    }

    // An editor may have trimmed the spaces at the end of a row.
    let kept = lines
        .iter()
        .filter(|row| !row.is_empty() || fills_a_row(row));
    TextGrid::new(kept.map(|row| {
        let mut cells = parting.spread(row);
        cells.resize(width, SPACE);
        GridRow {
            line: row.line,
            cells: cells.split_off(indent),
        }
    }))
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

/// A grid has one sign of its own for a covered cell. A second may be a label, a flag or a typo.
fn stray_sign(grid: &TextGrid) -> Option<char> {
    let others = signs::other_signs(grid.characters());
    let has_covered_sign = grid.has(|sign| matches!(sign, Sign::Covered | Sign::Doubt));
    if others.len() + usize::from(has_covered_sign) < 2 {
        return None;
    }
    let unusual = others.iter().find(|&&cell| !signs::is_usual(cell));
    unusual.or(others.last()).copied()
}
