//! Looks three moves ahead, for positions that are too large to search exactly.
//!
//! Each candidate gets a `score`, which looks two moves ahead. The few best are then played out: for
//! each likely number that frees few cells, the best score there replaces the estimate of its worth.

use super::candidates::{Scope, candidates};
use super::position::Position;
use super::probe::Probe;
use super::score::{Scored, score};
use crate::solver::budget::{Budget, Exhausted};
use crate::solver::mesh::Spot;

/// How widely one move of the search looks.
#[derive(Clone, Copy)]
struct Width {
    /// The most living candidates to score.
    candidates: usize,
    /// The most to keep, and how far under the best score they may be.
    finalists: usize,
    margin: f32,
}

const FIRST_MOVE: Width = Width {
    candidates: 100,
    finalists: 5,
    margin: 0.025,
};
const REPLY: Width = Width {
    candidates: 8,
    finalists: 1,
    margin: 0.0,
};
/// A number that is less likely than this is not played out.
const LEAST_CHANCE: f32 = 0.01;

/// The budgets for scoring the first move, and for playing out the finalists.
const FIRST_MOVE_STEPS: usize = 300_000_000;
const PLAY_OUT_STEPS: u64 = 150_000_000;
/// About what scoring a candidate costs for each node of the chain.
const NODE_STEPS: usize = 100;

/// `None` if every candidate is dead. `influence` is indexed by spot.
pub fn best_cell(
    position: &Position,
    influence: &[f32],
    budget: &mut Budget,
) -> Result<Option<Spot>, Exhausted> {
    let probe = &mut Probe::default();
    let affordable = FIRST_MOVE_STEPS / (position.chain.reach.len() * NODE_STEPS);
    let width = Width {
        candidates: affordable.clamp(1, FIRST_MOVE.candidates),
        ..FIRST_MOVE
    };
    let finalists = finalists(
        position,
        Scope::FirstMove { influence },
        width,
        probe,
        budget,
    )?;
    let Some(mut best) = finalists.first().map(|it| it.cell) else {
        return Ok(None);
    };
    if finalists.len() > 1 {
        let deeper = |budget: &mut Budget| play_out(position, &finalists, probe, budget);
        best = budget.part(PLAY_OUT_STEPS, deeper).unwrap_or(best);
    }
    safer_first(position, best, probe, budget).map(Some)
}

/// The living candidates that score close to the best, best first.
fn finalists(
    position: &Position,
    scope: Scope,
    width: Width,
    probe: &mut Probe,
    budget: &mut Budget,
) -> Result<Vec<Scored>, Exhausted> {
    let (mut scored, mut bar) = (Vec::new(), f32::MIN);
    for candidate in candidates(position, scope) {
        if candidate.hope(scope) <= bar || scored.len() >= width.candidates {
            break;
        }
        probe.open(position, candidate.cell, budget)?;
        if !probe.is_dead() {
            let next = score(position, candidate, probe, scope);
            bar = bar.max(next.score - width.margin);
            scored.push(next);
        }
    }
    scored.retain(|it| it.score >= bar);
    scored.sort_by(|one, other| other.score.total_cmp(&one.score));
    scored.truncate(width.finalists);
    Ok(scored)
}

/// The finalist that is best with a third move. There must be one.
fn play_out(
    position: &Position,
    finalists: &[Scored],
    probe: &mut Probe,
    budget: &mut Budget,
) -> Result<Spot, Exhausted> {
    let (mut best, mut highest) = (finalists[0].cell, f32::MIN);
    for &Scored {
        cell,
        outcomes,
        mut score,
    } in finalists
    {
        for (mines, (chance, prospect)) in outcomes.into_iter().enumerate() {
            if chance >= LEAST_CHANCE && prospect.may_need_a_guess() {
                let next = position.after(cell, mines, budget)?;
                let replies = self::finalists(&next, Scope::Reply, REPLY, probe, budget)?;
                score += replies
                    .first()
                    .map_or(0.0, |it| chance * (it.score - prospect.worth()));
            }
        }
        if score > highest {
            (best, highest) = (cell, score);
        }
    }
    Ok(best)
}

/// A safer living cell that is safe wherever `cell` is, or else `cell`. Such a cell would be opened
/// next anyway, so to open it first is never worse.
fn safer_first(
    position: &Position,
    cell: Spot,
    probe: &mut Probe,
    budget: &mut Budget,
) -> Result<Spot, Exhausted> {
    const ROUNDING: f32 = 1e-4;
    probe.open(position, cell, budget)?;
    let is_freed = |other| probe.risks(position, other).iter().all(|&risk| risk == 0.0);
    let is_safer = |other| position.risk(other) < position.risk(cell) * (1.0 - ROUNDING);
    let cells = position.chain.all_cells().iter().copied();
    for other in Vec::from_iter(cells.filter(|&other| is_safer(other) && is_freed(other))) {
        probe.open(position, other, budget)?;
        if !probe.is_dead() {
            return Ok(other);
        }
    }
    Ok(cell)
}
