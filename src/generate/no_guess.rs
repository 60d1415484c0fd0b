//! Boards that logic can clear from the first reveal.
//!
//! Classic boards are dealt until one can be cleared, so every such board is equally likely. Where
//! that would take too long, the last one is repaired instead.

use super::candidate::Candidate;
use super::classic::{FirstReveal, cells_allowed_for_mines};
use super::dice::Dice;
use super::repair::repair;
use crate::engine::{Minefield, Pos, Spec};
use crate::solver::{Budget, Exhausted, Spot};

/// The budget for one deal.
pub const DEALING_STEPS: u64 = 1_500_000_000;
/// The budget for one deduction. It is far more than the four levels ever need.
const DEDUCTION_STEPS: u64 = 50_000_000;
/// Outside the four levels, repair takes over once the boards tried have this many cells in all.
const CELLS_TO_TRY: usize = 20_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoBoard {
    /// The mines leave no room for an opening at the start. At most `most_mines` would.
    TooDense {
        most_mines: usize,
    },
    NoneFound,
}

pub fn deal_no_guess(
    spec: Spec,
    start: Pos,
    dice: &mut Dice,
    budget: &mut Budget,
) -> Result<Minefield, NoBoard> {
    let size = spec.size();
    let most_mines = size.cells() - 1 - size.neighbours(start).count();
    if usize::from(spec.mines()) > most_mines {
        return Err(NoBoard::TooDense { most_mines });
    }
    search(spec, start, dice, budget).map_err(|Exhausted| NoBoard::NoneFound)
}

/// Deals and repairs boards until logic clears one, or the budget runs out.
fn search(
    spec: Spec,
    start: Pos,
    dice: &mut Dice,
    budget: &mut Budget,
) -> Result<Minefield, Exhausted> {
    let mut candidate = Candidate::new(spec, start);
    let allowed: Vec<Spot> = cells_allowed_for_mines(spec, FirstReveal::Opening, start)
        .into_iter()
        .map(|pos| candidate.mesh.spot(pos))
        .collect();
    let mut shuffled = allowed.clone();

    loop {
        for _ in 0..tries_before_repair(spec) {
            // Each try must be the board that `deal_classic` would deal next, because the daily
            // board relies on that. So each shuffle starts from reading order.
            shuffled.copy_from_slice(&allowed);
            let mines = dice.choose(&mut shuffled, spec.mines().into());
            candidate.place_mines(mines);
            if candidate.has_coin_toss(mines) {
                continue;
            }

            candidate.restart(budget)?;
            if candidate.clear_by_logic(DEDUCTION_STEPS, budget)? {
                return Ok(candidate.minefield());
            }
        }

        if repair(&mut candidate, &allowed, dice, budget)? {
            return Ok(candidate.minefield());
        }
    }
}

/// The four levels are never repaired, so that their boards stay equally likely.
fn tries_before_repair(spec: Spec) -> usize {
    let is_level = [Spec::EASY, Spec::NORMAL, Spec::HARD, Spec::EXPERT].contains(&spec);
    if is_level {
        usize::MAX
    } else {
        CELLS_TO_TRY.div_ceil(spec.size().cells())
    }
}
