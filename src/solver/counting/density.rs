//! Weighs the arrangements where there is no mine count, and each cell is a mine with one chance.
//!
//! Nothing then ties one component to another. A mine weighs 1 and a safe cell weighs its odds
//! against a mine, so that at any density up to a half no weight is too small for a `BigCount`.

use super::paths::PathCounts;
use super::{MULTIPLY_STEPS, Risks, Ways, touched_cells};
use crate::solver::big_count::BigCount;
use crate::solver::budget::{Budget, Exhausted};
use crate::solver::logic::Logic;
use crate::solver::risk::Risk;
use crate::solver::trellis::Trellis;

/// Each trellis must have at least one path.
pub fn risks_at(
    density: f64,
    trellises: &[Trellis],
    budget: &mut Budget,
) -> Result<Risks, Exhausted> {
    let mut touched = Vec::new();
    for trellis in trellises {
        let paths = PathCounts::new(trellis, budget)?;
        let weights = entry_weights(density, trellis, &paths.ways());
        paths.add_risks(weights, &mut touched);
    }
    Ok(Risks {
        touched,
        floating: Risk::uncertain(density),
    })
}

/// The weight of all the layouts of `logic`. Weights of boards of one size can be compared.
pub fn weight_at(
    density: f64,
    trellises: &[Trellis],
    logic: &Logic,
    budget: &mut Budget,
) -> Result<BigCount, Exhausted> {
    let cells = logic.mesh().size().cells();
    budget.spend(cells * MULTIPLY_STEPS)?;
    let safe_cells = cells - logic.unknown_cells() - logic.mines_found();
    let floating_cells = logic.unknown_cells() - touched_cells(trellises);

    let safe = safe_weight(density);
    let mut weight = power(safe, safe_cells) * power(safe + 1.0, floating_cells);
    for trellis in trellises {
        let ways = PathCounts::new(trellis, budget)?.ways();
        weight = weight * ways.completed_by(&entry_weights(density, trellis, &ways));
    }
    Ok(weight)
}

fn safe_weight(density: f64) -> f64 {
    (1.0 - density) / density
}

/// The weight of one arrangement, for each entry of the trellis's `ways`.
fn entry_weights(density: f64, trellis: &Trellis, ways: &Ways) -> Vec<BigCount> {
    let safe = safe_weight(density);
    let fewest_safe_cells = trellis.component.cells().count() - ways.most();
    let mut weights = vec![power(safe, fewest_safe_cells); ways.counts.len()];
    for entry in (1..weights.len()).rev() {
        weights[entry - 1] = weights[entry].times(safe);
    }
    weights
}

fn power(base: f64, exponent: usize) -> BigCount {
    (0..exponent).fold(BigCount::ONE, |product, _| product.times(base))
}
