//! A candidate's score: the chance to survive it, weighed by how good each outcome is.

use std::array::from_fn;

use super::candidates::{CandidateCell, Scope};
use super::position::ChainedPosition;
use super::probe::{LANES, Probe};
use super::prospects::{Prospect, prospects};
use super::weights::CLEARING_WEIGHT;
use crate::solver::budget::{Budget, Exhausted};
use crate::solver::mesh::Spot;

/// One number that a cell may show.
#[derive(Clone, Copy)]
pub struct NumberOutcome {
    /// The chance that the cell is safe and shows this number.
    pub chance: f32,
    pub prospect: Prospect,
}

#[derive(Clone, Copy)]
pub struct Scored {
    pub cell: Spot,
    /// One for each lane of the probe.
    pub outcomes: [NumberOutcome; LANES],
    pub score: f32,
}

/// `probe` must have opened the candidate.
pub fn score(
    position: &ChainedPosition,
    candidate: CandidateCell,
    probe: &Probe,
    scope: Scope,
) -> Scored {
    let outcomes = outcomes(position, probe);
    let worth: f32 = outcomes
        .iter()
        .map(|outcome| outcome.chance * outcome.prospect.worth())
        .sum();
    let for_clearing = match scope {
        Scope::FirstMove { .. } => CLEARING_WEIGHT * uncertainty_cleared(position, probe),
        Scope::Reply => 0.0,
    };
    Scored {
        cell: candidate.cell,
        outcomes,
        score: candidate.bonus * worth + for_clearing,
    }
}

fn outcomes(position: &ChainedPosition, probe: &Probe) -> [NumberOutcome; LANES] {
    let prospects = prospects(position, probe);
    from_fn(|lane| NumberOutcome {
        chance: probe.chances[lane],
        prospect: prospects[lane],
    })
}

/// A cell's uncertainty is its risk times its safety.
fn uncertainty(risk: f32) -> f32 {
    risk * (1.0 - risk)
}

/// How far the sum of all cells' uncertainties is expected to fall when the probed cell is opened.
fn uncertainty_cleared(position: &ChainedPosition, probe: &Probe) -> f32 {
    let mut cleared = [uncertainty(position.risk(probe.cell)); LANES];
    for (layer, split) in position.chain.layers.iter().zip(&probe.splits) {
        let before = uncertainty(layer.risk);
        for side in [&split.near, &split.far] {
            for (in_lane, &risk) in cleared.iter_mut().zip(&side.risks) {
                *in_lane += side.cells as f32 * (before - uncertainty(risk));
            }
        }
    }
    (0..LANES)
        .map(|lane| cleared[lane] * probe.chances[lane])
        .sum()
}

/// Whether opening `cell` is likelier to prove a living cell safe than opening `other` is.
pub fn frees_more_often(
    position: &ChainedPosition,
    cell: Spot,
    other: Spot,
    budget: &mut Budget,
) -> Result<bool, Exhausted> {
    let mut probe = Probe::default();
    probe.open(position, cell, budget)?;
    let by_cell = chance_to_free_a_cell(position, &probe);
    probe.open(position, other, budget)?;
    let by_other = chance_to_free_a_cell(position, &probe);
    Ok(by_cell > by_other)
}

fn chance_to_free_a_cell(position: &ChainedPosition, probe: &Probe) -> f32 {
    outcomes(position, probe)
        .iter()
        .filter(|outcome| outcome.prospect.safe_cells > 0)
        .map(|outcome| outcome.chance)
        .sum()
}
