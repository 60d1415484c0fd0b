//! Builds a short proof that a cell is safe, or that it is a mine, as a good player would give it.
//!
//! The `search` takes steps of the lowest [`Tier`] that has any, until one of them reaches the goal.
//! `rules` has the steps of one clue and two, `many_clues` chooses among those of more, and `count`
//! uses the mine count. The `notebook` remembers what leans on what, so that a [`Proof`] holds only
//! the steps that it needs. `docs/learning.md` has the patterns and the order of choice.

#[cfg(test)]
pub mod brute_force;
mod chain;
mod count;
mod flags;
mod many_clues;
mod notebook;
mod pattern;
mod proof;
mod rules;
mod search;
mod sets;
mod subset;
mod suppose;
#[cfg(test)]
pub mod tests;

pub use pattern::{Pattern, Tier};
pub use proof::{Bound, Clue, Counting, Limit, Proof, Reason, Step};
pub use search::{Hint, hint, prove, two_clue_patterns};
