//! The move that is likeliest to win, from the player's view alone. `docs/internals/solver.md` has the method.
//!
//! A *layout* places all the mines and fits the position. A cell is *dead* if it shows the same
//! number wherever it is safe, and *living* if not. A cell's *safety* is 1 less its risk.
//!
//! A `position` holds its layouts as a `chain`, and the `adviser` tries three things on it in turn:
//!
//! 1. The `endgame`. If a `region` has few `layouts`, the `exact` search finds its best move.
//! 2. A `fifty_fifty`. It has to be guessed at some point, so it is best guessed now.
//! 3. The `look_ahead`. Each of the `candidates` is opened in thought by a `probe`. That gives its
//!    `prospects`, which the fitted `weights` turn into a `score`.
//!
//! The [`Autoplayer`] plays whole games by this advice, and a `comparison` weighs a guess against it.

mod advice;
mod adviser;
mod autoplayer;
mod cache;
mod candidates;
mod chain;
mod comparison;
mod endgame;
mod exact;
mod fifty_fifty;
mod layouts;
mod look_ahead;
mod position;
mod probe;
mod prospects;
mod region;
mod score;
#[cfg(test)]
pub mod tests;
mod weights;

pub use advice::{Advice, Motive};
pub use adviser::{ADVICE_STEPS, best_move, win_chance_from};
pub use autoplayer::{Autoplayer, Playout};
pub use comparison::{Better, Chances, Comparison, compare, compare_risks, could_wait};
pub use fifty_fifty::is_in_even_fifty_fifty;
