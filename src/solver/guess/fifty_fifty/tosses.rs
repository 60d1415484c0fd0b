//! Coin tosses: small 50/50s that arise in only some of the layouts.
//!
//! A *shape* is a pair of cells side by side, or a 2x2 block. It is a *coin toss* in the layouts
//! where it holds one of its two patterns and all its lookouts are mines. A cell's *influence* is
//! the part of its risk that such a toss would take anyway.

use arrayvec::ArrayVec;

use super::{MOST_LOOKOUTS, unknown_lookouts};
use crate::solver::budget::{Budget, Exhausted};
use crate::solver::guess::position::{ChainedPosition, MOST_ASKED};
use crate::solver::guess::weights::BLOCK_WEIGHT;
use crate::solver::mesh::Spot;

/// A toss is ignored if a rough estimate of its chance is under this.
const LEAST_CHANCE: f32 = 0.002;
/// A lookout gains influence only from a toss that is likelier than this.
const LEAST_CHANCE_FOR_LOOKOUTS: f32 = 0.025;
/// Chances that differ by a smaller share than this are the same but for rounding.
const ROUNDING: f32 = 2e-5;
/// What it costs to try every shape at one cell.
const CELL_STEPS: usize = 40;
/// A block has this many mines in each pattern, and as many safe cells. A pair has one of each.
const BLOCK_MINES: usize = 2;

/// Steps down and right from a shape's top left cell.
type Offsets = &'static [(isize, isize)];

struct TossShape {
    /// The mines of the first pattern, which are the safe cells of the second.
    mined: Offsets,
    /// The safe cells of the first pattern, which are the mines of the second.
    safe: Offsets,
    lookouts: Offsets,
}

const PAIR_IN_A_ROW: TossShape = TossShape {
    mined: &[(0, 0)],
    safe: &[(0, 1)],
    lookouts: &[(-1, -1), (0, -1), (1, -1), (-1, 2), (0, 2), (1, 2)],
};
const PAIR_IN_A_COLUMN: TossShape = TossShape {
    mined: &[(0, 0)],
    safe: &[(1, 0)],
    lookouts: &[(-1, -1), (-1, 0), (-1, 1), (2, -1), (2, 0), (2, 1)],
};
const BLOCK: TossShape = TossShape {
    mined: &[(0, 0), (1, 1)],
    safe: &[(0, 1), (1, 0)],
    lookouts: &[(-1, -1), (-1, 2), (2, -1), (2, 2)],
};
const SHAPES: [TossShape; 3] = [PAIR_IN_A_ROW, PAIR_IN_A_COLUMN, BLOCK];

/// What the coin tosses of a position mean for its cells.
pub struct Tosses {
    /// Each cell's influence, indexed by spot.
    pub influence: Vec<f32>,
    /// The cells that are either safe or in a coin toss. To open one now costs nothing.
    pub free_cells: Vec<Spot>,
}

pub fn tosses(position: &ChainedPosition, budget: &mut Budget) -> Result<Tosses, Exhausted> {
    let cells = position.chain.all_cells();
    budget.spend(cells.len() * CELL_STEPS)?;

    let mut tally = TossTally::new(position);
    for &top_left in cells {
        for shape in &SHAPES {
            if let Some(toss) = Toss::at(position, shape, top_left)
                && toss.rough_chance(position) >= LEAST_CHANCE
            {
                let chance = toss.chance(position, budget)?;
                tally.add(&toss, chance);
            }
        }
    }
    Ok(tally.finish())
}

/// A shape at a place on the board where it may be a coin toss.
struct Toss {
    mined: ArrayVec<Spot, BLOCK_MINES>,
    safe: ArrayVec<Spot, BLOCK_MINES>,
    unknown_lookouts: ArrayVec<Spot, MOST_LOOKOUTS>,
}

impl Toss {
    fn at(position: &ChainedPosition, shape: &TossShape, top_left: Spot) -> Option<Self> {
        let mesh = position.logic.mesh();
        let spot = |&(down, right): &(isize, isize)| mesh.step(top_left, down, right);

        let unknown_lookouts = unknown_lookouts(&position.logic, shape.lookouts.iter().map(spot))?;
        let toss = Self {
            mined: shape.mined.iter().map(spot).collect(),
            safe: shape.safe.iter().map(spot).collect(),
            unknown_lookouts,
        };
        let is_undecided = toss.cells().all(|cell| position.is_unknown(cell));
        is_undecided.then_some(toss)
    }

    fn cells(&self) -> impl Iterator<Item = Spot> {
        self.mined.iter().chain(&self.safe).copied()
    }

    fn is_block(&self) -> bool {
        self.mined.len() == BLOCK_MINES
    }

    /// A quick estimate of `chance`, which takes the lookouts to be independent.
    fn rough_chance(&self, position: &ChainedPosition) -> f32 {
        let risks = self.cells().map(|cell| position.risk(cell));
        let mut chance = risks.fold(1.0, f32::min);
        for &lookout in &self.unknown_lookouts {
            chance *= position.risk(lookout);
        }
        chance
    }

    /// The chance that every lookout is a mine and the shape holds its first pattern. The second
    /// pattern is just as likely.
    fn chance(&self, position: &ChainedPosition, budget: &mut Budget) -> Result<f32, Exhausted> {
        let mines: ArrayVec<Spot, MOST_ASKED> = self
            .mined
            .iter()
            .chain(&self.unknown_lookouts)
            .copied()
            .collect();
        position.chance(&mines, &self.safe, budget)
    }
}

/// Adds up the tosses of a position. Its tables are indexed by spot.
struct TossTally<'a> {
    position: &'a ChainedPosition,
    /// The influence that a cell has from its pairs, and from being a lookout.
    influence: Vec<f32>,
    /// The chance of the likeliest block that a cell is in.
    likeliest_block: Vec<f32>,
    free_cells: Vec<Spot>,
}

impl<'a> TossTally<'a> {
    fn new(position: &'a ChainedPosition) -> Self {
        let spots = position.logic.mesh().spot_count();
        Self {
            position,
            influence: vec![0.0; spots],
            likeliest_block: vec![0.0; spots],
            free_cells: Vec::new(),
        }
    }

    fn add(&mut self, toss: &Toss, chance: f32) {
        for cell in toss.cells() {
            if toss.is_block() {
                self.likeliest_block[cell] = self.likeliest_block[cell].max(chance);
            } else {
                self.influence[cell] += chance;
            }

            let is_all_its_risk = chance > self.position.risk(cell) * (1.0 - ROUNDING);
            if is_all_its_risk {
                self.free_cells.push(cell);
            }
        }

        // A lookout is a mine in those layouts, but the toss would have lost half of them anyway.
        let has_few_lookouts = toss.unknown_lookouts.len() <= toss.mined.len();
        if has_few_lookouts && chance > LEAST_CHANCE_FOR_LOOKOUTS {
            for &lookout in &toss.unknown_lookouts {
                self.influence[lookout] += chance;
            }
        }
    }

    fn finish(mut self) -> Tosses {
        for &cell in self.position.chain.all_cells() {
            let risk = self.position.risk(cell);
            let total = self.influence[cell] + BLOCK_WEIGHT * self.likeliest_block[cell];
            self.influence[cell] = total.min(risk).min(1.0 - risk);
        }
        Tosses {
            influence: self.influence,
            free_cells: self.free_cells,
        }
    }
}
