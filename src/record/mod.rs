//! A game's timed log, and all that is computed from it.
//!
//! Every move goes through [`Play`], which keeps the [`Record`] and the game that it leads to.
//! Resuming, undo, review, statistics and export all read that one log.

mod bests;
mod daily;
mod daily_card;
mod figures;
mod history;
mod id;
mod log;
mod play;
mod ruling;
mod standing;
mod summary;
#[cfg(test)]
mod tests;
mod time;
mod units;
mod zini;

pub use bests::{Bests, Streak};
pub use daily::{
    Dailies, DailyGame, DailyTry, Merit, OlderDays, TimeLeft, TryEnd, TryResult, UnfinishedTry,
};
pub use daily_card::{DailyCard, TENTHS, Tenth, Tenths};
pub use figures::{Difficulty, Figures, Outcome};
pub use history::{DayCount, FlagUse, History};
pub use id::GameId;
pub use log::{Act, Click, Clicks, Entry, Mode, Origin, Record, Rules};
pub use play::{Play, ReplayError};
pub use ruling::{Fate, Ruling};
pub use standing::{BestTime, Standing};
pub use summary::Summary;
pub use time::{Millis, Recency, utc_date, utc_time};
pub use units::Units;
pub use zini::zini;
