//! The numbers that a covered cell may show.

use super::big_count::BigCount;
use super::budget::{Budget, Exhausted};
use super::component::Gatherer;
use super::counting;
use super::estimate::mine_counts;
use super::logic::Logic;
use super::mesh::MAX_NEIGHBOURS;
use super::odds::{COUNTING_STEPS, GATHERING_STEPS, Odds, Weighing};
use super::risk::Risk;
use super::trellis::Trellis;
use crate::engine::{Pos, View};

const NUMBERS: usize = MAX_NEIGHBOURS + 1;
/// The budget for one cell, which takes a count for each number.
pub const SHOWING_STEPS: u64 = NUMBERS as u64 * COUNTING_STEPS;

/// For each number from 0 to 8, the chance that a cell is safe and shows it.
pub type NumberChances = [f64; NUMBERS];

/// Counts the layouts in which the cell shows each number. `odds` are those of `view`.
pub fn counted_numbers(
    view: &View,
    odds: &Odds,
    weighing: Weighing,
    cell: Pos,
    budget: &mut Budget,
) -> Result<NumberChances, Exhausted> {
    if odds.risks[cell] == Some(Risk::MINE) {
        return Ok([0.0; NUMBERS]);
    }
    let mut logic = Logic::of_view(view);
    odds.teach(&mut logic);

    let mut weights = [BigCount::ZERO; NUMBERS];
    for (number, weight) in (0..).zip(&mut weights) {
        let mut opened = logic.clone();
        opened.open(logic.mesh().spot(cell), number);
        *weight = budget.part(COUNTING_STEPS, |budget| weight_of(opened, weighing, budget))?;
    }
    let total: BigCount = weights.into_iter().sum();
    let safety = safety(odds, cell);
    Ok(weights.map(|weight| weight.share_of(total) * safety))
}

/// Takes the cell and those around it to be independent.
pub fn estimated_numbers(odds: &Odds, cell: Pos) -> NumberChances {
    let neighbours = odds.risks.size().neighbours(cell);
    let risks: Vec<f64> = neighbours
        .filter_map(|near| odds.risks[near].map(Risk::probability))
        .collect();
    let safety = safety(odds, cell);
    mine_counts(risks.iter()).map(|chance| chance * safety)
}

fn safety(odds: &Odds, cell: Pos) -> f64 {
    1.0 - odds.risks[cell].map_or(0.0, Risk::probability)
}

/// The weight of all the layouts that fit. It is zero if there are none.
fn weight_of(
    mut logic: Logic,
    weighing: Weighing,
    budget: &mut Budget,
) -> Result<BigCount, Exhausted> {
    if logic.settle().is_err() {
        return Ok(BigCount::ZERO);
    }
    let clues = logic.frontier().to_vec();
    budget.spend(clues.len() * GATHERING_STEPS)?;
    let components = Gatherer::new(logic.mesh()).all(&logic, &clues, |_| true);
    let trellises = Trellis::build_all(components, budget)?;
    if trellises.iter().any(Trellis::is_impossible) {
        return Ok(BigCount::ZERO);
    }
    match weighing {
        Weighing::ByCount => counting::layouts(&trellises, &logic, budget),
        Weighing::ByDensity(density) => counting::weight_at(density, &trellises, &logic, budget),
    }
}
