//! Decides the fate of one move.

use std::cmp::Ordering;

use super::redraw::redraw;
use crate::coach::Situation;
use crate::engine::{Board, Game, Move, PackedMines, Pos};
use crate::generate::{BoardKind, Dice, Seed};
use crate::record::{Fate, Play, Ruling};
use crate::solver::{self, ADVICE_STEPS, ANALYSIS_STEPS, Budget, Exhausted, Known, Odds, Watcher};

const UNJUDGED: Ruling = Ruling {
    fate: Fate::Unjudged,
    moved_mines: None,
};

/// A move that may be a guess, with the position just before it. On a huge board it can take a
/// second to rule on, so that is a job.
#[derive(Clone, Debug, PartialEq)]
pub struct Gamble {
    game: Game,
    board: Board,
    played: Move,
    seed: Seed,
}

impl Gamble {
    /// `None` if the mines are not dealt.
    pub(super) fn new(play: &Play, played: Move) -> Option<Self> {
        Some(Self {
            game: play.game().clone(),
            board: play.record().board.clone()?,
            played,
            seed: seed_of_next_draw(play),
        })
    }

    /// `None` if the move is no guess: all its cells are sure to be safe, or one is a sure mine.
    pub fn rule(&self, watcher: Option<Watcher>) -> Option<Ruling> {
        let mut budget = Budget::new(ANALYSIS_STEPS, watcher);
        let odds = solver::odds(&self.game.view(), &mut budget).ok()?;
        let cell = self.riskiest_cell(&odds)?;
        if odds.risks[cell]?.is_certain() {
            return None;
        }
        if !odds.exact {
            return Some(UNJUDGED);
        }

        let mut judging = Budget::new(ADVICE_STEPS, None);
        let verdict = self.situation().judge(&odds, &mut judging)?;
        let fate = if verdict.is_mistake() {
            Fate::Needless
        } else {
            Fate::Forced
        };
        match self.enforce(fate, cell, &mut budget) {
            Ok(ruling) => ruling,
            Err(Exhausted) => Some(UNJUDGED),
        }
    }

    fn situation(&self) -> Situation<'_> {
        Situation {
            game: &self.game,
            board: &self.board,
            kind: BoardKind::NoLuck,
            played: self.played,
        }
    }

    /// Of equally risky cells, one that holds a mine goes first, since no mine need then move.
    fn riskiest_cell(&self, odds: &Odds) -> Option<Pos> {
        let cells = self.situation().unproved_cells(odds).into_iter();
        cells.max_by(|&one, &other| self.by_danger(one, other, odds))
    }

    fn by_danger(&self, one: Pos, other: Pos, odds: &Odds) -> Ordering {
        let minefield = &self.board.minefield;
        let by_risk = odds.risks[one].partial_cmp(&odds.risks[other]);
        let by_mine = minefield.is_mine(one).cmp(&minefield.is_mine(other));
        by_risk.unwrap_or(Ordering::Equal).then(by_mine)
    }

    /// Makes the cell what its fate demands. `None` if the marked start, which the odds do not
    /// know of, proves it to be the opposite.
    fn enforce(
        &self,
        fate: Fate,
        cell: Pos,
        budget: &mut Budget,
    ) -> Result<Option<Ruling>, Exhausted> {
        let must_be_mine = fate == Fate::Needless;
        if self.board.minefield.is_mine(cell) == must_be_mine {
            return Ok(Some(Ruling {
                fate,
                moved_mines: None,
            }));
        }

        let known = if must_be_mine {
            Known::Mine
        } else {
            Known::Safe
        };
        let mut given = vec![(cell, known)];
        if let Some(start) = self.situation().safe_start() {
            given.push((start, Known::Safe));
        }
        let minefield = redraw(&self.game, &given, &mut Dice::new(self.seed), budget)?;
        Ok(minefield.map(|minefield| Ruling {
            fate,
            moved_mines: Some(PackedMines::of(&minefield)),
        }))
    }
}

/// Each draw has a seed of its own, so no state of the dice has to outlive a move or be saved.
fn seed_of_next_draw(play: &Play) -> Seed {
    let Seed(first) = Dice::new(play.record().seed).seed();
    let entries = play.record().entries.iter();
    let draws = entries
        .filter(|entry| entry.moved_mines().is_some())
        .count();
    Seed(first.wrapping_add(draws as u64))
}
