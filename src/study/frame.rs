//! A diagram together with the line of unknown cells that lies beyond each of its cuts.

use super::diagram::{Diagram, Side};
use crate::engine::{Grid, Pos, Size, View};

/// The solver works on this larger board, so what it proves is true whatever lies beyond a cut.
/// With four walls, it is the diagram itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CropFrame {
    size: Size,
    /// Where the diagram's top left cell lies.
    corner: Pos,
    diagram_size: Size,
}

impl CropFrame {
    /// `None` if it would be larger than any board.
    pub fn of(diagram: &Diagram) -> Option<Self> {
        let lines = |side| u8::from(diagram.cuts.has(side));
        let diagram_size = diagram.size();
        let more_rows = lines(Side::Top) + lines(Side::Bottom);
        let more_cols = lines(Side::Left) + lines(Side::Right);
        let rows = diagram_size.rows().checked_add(more_rows)?;
        let cols = diagram_size.cols().checked_add(more_cols)?;
        Some(Self {
            size: Size::new(rows, cols)?,
            corner: Pos::new(lines(Side::Top), lines(Side::Left)),
            diagram_size,
        })
    }

    pub fn size(self) -> Size {
        self.size
    }

    pub fn diagram_size(self) -> Size {
        self.diagram_size
    }

    /// Where a cell of the diagram lies in the frame.
    pub fn outer(self, pos: Pos) -> Pos {
        Pos::new(pos.row + self.corner.row, pos.col + self.corner.col)
    }

    /// Where a cell of the frame lies in the diagram. `None` beyond a cut.
    pub fn inner(self, pos: Pos) -> Option<Pos> {
        let [row, col] = self.numbered(pos);
        self.diagram_size.cell(row.into(), col.into())
    }

    /// The row and column of a cell of the frame, as people count them in the diagram. Beyond a cut
    /// at the top lies row 0.
    pub fn numbered(self, pos: Pos) -> [u16; 2] {
        let [row, col] = pos.numbered();
        [
            row - u16::from(self.corner.row),
            col - u16::from(self.corner.col),
        ]
    }

    /// What the solver is given. Where the diagram has no count, that of the view means nothing.
    pub(super) fn view(self, diagram: &Diagram) -> View {
        let numbers = Grid::from_fn(self.size, |pos| diagram.squares[self.inner(pos)?].number());
        View {
            numbers,
            mines: diagram.count().unwrap_or(0),
        }
    }
}
