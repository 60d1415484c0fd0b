//! The cells that are worth a look ahead.

use super::position::Position;
use crate::solver::mesh::Spot;

/// How much of a cell's influence counts as safety.
const INFLUENCE_WEIGHT: f32 = 0.9;
/// The uncertainty that a first move clears seldom adds more than this to its score.
const MOST_FOR_CLEARING: f32 = 0.027;
/// With fewer floating cells than this, all of them are tried.
const FEW_FLOATING: usize = 30;
/// A corner has this many neighbours, and is the likeliest cell to be a zero.
const CORNER_NEIGHBOURS: usize = 3;
/// The most floating cells to try for having few neighbours.
const MOST_NOOKS: usize = 12;
/// A cell that is less safe than this is taken for a mine.
const LEAST_SAFETY: f32 = 1e-4;

#[derive(Clone, Copy)]
pub enum Scope<'a> {
    /// `influence` is indexed by spot.
    FirstMove { influence: &'a [f32] },
    /// The move after it. It tries fewer floating cells, and ignores coin tosses and uncertainty.
    Reply,
}

#[derive(Clone, Copy)]
pub struct Candidate {
    pub cell: Spot,
    /// Its safety, plus some of the risk that a coin toss would take anyway.
    pub ceiling: f32,
    /// The ceiling divided by the safety.
    pub bonus: f32,
}

impl Candidate {
    /// The highest score that it is likely to get.
    pub fn hope(self, scope: Scope) -> f32 {
        match scope {
            Scope::FirstMove { .. } => self.ceiling + MOST_FOR_CLEARING,
            Scope::Reply => self.ceiling,
        }
    }
}

/// The highest ceiling comes first.
pub fn candidates(position: &Position, scope: Scope) -> Vec<Candidate> {
    let cells = position.chain.all_cells();
    let frontier = &cells[..cells.len() - position.floating.len()];
    let candidate = |&cell: &Spot| {
        let safety = 1.0 - position.risk(cell);
        let ceiling = match scope {
            Scope::FirstMove { influence } => safety + INFLUENCE_WEIGHT * influence[cell],
            Scope::Reply => safety,
        };
        (safety > LEAST_SAFETY).then(|| Candidate {
            cell,
            ceiling,
            bonus: ceiling / safety,
        })
    };
    let floating = floating(position, frontier, scope);
    let mut candidates = Vec::from_iter(frontier.iter().chain(&floating).filter_map(candidate));
    candidates.sort_by(|one, other| other.ceiling.total_cmp(&one.ceiling));
    candidates
}

/// The floating cells with the fewest unknown neighbours, and those close to the frontier.
fn floating(position: &Position, frontier: &[Spot], scope: Scope) -> Vec<Spot> {
    let (logic, all) = (&position.logic, &position.floating);
    if all.len() < FEW_FLOATING {
        return all.clone();
    }
    let fewest = all
        .iter()
        .map(|&cell| logic.unknown_count(cell))
        .min()
        .unwrap_or(0);
    let is_nook = |&cell: &Spot| logic.unknown_count(cell) <= fewest.max(CORNER_NEIGHBOURS);
    let mut chosen = Vec::from_iter(all.iter().copied().filter(is_nook).take(MOST_NOOKS));
    let mut close = match scope {
        Scope::FirstMove { .. } => {
            Vec::from_iter(frontier.iter().flat_map(|&cell| logic.unknown_around(cell)))
        }
        Scope::Reply => {
            let two_away = |&clue: &Spot| {
                [(-2, 0), (0, -2), (0, 2), (2, 0)]
                    .map(|(down, right)| logic.mesh().step(clue, down, right))
            };
            Vec::from_iter(position.clues.iter().flat_map(two_away))
        }
    };
    close.retain(|&cell| {
        position.is_unknown(cell) && position.is_floating(cell) && !chosen.contains(&cell)
    });
    close.sort_unstable();
    close.dedup();
    chosen.extend(close);
    chosen
}
