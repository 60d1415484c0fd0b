//! Steps that need the number of mines left.
//!
//! The plainest of them add up clues that share no cell, and `separate_sets` looks for those. Where
//! there are none, `arrangements` shows that the opposite in some cell would spoil the total.

mod arrangements;
mod separate_sets;

use std::collections::BTreeSet;

use super::Pattern;
use super::proof::{Counting, Reason, Step};
use super::sets::clues_at;
use crate::solver::{Budget, Known, Logic, Spot};

/// The odds prove `cells` to be as `sought` says. The most wanted come first.
pub fn step(logic: &Logic, cells: &[Spot], sought: Known, budget: &mut Budget) -> Option<Step> {
    plain_step(logic, budget)
        .or_else(|| separate_sets::step(logic, Known::Mine, budget))
        .or_else(|| arrangements::step(logic, cells, sought, budget))
}

/// The step in which clues that share no cell account for all the mines.
pub fn plain_step(logic: &Logic, budget: &mut Budget) -> Option<Step> {
    separate_sets::step(logic, Known::Safe, budget)
}

/// A step that uses the mine count and these clues, and decides no cell yet.
fn counting_step(logic: &Logic, counting: Counting, clues: &[Spot]) -> Step {
    let reason = Reason::Count {
        found: logic.mines_found(),
        left: logic.mines_left().unwrap_or(0),
        counting,
    };
    Step::new(reason, Pattern::MineCount, clues_at(logic, clues))
}

/// The unknown cells that none of these clues touches.
fn untouched_by(logic: &Logic, clues: &[Spot]) -> Vec<Spot> {
    let touched: BTreeSet<Spot> = clues
        .iter()
        .flat_map(|&clue| logic.unknown_around(clue))
        .collect();
    logic
        .unknown_spots()
        .filter(|cell| !touched.contains(cell))
        .collect()
}
