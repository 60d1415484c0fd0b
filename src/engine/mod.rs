//! The rules of Minesweeper, with no clock, randomness, words or I/O.
//!
//! A [`Spec`] is a size and a mine count. A [`Game`] starts without mines, is dealt a
//! [`Minefield`], and then changes only by a [`Move`] or by taking one back, though its covered
//! mines may be moved. Each cell shows the player a [`Face`],
//! and a [`View`] holds all that the solver may know.

mod game;
mod geometry;
mod minefield;
mod spec;
#[cfg(test)]
mod tests;
mod view;

pub use game::{Change, Face, Game, IllegalMove, Mark, Move, Status};
pub use geometry::{Grid, Pos, Size};
pub use minefield::{Board, Minefield, PackedMines};
pub use spec::{Dimension, Spec, SpecError};
pub use view::View;
