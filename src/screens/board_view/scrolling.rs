//! Which cell to put at the top left, on a board that does not all fit.

use crate::config::Direction;
use crate::engine::Pos;
use crate::widgets::board::BoardLayout;

const WHEEL_CELLS: u8 = 3;

/// The least scrolling that leaves `margin` cells in view on each side of the cursor.
pub fn scroll_showing(cursor: Pos, layout: &BoardLayout, margin: u8) -> Pos {
    let BoardLayout { first, shown, .. } = layout;
    Pos::new(
        first_in_view(first.row, shown.rows(), cursor.row, margin),
        first_in_view(first.col, shown.cols(), cursor.col, margin),
    )
}

/// One turn of the wheel. Where every row is in view, it scrolls sideways.
pub fn scrolled(layout: &BoardLayout, direction: Direction) -> Pos {
    let Pos { row, col } = layout.first;
    let hides_rows = layout.shown.rows() < layout.board.rows();
    match direction {
        Direction::Up if hides_rows => Pos::new(row.saturating_sub(WHEEL_CELLS), col),
        Direction::Down if hides_rows => Pos::new(row.saturating_add(WHEEL_CELLS), col),
        Direction::Up | Direction::Left => Pos::new(row, col.saturating_sub(WHEEL_CELLS)),
        Direction::Down | Direction::Right => Pos::new(row, col.saturating_add(WHEEL_CELLS)),
    }
}

pub fn nearest_in_view(cursor: Pos, layout: &BoardLayout) -> Pos {
    Pos::new(
        cursor.row.clamp(layout.first.row, layout.last().row),
        cursor.col.clamp(layout.first.col, layout.last().col),
    )
}

/// The row or column to show first, so that the cursor is `margin` cells from either end of the
/// `shown` ones. It stays as near to `first` as it can.
fn first_in_view(first: u8, shown: u8, cursor: u8, margin: u8) -> u8 {
    let margin = margin.min((shown - 1) / 2);
    let lowest = cursor.saturating_sub(shown - 1 - margin);
    let highest = cursor.saturating_sub(margin);
    first.clamp(lowest, highest)
}
