//! Finds a board that keeps a [`Promise`].
//!
//! Classic boards are dealt until one keeps it, so every such board is equally likely. Where that
//! would take too long, the last one is repaired instead, or some of its mines are crowded together.

use super::candidate::Candidate;
use super::classic::{FirstReveal, cells_allowed_for_mines};
use super::crowd::Crowd;
use super::dice::Dice;
use super::kind::{BoardKind, Promise};
use super::repair::repair;
use crate::engine::{Minefield, Pos, Spec};
use crate::solver::{Budget, Exhausted, Spot};

/// The budget for one deal.
pub const DEALING_STEPS: u64 = 1_500_000_000;
/// The part of that which is kept back for each of the promise's alternatives.
const ALTERNATIVE_STEPS: u64 = DEALING_STEPS / 10;
/// Outside the four levels, repair takes over once the boards tried have this many cells in all.
const CELLS_TO_TRY: usize = 20_000;
/// Mines are crowded together only after so many rounds of tries and repair.
const ROUNDS_BEFORE_CROWDING: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoBoard {
    /// The mines leave no room for an opening at the start. At most `most_mines` would.
    TooDense { most_mines: usize },
    /// The search reached its limit. The same dice do deal a board of the `nearest` kind.
    NoneFound { nearest: BoardKind },
}

impl NoBoard {
    /// The kind to offer in its place.
    pub fn nearest_kind(self) -> BoardKind {
        match self {
            Self::TooDense { .. } => BoardKind::Classic,
            Self::NoneFound { nearest } => nearest,
        }
    }
}

pub fn deal_promised(
    promise: Promise,
    spec: Spec,
    start: Pos,
    dice: &mut Dice,
    budget: &mut Budget,
) -> Result<Minefield, NoBoard> {
    let size = spec.size();
    let most_mines = size.cells() - 1 - size.neighbours(start).count();
    if usize::from(spec.mines()) > most_mines {
        return Err(NoBoard::TooDense { most_mines });
    }

    let unused_dice = dice.clone();
    let mut search = BoardSearch::new(spec, start);
    let kept_back = ALTERNATIVE_STEPS * promise.alternatives().len() as u64;
    let found = budget.part(DEALING_STEPS - kept_back, |budget| {
        search.run(promise, dice, budget)
    });
    found.map_err(|Exhausted| NoBoard::NoneFound {
        nearest: search.nearest_kind(promise, &unused_dice, budget),
    })
}

struct BoardSearch {
    candidate: Candidate,
    /// The cells that may hold a mine, in reading order.
    allowed: Vec<Spot>,
    shuffled: Vec<Spot>,
}

impl BoardSearch {
    fn new(spec: Spec, start: Pos) -> Self {
        let candidate = Candidate::new(spec, start);
        let allowed: Vec<Spot> = cells_allowed_for_mines(spec, FirstReveal::Opening, start)
            .into_iter()
            .map(|pos| candidate.mesh.spot(pos))
            .collect();
        Self {
            candidate,
            shuffled: allowed.clone(),
            allowed,
        }
    }

    /// Deals and repairs boards until one keeps the promise, or the budget runs out.
    fn run(
        &mut self,
        promise: Promise,
        dice: &mut Dice,
        budget: &mut Budget,
    ) -> Result<Minefield, Exhausted> {
        let mut crowd = None;
        let mut rounds = 0;
        while !self.round(promise, crowd.as_ref(), dice, budget)? {
            rounds += 1;
            if rounds == ROUNDS_BEFORE_CROWDING && promise.has_a_floor() {
                crowd = Crowd::in_far_corner(&self.candidate, &self.allowed);
            }
        }
        Ok(self.candidate.minefield())
    }

    /// Tries some boards, and repairs the last. Returns whether the candidate keeps the promise.
    fn round(
        &mut self,
        promise: Promise,
        crowd: Option<&Crowd>,
        dice: &mut Dice,
        budget: &mut Budget,
    ) -> Result<bool, Exhausted> {
        let spec = self.candidate.spec;
        for _ in 0..tries_before_repair(spec) {
            // Each try must be the board that `deal_classic` would deal next, because the daily
            // board relies on that. So each shuffle starts from reading order.
            self.shuffled.copy_from_slice(&self.allowed);
            let mines = match crowd {
                Some(crowd) => crowd.choose(&mut self.shuffled, dice),
                None => dice.choose(&mut self.shuffled, spec.mines().into()),
            };
            self.candidate.place_mines(mines);
            if !self.candidate.has_coin_toss(mines) && self.candidate.keeps(promise, budget)? {
                return Ok(true);
            }
        }

        let hardest = promise.hardest_allowed();
        if !repair(&mut self.candidate, hardest, &self.allowed, dice, budget)? {
            return Ok(false);
        }
        // Repair only makes sure that a board is easy enough.
        if promise.has_a_floor() {
            return self.candidate.keeps(promise, budget);
        }
        Ok(true)
    }

    /// The first of the promise's alternatives for which a short search finds a board.
    fn nearest_kind(&mut self, promise: Promise, dice: &Dice, budget: &mut Budget) -> BoardKind {
        for &other in promise.alternatives() {
            let found = budget.part(ALTERNATIVE_STEPS, |budget| {
                self.run(other, &mut dice.clone(), budget)
            });
            if found.is_ok() {
                return other.kind();
            }
        }
        BoardKind::Classic
    }
}

/// The four levels are never repaired, so that their boards stay equally likely.
fn tries_before_repair(spec: Spec) -> usize {
    let is_level = [Spec::EASY, Spec::NORMAL, Spec::HARD, Spec::EXPERT].contains(&spec);
    if is_level {
        usize::MAX
    } else {
        CELLS_TO_TRY.div_ceil(spec.size().cells())
    }
}
