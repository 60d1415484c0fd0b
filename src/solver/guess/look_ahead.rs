//! Looks three moves ahead, for positions that are too large to search exactly.
//!
//! Each candidate gets a `score`, which looks two moves ahead: at the cell, and at the risk of the
//! guess after it. The few best are the *finalists*, and get a third move. For each likely number
//! that leaves few safe cells, the score of the best *reply* replaces the estimate of its worth.

use super::candidates::{Scope, candidates};
use super::position::ChainedPosition;
use super::probe::Probe;
use super::score::{Scored, score};
use crate::solver::budget::{Budget, Exhausted};
use crate::solver::mesh::Spot;

/// How widely one move of the search looks.
#[derive(Clone, Copy)]
struct Breadth {
    /// The most living candidates to score.
    candidates: usize,
    /// The most of them to keep.
    finalists: usize,
    /// How far under the best score a finalist may be.
    margin: f32,
}

const FIRST_MOVE: Breadth = Breadth {
    candidates: 100,
    finalists: 5,
    margin: 0.025,
};
const REPLY: Breadth = Breadth {
    candidates: 8,
    finalists: 1,
    margin: 0.0,
};
/// A number that is less likely than this gets no third move.
const LEAST_CHANCE: f32 = 0.01;
/// Risks that differ by a smaller share than this are the same but for rounding.
const ROUNDING: f32 = 1e-4;

/// The budget for scoring the first move's candidates.
const FIRST_MOVE_STEPS: usize = 300_000_000;
/// The budget for giving the finalists their third move.
const THIRD_MOVE_STEPS: u64 = 150_000_000;
/// About what scoring a candidate costs for each node of the chain.
const NODE_STEPS: usize = 100;

/// `influence` is indexed by spot. Returns `None` if every candidate is dead.
pub fn best_cell(
    position: &ChainedPosition,
    influence: &[f32],
    budget: &mut Budget,
) -> Result<Option<Spot>, Exhausted> {
    let candidate_steps = position.chain.reach.len() * NODE_STEPS;
    let affordable = FIRST_MOVE_STEPS / candidate_steps;
    let breadth = Breadth {
        candidates: affordable.clamp(1, FIRST_MOVE.candidates),
        ..FIRST_MOVE
    };

    let mut probe = Probe::default();
    let scope = Scope::FirstMove { influence };
    let finalists = best_candidates(position, scope, breadth, &mut probe, budget)?;
    let Some(leader) = finalists.first() else {
        return Ok(None);
    };

    let mut best = leader.cell;
    if finalists.len() > 1 {
        let winner = budget.part(THIRD_MOVE_STEPS, |budget| {
            best_with_third_move(position, &finalists, &mut probe, budget)
        });
        best = winner.unwrap_or(leader.cell);
    }

    let safer = safer_cell_freed_by(position, best, &mut probe, budget)?;
    Ok(Some(safer.unwrap_or(best)))
}

/// The living candidates that score close to the best, best first.
fn best_candidates(
    position: &ChainedPosition,
    scope: Scope,
    breadth: Breadth,
    probe: &mut Probe,
    budget: &mut Budget,
) -> Result<Vec<Scored>, Exhausted> {
    let mut kept = Vec::new();
    let mut least_to_keep = f32::MIN;
    for candidate in candidates(position, scope) {
        if candidate.score_at_best(scope) <= least_to_keep || kept.len() >= breadth.candidates {
            break;
        }
        probe.open(position, candidate.cell, budget)?;
        if probe.is_dead() {
            continue;
        }
        let scored = score(position, candidate, probe, scope);
        least_to_keep = least_to_keep.max(scored.score - breadth.margin);
        kept.push(scored);
    }

    kept.retain(|scored| scored.score >= least_to_keep);
    kept.sort_by(|one, other| other.score.total_cmp(&one.score));
    kept.truncate(breadth.finalists);
    Ok(kept)
}

/// `finalists` must not be empty. Of equally good ones, the first is chosen.
fn best_with_third_move(
    position: &ChainedPosition,
    finalists: &[Scored],
    probe: &mut Probe,
    budget: &mut Budget,
) -> Result<Spot, Exhausted> {
    let mut best = finalists[0].cell;
    let mut best_score = f32::MIN;
    for finalist in finalists {
        let score = score_with_third_move(position, finalist, probe, budget)?;
        if score > best_score {
            best = finalist.cell;
            best_score = score;
        }
    }
    Ok(best)
}

fn score_with_third_move(
    position: &ChainedPosition,
    finalist: &Scored,
    probe: &mut Probe,
    budget: &mut Budget,
) -> Result<f32, Exhausted> {
    let mut score = finalist.score;
    for (mines, outcome) in finalist.outcomes.iter().enumerate() {
        if outcome.chance >= LEAST_CHANCE && outcome.prospect.may_need_a_guess() {
            let next = position.after(finalist.cell, mines, budget)?;
            let replies = best_candidates(&next, Scope::Reply, REPLY, probe, budget)?;
            if let Some(reply) = replies.first() {
                score += outcome.chance * (reply.score - outcome.prospect.worth());
            }
        }
    }
    Ok(score)
}

/// A safer living cell that is safe wherever `cell` is. Such a cell would be opened next anyway, so
/// to open it first is never worse.
fn safer_cell_freed_by(
    position: &ChainedPosition,
    cell: Spot,
    probe: &mut Probe,
    budget: &mut Budget,
) -> Result<Option<Spot>, Exhausted> {
    probe.open(position, cell, budget)?;
    let is_safer = |other| position.risk(other) < position.risk(cell) * (1.0 - ROUNDING);
    let is_freed = |other| probe.risks(position, other).iter().all(|&risk| risk == 0.0);
    let cells = position.chain.all_cells().iter().copied();
    let freed: Vec<Spot> = cells
        .filter(|&other| is_safer(other) && is_freed(other))
        .collect();

    for other in freed {
        probe.open(position, other, budget)?;
        if !probe.is_dead() {
            return Ok(Some(other));
        }
    }
    Ok(None)
}
