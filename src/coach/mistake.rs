//! A player's own mistake, set again as a drill.

use std::sync::Arc;

use super::review::Review;
use super::verdict::{Cause, Finding, Situation, Verdict};
use crate::engine::{Face, Mark, Move, Pos};
use crate::record::{Act, Play, Record};
use crate::solver::{self, ADVICE_STEPS, ANALYSIS_STEPS, Budget, Risk, Watcher};

/// Names a mistake by its board and its moves, so that it has one name in a game and its branches.
/// The progress file holds these, so the way that they are made must not change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct MistakeId(pub u64);

#[derive(Clone, Debug, PartialEq)]
pub struct Mistake {
    pub id: MistakeId,
    pub verdict: Verdict,
    record: Arc<Record>,
    entry: usize,
}

/// What a move in the drill comes to.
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

impl MistakeId {
    /// Takes a number in, as FNV-1a takes a byte.
    fn and(self, number: u64) -> Self {
        Self((self.0 ^ number).wrapping_mul(0x0100_0000_01b3))
    }

    /// One for each entry of the record.
    fn all(record: &Record) -> Vec<Self> {
        let size = record.rules.spec.size();
        let is_mine = |&pos: &Pos| {
            record
                .board
                .as_ref()
                .is_some_and(|it| it.minefield.is_mine(pos))
        };
        let with_cell = |id: Self, pos: Pos| id.and(pos.row.into()).and(pos.col.into());
        let mut id = size
            .positions()
            .filter(is_mine)
            .fold(Self(0xcbf2_9ce4_8422_2325), with_cell);
        let ids = record.entries.iter().map(|entry| {
            if let Act::Move(played) = entry.act {
                id = with_cell(id, played.pos());
            }
            id
        });
        ids.collect()
    }
}

impl Mistake {
    /// Those of a game, in order. A first reveal, a verdict that is not sure, and a guess that only
    /// passed over the marked start make no drill.
    pub fn all(record: &Arc<Record>, review: &Review) -> Vec<Self> {
        let ids = MistakeId::all(record);
        let at_start = record
            .board
            .as_ref()
            .and_then(|board| board.start)
            .map(Finding::NeedlessGuess);
        let teaches =
            |it: &Verdict| it.is_mistake() && it.is_sure() && Some(it.finding) != at_start;
        let mistakes = review.guesses().filter(|(_, verdict)| teaches(verdict));
        let mistakes = mistakes.map(|(moment, verdict)| Self {
            id: ids[moment.entry],
            verdict: verdict.clone(),
            record: Arc::clone(record),
            entry: moment.entry,
        });
        mistakes.collect()
    }

    /// The game just before the mistake.
    pub fn position(&self) -> Play {
        Play::after(&self.record, self.entry)
    }

    /// `play` is the drill's position, with any marks that the player has added to it.
    pub fn grade(&self, play: &Play, played: Move, watcher: Option<Watcher>) -> Option<Grade> {
        let (game, cause) = (play.game(), self.verdict.cause());
        let odds = solver::odds(&game.view(), &mut Budget::new(ANALYSIS_STEPS, watcher)).ok()?;
        let flagged: Vec<Pos> = match played {
            Move::Mark(cell, Some(Mark::Flag)) => vec![cell],
            Move::FlagAround(number) => game
                .size()
                .neighbours(number)
                .filter(|&it| odds.risks[it].is_some())
                .collect(),
            _ => Vec::new(),
        };
        Some(match (played, self.verdict.finding) {
            (Move::Reveal(_) | Move::Chord(_), _) => {
                let situation = Situation {
                    game,
                    board: self.record.board.as_ref()?,
                    played,
                };
                match situation.judge(&odds, &mut Budget::new(ADVICE_STEPS, watcher)) {
                    Some(verdict) if verdict.is_mistake() => {
                        Grade::Wrong(Miss::Opened(Box::new(Verdict {
                            is_fatal: false,
                            ..verdict
                        })))
                    }
                    None if cause != Cause::MissedMine => Grade::Right,
                    Some(_) if cause == Cause::PoorGuess => Grade::Right,
                    _ => Grade::BesideThePoint,
                }
            }
            (_, Finding::MissedMine) if flagged.contains(&self.verdict.cell) => Grade::Right,
            (_, Finding::MissedMine) if !flagged.is_empty() => {
                match flagged
                    .into_iter()
                    .find(|&cell| odds.risks[cell] != Some(Risk::MINE))
                {
                    Some(unproved) => Grade::Wrong(Miss::FlaggedUnproved(unproved)),
                    None => Grade::AnotherMine,
                }
            }
            // A flag that the player has put up in the drill itself is only a note.
            (Move::Mark(cell, _), Finding::WrongFlag(_))
                if self.position().game().face(cell) == Face::Flag =>
            {
                match odds.risks[cell] {
                    Some(Risk::SAFE) => Grade::Right,
                    Some(Risk::MINE) => Grade::Wrong(Miss::UnflaggedMine(cell)),
                    _ => Grade::BesideThePoint,
                }
            }
            _ => Grade::BesideThePoint,
        })
    }
}
