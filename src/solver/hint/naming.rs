//! Names the easiest proof of a cell, without building the proof.
//!
//! The coach asks this of most moves of a game, so it looks only at the part of the board around
//! the cell.

use super::many_clues;
use super::notebook::Notebook;
use super::pattern::Pattern;
use super::prove::name_of_proof;
use super::search::ProofGoal;
use crate::engine::Pos;
use crate::solver::{Budget, Known, Logic};

/// The pattern by which the clues of `logic` show that `cell` is as `known` says. `None` if they do
/// not, or not within the budget.
pub fn pattern_for(logic: Logic, cell: Pos, known: Known, budget: &mut Budget) -> Option<Pattern> {
    let spot = logic.mesh().spot(cell);
    let mut by_one_clue = logic.clone();
    by_one_clue.apply_one_clue_rule().ok()?;
    if by_one_clue.known(spot) == known {
        return Some(Pattern::OneClue);
    }

    let goal = ProofGoal::Cell(cell);
    let clues = logic.clues();
    let mut notebook = Notebook::new(logic, clues);
    loop {
        let mut steps = notebook.simple_steps(budget).ok()?;
        if steps.is_empty() {
            steps = many_clues::steps(notebook.logic(), &[spot], known, budget);
        }
        if steps.is_empty() {
            return None;
        }
        match goal.best_step(&steps, cell, &notebook) {
            Some(last) => return Some(name_of_proof(&notebook.argument(last.clone()))),
            None => notebook.take(steps),
        }
    }
}
