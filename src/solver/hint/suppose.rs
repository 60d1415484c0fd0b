//! Arguments by contradiction, for clues that no forward argument can join.

use super::notebook::Notebook;
use super::proof::{Reason, Step};
use super::sets::{clue_at, partners, sorted};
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
    let (reason, used) = match refute(logic, clues, cell, opposite, budget) {
        Some(steps) => {
            let used = steps
                .iter()
                .flat_map(|step| &step.clues)
                .map(|clue| mesh.spot(clue.pos));
            let used = sorted(used);
            (Reason::Suppose(steps), used)
        }
        None => (Reason::Arrangements, clues.to_vec()),
    };
    let clues = used.iter().map(|&clue| clue_at(logic, clue)).collect();
    let mut step = Step::new(reason, Pattern::of_many(used.len()), clues);
    if known == Known::Safe {
        &mut step.safe
    } else {
        &mut step.mines
    }
    .push(mesh.pos(cell));
    step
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
        let logic = notebook.logic();
        let mut steps = Vec::from_iter(
            clues
                .iter()
                .filter_map(|&clue| rules::one_clue(logic, clue)),
        );
        if steps.is_empty() {
            for &more in clues {
                let others = partners(logic, more).into_iter();
                let others = others.filter(|other| clues.binary_search(other).is_ok());
                steps.extend(others.filter_map(|fewer| rules::two_clues(logic, more, fewer)));
            }
        }
        let impossible = steps
            .iter()
            .filter(|step| step.safe.is_empty() && step.mines.is_empty());
        match impossible.min_by_key(|step| notebook.length(step)) {
            Some(last) => return Some(notebook.argument(last.clone())),
            None if steps.is_empty() => return None,
            None => notebook.take(steps),
        }
    }
}
