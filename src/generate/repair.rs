//! Moves mines until logic can clear a board.
//!
//! Where logic is stuck, one mine moves into or out of a number's cells, and logic goes on from
//! there. That may spoil earlier deductions, so passes are repeated until one needs no move.

use super::Dice;
use super::trial::Trial;
use crate::solver::{Budget, Exhausted, Known, Spot};

/// For one deduction. Here a hard one is cheaper to remove than to make.
const DEPTH: u64 = 100_000;
const MOVE_STEPS: usize = 1500;
const MOST_PASSES: usize = 200;

/// Whether it succeeded. Mines stay within `minable`.
pub fn repair(
    trial: &mut Trial,
    minable: &[Spot],
    dice: &mut Dice,
    budget: &mut Budget,
) -> Result<bool, Exhausted> {
    let mut movable = vec![false; trial.mesh.spot_count()];
    minable.iter().for_each(|&spot| movable[spot] = true);
    for _ in 0..MOST_PASSES {
        trial.begin(budget)?;
        let mut unknown = minable.to_vec();
        let mut moves = 0;
        while !trial.advance(DEPTH, budget)? {
            budget.spend(MOVE_STEPS)?;
            moves += 1;
            let stuck = stuck_cell(trial, &mut unknown, &movable, dice, budget)?;
            let partner = stuck
                .map(|stuck| partner(trial, stuck, &mut unknown, minable, dice, budget))
                .transpose()?;
            let (Some(stuck), Some(Some(partner)), true) = (stuck, partner, moves <= minable.len())
            else {
                return Ok(false);
            };
            for spot in [stuck, partner] {
                let is_mine = !trial.is_mine(spot);
                trial.set_mine(spot, is_mine);
                trial.deducer.logic.amend(spot, is_mine);
            }
        }
        if moves == 0 {
            return Ok(true);
        }
    }
    Ok(false)
}

/// A cell whose change brings a stuck number nearer to being met; with no such number, a mine of
/// the wall that hides the rest.
fn stuck_cell(
    trial: &mut Trial,
    unknown: &mut Vec<Spot>,
    movable: &[bool],
    dice: &mut Dice,
    budget: &mut Budget,
) -> Result<Option<Spot>, Exhausted> {
    let frontier = trial.deducer.logic.frontier();
    let clue = frontier.get(dice.below(frontier.len())).copied();
    let logic = &trial.deducer.logic;
    let candidates: Vec<Spot> = match clue {
        Some(clue) => {
            let (mines, safe): (Vec<_>, Vec<_>) =
                logic.unknown_around(clue).partition(|&cell| trial.is_mine(cell));
            if 2 * mines.len() + dice.below(2) <= 2 * safe.len() { mines } else { safe }
        }
        None => {
            budget.spend(unknown.len() * 20)?;
            unknown.retain(|&spot| logic.known(spot) == Known::Nothing);
            let wall = unknown.iter().flat_map(|&spot| trial.mesh.around(spot));
            wall.filter(|&spot| movable[spot] && logic.known(spot) == Known::Mine).collect()
        }
    };
    Ok(candidates.get(dice.below(candidates.len())).copied())
}

/// The cell to trade with: one that no open number sees if there is one, since that spoils nothing.
fn partner(
    trial: &Trial,
    stuck: Spot,
    unknown: &mut Vec<Spot>,
    minable: &[Spot],
    dice: &mut Dice,
    budget: &mut Budget,
) -> Result<Option<Spot>, Exhausted> {
    let logic = &trial.deducer.logic;
    let differs = |spot: Spot| trial.is_mine(spot) != trial.is_mine(stuck);
    let is_unseen = |spot| {
        logic.known(spot) == Known::Nothing
            && trial.mesh.around(spot).iter().all(|&near| logic.known(near) != Known::Open)
    };
    for _ in 0..64 {
        let index = dice.below(unknown.len());
        match unknown.get(index) {
            Some(&spot) if is_unseen(spot) && differs(spot) => return Ok(Some(spot)),
            Some(&spot) if logic.known(spot) != Known::Nothing => drop(unknown.swap_remove(index)),
            _ => {}
        }
    }
    let (before, after) = minable.split_at(dice.below(minable.len()));
    let found = after.iter().chain(before).copied().enumerate().find(|&(_, spot)| differs(spot));
    budget.spend(found.map_or(minable.len(), |(passed, _)| passed))?;
    Ok(found.map(|(_, spot)| spot))
}
