//! Builds a short proof that a cell is safe, or that it is a mine, as a good player would give it.
//!
//! A [`Proof`] is a list of [`Step`]s, each of which decides some cells. A step *leans on* the
//! earlier steps that decided cells around its clues. A flag that is on a provable mine is *taken
//! as read*: steps may use it without proving it.
//!
//! The `search` takes steps of the lowest [`Tier`] that has any, until one of them reaches the goal.
//! `rules` has the steps of one clue and two, `many_clues` chooses among those of more, and `count`
//! uses the mine count. The `notebook` remembers what leans on what, so that `prove` can give only
//! the steps that are needed. `docs/internals/solver.md` has the patterns and the order of choice.

#[cfg(test)]
pub mod brute_force;
mod chain;
mod count;
mod easiest;
mod flags;
mod many_clues;
mod naming;
mod notebook;
mod pattern;
mod proof;
mod prove;
mod rules;
mod search;
mod sets;
mod subset;
mod suppose;
#[cfg(test)]
pub mod tests;

pub use easiest::take_easiest_steps;
pub(super) use naming::pattern_for;
pub use pattern::{Pattern, Tier};
pub use proof::{Bound, Clue, Counting, Limit, Proof, Reason, Step};
pub use prove::{Hint, hint, prove, prove_by_numbers};
pub use rules::two_clue_patterns;
