//! Odds by belief propagation, for positions that are too hard to count.

use arrayvec::ArrayVec;

use super::budget::Budget;
use super::logic::Logic;
use super::mesh::Spot;

const ROUNDS: usize = 40;
const CLUE_STEPS: usize = 700;
/// How far one clue may move a cell's odds. Without a limit, a ring of clues amplifies itself.
const MAX_INFLUENCE: f64 = 200.0;

/// For each spot, the probability of a mine if nothing is known of it.
pub fn estimate(logic: &Logic, clues: &[Spot], budget: &mut Budget) -> Vec<f64> {
    let mut touched = Vec::from_iter(clues.iter().flat_map(|&clue| logic.unknown_around(clue)));
    touched.sort_unstable();
    touched.dedup();
    let unknown = logic.unknown_cells() as f64;
    let mines = (logic.mines_left().unwrap_or(0) as f64).clamp(0.01, (unknown - 0.01).max(0.01));
    let mut prior = mines / (unknown - mines);
    // Odds ratios: the message from each clue to each of its cells, and their product at each cell.
    let mut messages = vec![[1.0; 8]; clues.len()];
    let mut beliefs = vec![1.0; logic.mesh().spot_count()];
    let chance = |odds: f64| odds / (1.0 + odds);
    for _ in 0..ROUNDS {
        if budget.spend(clues.len() * CLUE_STEPS).is_err() {
            break;
        }
        for (&clue, messages) in clues.iter().zip(&mut messages) {
            let cells: ArrayVec<Spot, 8> = logic.unknown_around(clue).collect();
            let without_clue = |(&cell, own): (&Spot, &f64)| chance(prior * beliefs[cell] / own);
            let chances: ArrayVec<f64, 8> =
                cells.iter().zip(&*messages).map(without_clue).collect();
            let need = logic.need(clue).clamp(1, 8) as usize;
            for (index, &cell) in cells.iter().enumerate() {
                let others = mine_counts(chances[..index].iter().chain(&chances[index + 1..]));
                let wanted = ((others[need - 1] + f64::EPSILON) / (others[need] + f64::EPSILON))
                    .clamp(MAX_INFLUENCE.recip(), MAX_INFLUENCE);
                let halfway = (wanted * messages[index]).sqrt();
                beliefs[cell] *= halfway / std::mem::replace(&mut messages[index], halfway);
            }
        }
        let beside: f64 = touched
            .iter()
            .map(|&cell| chance(prior * beliefs[cell]))
            .sum();
        let expected = beside + (unknown - touched.len() as f64) * chance(prior);
        let missing = (mines / expected) * ((unknown - expected) / (unknown - mines));
        prior = (prior * missing).clamp(1e-6, 1e6);
    }
    beliefs
        .into_iter()
        .map(|belief| chance(prior * belief))
        .collect()
}

/// The probability of each number of mines among independent cells.
fn mine_counts<'a>(chances: impl Iterator<Item = &'a f64>) -> [f64; 9] {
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
