//! A game's timed log, and all that is computed from it.
//!
//! Every move goes through [`Play`], which keeps the [`Record`] and the game that it leads to.
//! Resuming, undo, review, statistics and export all read that one log.

mod figures;
mod history;
mod log;
mod play;
#[cfg(test)]
mod tests;
mod time;

pub use figures::{Difficulty, Figures, Outcome};
pub use history::{Bests, GameId, History, Standing, Summary};
pub use log::{Act, Click, Clicks, Entry, Mode, Origin, Record, Rules};
pub use play::{Play, ReplayError};
pub use time::{Millis, Recency};
