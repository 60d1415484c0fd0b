//! Every arrangement of a component's mines, as the paths through a layered graph.
//!
//! There is one layer for each group of cells, and its edges choose how many mines that group
//! holds. A clue is *half decided* from the layer of its first group to the layer of its last. A
//! node stands for what the half-decided clues still need. Arrangements that agree on that meet in
//! one node and share the later layers, which keeps the graph small.

use std::ops::Range;

use arrayvec::ArrayVec;

use super::budget::{Budget, Exhausted};
use super::component::{Component, Group};
use super::logic::Known;
use super::mesh::{MAX_NEIGHBOURS, Spot};
use super::ordering;

/// The costs in steps of an edge and of a group. They also bound the memory.
const EDGE_STEPS: usize = 100;
const GROUP_STEPS: usize = 300;
/// The most edges in a layer. A layer takes far more memory while it is built than afterwards.
const WIDEST_LAYER: usize = 500_000;

/// The mines that each half-decided clue still needs. Each such clue has a *slot* of four bits.
type Needs = u128;
const SLOT_BITS: u32 = 4;
const SLOT_MASK: u8 = 0xf;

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

impl Trellis {
    pub fn build(mut component: Component, budget: &mut Budget) -> Result<Self, Exhausted> {
        budget.spend(component.groups.len() * GROUP_STEPS)?;
        ordering::improve(&mut component);

        let mut slots = Slots::new(&component);
        let mut builder = TrellisBuilder::new(component.groups.len());
        for group in &component.groups {
            let clues = slots.enter(group, &component)?;
            builder.branch_out(group, &clues)?;
            budget.spend(builder.branches.len() * EDGE_STEPS)?;
            builder.finish_layer();
        }
        builder.drop_dead_ends();
        Ok(Self {
            component,
            layers: builder.layers,
            edges: builder.edges,
        })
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

    /// Leaves out the components that do not fit the budget. The largest is built last, so that it
    /// cannot use up the budget of the others.
    pub fn build_affordable(
        mut components: Vec<Component>,
        budget: &mut Budget,
    ) -> impl Iterator<Item = Self> {
        components.sort_by_key(|component| component.groups.len());
        components
            .into_iter()
            .filter_map(|component| Self::build(component, budget).ok())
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
        let groups = self.component.groups.iter().zip(&self.layers);
        groups
            .filter_map(|(group, layer)| Some((group, self.certainty(group, layer)?)))
            .flat_map(|(group, known)| group.cells.iter().map(move |&cell| (cell, known)))
    }

    /// What the group's cells are, if they are always safe or always mines.
    fn certainty(&self, group: &Group, layer: &Layer) -> Option<Known> {
        let edges = self.edges(layer);
        let size = group.cells.len() as u8;
        if edges.iter().all(|edge| edge.mines == 0) {
            Some(Known::Safe)
        } else if edges.iter().all(|edge| edge.mines == size) {
            Some(Known::Mine)
        } else {
            None
        }
    }
}

/// Gives each clue a slot in `Needs` for as long as it is half decided.
struct Slots {
    /// A bit for each slot that no clue holds.
    free: u32,
    /// One for each clue of the component.
    clues: Vec<SlottedClue>,
}

#[derive(Clone, Copy)]
struct SlottedClue {
    /// It means nothing until the clue's first group is entered.
    slot: u32,
    /// The clue's cells in the groups that are still to come.
    cells_left: u8,
}

impl SlottedClue {
    /// The `Needs` in which this clue needs so many mines, and the others none.
    fn pack(self, mines: u8) -> Needs {
        Needs::from(mines) << (SLOT_BITS * self.slot)
    }

    fn need_in(self, needs: Needs) -> u8 {
        (needs >> (SLOT_BITS * self.slot)) as u8 & SLOT_MASK
    }
}

/// The clues that one group touches.
struct LayerClues {
    touched: ArrayVec<SlottedClue, MAX_NEIGHBOURS>,
    /// The full needs of those that no earlier group touched.
    new_needs: Needs,
}

impl Slots {
    fn new(component: &Component) -> Self {
        let clues = component.clues.iter().map(|clue| SlottedClue {
            slot: 0,
            cells_left: clue.cells,
        });
        Self {
            free: u32::MAX,
            clues: clues.collect(),
        }
    }

    /// Moves on to the next group. It fails if more clues are half decided than there are slots.
    fn enter(&mut self, group: &Group, component: &Component) -> Result<LayerClues, Exhausted> {
        let mut touched = ArrayVec::new();
        let mut new_needs = 0;
        // A slot that this layer frees is still in use until the next layer.
        let mut freed = 0;
        for &index in &group.clues {
            let constraint = component.clues[usize::from(index)];
            let clue = &mut self.clues[usize::from(index)];
            let is_first_group = clue.cells_left == constraint.cells;
            if is_first_group {
                if self.free == 0 {
                    return Err(Exhausted);
                }
                clue.slot = self.free.trailing_zeros();
                self.free &= !(1 << clue.slot);
                new_needs |= clue.pack(constraint.need);
            }
            clue.cells_left -= group.cells.len() as u8;
            if clue.cells_left == 0 {
                freed |= 1 << clue.slot;
            }
            touched.push(*clue);
        }
        self.free |= freed;
        Ok(LayerClues { touched, new_needs })
    }
}

/// An edge that knows the needs which it leads to, but not yet the number of their node.
#[derive(Clone, Copy)]
struct Branch {
    needs: Needs,
    from: u32,
    mines: u8,
}

struct TrellisBuilder {
    layers: Vec<Layer>,
    edges: Vec<Edge>,
    /// The nodes that the last finished layer leads to, and what each of them stands for.
    last_nodes: Range<usize>,
    last_needs: Vec<Needs>,
    /// The edges of the layer that is being built.
    branches: Vec<Branch>,
}

impl TrellisBuilder {
    fn new(groups: usize) -> Self {
        // The capacities suit a typical component, so that most never have to grow.
        let mut last_needs = Vec::with_capacity(16);
        last_needs.push(0);
        Self {
            layers: Vec::with_capacity(groups),
            edges: Vec::with_capacity(4 * groups),
            last_nodes: 0..1,
            last_needs,
            branches: Vec::with_capacity(32),
        }
    }

    /// Lists, for each of the last nodes, every number of mines that the group may hold.
    fn branch_out(&mut self, group: &Group, clues: &LayerClues) -> Result<(), Exhausted> {
        let one_mine: Needs = clues.touched.iter().map(|clue| clue.pack(1)).sum();
        let first_node = self.last_nodes.start as u32;
        self.branches.clear();
        for (from, &earlier_needs) in (first_node..).zip(&self.last_needs) {
            let needs = earlier_needs | clues.new_needs;
            // No clue may get too many mines, or be left needing more than its later cells hold.
            let mut least = 0;
            let mut most = group.cells.len() as u8;
            for clue in &clues.touched {
                let need = clue.need_in(needs);
                least = least.max(need.saturating_sub(clue.cells_left));
                most = most.min(need);
            }
            self.branches.extend((least..most + 1).map(|mines| Branch {
                needs: needs - one_mine * Needs::from(mines),
                from,
                mines,
            }));
            if self.branches.len() > WIDEST_LAYER {
                return Err(Exhausted);
            }
        }
        Ok(())
    }

    /// Turns the branches into edges, with one new node for all that lead to the same needs.
    fn finish_layer(&mut self) {
        let first_edge = self.edges.len();
        let first_node = self.last_nodes.end;
        self.branches.sort_unstable_by_key(|branch| branch.needs);
        self.last_needs.clear();
        for branch in &self.branches {
            if self.last_needs.last() != Some(&branch.needs) {
                self.last_needs.push(branch.needs);
            }
            self.edges.push(Edge {
                from: branch.from,
                to: (first_node + self.last_needs.len() - 1) as u32,
                mines: branch.mines,
            });
        }
        self.last_nodes = first_node..first_node + self.last_needs.len();
        self.layers.push(Layer {
            edges: first_edge..self.edges.len(),
            nodes: self.last_nodes.clone(),
        });
    }

    /// Removes the edges from which no path leads to the end.
    fn drop_dead_ends(&mut self) {
        let mut reaches_end = vec![false; self.last_nodes.end];
        reaches_end[self.last_nodes.clone()].fill(true);
        for edge in self.edges.iter().rev() {
            reaches_end[edge.from as usize] |= reaches_end[edge.to as usize];
        }

        let mut kept = 0;
        for layer in &mut self.layers {
            let first_kept = kept;
            for index in layer.edges.clone() {
                // A dead edge is copied too, and then overwritten, which saves a branch.
                let edge = self.edges[index];
                self.edges[kept] = edge;
                kept += usize::from(reaches_end[edge.to as usize]);
            }
            layer.edges = first_kept..kept;
        }
        self.edges.truncate(kept);
    }
}
