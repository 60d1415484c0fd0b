//! The rules of Minesweeper, with no clock, randomness, words or I/O.
//!
//! A [`Spec`] is a size and a mine count. A [`Game`] starts undealt, is handed its [`Minefield`],
//! and changes only through [`Game::play`].

mod game;
mod geometry;
mod minefield;
mod spec;
#[cfg(test)]
mod tests;
mod view;

pub use game::{Change, Face, Game, IllegalMove, Mark, Move, Status};
pub use geometry::{Grid, Pos, Size};
pub use minefield::{Board, Minefield};
pub use spec::{Dimension, Spec, SpecError};
pub use view::View;
