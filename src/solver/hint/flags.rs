//! Finds the clues behind the flags that a proof takes as read.

use super::notebook::Notebook;
use super::proof::Clue;
use super::sets::{clue_at, sorted};
use super::subset::Subsets;
use crate::engine::Pos;
use crate::solver::{Budget, Logic, Spot};

/// The cost in steps of checking whether a flag has been proved.
const FLAG_STEPS: usize = 20;

/// Clues that prove a mine under each of `flags`. `None` if that takes the mine count, or more than
/// the budget. `logic` knows only the open numbers, of which `clues` touch a covered cell.
pub fn clues_behind(
    flags: &[Pos],
    logic: Logic,
    clues: Vec<Spot>,
    budget: &mut Budget,
) -> Option<Vec<Pos>> {
    // Steps of one clue or two prove most flags.
    let mut notebook = Notebook::new(logic, clues);
    let mut unproved = flags.to_vec();
    while !unproved.is_empty() {
        budget.spend(unproved.len() * FLAG_STEPS).ok()?;
        let steps = notebook.simple_steps(budget).ok()?;
        if steps.is_empty() {
            break;
        }
        notebook.take(steps);
        unproved.retain(|&flag| !notebook.has_decided(flag));
    }
    let harder_clues = clues_needed_for(&unproved, notebook.logic(), budget)?;

    // The harder clues may themselves lean on cells that the simple steps decided.
    let leaned_on = harder_clues.iter().flat_map(Clue::known_cells);
    let steps = notebook.argument_for(leaned_on.chain(flags.iter().copied()));
    let all_clues = steps.flat_map(|step| &step.clues).chain(&harder_clues);
    Some(sorted(all_clues.map(|clue| clue.pos)))
}

/// For each flag, a set of clues that decides it. `None` if any of them has no such set.
fn clues_needed_for(flags: &[Pos], logic: &Logic, budget: &mut Budget) -> Option<Vec<Clue>> {
    let mut subsets = Subsets::new(logic);
    let mut clues = Vec::new();
    for &flag in flags {
        let Ok(Some(needed)) = subsets.needed_for(logic.mesh().spot(flag), budget) else {
            return None;
        };
        clues.extend(needed.into_iter().map(|clue| clue_at(logic, clue)));
    }
    Some(clues)
}
