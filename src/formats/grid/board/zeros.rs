//! Looks for the zeros of a solved grid that has no sign for them. They may be its spaces.

use crate::engine::{Minefield, Pos};
use crate::formats::grid::cells::gaps::{Parting, SPACE};
use crate::formats::grid::rows::search::written;
use crate::formats::grid::rows::{GridRow, TextGrid};
use crate::formats::grid::{GridFault, TextRow};

/// The grid with each space as a cell. `None` unless its size is beyond doubt.
pub fn grid_with_spaces(lines: &[&TextRow]) -> Option<TextGrid> {
    let rows = written(lines);
    let parting = Parting::NONE;
    let width = parting.spread(rows.first()?).len();
    let among_rows = rows.first()?.line..=rows.last()?.line;

    let mut spread = Vec::new();
    for row in lines {
        let cells = parting.spread(row);
        if among_rows.contains(&row.line) || cells.len() == width {
            spread.push(GridRow {
                line: row.line,
                cells,
            });
        }
    }

    // Spaces on one side of every row may be padding, unless a whole row of them is as wide.
    let has_empty_row = spread.len() > rows.len();
    let is_padded = parting.indent(&rows) > 0 || rows.iter().all(|row| parting.room_after(row) > 0);
    let has_dividers = Parting::of(rows).has_dividers();
    if has_dividers || (is_padded && !has_empty_row) {
        return None;
    }
    TextGrid::new(spread).ok()
}

/// The first line with room for zeros that `plain`, which was read without them, does not rule out.
pub fn row_with_room<'a>(
    lines: &[&'a TextRow],
    plain: Result<&Minefield, &GridFault>,
) -> Option<&'a TextRow> {
    let rows = written(lines);
    let parting = Parting::of(rows.iter().copied());
    if let Some(row) = parting.uneven_row(&rows) {
        return Some(row);
    }
    match plain {
        Ok(minefield) => {
            if has_room_for_a_column(&rows, parting, minefield) {
                return rows.first().copied();
            }
            line_with_room_for_a_row(lines, parting, minefield)
        }
        Err(GridFault::Ragged(_)) => {
            let indent = parting.indent(&rows);
            rows.into_iter()
                .find(|row| parting.spread(row)[indent..].contains(&SPACE))
        }
        Err(_) => None,
    }
}

/// A column of zeros fits at a side that has no mine.
fn has_room_for_a_column(rows: &[&TextRow], parting: Parting, minefield: &Minefield) -> bool {
    let size = minefield.size();
    let is_free = |col| (0..size.rows()).all(|row| !minefield.is_mine(Pos::new(row, col)));
    let has_room_before = parting.indent(rows) > 0;
    let has_room_after = rows.iter().all(|row| parting.room_after(row) > 0);
    (has_room_before && is_free(0)) || (has_room_after && is_free(size.cols() - 1))
}

/// A row of zeros fits where the rows above and below it have no mine.
fn line_with_room_for_a_row<'a>(
    lines: &[&'a TextRow],
    parting: Parting,
    minefield: &Minefield,
) -> Option<&'a TextRow> {
    let size = minefield.size();
    let mut has_mine = vec![false; usize::from(size.rows()) + 2];
    for pos in size.positions() {
        has_mine[usize::from(pos.row) + 1] |= minefield.is_mine(pos);
    }

    let width = parting.indent(&written(lines)) + usize::from(size.cols());
    let mut rows_above = 0;
    for &row in lines {
        if !row.is_empty() {
            rows_above += 1;
        } else if parting.spread(row).len() >= width
            && !has_mine[rows_above]
            && !has_mine[rows_above + 1]
        {
            return Some(row);
        }
    }
    None
}
