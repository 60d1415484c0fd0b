//! All the layouts of a position, as one Markov chain.
//!
//! The trellises are laid end to end, and the floating cells come last. A node is a trellis node
//! together with the mines used so far. Each edge has its chance, so a question about a few cells
//! takes one pass over the edges, and no new count.

use std::ops::Range;

use crate::solver::big_count::BigCount;
use crate::solver::budget::{Budget, Exhausted};
use crate::solver::counting::binomial;
use crate::solver::mesh::Spot;
use crate::solver::trellis::Trellis;

/// An edge's cost in steps. This also bounds the memory.
const EDGE_STEPS: usize = 150;
/// Edges that fewer of the layouts take are dropped. No edge of a listable position is this rare.
const NEGLIGIBLE: f32 = 1e-9;

/// `from` and `to` count from the first node before and after the edge's layer.
#[derive(Clone, Copy)]
pub struct Edge {
    pub from: u32,
    pub to: u32,
    pub mines: u16,
    /// The share of the layouts through `from` that go on this way.
    pub chance: f32,
}

/// A group of cells, among which every placing of an edge's mines is equally likely.
pub struct Layer {
    cells: Range<usize>,
    edges: Range<usize>,
    /// The nodes that its edges start at, and those that they lead to.
    pub before: Range<usize>,
    pub after: Range<usize>,
    pub risk: f32,
}

pub struct Chain {
    /// The last one holds the floating cells, and may be empty.
    pub layers: Vec<Layer>,
    cells: Vec<Spot>,
    edges: Vec<Edge>,
    /// The share of the layouts that pass through each node.
    pub reach: Vec<f32>,
    /// How many layouts there are. It may be infinite.
    pub layouts: f64,
}

/// The nodes that one trellis node becomes: one for each count from `least` to before `end`.
#[derive(Clone, Copy, Default)]
struct Span {
    least: u32,
    end: u32,
    first: u32,
}

impl Chain {
    pub fn new<'a>(
        trellises: impl IntoIterator<Item = &'a Trellis>,
        floating: &[Spot],
        mines: usize,
        budget: &mut Budget,
    ) -> Result<Self, Exhausted> {
        let mut chain = Self {
            layers: Vec::new(),
            cells: Vec::with_capacity(floating.len() + 64),
            edges: Vec::new(),
            reach: Vec::new(),
            layouts: 0.0,
        };
        let mut used = Span {
            least: 0,
            end: 1,
            first: 0,
        };
        for trellis in trellises {
            used = chain.append(trellis, used, budget)?;
        }
        let first_edge = chain.edges.len();
        for (from, used) in (0..).zip(used.least..used.end) {
            let left = mines
                .checked_sub(used as usize)
                .filter(|&left| left <= floating.len());
            chain.edges.extend(left.map(|left| Edge {
                from,
                to: 0,
                mines: left as u16,
                chance: 0.0,
            }));
        }
        chain.add_layer(floating, first_edge, 1);
        chain.weigh();
        chain.spread();
        Ok(chain)
    }

    pub fn cells(&self, layer: &Layer) -> &[Spot] {
        &self.cells[layer.cells.clone()]
    }

    pub fn all_cells(&self) -> &[Spot] {
        &self.cells
    }

    pub fn edges(&self, layer: &Layer) -> &[Edge] {
        &self.edges[layer.edges.clone()]
    }

    /// The mines in these layers, if every layout has the same number there.
    pub fn fixed_mines(&self, layers: Range<usize>) -> Option<usize> {
        let layers = &self.layers[layers];
        let mut used = vec![Some(0); layers.first()?.before.len()];
        for layer in layers {
            let mut next = vec![None; layer.after.len()];
            for edge in self.edges(layer) {
                let mines = used[edge.from as usize]? + usize::from(edge.mines);
                if *next[edge.to as usize].get_or_insert(mines) != mines {
                    return None;
                }
            }
            used = next;
        }
        let mut totals = used.into_iter().flatten();
        totals
            .next()
            .filter(|&first| totals.all(|total| total == first))
    }

    /// `used` holds the mine counts before the trellis. Returns those after it.
    fn append(
        &mut self,
        trellis: &Trellis,
        used: Span,
        budget: &mut Budget,
    ) -> Result<Span, Exhausted> {
        let mut spans = vec![Span::default(); trellis.node_count()];
        spans[0] = used;
        for (group, layer) in trellis.component.groups.iter().zip(&trellis.layers) {
            let mut edges = 0;
            for edge in trellis.edges(layer) {
                let (from, to) = (spans[edge.from as usize], &mut spans[edge.to as usize]);
                let least = from.least + u32::from(edge.mines);
                to.least = if to.end == 0 {
                    least
                } else {
                    least.min(to.least)
                };
                to.end = to.end.max(from.end + u32::from(edge.mines));
                edges += (from.end - from.least) as usize;
            }
            budget.spend(edges * EDGE_STEPS)?;
            let nodes = spans[layer.nodes.clone()]
                .iter_mut()
                .fold(0, |first, span| {
                    span.first = first;
                    first + span.end - span.least
                });
            let first_edge = self.edges.len();
            for edge in trellis.edges(layer) {
                let (from, to) = (spans[edge.from as usize], spans[edge.to as usize]);
                let landing = to.first + from.least + u32::from(edge.mines) - to.least;
                // Until `weigh` has run, an edge holds its ways in place of its chance.
                let ways = binomial(group.cells.len(), edge.mines) as f32;
                self.edges
                    .extend((0..from.end - from.least).map(|extra| Edge {
                        from: from.first + extra,
                        to: landing + extra,
                        mines: edge.mines.into(),
                        chance: ways,
                    }));
            }
            self.add_layer(&group.cells, first_edge, nodes as usize);
        }
        Ok(spans[spans.len() - 1])
    }

    fn add_layer(&mut self, cells: &[Spot], first_edge: usize, nodes: usize) {
        let before = self.layers.last().map_or(0..1, |layer| layer.after.clone());
        self.layers.push(Layer {
            cells: self.cells.len()..self.cells.len() + cells.len(),
            edges: first_edge..self.edges.len(),
            after: before.end..before.end + nodes,
            before,
            risk: 0.0,
        });
        self.cells.extend(cells);
    }

    /// Counts the layouts backwards, which gives each edge its chance.
    fn weigh(&mut self) {
        let Some((floating, groups)) = self.layers.split_last() else {
            return;
        };
        let mut onward = vec![BigCount::ZERO; floating.after.end];
        let (mut placed, mut ways) = (0, BigCount::ONE);
        for edge in self.edges[floating.edges.clone()].iter_mut().rev() {
            while placed < usize::from(edge.mines) {
                ways = ways.times((floating.cells.len() - placed) as f64 / (placed + 1) as f64);
                placed += 1;
            }
            (
                onward[floating.before.start + edge.from as usize],
                edge.chance,
            ) = (ways, 1.0);
        }
        for layer in groups.iter().rev() {
            let (before, after) = onward[layer.before.start..].split_at_mut(layer.before.len());
            let edges = &mut self.edges[layer.edges.clone()];
            let through = |edge: &Edge| after[edge.to as usize].times(edge.chance.into());
            edges
                .iter()
                .for_each(|edge| before[edge.from as usize] += through(edge));
            for edge in edges {
                let (part, whole) = (through(edge), before[edge.from as usize]);
                edge.chance = if part.is_zero() {
                    0.0
                } else {
                    part.share_of(whole) as f32
                };
            }
        }
        self.layouts = onward[0].share_of(BigCount::ONE).round();
    }

    /// Follows the chances forwards, for each node's reach and each layer's risk.
    fn spread(&mut self) {
        self.reach = vec![0.0; self.layers.last().map_or(1, |layer| layer.after.end)];
        self.reach[0] = 1.0;
        let mut kept = 0;
        for layer in &mut self.layers {
            let (first, mut mines) = (kept, 0.0);
            for index in layer.edges.clone() {
                let edge = self.edges[index];
                let share = self.reach[layer.before.start + edge.from as usize] * edge.chance;
                if share > NEGLIGIBLE {
                    self.reach[layer.after.start + edge.to as usize] += share;
                    mines += share * f32::from(edge.mines);
                    self.edges[kept] = edge;
                    kept += 1;
                }
            }
            layer.edges = first..kept;
            layer.risk = mines / layer.cells.len().max(1) as f32;
        }
        self.edges.truncate(kept);
    }
}

/// The chance that `mined` given cells are mines and `safe` others are not, if `mines` lie at
/// random among `cells`.
pub fn chance_of_pattern(cells: usize, mines: usize, mined: usize, safe: usize) -> f32 {
    if mined > mines || safe > cells - mines {
        return 0.0;
    }
    let ordered = |of: usize, taken: usize| (0..taken).map(|it| (of - it) as f64).product::<f64>();
    (ordered(mines, mined) * ordered(cells - mines, safe) / ordered(cells, mined + safe)) as f32
}
