//! Takes the rows of a grid whose size was announced.

use super::{GridRow, TextGrid, cuts, rules};
use crate::engine::Size;
use crate::formats::grid::cells::gaps::Parting;
use crate::formats::grid::cells::{TextRow, is_comma};
use crate::formats::grid::faults::{GridFault, GridWarning, RowLength};
use crate::formats::grid::signs::{self, Sign};

pub struct SizedGrid {
    pub grid: TextGrid,
    pub warnings: Vec<GridWarning>,
}

/// Takes the rows of a grid of this size from the top of `lines`.
pub fn take_rows(lines: &[TextRow], size: Size) -> Result<SizedGrid, GridFault> {
    let height = usize::from(size.rows());
    let mut rows = candidate_rows(lines, size);
    let written: Vec<&TextRow> = rows.iter().copied().filter(|row| !row.is_empty()).collect();
    let parting = parting_of(&written[..height.min(written.len())], size);

    // A line of spaces is a row, and so is a table's rule, only if it is needed to fill the grid.
    let fits = |row: &TextRow| fitted(row, size, parting).is_some();
    let fitting = written.iter().take_while(|row| fits(row)).count();
    rows.retain(|row| !row.is_empty() || (fitting < height && fits(row)));
    if fitting > height && rules::is_table_rule(rows[0], rows[1]) {
        rows.remove(1);
    }

    let mut fitted_rows = Vec::new();
    for row in rows.iter().take(height) {
        let cells = fitted(row, size, parting).ok_or_else(|| misfit(row, size, parting))?;
        fitted_rows.push(GridRow {
            line: row.line,
            cells,
        });
    }
    if fitted_rows.len() < height {
        return Err(GridFault::TooFewRows {
            found: fitted_rows.len(),
            expected: size.rows(),
        });
    }

    let grid = TextGrid::new(fitted_rows)?;
    let mut warnings = Vec::new();
    if let Some(next) = rows.get(height)
        && fits(next)
        && has_only_signs_of(next, &grid)
    {
        warnings.push(GridWarning::ExtraRow { line: next.line });
    }
    Ok(SizedGrid { grid, warnings })
}

/// Rows that have one character for each column leave no room to part them, so a comma is a cell.
fn parting_of(rows: &[&TextRow], size: Size) -> Parting {
    let is_packed = |row: &&TextRow| row.text.chars().count() == usize::from(size.cols());
    let has_comma = |row: &&TextRow| row.text.contains(is_comma);
    if rows.iter().all(is_packed) && rows.iter().any(has_comma) {
        return Parting::NONE;
    }
    Parting::of(rows.iter().copied())
}

/// The lines up to a closing fence, without the rules and the line of cuts.
fn candidate_rows(lines: &[TextRow], size: Size) -> Vec<&TextRow> {
    let mut rows: Vec<&TextRow> = Vec::new();
    for row in lines {
        if row.is_fence() {
            if rows.iter().any(|row| !row.is_empty()) {
                break;
            }
            rows.clear();
            continue;
        }
        let is_rule = rules::looks_like_rule(row) && row.width() > usize::from(size.cols());
        if !is_rule && !cuts::is_own_line(row) {
            rows.push(row);
        }
    }
    rows
}

/// The cells of a row of a known width. Where it is too short without them, its gaps are cells.
fn fitted(row: &TextRow, size: Size, parting: Parting) -> Option<Vec<char>> {
    let mut readings = vec![row.cells.clone(), parting.spread(row)];
    if !parting.has_dividers() {
        readings.push(row.text.trim().chars().collect());
    }
    readings
        .into_iter()
        .find(|cells| cells.len() == usize::from(size.cols()))
}

fn misfit(row: &TextRow, size: Size, parting: Parting) -> GridFault {
    let line = row.line;
    if row.width() < usize::from(size.cols()) && parting.uneven_row(&[row]).is_some() {
        return GridFault::UnclearRow { line };
    }
    GridFault::WrongWidth(RowLength {
        line,
        found: row.width(),
        expected: size.cols().into(),
    })
}

fn has_only_signs_of(row: &TextRow, grid: &TextGrid) -> bool {
    let others = signs::other_signs(grid.characters());
    let is_sign = |cell: &char| Sign::of(*cell) != Sign::Other || others.contains(cell);
    !row.is_empty() && row.cells.iter().all(is_sign)
}
