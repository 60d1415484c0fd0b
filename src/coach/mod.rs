//! Judges how a game was played, from what the player could know. It has no words and no I/O.
//!
//! A [`Drill`] is a small position in which to practise one pattern.
//!
//! [`guesses`] replays a game and finds each move that was not proved safe. Such a [`Guess`] has a
//! risk, and a [`GuessKind`] that says whether it could have been avoided.

mod drill;
mod progress;
mod verdict;

pub use drill::{Drill, set_up};
pub use progress::{Answer, Learned, Practice, Progress};
pub use verdict::{Guess, GuessKind, PlayedGuess, guesses};
