//! What opening a cell may show, and what the risks would then be, for all its numbers at once.
//!
//! A forward pass over the chain keeps count of the mines beside the cell. A backward pass then
//! carries a lane for each number.

use std::array::from_fn;

use super::chain::chance_of_pattern;
use super::position::Position;
use crate::solver::budget::{Budget, Exhausted};
use crate::solver::counting::binomial;
use crate::solver::mesh::Spot;

/// A lane is a count of mines among the cell's unknown neighbours. Eight mines get no lane: that is
/// too rare to pay for, and counts as a loss.
pub const LANES: usize = 8;
pub type Lanes = [f32; LANES];

const TRANSITION_STEPS: usize = 10;
const LAYER_STEPS: usize = 40;
/// This bounds the memory.
const MOST_STATES: usize = 1_500_000;

/// A layer's cells, as the probed cell splits them.
#[derive(Clone, Copy, Default)]
pub struct Split {
    /// How many cells touch the probed one, and how many others do not.
    pub near: usize,
    pub far: usize,
    /// The risk of each such cell, in each lane.
    pub near_risk: Lanes,
    pub far_risk: Lanes,
    /// 1 if the probed cell is in this layer, and else 0.
    own: usize,
    first_transition: usize,
}

/// An edge, with its mines shared out between the near cells and the far ones.
struct Transition {
    from: u32,
    to: u32,
    chance: f32,
    near: f32,
    far: f32,
}

/// The answers for the cell last opened. It is used again and again, to keep its allocations.
#[derive(Default)]
pub struct Probe {
    pub cell: Spot,
    /// The chance that the cell is safe and shows each lane's number.
    pub chances: Lanes,
    /// One for each layer of the chain.
    pub splits: Vec<Split>,
    transitions: Vec<Transition>,
    /// A state is a node and a count of the near mines so far.
    reach: Vec<f32>,
    onward: Vec<Lanes>,
}

impl Probe {
    pub fn open(
        &mut self,
        position: &Position,
        cell: Spot,
        budget: &mut Budget,
    ) -> Result<(), Exhausted> {
        self.cell = cell;
        self.splits.clear();
        self.splits
            .resize(position.chain.layers.len(), Split::default());
        self.splits[position.layer_of(cell)].own = 1;
        for near in position.logic.unknown_around(cell) {
            self.splits[position.layer_of(near)].near += 1;
        }
        let ends = self.forward(position)?;
        budget
            .spend(self.transitions.len() * TRANSITION_STEPS + self.splits.len() * LAYER_STEPS)?;
        self.backward(ends);
        Ok(())
    }

    /// A dead cell shows the same number wherever it is safe.
    pub fn is_dead(&self) -> bool {
        self.chances.iter().filter(|&&chance| chance > 0.0).count() <= 1
    }

    /// The risks of another unknown cell.
    pub fn risks(&self, position: &Position, other: Spot) -> &Lanes {
        let split = &self.splits[position.layer_of(other)];
        if self.touches(position, other) {
            &split.near_risk
        } else {
            &split.far_risk
        }
    }

    pub fn touches(&self, position: &Position, other: Spot) -> bool {
        position.logic.mesh().are_neighbours(self.cell, other)
    }

    /// Returns the number of end states.
    fn forward(&mut self, position: &Position) -> Result<usize, Exhausted> {
        let Self {
            splits,
            transitions,
            reach,
            ..
        } = self;
        transitions.clear();
        reach.clear();
        reach.push(1.0);
        let (mut base, mut width) = (0, 1);
        for (layer, split) in position.chain.layers.iter().zip(splits) {
            let cells = position.chain.cells(layer).len();
            (split.far, split.first_transition) =
                (cells - split.near - split.own, transitions.len());
            let (next_base, next_width) = (reach.len(), (width + split.near).min(LANES));
            let states = next_base + layer.after.len() * next_width;
            if states.max(transitions.len()) > MOST_STATES {
                return Err(Exhausted);
            }
            reach.resize(states, 0.0);
            for edge in position.chain.edges(layer) {
                let mines = usize::from(edge.mines);
                let from = base + edge.from as usize * width;
                let to = next_base + edge.to as usize * next_width;
                let mut take = |near: usize, chance: f32| {
                    for so_far in 0..width.min(next_width - near) {
                        let (from, to) = (from + so_far, to + so_far + near);
                        if reach[from] > 0.0 {
                            reach[to] += reach[from] * chance;
                            let (near, far) = (near as f32, (mines - near) as f32);
                            transitions.push(Transition {
                                from: from as u32,
                                to: to as u32,
                                chance,
                                near,
                                far,
                            });
                        }
                    }
                };
                if split.far == cells {
                    take(0, edge.chance);
                    continue;
                }
                for near in mines.saturating_sub(split.far)..=mines.min(split.near) {
                    let safe = split.near - near + split.own;
                    let pattern = chance_of_pattern(cells, mines, near, safe);
                    take(
                        near,
                        edge.chance * pattern * binomial(split.near, near as u8) as f32,
                    );
                }
            }
            (base, width) = (next_base, next_width);
        }
        Ok(width)
    }

    fn backward(&mut self, ends: usize) {
        let Self {
            splits,
            transitions,
            reach,
            onward,
            ..
        } = self;
        onward.clear();
        onward.resize(reach.len(), [0.0; LANES]);
        self.chances = [0.0; LANES];
        for (lane, state) in (reach.len() - ends..reach.len()).enumerate() {
            self.chances[lane] = reach[state];
            // Dividing here makes every sum below a chance given the lane.
            onward[state][lane] = if reach[state] > 1e-20 {
                1.0 / reach[state]
            } else {
                0.0
            };
        }
        let mut end = transitions.len();
        for split in splits.iter_mut().rev() {
            let (mut near, mut far) = ([0.0; LANES], [0.0; LANES]);
            for step in &transitions[split.first_transition..end] {
                let (later, reach) = (onward[step.to as usize], reach[step.from as usize]);
                let earlier = &mut onward[step.from as usize];
                let (near_mines, far_mines) = (reach * step.near, reach * step.far);
                for lane in 0..LANES {
                    let through = later[lane] * step.chance;
                    earlier[lane] += through;
                    near[lane] += through * near_mines;
                    far[lane] += through * far_mines;
                }
            }
            split.near_risk = from_fn(|lane| near[lane] / split.near.max(1) as f32);
            split.far_risk = from_fn(|lane| far[lane] / split.far.max(1) as f32);
            end = split.first_transition;
        }
    }
}
