//! Every arrangement of a component's mines, as the paths through a layered graph.
//!
//! A layer's edges choose how many mines one group holds. A node stands for what the half-decided
//! clues still need. Arrangements that agree on that meet in one node, and share the later layers.

use std::ops::Range;

use arrayvec::ArrayVec;

use super::budget::{Budget, Exhausted};
use super::component::{Component, Group};
use super::logic::Known;
use super::mesh::Spot;
use super::ordering;

/// An edge's cost in steps. This also bounds the memory.
const EDGE_STEPS: usize = 100;
const GROUP_STEPS: usize = 300;
/// The most edges in a layer. A layer takes far more memory while it is built than afterwards.
const WIDEST_LAYER: usize = 500_000;

/// The mines that each half-decided clue still needs, in four bits each.
type Needs = u128;

#[derive(Clone, Copy, Debug)]
pub struct Edge {
    pub from: u32,
    pub to: u32,
    pub mines: u8,
}

#[derive(Clone, Debug)]
pub struct Layer {
    edges: Range<usize>,
    /// The nodes that its edges lead to.
    pub nodes: Range<usize>,
}

#[derive(Debug)]
pub struct Trellis {
    pub component: Component,
    /// One for each group. Node 0 is the start.
    pub layers: Vec<Layer>,
    /// Only the edges that lie on a path from the start to the end.
    edges: Vec<Edge>,
}

/// A clue that a layer's group touches.
struct Touch {
    /// Where its need lies in `Needs`.
    shift: u32,
    /// Its cells in later groups.
    cells_left: u8,
}

/// Gives each half-decided clue a place in `Needs`.
struct Slots {
    free: u32,
    /// For each clue: its cells in later groups, and its slot once it has one.
    clues: Vec<(u8, u32)>,
}

impl Slots {
    /// Returns the group's clues, and the needs of those that no earlier group touched.
    fn enter(
        &mut self,
        group: &Group,
        component: &Component,
    ) -> Result<(ArrayVec<Touch, 8>, Needs), Exhausted> {
        let (mut touches, mut begun, mut freed) = (ArrayVec::new(), 0, 0);
        for &index in &group.clues {
            let (clue, (cells_left, slot)) = (
                component.clues[usize::from(index)],
                &mut self.clues[usize::from(index)],
            );
            if *cells_left == clue.cells {
                *slot = self.free.trailing_zeros();
                self.free &= self.free.checked_sub(1).ok_or(Exhausted)?;
                begun |= Needs::from(clue.need) << (4 * *slot);
            }
            *cells_left -= group.cells.len() as u8;
            freed |= u32::from(*cells_left == 0) << *slot;
            touches.push(Touch {
                shift: 4 * *slot,
                cells_left: *cells_left,
            });
        }
        self.free |= freed;
        Ok((touches, begun))
    }
}

impl Trellis {
    pub fn build(mut component: Component, budget: &mut Budget) -> Result<Self, Exhausted> {
        budget.spend(component.groups.len() * GROUP_STEPS)?;
        ordering::improve(&mut component);
        let mut slots = Slots {
            free: u32::MAX,
            clues: component.clues.iter().map(|clue| (clue.cells, 0)).collect(),
        };
        let mut layers = Vec::with_capacity(component.groups.len());
        let mut edges = Vec::with_capacity(4 * component.groups.len());
        let mut states: Vec<Needs> = Vec::with_capacity(16);
        let mut steps: Vec<(Needs, u32, u8)> = Vec::with_capacity(32);
        let mut nodes = 0..1;
        states.push(0);
        for group in &component.groups {
            let (touches, begun) = slots.enter(group, &component)?;
            let one_mine: Needs = touches.iter().map(|touch| 1 << touch.shift).sum();
            steps.clear();
            for (from, state) in
                (nodes.start as u32..).zip(states.drain(..).map(|state| state | begun))
            {
                let (mut least, mut most) = (0, group.cells.len() as u8);
                for touch in &touches {
                    let need = (state >> touch.shift) as u8 & 0xf;
                    (least, most) = (
                        least.max(need.saturating_sub(touch.cells_left)),
                        most.min(need),
                    );
                }
                steps.extend(
                    (least..most + 1)
                        .map(|mines| (state - one_mine * Needs::from(mines), from, mines)),
                );
                if steps.len() > WIDEST_LAYER {
                    return Err(Exhausted);
                }
            }
            budget.spend(steps.len() * EDGE_STEPS)?;
            steps.sort_unstable_by_key(|step| step.0);
            let first_edge = edges.len();
            for &(state, from, mines) in &steps {
                if states.last() != Some(&state) {
                    states.push(state);
                }
                edges.push(Edge {
                    from,
                    to: (nodes.end + states.len() - 1) as u32,
                    mines,
                });
            }
            nodes = nodes.end..nodes.end + states.len();
            layers.push(Layer {
                edges: first_edge..edges.len(),
                nodes: nodes.clone(),
            });
        }
        let mut trellis = Self {
            component,
            layers,
            edges,
        };
        trellis.drop_dead_ends(nodes);
        Ok(trellis)
    }

    /// Stops at the first component that does not fit the budget.
    pub fn build_all(
        components: Vec<Component>,
        budget: &mut Budget,
    ) -> Result<Vec<Self>, Exhausted> {
        components
            .into_iter()
            .map(|component| Self::build(component, budget))
            .collect()
    }

    fn drop_dead_ends(&mut self, ends: Range<usize>) {
        let mut is_live = vec![false; ends.end];
        is_live[ends].fill(true);
        for edge in self.edges.iter().rev() {
            is_live[edge.from as usize] |= is_live[edge.to as usize];
        }
        let mut kept = 0;
        for layer in &mut self.layers {
            let first = kept;
            for index in layer.edges.clone() {
                self.edges[kept] = self.edges[index];
                kept += usize::from(is_live[self.edges[index].to as usize]);
            }
            layer.edges = first..kept;
        }
        self.edges.truncate(kept);
    }

    pub fn is_impossible(&self) -> bool {
        self.edges.is_empty()
    }

    pub fn edges(&self, layer: &Layer) -> &[Edge] {
        &self.edges[layer.edges.clone()]
    }

    /// The edges of all layers, from the first layer to the last.
    pub fn all_edges(&self) -> &[Edge] {
        &self.edges
    }

    pub fn node_count(&self) -> usize {
        self.layers.last().map_or(1, |layer| layer.nodes.end)
    }

    /// The cells that are the same in every arrangement.
    pub fn certain_cells(&self) -> impl Iterator<Item = (Spot, Known)> {
        self.component
            .groups
            .iter()
            .zip(&self.layers)
            .flat_map(|(group, layer)| {
                let always = |mines| {
                    self.edges(layer)
                        .iter()
                        .all(|edge| usize::from(edge.mines) == mines)
                };
                let known = [(0, Known::Safe), (group.cells.len(), Known::Mine)]
                    .into_iter()
                    .find(|&(mines, _)| always(mines));
                known
                    .into_iter()
                    .flat_map(|(_, known)| group.cells.iter().map(move |&cell| (cell, known)))
            })
    }
}
