//! Judges how a game was played, from what the player could know. It has no words and no I/O.
//!
//! [`guesses`] replays a game and finds each move that was not proved safe. Such a [`Guess`] has a
//! risk, and a [`GuessKind`] that says whether it could have been avoided.

mod verdict;

pub use verdict::{Guess, GuessKind, PlayedGuess, guesses};
