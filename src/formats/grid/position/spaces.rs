//! Decides whether the gaps of a position with no header are cells that were left empty.

use crate::formats::grid::cells::gaps::{self, Parting, SPACE};
use crate::formats::grid::rows::search::written;
use crate::formats::grid::rows::{GridRow, TextGrid};
use crate::formats::grid::signs::{self, Sign};
use crate::formats::grid::{GridFault, TextRow};

/// Gaps are cells only where they are uneven, and a sign for them is missing.
pub fn grid_of(lines: &[&TextRow]) -> Result<TextGrid, GridFault> {
    let rows = written(lines);
    let plain = TextGrid::of_rows(&rows);

    // Where no cell can be empty, a stray space parts a label from its row, or two rows.
    let has_zeros = signs::has_sign(&rows, |sign| sign == Sign::Number(0));
    if rows.len() == 1 || (has_zeros && signs::has_sign(&rows, Sign::may_be_covered)) {
        return match rows.iter().find(|row| gaps::is_partly_parted(row)) {
            Some(row) => Err(GridFault::StraySpace { line: row.line }),
            None => plain,
        };
    }

    let parting = Parting::of(rows.iter().copied());
    let spread = spread_rows(lines, parting);
    let has_empty_cells = if plain.is_ok() {
        parting.uneven_row(&rows).is_some() || spread.len() > rows.len()
    } else {
        spread.iter().any(|row| row.cells.contains(&SPACE))
    };
    if !has_empty_cells {
        return plain;
    }

    // An editor may have trimmed the spaces at the end of a row.
    let width = spread.iter().map(|row| row.cells.len()).max().unwrap_or(0);
    TextGrid::new(spread.into_iter().map(|mut row| {
        row.cells.resize(width, SPACE);
        row
    }))
}

/// The rows with their empty cells, from the first column that has a sign to the last. A line with
/// no sign is a row if it is just that wide.
fn spread_rows(lines: &[&TextRow], parting: Parting) -> Vec<GridRow> {
    let rows = written(lines);
    let end_of = |row: &&TextRow| parting.spread(row).len() - parting.room_after(row);
    let start = parting.indent(&rows);
    let end = rows.iter().map(end_of).max().unwrap_or(0);

    let mut spread = Vec::new();
    for row in lines {
        let mut cells = parting.spread(row);
        if row.is_empty() && (cells.is_empty() || cells.len() != end) {
            continue;
        }
        cells.truncate(end);
        spread.push(GridRow {
            line: row.line,
            cells: cells.split_off(start),
        });
    }
    spread
}
