//! The cells that are worth a look ahead.

use super::position::ChainedPosition;
use super::weights::INFLUENCE_WEIGHT;
use crate::solver::mesh::Spot;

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
/// The steps, down and right, to the cells that lie two away in a straight line.
const TWO_AWAY: [(isize, isize); 4] = [(-2, 0), (0, -2), (0, 2), (2, 0)];

/// Which move of the look-ahead is being chosen.
#[derive(Clone, Copy)]
pub enum Scope<'a> {
    /// The move to play now. `influence` comes from the coin tosses, and is indexed by spot.
    FirstMove { influence: &'a [f32] },
    /// The move after it. It tries fewer floating cells, and ignores coin tosses and uncertainty.
    Reply,
}

#[derive(Clone, Copy)]
pub struct CandidateCell {
    pub cell: Spot,
    /// Its safety, plus some of the risk that a coin toss would take anyway. This is its score if
    /// every number that it can show has full worth.
    ceiling: f32,
    /// The ceiling divided by the safety. The score is multiplied by it.
    pub bonus: f32,
}

impl CandidateCell {
    /// Returns `None` for a cell that is as good as a mine.
    fn new(position: &ChainedPosition, cell: Spot, scope: Scope) -> Option<Self> {
        let safety = 1.0 - position.risk(cell);
        if safety <= LEAST_SAFETY {
            return None;
        }

        let ceiling = match scope {
            Scope::FirstMove { influence } => safety + INFLUENCE_WEIGHT * influence[cell],
            Scope::Reply => safety,
        };
        Some(Self {
            cell,
            ceiling,
            bonus: ceiling / safety,
        })
    }

    /// The highest score that it is likely to get.
    pub fn score_at_best(self, scope: Scope) -> f32 {
        match scope {
            Scope::FirstMove { .. } => self.ceiling + MOST_FOR_CLEARING,
            Scope::Reply => self.ceiling,
        }
    }
}

/// The cells of the frontier and the most promising floating cells, highest ceiling first.
pub fn candidates(position: &ChainedPosition, scope: Scope) -> Vec<CandidateCell> {
    let floating = promising_floating_cells(position, scope);
    let cells = position.frontier().iter().chain(&floating);
    let mut candidates: Vec<_> = cells
        .filter_map(|&cell| CandidateCell::new(position, cell, scope))
        .collect();
    candidates.sort_by(|one, other| other.ceiling.total_cmp(&one.ceiling));
    candidates
}

/// The nooks, and then the other floating cells that lie close to the frontier.
fn promising_floating_cells(position: &ChainedPosition, scope: Scope) -> Vec<Spot> {
    if position.floating.len() < FEW_FLOATING {
        return position.floating.clone();
    }

    let mut chosen = nooks(position);
    let mut close = match scope {
        Scope::FirstMove { .. } => beside_the_frontier(position),
        Scope::Reply => two_away_from_a_clue(position),
    };
    close.retain(|&cell| {
        position.is_unknown(cell) && position.is_floating(cell) && !chosen.contains(&cell)
    });
    close.sort_unstable();
    close.dedup();

    chosen.extend(close);
    chosen
}

/// A nook is a floating cell with the fewest unknown neighbours, or with no more than a corner.
fn nooks(position: &ChainedPosition) -> Vec<Spot> {
    let neighbours = |cell: Spot| position.logic.unknown_count(cell);
    let floating = position.floating.iter().copied();
    let fewest = floating.clone().map(neighbours).min().unwrap_or(0);
    let limit = fewest.max(CORNER_NEIGHBOURS);
    floating
        .filter(|&cell| neighbours(cell) <= limit)
        .take(MOST_NOOKS)
        .collect()
}

fn beside_the_frontier(position: &ChainedPosition) -> Vec<Spot> {
    position
        .frontier()
        .iter()
        .flat_map(|&cell| position.logic.unknown_around(cell))
        .collect()
}

fn two_away_from_a_clue(position: &ChainedPosition) -> Vec<Spot> {
    let mesh = position.logic.mesh();
    let mut cells = Vec::with_capacity(position.clues.len() * TWO_AWAY.len());
    for &clue in &position.clues {
        for (down, right) in TWO_AWAY {
            cells.push(mesh.step(clue, down, right));
        }
    }
    cells
}
