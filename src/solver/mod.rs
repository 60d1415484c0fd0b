//! What follows from a [`View`](crate::engine::View): certain cells, odds, and proofs.
//!
//! [`Logic`] applies the one-clue and two-clue rules. What they leave falls into `component`s,
//! whose arrangements a `trellis` holds and `counting` weighs. `hint` finds the words' worth of
//! reasons. All work is budgeted in steps, so results are the same on every machine.
//! `docs/solver.md` has the method.

mod budget;
mod component;
mod counting;
mod deducer;
mod estimate;
mod hint;
mod logic;
mod mesh;
mod odds;
mod ordering;
#[cfg(test)]
pub mod tests;
mod trellis;
mod wide;

pub use budget::{Budget, Exhausted, Watcher};
pub use deducer::Deducer;
pub use hint::{Clue, Hint, Overlap, Proof, Reason, Step, hint};
pub use logic::{Contradiction, Known, Logic};
pub use mesh::{Mesh, Spot};
pub use odds::{ANALYSIS_STEPS, Odds, Risk, odds};
