//! Moves mines until logic can clear a board.
//!
//! Where logic is stuck, one mine moves to or from a cell beside a number, and logic goes on from
//! there. That may spoil earlier deductions, so passes are repeated until one needs no move.

use super::candidate::Candidate;
use super::dice::Dice;
use crate::solver::{Budget, Exhausted, Known, Spot};

/// The budget for one deduction. It is small, as moving a mine costs less than a hard deduction.
const DEDUCTION_STEPS: u64 = 100_000;
const MOVE_STEPS: usize = 1500;
/// What each unknown cell adds to the cost of looking for a wall of mines.
const WALL_STEPS: usize = 20;
const MAX_PASSES: usize = 200;
/// How many cells are drawn in search of a partner beside no number, before any will do.
const PARTNER_DRAWS: usize = 64;

/// Returns whether logic can now clear the board. Mines move only among the `allowed` cells.
pub fn repair(
    candidate: &mut Candidate,
    allowed: &[Spot],
    dice: &mut Dice,
    budget: &mut Budget,
) -> Result<bool, Exhausted> {
    let mut is_allowed = vec![false; candidate.mesh.spot_count()];
    allowed.iter().for_each(|&spot| is_allowed[spot] = true);
    for _ in 0..MAX_PASSES {
        candidate.restart(budget)?;
        let mut unknown = allowed.to_vec();
        let mut moves = 0;
        while !candidate.clear_by_logic(DEDUCTION_STEPS, budget)? {
            budget.spend(MOVE_STEPS)?;
            moves += 1;
            let stuck = stuck_cell(candidate, &mut unknown, &is_allowed, dice, budget)?;
            let Some(stuck) = stuck else { return Ok(false) };
            let partner = partner(candidate, stuck, &mut unknown, allowed, dice, budget)?;
            let Some(partner) = partner.filter(|_| moves <= allowed.len()) else {
                return Ok(false);
            };
            for spot in [stuck, partner] {
                let is_mine = !candidate.is_mine(spot);
                candidate.set_mine(spot, is_mine);
                candidate.deducer.logic.follow_mine_change(spot, is_mine);
            }
        }
        if moves == 0 {
            return Ok(true);
        }
    }
    Ok(false)
}

/// Chooses the cell that gains or loses a mine: one beside a number where logic is stuck. If there
/// is no such number, a wall of mines hides the unknown cells, and one of those mines is chosen.
fn stuck_cell(
    candidate: &mut Candidate,
    unknown: &mut Vec<Spot>,
    is_allowed: &[bool],
    dice: &mut Dice,
    budget: &mut Budget,
) -> Result<Option<Spot>, Exhausted> {
    let frontier = candidate.deducer.logic.frontier();
    let clue = frontier.get(dice.below(frontier.len())).copied();
    let logic = &candidate.deducer.logic;
    let candidates: Vec<Spot> = match clue {
        Some(clue) => {
            let (mines, safe): (Vec<_>, Vec<_>) = logic
                .unknown_around(clue)
                .partition(|&cell| candidate.is_mine(cell));
            if 2 * mines.len() + dice.below(2) <= 2 * safe.len() {
                mines
            } else {
                safe
            }
        }
        None => {
            budget.spend(unknown.len() * WALL_STEPS)?;
            unknown.retain(|&spot| logic.known(spot) == Known::Nothing);
            let wall = unknown.iter().flat_map(|&spot| candidate.mesh.around(spot));
            wall.filter(|&spot| is_allowed[spot] && logic.known(spot) == Known::Mine)
                .collect()
        }
    };
    Ok(candidates.get(dice.below(candidates.len())).copied())
}

/// Chooses the cell that swaps its content with `stuck`. It prefers one beside no open number,
/// because changing that spoils no deduction.
fn partner(
    candidate: &Candidate,
    stuck: Spot,
    unknown: &mut Vec<Spot>,
    allowed: &[Spot],
    dice: &mut Dice,
    budget: &mut Budget,
) -> Result<Option<Spot>, Exhausted> {
    let logic = &candidate.deducer.logic;
    let differs = |spot: Spot| candidate.is_mine(spot) != candidate.is_mine(stuck);
    let is_unseen = |spot| {
        logic.known(spot) == Known::Nothing
            && candidate
                .mesh
                .around(spot)
                .iter()
                .all(|&near| logic.known(near) != Known::Open)
    };
    for _ in 0..PARTNER_DRAWS {
        let index = dice.below(unknown.len());
        match unknown.get(index) {
            Some(&spot) if is_unseen(spot) && differs(spot) => return Ok(Some(spot)),
            Some(&spot) if logic.known(spot) != Known::Nothing => drop(unknown.swap_remove(index)),
            _ => {}
        }
    }
    let (before, after) = allowed.split_at(dice.below(allowed.len()));
    let found = after
        .iter()
        .chain(before)
        .copied()
        .enumerate()
        .find(|&(_, spot)| differs(spot));
    budget.spend(found.map_or(allowed.len(), |(passed, _)| passed))?;
    Ok(found.map(|(_, spot)| spot))
}
