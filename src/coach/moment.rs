//! The moments of a game that mattered.

use super::verdict::Verdict;
use crate::engine::Pos;
use crate::record::Millis;
use crate::solver::Pattern;

#[derive(Clone, Debug, PartialEq)]
pub struct Moment {
    /// The index in the record of the move that the moment leads up to.
    pub entry: usize,
    /// The time of that move, or of the start of a pause.
    pub at: Millis,
    pub what: Happening,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Happening {
    Guess(Verdict),
    Pause(Pause),
    WrongFlag(WrongFlag),
}

/// The time between two moves that changed the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pause {
    pub length: Millis,
    /// The cell of the move that ended it.
    pub cell: Pos,
    /// The easiest way to a safe cell, if there was one.
    pub pattern: Option<Pattern>,
}

/// A flag that was put on a cell with no mine.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WrongFlag {
    pub cell: Pos,
    /// How long it stood, if it was taken off again.
    pub stood_for: Option<Millis>,
}

impl Moment {
    pub fn cell(&self) -> Pos {
        match self.what {
            Happening::Guess(Verdict { cell, .. })
            | Happening::Pause(Pause { cell, .. })
            | Happening::WrongFlag(WrongFlag { cell, .. }) => cell,
        }
    }

    /// How long a pause lasted, or how long a flag stood before it was taken off.
    pub fn length(&self) -> Option<Millis> {
        match self.what {
            Happening::Guess(_) => None,
            Happening::Pause(pause) => Some(pause.length),
            Happening::WrongFlag(flag) => flag.stood_for,
        }
    }

    pub fn verdict(&self) -> Option<&Verdict> {
        if let Happening::Guess(verdict) = &self.what {
            Some(verdict)
        } else {
            None
        }
    }
}
