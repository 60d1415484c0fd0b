//! Adds a row or a column at a side of a diagram, or takes one away.

use crate::engine::{Grid, Pos, Size};
use crate::study::diagram::{Diagram, Side, Square};

/// The diagram with a covered line at this side, unless it is as large as can be.
pub fn grown(diagram: &Diagram, side: Side) -> Option<Diagram> {
    with_side_moved(diagram, side, 1)
}

/// The diagram without the line at this side, unless that is its only one.
pub fn shrunk(diagram: &Diagram, side: Side) -> Option<Diagram> {
    with_side_moved(diagram, side, -1)
}

/// The diagram with its top left kept, and any new cells covered.
pub fn resized(diagram: &Diagram, size: Size) -> Diagram {
    rearranged(diagram, size, Some)
}

fn with_side_moved(diagram: &Diagram, side: Side, outwards: i8) -> Option<Diagram> {
    let old = diagram.size();
    let size = match side {
        Side::Top | Side::Bottom => Size::new(old.rows().checked_add_signed(outwards)?, old.cols()),
        Side::Left | Side::Right => Size::new(old.rows(), old.cols().checked_add_signed(outwards)?),
    }?;
    Some(rearranged(diagram, size, |pos| {
        old_place(pos, side, outwards)
    }))
}

fn rearranged(diagram: &Diagram, size: Size, source: impl Fn(Pos) -> Option<Pos>) -> Diagram {
    let squares = Grid::from_fn(size, |pos| match source(pos) {
        Some(place) if diagram.size().contains(place) => diagram.squares[place],
        _ => Square::Covered,
    });
    Diagram {
        squares,
        ..*diagram
    }
}

/// Cells are counted from the top left, so they shift when one of those sides moves.
fn old_place(mut pos: Pos, side: Side, outwards: i8) -> Option<Pos> {
    match side {
        Side::Top => pos.row = pos.row.checked_add_signed(-outwards)?,
        Side::Left => pos.col = pos.col.checked_add_signed(-outwards)?,
        Side::Bottom | Side::Right => {}
    }
    Some(pos)
}
