//! What a player could know just before a move, which is what the move is judged by.

use super::budget::Budget;
use super::guess::{Comparison, compare, compare_risks, could_wait, is_in_even_fifty_fifty};
use super::logic::Logic;
use super::odds::Odds;
use super::risk::Risk;
use super::window::Window;
use crate::engine::{Game, Pos};

/// Each method that takes a game must be given the one that the outlook is of.
pub trait Outlook {
    /// `None` for an open cell.
    fn risk(&self, cell: Pos) -> Option<Risk>;

    /// Whether the risks were counted, not estimated.
    fn is_exact(&self) -> bool;

    fn safe_cell_near(&self, cell: Pos) -> Option<Pos>;

    /// Whether an undecided cell is in a string of links that nothing can settle, and whose two
    /// sides would show as much. To take it at once costs nothing.
    fn is_in_even_fifty_fifty(&self, game: &Game, cell: Pos) -> bool;

    /// Weighs a guess at an undecided cell that is in no such string.
    fn compare(&self, game: &Game, cell: Pos, budget: &mut Budget) -> Comparison;

    /// Whether `compare` would say `CouldWait`, which is quicker to tell.
    fn could_wait(&self, game: &Game, cell: Pos, budget: &mut Budget) -> bool;
}

impl Outlook for Odds {
    fn risk(&self, cell: Pos) -> Option<Risk> {
        self.risks[cell]
    }

    fn is_exact(&self) -> bool {
        self.exact
    }

    fn safe_cell_near(&self, cell: Pos) -> Option<Pos> {
        self.nearest_safe(cell)
    }

    fn is_in_even_fifty_fifty(&self, game: &Game, cell: Pos) -> bool {
        let is_even = self.risks[cell].is_some_and(|risk| risk.percent() == 50);
        if self.exact && !is_even {
            return false;
        }
        let mut logic = Logic::of_view(&game.view());
        self.teach(&mut logic);
        is_in_even_fifty_fifty(&logic, logic.mesh().spot(cell))
    }

    fn compare(&self, game: &Game, cell: Pos, budget: &mut Budget) -> Comparison {
        compare(&game.view(), self, cell, budget)
    }

    fn could_wait(&self, game: &Game, cell: Pos, budget: &mut Budget) -> bool {
        could_wait(&game.view(), self, cell, budget)
    }
}

/// Estimates for the cells around one move. Nothing here takes longer on a larger board.
pub struct LocalOutlook<'a> {
    /// What is known of the whole board.
    pub(super) logic: &'a Logic,
    pub(super) window: Window,
    /// The odds of the window's cells.
    pub(super) odds: Odds,
    /// A covered cell anywhere on the board that is known to be safe.
    pub(super) any_safe: Option<Pos>,
}

impl Outlook for LocalOutlook<'_> {
    fn risk(&self, cell: Pos) -> Option<Risk> {
        self.odds.risks[self.window.inner(cell)]
    }

    fn is_exact(&self) -> bool {
        false
    }

    fn safe_cell_near(&self, cell: Pos) -> Option<Pos> {
        let nearest = self.odds.nearest_safe(self.window.inner(cell));
        nearest
            .map(|safe| self.window.outer(safe))
            .or(self.any_safe)
    }

    fn is_in_even_fifty_fifty(&self, _: &Game, cell: Pos) -> bool {
        is_in_even_fifty_fifty(self.logic, self.logic.mesh().spot(cell))
    }

    fn compare(&self, _: &Game, cell: Pos, _: &mut Budget) -> Comparison {
        if self.any_safe.is_some() {
            return Comparison::CouldWait;
        }
        let mut comparison = compare_risks(&self.odds, self.window.inner(cell));
        if let Comparison::Worse(better) = &mut comparison {
            better.cell = self.window.outer(better.cell);
        }
        comparison
    }

    fn could_wait(&self, _: &Game, _: Pos, _: &mut Budget) -> bool {
        self.any_safe.is_some()
    }
}
