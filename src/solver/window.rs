//! The part of a board around one cell, as a small board of its own.
//!
//! Work on a window takes the same time however large the board is.

use super::logic::{Known, Logic};
use crate::engine::{Face, Game, Pos, Size};

#[derive(Clone, Copy)]
pub struct Window {
    board: Size,
    /// Its top left cell on the board.
    corner: Pos,
    size: Size,
}

impl Window {
    /// The cells that are at most `reach` from `centre`.
    pub fn around(centre: Pos, reach: u8, board: Size) -> Self {
        let top = centre.row.saturating_sub(reach);
        let left = centre.col.saturating_sub(reach);
        let bottom = centre.row.saturating_add(reach).min(board.rows() - 1);
        let right = centre.col.saturating_add(reach).min(board.cols() - 1);
        Self {
            board,
            corner: Pos::new(top, left),
            size: Size::new(bottom - top + 1, right - left + 1).unwrap_or(board),
        }
    }

    pub fn size(self) -> Size {
        self.size
    }

    /// Its cells, as cells of the board.
    pub fn cells(self) -> impl Iterator<Item = Pos> {
        self.size.positions().map(move |inner| self.outer(inner))
    }

    /// Where a cell of the board lies in the window, which must hold it.
    pub fn inner(self, pos: Pos) -> Pos {
        Pos::new(pos.row - self.corner.row, pos.col - self.corner.col)
    }

    /// Where a cell of the window lies on the board.
    pub fn outer(self, inner: Pos) -> Pos {
        Pos::new(inner.row + self.corner.row, inner.col + self.corner.col)
    }

    /// Whether a cell of the window has a neighbour outside it.
    fn is_cut(self, inner: Pos) -> bool {
        let outer = self.outer(inner);
        let above = inner.row == 0 && outer.row > 0;
        let left = inner.col == 0 && outer.col > 0;
        let below = inner.row + 1 == self.size.rows() && outer.row + 1 < self.board.rows();
        let right = inner.col + 1 == self.size.cols() && outer.col + 1 < self.board.cols();
        above || left || below || right
    }

    /// The window's numbers, with each covered cell as `known` says. A
    /// number whose neighbours are cut off says only that its own cell is safe.
    pub fn logic(self, game: &Game, known: impl Fn(Pos) -> Known) -> Logic {
        let mut logic = Logic::new(self.size, game.spec().mines().into());
        for inner in self.size.positions() {
            let spot = logic.mesh().spot(inner);
            let outer = self.outer(inner);
            match game.face(outer) {
                Face::Open(_) if self.is_cut(inner) => logic.decide(spot, Known::Safe),
                Face::Open(number) => logic.open(spot, number),
                _ if known(outer) == Known::Nothing => {}
                _ => logic.decide(spot, known(outer)),
            }
        }
        logic
    }
}
