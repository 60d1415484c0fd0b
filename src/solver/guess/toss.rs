//! Coin tosses: two patterns of mines that no cell outside them can tell apart.
//!
//! A *shape* is a pair of cells side by side, or a 2x2 block. Its *lookouts* are the cells that would
//! tell its two patterns apart. Where all of them are mines, the shape is a coin toss. A cell's
//! *influence* is the part of its risk that such a toss would take anyway.

use arrayvec::ArrayVec;

use super::position::Position;
use crate::solver::budget::{Budget, Exhausted};
use crate::solver::logic::Known;
use crate::solver::mesh::Spot;

/// A shape with more unknown lookouts is too unlikely to matter.
const MOST_LOOKOUTS: usize = 3;
/// So is one whose chance would be under this if its cells were independent.
const LEAST_CHANCE: f32 = 0.002;
/// A lookout gains influence only from a toss that is likelier than this.
const LEAST_CHANCE_FOR_LOOKOUTS: f32 = 0.025;
/// How much the likeliest of a cell's blocks counts, where each of its pairs counts as 1.
const BLOCK_WEIGHT: f32 = 0.7;
/// Chances that differ by a smaller share than this are the same but for rounding.
const ROUNDING: f32 = 2e-5;
const CELL_STEPS: usize = 40;

/// Steps down and right from a shape's first cell.
type Offsets = &'static [(isize, isize)];

struct Shape {
    /// One pattern. The other swaps these two.
    mined: Offsets,
    safe: Offsets,
    lookouts: Offsets,
}

const SHAPES: [Shape; 3] = [
    Shape {
        mined: &[(0, 0)],
        safe: &[(0, 1)],
        lookouts: &[(-1, -1), (0, -1), (1, -1), (-1, 2), (0, 2), (1, 2)],
    },
    Shape {
        mined: &[(0, 0)],
        safe: &[(1, 0)],
        lookouts: &[(-1, -1), (-1, 0), (-1, 1), (2, -1), (2, 0), (2, 1)],
    },
    Shape {
        mined: &[(0, 0), (1, 1)],
        safe: &[(0, 1), (1, 0)],
        lookouts: &[(-1, -1), (-1, 2), (2, -1), (2, 2)],
    },
];

pub struct Tosses {
    /// Each cell's influence, indexed by spot.
    pub influence: Vec<f32>,
    /// The cells that are either safe or in a coin toss. To open one now costs nothing.
    pub free_cells: Vec<Spot>,
}

pub fn tosses(position: &Position, budget: &mut Budget) -> Result<Tosses, Exhausted> {
    let (mesh, cells) = (position.logic.mesh(), position.chain.all_cells());
    budget.spend(cells.len() * CELL_STEPS)?;
    let mut influence = vec![0.0; mesh.spot_count()];
    let mut from_blocks = vec![0.0f32; mesh.spot_count()];
    let mut free_cells = Vec::new();
    for (&first, shape) in cells
        .iter()
        .flat_map(|cell| SHAPES.iter().map(move |it| (cell, it)))
    {
        let at = |&(down, right): &(isize, isize)| mesh.step(first, down, right);
        let members = shape.mined.iter().chain(shape.safe).map(at);
        let Some(lookouts) = unknown_lookouts(position, shape.lookouts.iter().map(at)) else {
            continue;
        };
        if !members.clone().all(|cell| position.is_unknown(cell)) {
            continue;
        }
        let least_risk = members
            .clone()
            .map(|cell| position.risk(cell))
            .fold(1.0, f32::min);
        if lookouts
            .iter()
            .fold(least_risk, |all, &cell| all * position.risk(cell))
            < LEAST_CHANCE
        {
            continue;
        }
        let mined: ArrayVec<Spot, 8> = shape.mined.iter().map(at).chain(lookouts.clone()).collect();
        let safe: ArrayVec<Spot, 2> = shape.safe.iter().map(at).collect();
        let chance = position.chance(&mined, &safe, budget)?;
        let is_block = safe.len() == 2;
        for cell in members {
            match is_block {
                true => from_blocks[cell] = from_blocks[cell].max(chance),
                false => influence[cell] += chance,
            }
            if chance > position.risk(cell) * (1.0 - ROUNDING) {
                free_cells.push(cell);
            }
        }
        if chance > LEAST_CHANCE_FOR_LOOKOUTS && lookouts.len() <= safe.len() {
            lookouts.iter().for_each(|&cell| influence[cell] += chance);
        }
    }
    for &cell in cells {
        let risk = position.risk(cell);
        influence[cell] = (influence[cell] + BLOCK_WEIGHT * from_blocks[cell])
            .min(risk)
            .min(1.0 - risk);
    }
    Ok(Tosses {
        influence,
        free_cells,
    })
}

/// `None` if one is open, or too many are unknown.
fn unknown_lookouts(
    position: &Position,
    lookouts: impl Iterator<Item = Spot>,
) -> Option<ArrayVec<Spot, MOST_LOOKOUTS>> {
    let mut unknown = ArrayVec::new();
    for cell in lookouts {
        match position.logic.known(cell) {
            Known::Nothing => unknown.try_push(cell).ok()?,
            Known::Open | Known::Safe => return None,
            Known::Mine | Known::OffBoard => {}
        }
    }
    Some(unknown)
}
