//! Deals boards. A board depends only on its seed, size, kind, first-reveal rule and start.
//!
//! [`Dice`] turns a [`Seed`] into random numbers, and [`deal_classic`] places mines with them. Some
//! [`BoardKind`]s make a [`Promise`] of the logic that clears them. [`deal_promised`] lets the solver
//! play one `candidate` board after another, and turns to `repair` and to a `crowd` of mines if none
//! keeps it. [`daily()`] deals a no-guess board from a date. `docs/internals/boards.md` has the method.

mod candidate;
mod classic;
mod crowd;
mod daily;
mod dice;
mod hardest;
mod kind;
mod repair;
mod search;
#[cfg(test)]
mod tests;

pub use classic::{FirstReveal, deal_classic};
pub use daily::{daily, date_of_daily};
pub use dice::{Dice, Seed};
pub use hardest::{HardestStep, hardest_step};
pub use kind::{BoardKind, Promise};
pub use search::{DEALING_STEPS, NoBoard, deal_promised};
