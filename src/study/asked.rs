//! What is known of one covered cell.

use super::answers::{Answers, Basis, weighing};
use crate::engine::Pos;
use crate::solver::{
    self, ADVICE_STEPS, ANALYSIS_STEPS, Advice, Budget, NumberChances, Proof, Risk, SHOWING_STEPS,
};

/// The budget for one cell: its proof, its numbers, and its chance to win.
pub const ASKING_STEPS: u64 = ANALYSIS_STEPS + SHOWING_STEPS + ADVICE_STEPS;

#[derive(Clone, Debug, PartialEq)]
pub struct Asked {
    pub cell: Pos,
    pub risk: Risk,
    /// They add up to 1 less the risk.
    pub numbers: NumberChances,
    /// The chance to win by opening it and then playing best. It is exact, or else `None`.
    pub win_chance: Option<f64>,
    /// A proved cell has one. Its cells are those of the frame.
    pub proof: Option<Proof>,
    /// The move to compare it with.
    pub best: Option<Advice>,
}

impl Answers {
    /// `best` is what [`Self::best_move`] gave, if that is known. `None` unless the cell is covered.
    pub fn ask(&self, cell: Pos, best: Option<Advice>, budget: &mut Budget) -> Option<Asked> {
        if !self.diagram.size().contains(cell) {
            return None;
        }
        let risk = self.odds.risks[cell]?;
        let proof = budget.part(ANALYSIS_STEPS, |budget| self.prove(cell, budget));
        let numbers = self.numbers_of(cell, budget);
        let win_chance = budget.part(ADVICE_STEPS, |budget| self.win_chance_from(cell, budget));
        Some(Asked {
            cell,
            risk,
            numbers,
            win_chance,
            proof,
            best,
        })
    }

    fn numbers_of(&self, cell: Pos, budget: &mut Budget) -> NumberChances {
        let cell = self.frame.outer(cell);
        let odds = &self.frame_odds;
        let weighing = weighing(&self.diagram);
        if self.basis != Basis::TooHard
            && let Ok(numbers) = solver::counted_numbers(&self.view, odds, weighing, cell, budget)
        {
            return numbers;
        }
        solver::estimated_numbers(odds, cell)
    }

    /// With no count there is no game to win.
    fn win_chance_from(&self, cell: Pos, budget: &mut Budget) -> Option<f64> {
        self.diagram.count()?;
        solver::win_chance_from(&self.view, &self.frame_odds, cell, budget)
    }
}
