//! The moments of a game that mattered.

use super::moves::MoveLogic;
use super::verdict::Verdict;
use crate::engine::{Move, Pos};
use crate::record::Millis;
use crate::solver::{Proof, Risk};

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
#[derive(Clone, Debug, PartialEq)]
pub struct Pause {
    pub length: Millis,
    /// The move that ended it.
    pub played: Move,
    pub logic: MoveLogic,
    /// The proof for its cell. A guess and a chord have none.
    pub proof: Option<Proof>,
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
            | Happening::WrongFlag(WrongFlag { cell, .. }) => cell,
            Happening::Pause(Pause { played, .. }) => played.pos(),
        }
    }

    /// Whether it came in the game's start, when fast players click about to find an opening.
    pub fn is_in_start(&self) -> bool {
        self.at.is_in_start()
    }

    /// Whether it is forgiven as a gamble of the start. A no-luck game allows no such gamble.
    pub fn is_opening_gamble(&self) -> bool {
        let is_ruled_on = self.verdict().is_some_and(|verdict| verdict.fate.is_some());
        self.is_in_start() && !is_ruled_on
    }

    /// How long a pause lasted, or how long a flag stood before it was taken off.
    pub fn length(&self) -> Option<Millis> {
        match self.what {
            Happening::Guess(_) => None,
            Happening::Pause(Pause { length, .. }) => Some(length),
            Happening::WrongFlag(flag) => flag.stood_for,
        }
    }

    /// Whether it is a move that might have been safe. To open a sure mine is no guess.
    pub fn is_a_guess(&self) -> bool {
        self.verdict()
            .is_some_and(|verdict| verdict.risk < Risk::MINE)
    }

    /// Whether the odds explain it, because no proof can.
    pub fn is_a_matter_of_odds(&self) -> bool {
        match &self.what {
            Happening::Guess(verdict) => verdict.provable_cell().is_none(),
            Happening::Pause(pause) => pause.logic == MoveLogic::Guess,
            Happening::WrongFlag(_) => false,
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
