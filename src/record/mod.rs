//! A game's timed log. Every move goes through [`Play`], which keeps the [`Record`] and the game
//! that it leads to.

mod log;
mod play;
mod time;

pub use log::{Act, Entry, Origin, Record, Rules};
pub use play::Play;
pub use time::Millis;
