//! Boards that logic can clear from the first reveal.
//!
//! Classic boards are dealt until one can be cleared, so every such board is equally likely. Where
//! that would take too long, the last one is repaired instead.

use super::candidate::Candidate;
use super::classic::{FirstReveal, cells_allowed_for_mines};
use super::dice::Dice;
use super::repair;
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
    let mut candidate = Candidate::new(spec, start);
    let allowed: Vec<Spot> = cells_allowed_for_mines(spec, FirstReveal::Opening, start)
        .into_iter()
        .map(|pos| candidate.mesh.spot(pos))
        .collect();
    let is_level = [Spec::EASY, Spec::NORMAL, Spec::HARD, Spec::EXPERT].contains(&spec);
    let tries = if is_level {
        usize::MAX
    } else {
        CELLS_TO_TRY.div_ceil(size.cells())
    };
    let mut cells = allowed.clone();
    let mut search = || loop {
        for _ in 0..tries {
            // Each try is the board that `deal_classic` would deal next: the daily board relies on it.
            cells.copy_from_slice(&allowed);
            let mines = dice.choose(&mut cells, spec.mines().into());
            candidate.place_mines(mines);
            if !candidate.has_coin_toss(mines) {
                candidate.restart(budget)?;
                if candidate.clear_by_logic(DEDUCTION_STEPS, budget)? {
                    return Ok(());
                }
            }
        }
        if repair::repair(&mut candidate, &allowed, dice, budget)? {
            return Ok(());
        }
    };
    search()
        .map(|()| candidate.minefield())
        .map_err(|Exhausted| NoBoard::NoneFound)
}
