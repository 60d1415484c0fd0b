//! Judges how a game was played, from what the player could know. It has no words and no I/O.

mod verdict;

pub use verdict::{Guess, GuessKind, PlayedGuess, guesses};
