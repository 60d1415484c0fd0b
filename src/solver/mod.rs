//! What follows from a [`View`](crate::engine::View): certain cells, odds, and proofs.
//!
//! A cell is *unknown* until it is open, or proved to be safe or a mine. A *clue* is an open number
//! with unknown cells around it, and its *need* is the number of mines among those. A *floating*
//! cell is an unknown one that touches no clue. [`odds()`] works in three stages:
//!
//! 1. [`Logic`] decides the cells that follow from one clue or from two.
//! 2. The other clues are split into independent `component`s. A `trellis` holds every arrangement
//!    of one component's mines.
//! 3. `counting` combines the trellises into exact odds. Past the budget, `estimate` takes over.
//!
//! [`hint()`] builds a short proof that a cell is safe, [`best_move`] chooses a guess, and
//! [`Deducer`] plays whole boards for the generator. For the coach, a [`Follower`] keeps up with a
//! recorded game, and an [`Outlook`] weighs its guesses. For a studied position, `showing` has the
//! numbers that a cell may show, and [`clash()`] the numbers that cannot all be met.
//!
//! A [`Budget`] counts work in steps, so results
//! are the same on every machine. `docs/internals/solver.md` has the method.

mod big_count;
mod budget;
mod clash;
mod component;
mod counting;
mod deducer;
mod estimate;
mod follower;
mod guess;
mod hint;
mod logic;
mod mesh;
mod odds;
mod ordering;
mod outlook;
mod risk;
mod showing;
#[cfg(test)]
pub mod tests;
mod trellis;
mod window;

pub use budget::{Budget, Exhausted, Watcher};
pub use clash::clash;
pub use counting::draw_portions;
pub use deducer::Deducer;
pub use follower::Follower;
#[cfg(test)]
pub use guess::tests as guess_tests;
pub use guess::{
    ADVICE_STEPS, Advice, Autoplayer, Better, Chances, Comparison, Motive, Playout, best_move,
    win_chance_from,
};
pub use hint::{
    Bound, Clue, Counting, Hint, Limit, Pattern, Proof, Reason, Step, Tier, hint, prove,
    prove_by_numbers, take_easiest_steps, two_clue_patterns,
};
#[cfg(test)]
pub use hint::{brute_force, tests as hint_tests};
pub use logic::{Contradiction, Known, Logic};
pub use mesh::{Mesh, Spot};
pub use odds::{ANALYSIS_STEPS, Odds, Weighing, odds, odds_given};
pub use outlook::Outlook;
pub use risk::Risk;
pub use showing::{NumberChances, SHOWING_STEPS, counted_numbers, estimated_numbers};
