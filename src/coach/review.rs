//! All that the coach has to say of one game.

use std::collections::BTreeMap;

use super::choosing::choose_moments;
use super::guesses::judge_moves;
use super::habits::Habits;
use super::moment::{Happening, Moment, Pause};
use super::moves::{MoveLogic, TimedMove, time_by_logic};
use super::spare_clicks::spare_clicks;
use super::verdict::Verdict;
use crate::engine::Spec;
use crate::record::{Figures, Millis, Outcome, Record, zini};
use crate::solver::Watcher;

#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    pub spec: Spec,
    pub figures: Figures,
    /// In the order of play.
    pub moments: Vec<Moment>,
    /// Every move that changed the board, in the order of play.
    pub moves: Vec<TimedMove>,
    /// The clicks that changed nothing.
    pub wasted_clicks: u64,
    /// The clicks that changed the board, but did not help.
    pub spare_clicks: u64,
    /// The par for the clicks of the whole board.
    pub zini: u32,
    /// The index in the record of the first reveal.
    first_reveal: usize,
}

impl Review {
    /// `None` if the watcher cancelled the work.
    pub fn of(record: &Record, watcher: Option<Watcher>) -> Option<Self> {
        let (habits, ended) = Habits::of(record);
        let judged = judge_moves(record, watcher)?;
        let board = record.board.as_ref();
        let moments = choose_moments(
            record,
            &judged.moves,
            habits.wrong_flags,
            judged.guesses,
            watcher,
        );
        Some(Self {
            spec: record.rules.spec,
            figures: Figures::of(&ended),
            moves: judged.moves,
            wasted_clicks: habits.wasted_clicks,
            spare_clicks: spare_clicks(record),
            zini: board.map_or(0, |board| zini(&board.minefield)),
            first_reveal: habits.first_reveal,
            moments,
        })
    }

    /// The time of the moves of each logic that occurs. They add up to the game's time.
    pub fn time_by_logic(&self) -> BTreeMap<MoveLogic, Millis> {
        time_by_logic(&self.moves)
    }

    /// Each move that was not sure to be safe. A first reveal is among them only if it lost.
    pub fn verdicts(&self) -> impl DoubleEndedIterator<Item = (&Moment, &Verdict)> + Clone {
        self.moments
            .iter()
            .filter_map(|moment| Some((moment, moment.verdict()?)))
    }

    /// Like `verdicts`, but never the first reveal.
    pub fn guesses(&self) -> impl Iterator<Item = (&Moment, &Verdict)> {
        self.verdicts()
            .filter(|(moment, _)| moment.entry > self.first_reveal)
    }

    /// The move that lost the game, if it was lost.
    pub fn loss(&self) -> Option<(&Moment, &Verdict)> {
        if self.figures.outcome != Outcome::Lost {
            return None;
        }
        self.verdicts().next_back()
    }

    pub fn pauses(&self) -> impl Iterator<Item = (&Moment, &Pause)> {
        self.moments.iter().filter_map(|moment| match &moment.what {
            Happening::Pause(pause) => Some((moment, pause)),
            _ => None,
        })
    }
}
