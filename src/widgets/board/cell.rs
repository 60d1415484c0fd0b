//! A plain description of one cell, from which both text and pictures are drawn.

use crate::engine::Face;
use crate::i18n::Highlight;
use crate::solver::Risk;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CellView {
    pub face: Face,
    pub overlay: Option<Overlay>,
    pub pointing: Option<Pointing>,
}

/// What is laid over a cell's face.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Overlay {
    /// The cell belongs to a group that a hint or a lesson speaks of.
    Highlight(Highlight),
    Odds(Risk),
    /// The bright ring of a win's animation is passing over the cell.
    Ripple,
    /// A flag of a game that is won.
    Won,
}

/// How the player points at a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pointing {
    Cursor,
    /// A mouse button is held on the cell, or on a number beside it.
    Pressed,
}
