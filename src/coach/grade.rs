//! Grades a player's answer to one of their own mistakes.

use super::mistake::Mistake;
use super::situation::Situation;
use super::verdict::{Cause, Verdict};
use crate::engine::{Face, Game, Mark, Move, Pos};
use crate::record::Play;
use crate::solver::{self, ADVICE_STEPS, ANALYSIS_STEPS, Budget, Odds, Risk, Watcher};

/// How good an answer a move is.
#[derive(Clone, Debug, PartialEq)]
pub enum Grade {
    Right,
    Wrong(Miss),
    /// It flags a sure mine, but not the one that was opened.
    AnotherMine,
    /// It is no mistake, but the drill asks for something else.
    BesideThePoint,
}

/// What was wrong with an answer.
#[derive(Clone, Debug, PartialEq)]
pub enum Miss {
    /// The move was not played, so the verdict is never fatal.
    Opened(Box<Verdict>),
    FlaggedUnproved(Pos),
    UnflaggedMine(Pos),
}

impl Mistake {
    /// `play` is the drill's position, with any marks that the player has added to it.
    pub fn grade(&self, play: &Play, played: Move, watcher: Option<Watcher>) -> Option<Grade> {
        let game = play.game();
        let odds = solver::odds(&game.view(), &mut Budget::new(ANALYSIS_STEPS, watcher)).ok()?;

        let grade = match (played, self.verdict.cause()) {
            (Move::Reveal(_) | Move::Chord(_), _) => {
                let board = play.record().board.as_ref()?;
                let situation = Situation {
                    game,
                    board,
                    kind: self.record.rules.kind,
                    played,
                };
                let verdict = situation.judge(&odds, &mut Budget::new(ADVICE_STEPS, watcher));
                self.grade_opening(verdict)
            }
            (_, Cause::MissedMine) => self.grade_flagging(&flagged_by(played, game, &odds), &odds),
            (Move::Mark(cell, _), Cause::WrongFlag) => self.grade_unflagging(cell, &odds),
            _ => Grade::BesideThePoint,
        };
        Some(grade)
    }

    /// `verdict` is that on the answer, and is `None` if the answer was sure to be safe.
    fn grade_opening(&self, verdict: Option<Verdict>) -> Grade {
        let cause = self.verdict.cause();
        match verdict {
            Some(mut verdict) if verdict.is_mistake() => {
                verdict.is_fatal = false;
                Grade::Wrong(Miss::Opened(Box::new(verdict)))
            }
            // A fair guess answers only a poor guess.
            Some(_) if cause == Cause::PoorGuess => Grade::Right,
            // A safe cell answers all but a missed mine, which must be flagged.
            None if cause != Cause::MissedMine => Grade::Right,
            _ => Grade::BesideThePoint,
        }
    }

    /// Grades the flags that were put up in answer to a missed mine.
    fn grade_flagging(&self, flagged: &[Pos], odds: &Odds) -> Grade {
        if flagged.is_empty() {
            return Grade::BesideThePoint;
        }
        if flagged.contains(&self.verdict.cell) {
            return Grade::Right;
        }
        let unproved = flagged
            .iter()
            .find(|&&cell| odds.risks[cell] != Some(Risk::MINE));
        match unproved {
            Some(&cell) => Grade::Wrong(Miss::FlaggedUnproved(cell)),
            None => Grade::AnotherMine,
        }
    }

    /// Grades a change of mark in answer to a wrong flag.
    fn grade_unflagging(&self, cell: Pos, odds: &Odds) -> Grade {
        // A flag that the player has put up in the drill itself is only a note.
        if self.position().game().face(cell) != Face::Flag {
            return Grade::BesideThePoint;
        }
        match odds.risks[cell] {
            Some(Risk::SAFE) => Grade::Right,
            Some(Risk::MINE) => Grade::Wrong(Miss::UnflaggedMine(cell)),
            _ => Grade::BesideThePoint,
        }
    }
}

/// The cells that a move claims to be mines.
fn flagged_by(played: Move, game: &Game, odds: &Odds) -> Vec<Pos> {
    match played {
        Move::Mark(cell, Some(Mark::Flag)) => vec![cell],
        Move::FlagAround(number) => {
            let is_covered = |&cell: &Pos| odds.risks[cell].is_some();
            game.size().neighbours(number).filter(is_covered).collect()
        }
        _ => Vec::new(),
    }
}
