//! Arguments by contradiction, for clues that no forward argument can join.

use super::notebook::Notebook;
use super::proof::{Reason, Step};
use super::sets::{clues_at, partners, sorted};
use super::{Pattern, rules};
use crate::solver::{Budget, Known, Logic, Spot};

/// The cost in steps of applying the rules to one clue.
const CLUE_STEPS: usize = 3000;

/// The step in which `clues`, which are in reading order, show that `cell` is as `known` says.
pub fn argue(logic: &Logic, clues: &[Spot], cell: Spot, known: Known, budget: &mut Budget) -> Step {
    let mesh = logic.mesh();
    let opposite = if known == Known::Safe {
        Known::Mine
    } else {
        Known::Safe
    };
    let step = match refute(logic, clues, cell, opposite, budget) {
        Some(steps) => {
            let used = steps.iter().flat_map(|step| &step.clues);
            let used = sorted(used.map(|clue| mesh.spot(clue.pos)));
            step_by(logic, &used, Reason::Suppose(steps))
        }
        None => step_by(logic, clues, Reason::Arrangements),
    };
    step.deciding(known, vec![mesh.pos(cell)])
}

fn step_by(logic: &Logic, clues: &[Spot], reason: Reason) -> Step {
    Step::new(
        reason,
        Pattern::of_many(clues.len()),
        clues_at(logic, clues),
    )
}

/// The steps of one clue or two that lead from a supposition to something impossible.
fn refute(
    logic: &Logic,
    clues: &[Spot],
    cell: Spot,
    supposed: Known,
    budget: &mut Budget,
) -> Option<Vec<Step>> {
    budget.spend(logic.mesh().spot_count()).ok()?;
    let mut supposing = logic.clone();
    supposing.decide(cell, supposed);
    let mut notebook = Notebook::new(supposing, Vec::new());
    loop {
        budget.spend(clues.len() * CLUE_STEPS).ok()?;
        let steps = simple_steps_among(notebook.logic(), clues);
        if steps.is_empty() {
            return None;
        }
        // The rules report an impossible clue by a step that decides nothing.
        let contradiction = steps
            .iter()
            .filter(|step| step.safe.is_empty() && step.mines.is_empty())
            .min_by_key(|step| notebook.length(step));
        match contradiction {
            Some(last) => return Some(notebook.argument(last.clone())),
            None => notebook.take(steps),
        }
    }
}

/// The steps of one clue or, if there are none, those of two. They use no clue outside `clues`.
fn simple_steps_among(logic: &Logic, clues: &[Spot]) -> Vec<Step> {
    let mut steps = rules::one_clue_steps(logic, clues);
    if !steps.is_empty() {
        return steps;
    }
    for &more in clues {
        for fewer in partners(logic, more) {
            if clues.binary_search(&fewer).is_ok() {
                steps.extend(rules::two_clues(logic, more, fewer));
            }
        }
    }
    steps
}
