//! What the mouse holds down on a board.

use crate::engine::Pos;

/// The cells that a held mouse button makes look pressed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pressed {
    Cell(Pos),
    Around(Pos),
}

impl Pressed {
    pub fn holds(self, pos: Pos) -> bool {
        match self {
            Self::Cell(held) => held == pos,
            Self::Around(held) => held.distance(pos) <= 1,
        }
    }
}
