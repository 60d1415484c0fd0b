//! Finds the clues behind the flags that a proof takes as read.

use super::notebook::Notebook;
use super::sets::{clue_at, sorted};
use super::subset::Subsets;
use crate::engine::Pos;
use crate::solver::{Budget, Logic, Spot};

/// Clues that prove a mine under each of `flags`. `None` if that takes the mine count, or more than
/// the budget. `logic` knows only the open numbers, of which `clues` touch a covered cell.
pub fn clues_behind(
    flags: &[Pos],
    logic: Logic,
    clues: Vec<Spot>,
    budget: &mut Budget,
) -> Option<Vec<Pos>> {
    let mut notebook = Notebook::new(logic, clues);
    let mut unproved = flags.to_vec();
    while !unproved.is_empty() {
        budget.spend(20 * unproved.len()).ok()?;
        let steps = notebook.simple_steps(budget).ok()?;
        if steps.is_empty() {
            break;
        }
        notebook.take(steps);
        unproved.retain(|&flag| !notebook.has_decided(flag));
    }

    let logic = notebook.logic();
    let mut subsets = Subsets::new(logic);
    let mut used = Vec::new();
    for flag in unproved {
        let needed = subsets.needed_for(logic.mesh().spot(flag), budget).ok()??;
        used.extend(needed.into_iter().map(|clue| clue_at(logic, clue)));
    }
    let known = used
        .iter()
        .flat_map(|clue| clue.known_mines.iter().chain(&clue.known_safe));
    let steps = notebook.argument_for(known.chain(flags).copied());
    Some(sorted(
        steps
            .flat_map(|step| &step.clues)
            .chain(&used)
            .map(|clue| clue.pos),
    ))
}
