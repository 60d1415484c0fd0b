//! What opening a cell may show, and what the risks would then be, for all its numbers at once.
//!
//! The unknown cells beside the probed cell are *near*, and the others are *far*. A *lane* is one
//! count of near mines, and so one number that the cell may show. A *state* is a node of the chain
//! together with a count of the near mines so far.
//!
//! A forward pass finds the chance to reach each state, and the end states give each lane's chance.
//! A backward pass then carries all the lanes at once, and gives every other cell's risk in each.

use super::chain::{ChainEdge, chance_of_pattern};
use super::position::ChainedPosition;
use crate::solver::budget::{Budget, Exhausted};
use crate::solver::counting::binomial;
use crate::solver::mesh::Spot;

/// Eight near mines get no lane. That is too rare to pay for, and counts as a loss.
pub const LANES: usize = 8;
pub type Lanes = [f32; LANES];

const TRANSITION_STEPS: usize = 10;
const LAYER_STEPS: usize = 40;
/// The most states, and the most transitions. This bounds the memory.
const MOST_STATES: usize = 1_500_000;
/// A lane that is no likelier than this gets no risks, because dividing by its chance may overflow.
const LEAST_LANE_CHANCE: f32 = 1e-20;

/// The near cells of a layer, or its far cells.
#[derive(Clone, Copy, Default)]
pub struct LayerSide {
    pub cells: usize,
    /// The risk of each of these cells, in each lane.
    pub risks: Lanes,
}

impl LayerSide {
    fn share_out(&mut self, expected_mines: Lanes) {
        let cells = self.cells.max(1) as f32;
        self.risks = expected_mines.map(|mines| mines / cells);
    }
}

/// A layer's cells, as the probed cell splits them.
#[derive(Clone, Copy, Default)]
pub struct LayerSplit {
    pub near: LayerSide,
    pub far: LayerSide,
    /// It is 1 if the probed cell is in this layer, and else 0.
    probed_cells: usize,
    first_transition: usize,
}

/// The answers for the cell last opened. It is used again and again, to keep its allocations.
#[derive(Default)]
pub struct Probe {
    pub cell: Spot,
    /// The chance that the cell is safe and shows each lane's number.
    pub chances: Lanes,
    /// One for each layer of the chain.
    pub splits: Vec<LayerSplit>,
    graph: StateGraph,
}

impl Probe {
    pub fn open(
        &mut self,
        position: &ChainedPosition,
        cell: Spot,
        budget: &mut Budget,
    ) -> Result<(), Exhausted> {
        self.cell = cell;
        self.split_layers(position);
        let ends = self.pass_forwards(position)?;

        let transitions = self.graph.transitions.len();
        budget.spend(transitions * TRANSITION_STEPS + self.splits.len() * LAYER_STEPS)?;

        self.chances = [0.0; LANES];
        self.chances[..ends.per_node].copy_from_slice(&self.graph.reach[ends.first..]);
        self.pass_backwards(ends);
        Ok(())
    }

    /// A dead cell shows the same number wherever it is safe.
    pub fn is_dead(&self) -> bool {
        self.chances.iter().filter(|&&chance| chance > 0.0).count() <= 1
    }

    /// The risks of another unknown cell.
    pub fn risks(&self, position: &ChainedPosition, other: Spot) -> &Lanes {
        let split = &self.splits[position.layer_of(other)];
        if self.touches(position, other) {
            &split.near.risks
        } else {
            &split.far.risks
        }
    }

    pub fn touches(&self, position: &ChainedPosition, other: Spot) -> bool {
        position.logic.mesh().are_neighbours(self.cell, other)
    }

    /// Counts the near and the far cells of each layer.
    fn split_layers(&mut self, position: &ChainedPosition) {
        let chain = &position.chain;
        self.splits.clear();
        self.splits
            .resize(chain.layers.len(), LayerSplit::default());

        self.splits[position.layer_of(self.cell)].probed_cells = 1;
        for near in position.logic.unknown_around(self.cell) {
            self.splits[position.layer_of(near)].near.cells += 1;
        }
        for (layer, split) in chain.layers.iter().zip(&mut self.splits) {
            split.far.cells = chain.cells(layer).len() - split.near.cells - split.probed_cells;
        }
    }

    /// Builds the graph. Returns the states of the chain's one end node, which are the lanes.
    fn pass_forwards(&mut self, position: &ChainedPosition) -> Result<NodeStates, Exhausted> {
        let graph = &mut self.graph;
        graph.transitions.clear();
        graph.reach.clear();
        graph.reach.push(1.0);

        let mut before = NodeStates {
            first: 0,
            per_node: 1,
        };
        for (layer, split) in position.chain.layers.iter().zip(&mut self.splits) {
            let after = NodeStates {
                first: graph.reach.len(),
                per_node: (before.per_node + split.near.cells).min(LANES),
            };
            let state_count = after.first + layer.after.len() * after.per_node;
            if state_count.max(graph.transitions.len()) > MOST_STATES {
                return Err(Exhausted);
            }
            graph.reach.resize(state_count, 0.0);

            split.first_transition = graph.transitions.len();
            graph.cross_layer(position.chain.edges(layer), split, before, after);
            before = after;
        }
        Ok(before)
    }

    /// Finds the risks of each layer's near and far cells.
    fn pass_backwards(&mut self, ends: NodeStates) {
        let graph = &mut self.graph;
        graph.onward.clear();
        graph.onward.resize(graph.reach.len(), [0.0; LANES]);
        for (lane, &chance) in self.chances.iter().enumerate() {
            if chance > LEAST_LANE_CHANCE {
                graph.onward[ends.first + lane][lane] = 1.0 / chance;
            }
        }

        let mut end = graph.transitions.len();
        for split in self.splits.iter_mut().rev() {
            graph.cross_layer_backwards(split, end);
            end = split.first_transition;
        }
    }
}

/// Where the states of the nodes between two layers are stored.
#[derive(Clone, Copy)]
struct NodeStates {
    first: usize,
    /// A node has a state for each count of near mines that is under this.
    per_node: usize,
}

impl NodeStates {
    fn index(self, node: u32, near_mines: usize) -> usize {
        self.first + node as usize * self.per_node + near_mines
    }
}

/// An edge between two states, with its mines shared out between the near cells and the far ones.
struct Transition {
    from: u32,
    to: u32,
    chance: f32,
    near_mines: f32,
    far_mines: f32,
}

/// The layouts in which the probed cell is safe, as paths from state to state.
#[derive(Default)]
struct StateGraph {
    transitions: Vec<Transition>,
    /// The chance to reach each state.
    reach: Vec<f32>,
    /// The chance to go on from each state to each lane's end, divided by the chance of that lane.
    /// The division makes every sum of the backward pass a chance given the lane.
    onward: Vec<Lanes>,
}

impl StateGraph {
    /// Follows each edge of a layer, in every way that its mines can be split.
    fn cross_layer(
        &mut self,
        edges: &[ChainEdge],
        split: &LayerSplit,
        before: NodeStates,
        after: NodeStates,
    ) {
        let cells = split.near.cells + split.far.cells + split.probed_cells;
        if split.far.cells == cells {
            for edge in edges {
                self.add_transitions(edge, 0, edge.chance, before, after);
            }
            return;
        }

        for edge in edges {
            let mines = usize::from(edge.mines);
            let fewest_near = mines.saturating_sub(split.far.cells);
            let most_near = mines.min(split.near.cells);
            for near_mines in fewest_near..=most_near {
                let safe_cells = split.near.cells - near_mines + split.probed_cells;
                let pattern_chance = chance_of_pattern(cells, mines, near_mines, safe_cells);
                let patterns = binomial(split.near.cells, near_mines as u8) as f32;
                let chance = edge.chance * pattern_chance * patterns;
                self.add_transitions(edge, near_mines, chance, before, after);
            }
        }
    }

    /// Follows an edge from each state of its first node, with `near_mines` of its mines near.
    #[inline]
    fn add_transitions(
        &mut self,
        edge: &ChainEdge,
        near_mines: usize,
        chance: f32,
        before: NodeStates,
        after: NodeStates,
    ) {
        let far_mines = usize::from(edge.mines) - near_mines;
        let states_with_a_lane = before.per_node.min(after.per_node - near_mines);
        for near_so_far in 0..states_with_a_lane {
            let from = before.index(edge.from, near_so_far);
            let to = after.index(edge.to, near_so_far + near_mines);
            let reach = self.reach[from];
            if reach > 0.0 {
                self.reach[to] += reach * chance;
                self.transitions.push(Transition {
                    from: from as u32,
                    to: to as u32,
                    chance,
                    near_mines: near_mines as f32,
                    far_mines: far_mines as f32,
                });
            }
        }
    }

    /// Carries `onward` back over a layer whose transitions stop at `end`, and sets its risks.
    fn cross_layer_backwards(&mut self, split: &mut LayerSplit, end: usize) {
        let mut expected_near = [0.0; LANES];
        let mut expected_far = [0.0; LANES];
        for transition in &self.transitions[split.first_transition..end] {
            let reach = self.reach[transition.from as usize];
            let near_mines = reach * transition.near_mines;
            let far_mines = reach * transition.far_mines;

            let later = self.onward[transition.to as usize];
            let earlier = &mut self.onward[transition.from as usize];
            for lane in 0..LANES {
                let through = later[lane] * transition.chance;
                earlier[lane] += through;
                expected_near[lane] += through * near_mines;
                expected_far[lane] += through * far_mines;
            }
        }
        split.near.share_out(expected_near);
        split.far.share_out(expected_far);
    }
}
