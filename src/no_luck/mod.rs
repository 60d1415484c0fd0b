//! Takes the luck out of a game: a forced guess is made safe, and a needless one a mine.
//!
//! A [`Referee`] follows the game, and waves through the moves that simple logic proves safe. Any
//! other is a [`Gamble`], which asks the coach whether it was needless, and moves the mines if it
//! must. `docs/internals/no-luck.md` has the rules.

mod gamble;
mod redraw;
mod referee;
#[cfg(test)]
mod tests;

pub use gamble::Gamble;
pub use referee::Referee;
