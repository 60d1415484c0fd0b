//! The moves that changed the board, each with its logic and its time.

use std::collections::BTreeMap;

use crate::engine::Move;
use crate::record::Millis;
use crate::solver::Pattern;

/// What it took to know that a move was right.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum MoveLogic {
    Pattern(Pattern),
    /// Nothing proved the move right. The first reveal is one too.
    Guess,
}

impl MoveLogic {
    /// Its name in JSON.
    pub fn name(self) -> &'static str {
        match self {
            Self::Pattern(pattern) => pattern.into(),
            Self::Guess => "guess",
        }
    }
}

/// A move that changed the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TimedMove {
    /// Its index in the record.
    pub entry: usize,
    pub at: Millis,
    /// The time since the last such move. The last of a game also has any time after it.
    pub took: Millis,
    pub played: Move,
    pub logic: MoveLogic,
}

/// The total time of the moves of each logic that occurs.
pub fn time_by_logic(moves: &[TimedMove]) -> BTreeMap<MoveLogic, Millis> {
    let mut times = BTreeMap::new();
    for timed in moves {
        *times.entry(timed.logic).or_insert(Millis::ZERO) += timed.took;
    }
    times
}
