//! Follows a game that someone else plays, and keeps what is known from one move to the next.

use super::budget::Budget;
use super::deducer::Deducer;
use super::estimate::estimate;
use super::logic::{Known, Logic};
use super::odds::{Odds, odds_by};
use crate::engine::{Face, Game, Pos};

/// An estimate weighs only the clues this near, and briefly, so that it is quick on any board.
const ESTIMATE_REACH: u8 = 3;
const ESTIMATE_STEPS: u64 = 150_000;

pub struct Follower {
    deducer: Deducer,
}

impl Follower {
    pub fn new(game: &Game) -> Self {
        let mut follower = Self {
            deducer: Deducer::new(game.spec()),
        };
        follower.see(game, game.size().positions());
        follower
    }

    /// Reads the numbers of those `cells` that are open. It must not have seen them before.
    pub fn see(&mut self, game: &Game, cells: impl Iterator<Item = Pos>) {
        let logic = &mut self.deducer.logic;
        for pos in cells {
            if let Face::Open(number) = game.face(pos) {
                logic.open(logic.mesh().spot(pos), number);
            }
        }
    }

    /// Whether the clues alone prove all the cells safe. It looks only at clues that have changed.
    pub fn proves_safe(&mut self, cells: &[Pos], budget: &mut Budget) -> bool {
        while self.deducer.logic.settle().is_ok() {
            if cells.iter().all(|&cell| self.knows_safe(cell)) {
                return true;
            }
            if !self.deducer.search_components(budget) {
                break;
            }
        }
        false
    }

    fn knows_safe(&self, cell: Pos) -> bool {
        let logic = &self.deducer.logic;
        logic.known(logic.mesh().spot(cell)) == Known::Safe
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
