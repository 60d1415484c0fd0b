//! Names the hardest step on the easiest way through a board.

use super::candidate::{Candidate, DEDUCTION_STEPS};
use crate::engine::Board;
use crate::solver::{Budget, Exhausted, Pattern, Tier, take_easiest_steps};

/// The budgets for finding the step's tier, and then its name. They are small, since a win waits.
const TIER_STEPS: u64 = 100_000_000;
const NAMING_STEPS: u64 = 40_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HardestStep {
    Named(Pattern),
    /// A huge board has too many steps to name them all, so these two give only the tier.
    TwoClues,
    MoreClues,
}

/// `None` if the board has no start, or if logic does not clear it from there.
pub fn hardest_step(board: &Board) -> Option<HardestStep> {
    let mut candidate = Candidate::of(&board.minefield, board.start?);
    let step = match tier_needed(&mut candidate).ok()?? {
        Tier::OneClue => HardestStep::Named(Pattern::OneClue),
        Tier::TwoClues => pattern_needed(&mut candidate, Tier::OneClue, Pattern::Overlap)
            .map_or(HardestStep::TwoClues, HardestStep::Named),
        Tier::MoreClues => pattern_needed(&mut candidate, Tier::TwoClues, Pattern::Chain)
            .map_or(HardestStep::MoreClues, HardestStep::Named),
        Tier::MineCount => HardestStep::Named(Pattern::MineCount),
    };
    Some(step)
}

/// The lowest tier that clears the board.
fn tier_needed(candidate: &mut Candidate) -> Result<Option<Tier>, Exhausted> {
    let budget = &mut Budget::new(TIER_STEPS, None);
    candidate.restart(budget)?;
    for tier in [
        Tier::OneClue,
        Tier::TwoClues,
        Tier::MoreClues,
        Tier::MineCount,
    ] {
        if candidate.clear_by_logic(tier, DEDUCTION_STEPS, budget)? {
            return Ok(Some(tier));
        }
    }
    Ok(None)
}

/// The hardest pattern that is needed wherever the tier `below` gets stuck. It is known to be no
/// harder than `at_most`. `None` if the budget runs out.
fn pattern_needed(candidate: &mut Candidate, below: Tier, at_most: Pattern) -> Option<Pattern> {
    let budget = &mut Budget::new(NAMING_STEPS, None);
    candidate.restart(budget).ok()?;
    let mut hardest = Pattern::OneClue;
    while hardest < at_most {
        let outcome = candidate.clear_by_logic(below, DEDUCTION_STEPS, budget);
        let is_cleared = outcome.ok()?;
        if is_cleared {
            break;
        }
        hardest = take_easiest_steps(&mut candidate.deducer.logic, hardest, budget)?;
    }
    Some(hardest)
}
