//! Follows a game that someone else plays, and keeps what is known from one move to the next.
//!
//! Only a count looks at the whole board, and it is paid for from a budget. All else works on the
//! clues that have changed, or on a [`Window`], so a game costs time in proportion to its moves.

use super::budget::Budget;
use super::component::Gatherer;
use super::estimate::{Remaining, estimate};
use super::hint::{Pattern, pattern_for};
use super::logic::{Known, Logic};
use super::odds::{Odds, Weighing, counted_odds, estimated_risks, risk_of};
use super::outlook::LocalOutlook;
use super::trellis::Trellis;
use super::window::Window;
use crate::engine::{Face, Game, Grid, Pos, Size, Spec};

/// What a count costs for each cell of the board, besides the work on its clues.
const CELL_STEPS: usize = 15;
/// Where a count is too dear, only the cells this near to a move are looked at.
const LOCAL_REACH: u8 = 4;
/// The budgets for that. They are a move's own, so they still work once the game's is used up.
const LOCAL_SEARCH_STEPS: u64 = 100_000;
const LOCAL_ESTIMATE_STEPS: u64 = 60_000;
/// On a board that is larger than Expert, a proof is looked for only this far from its cell.
const PROOF_REACH: u8 = 6;

/// Each method that takes a game must be given the one that the follower has seen.
pub struct Follower {
    logic: Logic,
    /// What follows from single clues, without any flag. Most moves need no more.
    by_one_clue: Logic,
}

impl Follower {
    pub fn new(game: &Game) -> Self {
        let logic = Logic::of_view(&game.view());
        Self {
            by_one_clue: logic.clone(),
            logic,
        }
    }

    /// Reads the numbers of those `cells` that are open. It must not have seen them before.
    pub fn see(&mut self, game: &Game, cells: impl Iterator<Item = Pos>) {
        for pos in cells {
            if let Face::Open(number) = game.face(pos) {
                let spot = self.logic.mesh().spot(pos);
                self.logic.open(spot, number);
                self.by_one_clue.open(spot, number);
            }
        }
    }

    /// Whether the cells are known to be safe, by the quick rules or from earlier counts.
    pub fn knows_safe(&mut self, cells: &[Pos]) -> bool {
        self.logic.settle().is_ok() && cells.iter().all(|&cell| self.known(cell) == Known::Safe)
    }

    fn known(&self, cell: Pos) -> Known {
        self.logic.known(self.logic.mesh().spot(cell))
    }

    /// The exact odds, whose certain cells it remembers. `None` if the budget is not enough.
    pub fn count(&mut self, budget: &mut Budget) -> Option<Odds> {
        budget
            .spend(self.logic.mesh().spot_count() * CELL_STEPS)
            .ok()?;
        let odds = counted_odds(&mut self.logic, Weighing::ByCount, budget).ok()??;
        odds.teach(&mut self.logic);
        Some(odds)
    }

    /// Estimates for the cells within two steps of `cell`.
    pub fn look_around(&mut self, game: &Game, cell: Pos) -> LocalOutlook<'_> {
        let window = Window::around(cell, LOCAL_REACH, game.size());
        self.search(game, window);

        let part = window.logic(game, |pos| self.known(pos));
        let remaining = Remaining::of(&self.logic);
        let mut budget = Budget::new(LOCAL_ESTIMATE_STEPS, None);
        let estimates = estimated_risks(estimate(&part, &part.clues(), remaining, &mut budget));
        let risks = Grid::from_fn(window.size(), |inner| {
            let known = self.known(window.outer(inner));
            risk_of(known, estimates[part.mesh().spot(inner)])
        });

        let any_safe = self.logic.latest_safe();
        LocalOutlook {
            logic: &self.logic,
            window,
            odds: Odds {
                risks,
                exact: false,
            },
            any_safe: any_safe.map(|spot| self.logic.mesh().pos(spot)),
        }
    }

    /// Decides the cells that follow from the window's clues together.
    fn search(&mut self, game: &Game, window: Window) {
        let part = window.logic(game, |pos| self.known(pos));
        let mut components = Gatherer::new(part.mesh()).all(&part, &part.clues(), |_| true);
        // The two-clue rule finds all that follows from a component of two.
        components.retain(|component| component.clues.len() > 2);

        let mut budget = Budget::new(LOCAL_SEARCH_STEPS, None);
        for trellis in Trellis::build_affordable(components, &mut budget) {
            for (spot, known) in trellis.certain_cells() {
                let cell = window.outer(part.mesh().pos(spot));
                self.logic.decide(self.logic.mesh().spot(cell), known);
            }
        }
        // The numbers of a real game cannot contradict each other.
        let _ = self.logic.settle();
    }

    /// The pattern of the easiest proof that a covered cell is as `known` says, with the provable
    /// flags taken as read. `None` if there is no proof.
    pub fn pattern(
        &mut self,
        game: &Game,
        cell: Pos,
        known: Known,
        counting: &mut Budget,
        naming: &mut Budget,
    ) -> Option<Pattern> {
        self.by_one_clue.apply_one_clue_rule().ok()?;
        if self.by_one_clue.known(self.logic.mesh().spot(cell)) == known {
            return Some(Pattern::OneClue);
        }

        self.logic.settle().ok()?;
        let window = proof_window(cell, game.size());
        let is_in_doubt =
            self.known(cell) == Known::Nothing || self.has_unproved_flag(game, window);
        if is_in_doubt && self.count(counting).is_none() {
            self.search(game, Window::around(cell, LOCAL_REACH, game.size()));
        }
        if self.known(cell) != known {
            return None;
        }

        let part = window.logic(game, |pos| self.taken_as_read(game, pos));
        let pattern = pattern_for(part, window.inner(cell), known, naming);
        // A hint falls back on the count too, where it finds no shorter proof.
        Some(pattern.unwrap_or(Pattern::MineCount))
    }

    fn has_unproved_flag(&self, game: &Game, window: Window) -> bool {
        let mut cells = window.cells();
        cells.any(|pos| game.face(pos) == Face::Flag && self.known(pos) == Known::Nothing)
    }

    /// What a proof may assume of a covered cell.
    fn taken_as_read(&self, game: &Game, cell: Pos) -> Known {
        if game.face(cell) == Face::Flag && self.known(cell) == Known::Mine {
            Known::Mine
        } else {
            Known::Nothing
        }
    }
}

fn proof_window(cell: Pos, board: Size) -> Window {
    let is_large = board.cells() > Spec::EXPERT.size().cells();
    let reach = if is_large {
        PROOF_REACH
    } else {
        Size::MAX_SIDE
    };
    Window::around(cell, reach, board)
}
