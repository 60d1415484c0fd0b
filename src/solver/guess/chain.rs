//! All the layouts of a position, as one Markov chain.
//!
//! The trellises are laid end to end, and the floating cells come last. A *layer* is a group of
//! cells, and each of its *edges* puts some number of mines there. A *node* lies between two layers,
//! and is a trellis node together with the number of mines used so far.
//!
//! Each edge has its chance, so a question about a few cells takes one pass over the edges, and no
//! new count.

use std::ops::Range;

use crate::solver::big_count::BigCount;
use crate::solver::budget::{Budget, Exhausted};
use crate::solver::counting::binomial;
use crate::solver::mesh::Spot;
use crate::solver::trellis::{Edge, Trellis};

/// An edge's cost in steps. This also bounds the memory.
const EDGE_STEPS: usize = 150;
/// An edge is dropped if a smaller share of the layouts takes it. A region that is small enough
/// for the exact search has no edge so rare, so it loses no layout.
const NEGLIGIBLE: f32 = 1e-9;
/// The room that is set aside at first for the cells that touch a number.
const USUAL_FRONTIER: usize = 64;

#[derive(Clone, Copy)]
pub struct ChainEdge {
    /// An index into the nodes before the edge's layer.
    pub from: u32,
    /// An index into the nodes after the edge's layer.
    pub to: u32,
    pub mines: u16,
    /// The share of the layouts through `from` that go on this way. While the chain is being
    /// built, it holds the number of ways to place the edge's mines.
    pub chance: f32,
}

/// A group of cells, among which every placing of an edge's mines is equally likely.
pub struct ChainLayer {
    cells: Range<usize>,
    edges: Range<usize>,
    /// The nodes that its edges start at.
    pub before: Range<usize>,
    /// The nodes that its edges lead to.
    pub after: Range<usize>,
    /// The risk of each of its cells.
    pub risk: f32,
}

pub struct Chain {
    /// The last one holds the floating cells, and may be empty.
    pub layers: Vec<ChainLayer>,
    cells: Vec<Spot>,
    edges: Vec<ChainEdge>,
    /// The share of the layouts that pass through each node.
    pub reach: Vec<f32>,
    /// How many layouts there are. It may be infinite.
    pub layouts: f64,
}

/// The consecutive nodes that one trellis node becomes: one for each number of mines used so far.
#[derive(Clone, Copy, Default)]
struct NodeRun {
    /// The mines that the first of the nodes has used. Each later node has used one more.
    least_mines: u32,
    length: u32,
    /// The index of the first of the nodes, among those after the same layer.
    first_node: u32,
}

impl NodeRun {
    /// The chain starts at one node, with no mines used.
    const START: Self = Self {
        least_mines: 0,
        length: 1,
        first_node: 0,
    };

    /// Grows, if need be, to have a node for each node of `from` with `mines` more.
    fn make_room_for(&mut self, from: Self, mines: u32) {
        let mut least = from.least_mines + mines;
        let mut end = least + from.length;
        if self.length > 0 {
            least = least.min(self.least_mines);
            end = end.max(self.least_mines + self.length);
        }
        self.least_mines = least;
        self.length = end - least;
    }

    /// The index of the node that has used this many mines.
    fn node_with(self, mines: u32) -> u32 {
        self.first_node + (mines - self.least_mines)
    }
}

impl Chain {
    /// The chain of every way to place `mines` in the trellises and the floating cells.
    pub fn new<'a>(
        trellises: impl IntoIterator<Item = &'a Trellis>,
        floating: &[Spot],
        mines: usize,
        budget: &mut Budget,
    ) -> Result<Self, Exhausted> {
        let mut chain = Self {
            layers: Vec::new(),
            cells: Vec::with_capacity(floating.len() + USUAL_FRONTIER),
            edges: Vec::new(),
            reach: Vec::new(),
            layouts: 0.0,
        };

        let mut ends = NodeRun::START;
        for trellis in trellises {
            ends = chain.append_trellis(trellis, ends, budget)?;
        }
        chain.append_floating(floating, ends, mines);

        chain.count_backwards();
        chain.follow_forwards();
        Ok(chain)
    }

    pub fn cells(&self, layer: &ChainLayer) -> &[Spot] {
        &self.cells[layer.cells.clone()]
    }

    /// The cells of all layers, from the first layer to the last.
    pub fn all_cells(&self) -> &[Spot] {
        &self.cells
    }

    pub fn edges(&self, layer: &ChainLayer) -> &[ChainEdge] {
        &self.edges[layer.edges.clone()]
    }

    /// Joins a trellis on at `starts`, the chain's last nodes. Returns the new last nodes.
    fn append_trellis(
        &mut self,
        trellis: &Trellis,
        starts: NodeRun,
        budget: &mut Budget,
    ) -> Result<NodeRun, Exhausted> {
        let mut runs = vec![NodeRun::default(); trellis.node_count()];
        runs[0] = starts;

        for (group, layer) in trellis.component.groups.iter().zip(&trellis.layers) {
            let mut edge_count = 0;
            for edge in trellis.edges(layer) {
                let from = runs[edge.from as usize];
                runs[edge.to as usize].make_room_for(from, edge.mines.into());
                edge_count += from.length as usize;
            }
            budget.spend(edge_count * EDGE_STEPS)?;

            let mut node_count = 0;
            for run in &mut runs[layer.nodes.clone()] {
                run.first_node = node_count;
                node_count += run.length;
            }

            let first_edge = self.edges.len();
            for edge in trellis.edges(layer) {
                self.copy_edge(edge, &runs, group.cells.len());
            }
            self.add_layer(&group.cells, first_edge, node_count as usize);
        }
        Ok(runs[runs.len() - 1])
    }

    /// Copies a trellis edge once for each number of mines that may have been used before it.
    fn copy_edge(&mut self, edge: &Edge, runs: &[NodeRun], cells: usize) {
        let from = runs[edge.from as usize];
        let first_to = runs[edge.to as usize].node_with(from.least_mines + u32::from(edge.mines));
        let ways = binomial(cells, edge.mines) as f32;
        let copies = (0..from.length).map(|offset| ChainEdge {
            from: from.first_node + offset,
            to: first_to + offset,
            mines: edge.mines.into(),
            chance: ways,
        });
        self.edges.extend(copies);
    }

    /// Adds the last layer, in which the floating cells take what is left of all the `mines`.
    fn append_floating(&mut self, floating: &[Spot], starts: NodeRun, mines: usize) {
        let first_edge = self.edges.len();
        for from in 0..starts.length {
            let used = (starts.least_mines + from) as usize;
            if let Some(left) = mines.checked_sub(used)
                && left <= floating.len()
            {
                // This is the only edge from its node, so every layout there takes it.
                self.edges.push(ChainEdge {
                    from,
                    to: 0,
                    mines: left as u16,
                    chance: 1.0,
                });
            }
        }
        self.add_layer(floating, first_edge, 1);
    }

    /// Makes a layer of the edges from `first_edge` on.
    fn add_layer(&mut self, cells: &[Spot], first_edge: usize, nodes_after: usize) {
        let before = self.layers.last().map_or(0..1, |layer| layer.after.clone());
        let after = before.end..before.end + nodes_after;
        self.layers.push(ChainLayer {
            cells: self.cells.len()..self.cells.len() + cells.len(),
            edges: first_edge..self.edges.len(),
            before,
            after,
            risk: 0.0,
        });
        self.cells.extend(cells);
    }

    /// Counts the ways from each node to the end, which gives each edge its chance.
    fn count_backwards(&mut self) {
        let Some((floating, groups)) = self.layers.split_last() else {
            return;
        };
        let mut onward = vec![BigCount::ZERO; floating.after.end];

        // Taken in reverse, the floating edges hold ever more mines, so each binomial
        // coefficient follows from the one before.
        let mut placed = 0;
        let mut ways = BigCount::ONE;
        for edge in self.edges(floating).iter().rev() {
            while placed < usize::from(edge.mines) {
                let free_cells = floating.cells.len() - placed;
                placed += 1;
                ways = ways.times(free_cells as f64 / placed as f64);
            }
            onward[floating.before.start + edge.from as usize] = ways;
        }

        for layer in groups.iter().rev() {
            let (before, after) = onward[layer.before.start..].split_at_mut(layer.before.len());
            ways_to_chances(&mut self.edges[layer.edges.clone()], before, after);
        }
        self.layouts = onward[0].share_of(BigCount::ONE).round();
    }

    /// Finds each node's reach and each layer's risk, and drops the negligible edges.
    fn follow_forwards(&mut self) {
        let node_count = self.layers.last().map_or(1, |layer| layer.after.end);
        self.reach = vec![0.0; node_count];
        self.reach[0] = 1.0;

        let mut kept = 0;
        for layer in &mut self.layers {
            let first_kept = kept;
            let mut expected_mines = 0.0;
            for index in layer.edges.clone() {
                let edge = self.edges[index];
                let share = self.reach[layer.before.start + edge.from as usize] * edge.chance;
                if share > NEGLIGIBLE {
                    self.reach[layer.after.start + edge.to as usize] += share;
                    expected_mines += share * f32::from(edge.mines);
                    self.edges[kept] = edge;
                    kept += 1;
                }
            }
            layer.edges = first_kept..kept;
            layer.risk = expected_mines / layer.cells.len().max(1) as f32;
        }
        self.edges.truncate(kept);
    }
}

/// Turns the ways of one layer's edges into chances. `after` holds the ways to the end from each
/// node after the layer, and `before` is filled with the same for the nodes before it.
fn ways_to_chances(edges: &mut [ChainEdge], before: &mut [BigCount], after: &[BigCount]) {
    let ways_through = |edge: &ChainEdge| after[edge.to as usize].times(edge.chance.into());
    for edge in edges.iter() {
        before[edge.from as usize] += ways_through(edge);
    }

    for edge in edges {
        let ways = ways_through(edge);
        edge.chance = if ways.is_zero() {
            0.0
        } else {
            ways.share_of(before[edge.from as usize]) as f32
        };
    }
}

/// The chance that `mined` given cells are mines and `safe` others are not, if `mines` lie at
/// random among `cells`.
pub fn chance_of_pattern(cells: usize, mines: usize, mined: usize, safe: usize) -> f32 {
    if mined > mines || safe > cells - mines {
        return 0.0;
    }
    let fitting = ordered_picks(mines, mined) * ordered_picks(cells - mines, safe);
    (fitting / ordered_picks(cells, mined + safe)) as f32
}

/// The number of ways to pick `picks` out of `things`, one after another.
fn ordered_picks(things: usize, picks: usize) -> f64 {
    (0..picks).map(|taken| (things - taken) as f64).product()
}
