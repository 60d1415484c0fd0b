//! The move that is likeliest to win, from the player's view alone. `docs/solver.md` has the method.
//!
//! A *layout* places all the mines and fits the position. A cell is *dead* if it shows the same
//! number wherever it is safe, and *living* if not.
//!
//! A `position` holds its layouts as a `chain`, and the `adviser` tries three things on it:
//!
//! 1. The `endgame`: a `region` with few `layouts` gets the `exact` search.
//! 2. A 50/50, which `links` and `toss` find.
//! 3. The `look_ahead`: a `probe` of each of the `candidates` gives its `prospects`, and so its `score`.
//!
//! The [`Player`] plays whole games by this advice, and a `comparison` weighs a guess against it.

mod advice;
mod adviser;
mod candidates;
mod chain;
mod comparison;
mod endgame;
mod exact;
mod layouts;
mod links;
mod look_ahead;
mod player;
mod position;
mod probe;
mod prospects;
mod region;
mod score;
#[cfg(test)]
pub mod tests;
mod toss;

pub use advice::{Advice, Motive};
pub use adviser::{ADVICE_STEPS, best_move};
pub use comparison::{Better, Chances, Comparison, compare};
pub use player::{Player, Playout};
