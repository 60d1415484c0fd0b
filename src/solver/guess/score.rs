//! A candidate's score: the chance to survive it, weighed by how good each outcome is.

use std::array::from_fn;

use super::candidates::{Candidate, Scope};
use super::position::Position;
use super::probe::{LANES, Probe};
use super::prospects::{Prospect, prospects};
use crate::solver::budget::{Budget, Exhausted};
use crate::solver::mesh::Spot;

/// What a unit of uncertainty cleared is worth. It stands for the moves beyond the look-ahead.
const CLEARING_WEIGHT: f32 = 0.018;

#[derive(Clone, Copy)]
pub struct Scored {
    pub cell: Spot,
    /// For each lane of the probe: its chance, and what would follow.
    pub outcomes: [(f32, Prospect); LANES],
    pub score: f32,
}

/// `probe` has opened the candidate.
pub fn score(position: &Position, candidate: Candidate, probe: &Probe, scope: Scope) -> Scored {
    let prospects = prospects(position, probe);
    let outcomes = from_fn(|lane| (probe.chances[lane], prospects[lane]));
    let worth: f32 = outcomes
        .iter()
        .map(|(chance, prospect)| chance * prospect.worth())
        .sum();
    let cleared = match scope {
        Scope::FirstMove { .. } => CLEARING_WEIGHT * uncertainty_cleared(position, probe),
        Scope::Reply => 0.0,
    };
    Scored {
        cell: candidate.cell,
        outcomes,
        score: candidate.bonus * worth + cleared,
    }
}

/// A cell's uncertainty is its risk times its safety. This is the fall to expect in the sum of all uncertainties.
fn uncertainty_cleared(position: &Position, probe: &Probe) -> f32 {
    let uncertainty = |risk: f32| risk * (1.0 - risk);
    let mut cleared = [uncertainty(position.risk(probe.cell)); LANES];
    for (layer, split) in position.chain.layers.iter().zip(&probe.splits) {
        for (cells, risks) in [(split.near, &split.near_risk), (split.far, &split.far_risk)] {
            for (cleared, &risk) in cleared.iter_mut().zip(risks) {
                *cleared += cells as f32 * (uncertainty(layer.risk) - uncertainty(risk));
            }
        }
    }
    cleared
        .iter()
        .zip(&probe.chances)
        .map(|(cleared, chance)| cleared * chance)
        .sum()
}

/// Whether opening `cell` is likelier to free a living cell than opening `other` is.
pub fn frees_more_often(
    position: &Position,
    cell: Spot,
    other: Spot,
    budget: &mut Budget,
) -> Result<bool, Exhausted> {
    let mut probe = Probe::default();
    let mut progress = |cell| {
        probe.open(position, cell, budget)?;
        let outcomes = probe.chances.iter().zip(prospects(position, &probe));
        Ok(outcomes
            .filter(|(_, it)| it.safe_cells > 0)
            .map(|(chance, _)| chance)
            .sum::<f32>())
    };
    Ok(progress(cell)? > progress(other)?)
}
