//! Odds by belief propagation, for positions that are too hard to count.

use arrayvec::ArrayVec;

use super::{Budget, Known, Logic, Spot};

const ROUNDS: usize = 40;
const CLUE_STEPS: usize = 700;
/// How far one clue may move a cell's odds. Loops would otherwise feed on themselves.
const STRONGEST: f64 = 200.0;

/// For each spot, the probability of a mine if nothing is known of it.
pub fn estimate(logic: &Logic, clues: &[Spot], budget: &mut Budget) -> Vec<f64> {
    let unknown: Vec<Spot> =
        logic.mesh().spots().filter(|&spot| logic.known(spot) == Known::Nothing).collect();
    let mines = (logic.mines_left().unwrap_or(0) as f64)
        .clamp(0.01, (unknown.len() as f64 - 0.01).max(0.01));
    let mut prior = mines / (unknown.len() as f64 - mines);
    // Both are odds ratios: what each clue says of each of its cells, and all that a cell is told.
    let mut said = vec![[1.0; 8]; clues.len()];
    let mut told = vec![1.0; logic.mesh().spot_count()];
    let chance = |odds: f64| odds / (1.0 + odds);
    for _ in 0..ROUNDS {
        if budget.spend(clues.len() * CLUE_STEPS).is_err() {
            break;
        }
        for (&clue, said) in clues.iter().zip(&mut said) {
            let cells: ArrayVec<Spot, 8> = logic.unknown_around(clue).collect();
            let chances: ArrayVec<f64, 8> = cells
                .iter()
                .zip(&*said)
                .map(|(&cell, own)| chance(prior * told[cell] / own))
                .collect();
            let need = logic.need(clue).clamp(1, 8) as usize;
            for (index, &cell) in cells.iter().enumerate() {
                let others = mine_counts(
                    chances
                        .iter()
                        .enumerate()
                        .filter(|other| other.0 != index)
                        .map(|other| *other.1),
                );
                let wanted = ((others[need - 1] + f64::EPSILON) / (others[need] + f64::EPSILON))
                    .clamp(STRONGEST.recip(), STRONGEST);
                let halfway = (wanted * said[index]).sqrt();
                told[cell] *= halfway / std::mem::replace(&mut said[index], halfway);
            }
        }
        let expected: f64 = unknown.iter().map(|&cell| chance(prior * told[cell])).sum();
        let missing = (mines / expected)
            * ((unknown.len() as f64 - expected) / (unknown.len() as f64 - mines));
        prior = (prior * missing).clamp(1e-6, 1e6);
    }
    told.into_iter().map(|told| chance(prior * told)).collect()
}

/// The probability of each number of mines among independent cells.
fn mine_counts(chances: impl Iterator<Item = f64>) -> [f64; 9] {
    let mut counts = [0.0; 9];
    counts[0] = 1.0;
    for chance in chances {
        let before = counts;
        counts[0] *= 1.0 - chance;
        (1..9).for_each(|mines| {
            counts[mines] = before[mines] * (1.0 - chance) + before[mines - 1] * chance
        });
    }
    counts
}
