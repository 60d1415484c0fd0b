//! A board as one flat array with a margin, so that no step to a neighbour needs an edge check.

use crate::engine::{Pos, Size};

/// The two-clue rule looks this far.
const MARGIN: usize = 2;

pub const MAX_NEIGHBOURS: usize = 8;

/// A cell's index in the flat array.
pub type Spot = usize;

#[derive(Clone, Copy, Debug)]
pub struct Mesh {
    size: Size,
    /// The distance from a spot to the one below it.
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
        let row = usize::from(pos.row) + MARGIN;
        let col = usize::from(pos.col) + MARGIN;
        row * self.stride + col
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
        let touch_in_one_row = apart == 1;
        let touch_across_rows = apart.abs_diff(self.stride) <= 1;
        touch_in_one_row || touch_across_rows
    }

    /// The eight neighbours, in reading order. An index into them is called a *direction*, and
    /// direction `7 - d` is the opposite of direction `d`.
    pub fn around(self, spot: Spot) -> [Spot; MAX_NEIGHBOURS] {
        let above = spot - self.stride;
        let below = spot + self.stride;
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
