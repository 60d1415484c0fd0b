//! Follows a game that someone else plays, and keeps what is known from one move to the next.

use super::budget::Budget;
use super::deducer::Deducer;
use super::estimate::estimate;
use super::hint::{Pattern, pattern_for};
use super::logic::{Known, Logic};
use super::odds::{Odds, odds_by};
use super::risk::Risk;
use super::window::Window;
use crate::engine::{Face, Game, Pos};

/// An estimate weighs only the clues this near, and briefly, so that it is quick on any board.
const ESTIMATE_REACH: u8 = 3;
const ESTIMATE_STEPS: u64 = 150_000;
/// A proof is looked for this far from its cell, which takes in all of an Expert board.
const PROOF_REACH: u8 = 29;

pub struct Follower {
    deducer: Deducer,
    /// What follows from single clues, without any flag. Most moves need no more.
    by_one_clue: Logic,
}

impl Follower {
    pub fn new(game: &Game) -> Self {
        let mut follower = Self {
            deducer: Deducer::new(game.spec()),
            by_one_clue: Logic::new(game.size(), game.spec().mines().into()),
        };
        follower.see(game, game.size().positions());
        follower
    }

    /// Reads the numbers of those `cells` that are open. It must not have seen them before.
    pub fn see(&mut self, game: &Game, cells: impl Iterator<Item = Pos>) {
        let logic = &mut self.deducer.logic;
        for pos in cells {
            if let Face::Open(number) = game.face(pos) {
                let spot = logic.mesh().spot(pos);
                logic.open(spot, number);
                self.by_one_clue.open(spot, number);
            }
        }
    }

    /// Whether the clues alone prove that all the cells are as `known` says. It looks only at clues
    /// that have changed.
    pub fn proves(&mut self, cells: &[Pos], known: Known, budget: &mut Budget) -> bool {
        while self.deducer.logic.settle().is_ok() {
            if cells.iter().all(|&cell| self.known(cell) == known) {
                return true;
            }
            if !self.deducer.search_components(budget) {
                break;
            }
        }
        false
    }

    fn known(&self, cell: Pos) -> Known {
        let logic = &self.deducer.logic;
        logic.known(logic.mesh().spot(cell))
    }

    /// The pattern of the easiest proof that a covered cell is as `known` says, with the provable
    /// flags taken as read. `None` if there is no proof.
    pub fn pattern(
        &mut self,
        game: &Game,
        cell: Pos,
        known: Known,
        budget: &mut Budget,
    ) -> Option<Pattern> {
        self.by_one_clue.apply_one_clue_rule().ok()?;
        if self.by_one_clue.known(self.by_one_clue.mesh().spot(cell)) == known {
            return Some(Pattern::OneClue);
        }

        let odds = self.odds(cell, budget)?;
        let certainty = if known == Known::Mine {
            Risk::MINE
        } else {
            Risk::SAFE
        };
        if odds.risks[cell] != Some(certainty) {
            return None;
        }
        let is_read = |pos| {
            pos != cell && game.face(pos) == Face::Flag && odds.risks[pos] == Some(Risk::MINE)
        };
        let window = Window::around(cell, PROOF_REACH, game.size());
        let logic = window.logic(game, is_read);
        let pattern = pattern_for(logic, window.inner(cell), known, budget);
        Some(pattern.unwrap_or(Pattern::MineCount))
    }

    /// If the odds are estimates, they are good only around `near`.
    pub fn odds(&mut self, near: Pos, budget: &mut Budget) -> Option<Odds> {
        let logic = &mut self.deducer.logic;
        odds_by(logic, budget, |logic, _| estimate_near(logic, near)).ok()
    }
}

/// It has a budget of its own, so that it still works once the game's budget is used up.
fn estimate_near(logic: &mut Logic, near: Pos) -> Vec<f64> {
    let mesh = logic.mesh();
    let mut clues = logic.frontier().to_vec();
    clues.retain(|&clue| mesh.pos(clue).distance(near) <= ESTIMATE_REACH);
    estimate(logic, &clues, &mut Budget::new(ESTIMATE_STEPS, None))
}
