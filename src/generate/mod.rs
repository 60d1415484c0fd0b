//! Deals boards. A board depends only on its seed, size, kind, first-reveal rule and start.
//!
//! [`Dice`] turns a [`Seed`] into random numbers, and [`deal_classic`] places mines with them.
//! [`deal_no_guess`] lets the solver play one `candidate` board after another, and turns to
//! `repair` if none can be cleared. [`daily()`] deals a no-guess board from a date.

mod candidate;
mod classic;
mod daily;
mod dice;
mod kind;
mod no_guess;
mod repair;
#[cfg(test)]
mod tests;

pub use classic::{FirstReveal, deal_classic};
pub use daily::{daily, date_of_daily};
pub use dice::{Dice, Seed};
pub use kind::BoardKind;
pub use no_guess::{DEALING_STEPS, NoBoard, deal_no_guess};
