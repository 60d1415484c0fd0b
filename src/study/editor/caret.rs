//! The editor's cursor, which can step off the cells and onto a side.

use crate::engine::{Pos, Size};
use crate::study::diagram::Side;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Caret {
    /// The cell that the caret is on or beside. It is always in the diagram.
    pub cell: Pos,
    pub beyond: Option<Side>,
}

impl Caret {
    pub fn on(cell: Pos) -> Self {
        Self { cell, beyond: None }
    }

    /// The cell that the caret is on, unless it is on a side.
    pub fn on_cell(self) -> Option<Pos> {
        self.beyond.is_none().then_some(self.cell)
    }

    /// One step towards a side. From the last cell it leads onto that side, and no further.
    pub fn stepped(self, towards: Side, size: Size) -> Self {
        if self.beyond == Some(opposite(towards)) {
            return Self::on(self.cell);
        }
        if self.cell == self.moved_to(towards, size) {
            return Self {
                beyond: Some(towards),
                ..self
            };
        }
        let Pos { row, col } = self.cell;
        let cell = match towards {
            Side::Top => Pos::new(row - 1, col),
            Side::Bottom => Pos::new(row + 1, col),
            Side::Left => Pos::new(row, col - 1),
            Side::Right => Pos::new(row, col + 1),
        };
        Self { cell, ..self }
    }

    /// The cell of the caret's row or column that touches this side.
    pub fn moved_to(self, side: Side, size: Size) -> Pos {
        let Pos { row, col } = self.cell;
        match side {
            Side::Top => Pos::new(0, col),
            Side::Bottom => Pos::new(size.rows() - 1, col),
            Side::Left => Pos::new(row, 0),
            Side::Right => Pos::new(row, size.cols() - 1),
        }
    }

    pub(super) fn on_next_row(self, size: Size) -> Self {
        let row_start = Self::on(self.moved_to(Side::Left, size));
        if self.beyond == Some(Side::Top) {
            return row_start;
        }
        row_start.stepped(Side::Bottom, size)
    }

    /// The nearest place in a diagram of this size. A caret on a side stays on that side.
    pub(super) fn within(mut self, size: Size) -> Self {
        self.cell.row = self.cell.row.min(size.rows() - 1);
        self.cell.col = self.cell.col.min(size.cols() - 1);
        if let Some(side) = self.beyond {
            self.cell = self.moved_to(side, size);
        }
        self
    }
}

fn opposite(side: Side) -> Side {
    match side {
        Side::Top => Side::Bottom,
        Side::Bottom => Side::Top,
        Side::Left => Side::Right,
        Side::Right => Side::Left,
    }
}
