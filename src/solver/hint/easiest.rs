//! Goes on from a stuck position by the easiest patterns that will do.

use super::pattern::Pattern;
use super::proof::Step;
use super::{many_clues, rules};
use crate::engine::Pos;
use crate::solver::component::Gatherer;
use crate::solver::trellis::Trellis;
use crate::solver::{Budget, Exhausted, Known, Logic, Spot};

/// The cost in steps of comparing a clue with those near it.
const PAIRING_STEPS: usize = 2000;

/// Takes every step that is no harder than `allowed` or, if there is none, the easiest steps that
/// there are. Returns the pattern that it had to allow, or `None` if it found no step without the
/// mine count. `logic` must have applied the one-clue rule.
pub fn take_easiest_steps(
    logic: &mut Logic,
    allowed: Pattern,
    budget: &mut Budget,
) -> Option<Pattern> {
    let steps = steps_of_lowest_tier(logic, budget).ok()?;
    let easiest = steps.iter().map(|step| step.pattern).min()?;
    let allowed = allowed.max(easiest);
    for step in &steps {
        if step.pattern <= allowed {
            decide_all(logic, &step.mines, Known::Mine);
            decide_all(logic, &step.safe, Known::Safe);
        }
    }
    Some(allowed)
}

fn steps_of_lowest_tier(logic: &Logic, budget: &mut Budget) -> Result<Vec<Step>, Exhausted> {
    let clues = logic.clues();
    budget.spend(logic.mesh().spot_count() + clues.len() * PAIRING_STEPS)?;
    let pairs: Vec<Step> = clues
        .iter()
        .flat_map(|&clue| rules::with_partners(logic, clue))
        .collect();
    if !pairs.is_empty() {
        return Ok(pairs);
    }

    let components = Gatherer::new(logic.mesh()).all(logic, &clues, |_| true);
    let trellises = Trellis::build_all(components, budget)?;
    let certain: Vec<Spot> = trellises
        .iter()
        .flat_map(Trellis::certain_cells)
        .map(|(cell, _)| cell)
        .collect();
    Ok(many_clues::steps(logic, &certain, Known::Safe, budget))
}

/// Passes over the cells that another step has decided already.
fn decide_all(logic: &mut Logic, cells: &[Pos], known: Known) {
    for &cell in cells {
        let spot = logic.mesh().spot(cell);
        if logic.known(spot) == Known::Nothing {
            logic.decide(spot, known);
        }
    }
}
