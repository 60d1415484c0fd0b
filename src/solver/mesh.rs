//! A board as one flat array with a margin, so that no step to a neighbour needs an edge check.

use crate::engine::{Pos, Size};

/// The two-clue rule looks this far.
const MARGIN: usize = 2;

/// A cell's index in the flat array.
pub type Spot = usize;

#[derive(Clone, Copy, Debug)]
pub struct Mesh {
    size: Size,
    stride: usize,
}

impl Mesh {
    pub fn new(size: Size) -> Self {
        // One gap between rows serves as both the right margin and the next left one.
        Self {
            size,
            stride: usize::from(size.cols()) + MARGIN,
        }
    }

    pub fn size(self) -> Size {
        self.size
    }

    /// The length of an array that holds the board and its margin.
    pub fn spot_count(self) -> usize {
        (usize::from(self.size.rows()) + 2 * MARGIN) * self.stride + MARGIN
    }

    pub fn spot(self, pos: Pos) -> Spot {
        (usize::from(pos.row) + MARGIN) * self.stride + usize::from(pos.col) + MARGIN
    }

    /// The spot must be on the board.
    pub fn pos(self, spot: Spot) -> Pos {
        let index = spot - MARGIN * self.stride - MARGIN;
        Pos::new((index / self.stride) as u8, (index % self.stride) as u8)
    }

    pub fn spots(self) -> impl Iterator<Item = Spot> {
        self.size.positions().map(move |pos| self.spot(pos))
    }

    pub fn step(self, spot: Spot, down: isize, right: isize) -> Spot {
        spot.wrapping_add_signed(down * self.stride as isize + right)
    }

    /// Both spots must be on the board, and differ.
    pub fn are_neighbours(self, one: Spot, other: Spot) -> bool {
        let apart = one.abs_diff(other);
        apart == 1 || apart.abs_diff(self.stride) <= 1
    }

    /// In reading order, so that direction `7 - d` leads back from direction `d`.
    pub fn around(self, spot: Spot) -> [Spot; 8] {
        let (above, below) = (spot - self.stride, spot + self.stride);
        [
            above - 1,
            above,
            above + 1,
            spot - 1,
            spot + 1,
            below - 1,
            below,
            below + 1,
        ]
    }
}
