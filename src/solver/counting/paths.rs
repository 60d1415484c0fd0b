//! The forward and backward passes over one trellis.
//!
//! The forward pass counts the paths from the start to each node, separately for each number of
//! mines that they use. The backward pass counts the ways to go on from each node and complete the
//! whole board. Their product weighs each edge, and so gives each group its risk.

use std::ops::Range;

use super::drawing::{Fractions, Portion, pick};
use super::{MULTIPLY_STEPS, Ways, Weights, binomial};
use crate::solver::big_count::BigCount;
use crate::solver::budget::{Budget, Exhausted};
use crate::solver::mesh::Spot;
use crate::solver::risk::Risk;
use crate::solver::trellis::{Edge, Trellis};

/// The cost in steps of storing a count. It also bounds the memory.
const STORED_STEPS: usize = 60;

/// The paths to one node use from `least` mines up, with `length` different totals. The count for
/// each total is stored in one long array, from `start` on.
#[derive(Clone, Copy, Default)]
struct Span {
    least: u16,
    length: u16,
    start: u32,
}

impl Span {
    /// Makes room for `length` totals from `least` up, besides those that it has.
    fn widen(&mut self, mut least: u16, length: u16) {
        let mut end = least + length;
        if self.length > 0 {
            least = least.min(self.least);
            end = end.max(self.least + self.length);
        }
        self.least = least;
        self.length = end - least;
    }

    fn stored(self) -> Range<usize> {
        self.start as usize..self.start as usize + usize::from(self.length)
    }

    fn holds(self, mines: u16) -> bool {
        (self.least..self.least + self.length).contains(&mines)
    }

    /// Where the count for this many mines is stored.
    fn index_of(self, mines: u16) -> usize {
        self.start as usize + usize::from(mines - self.least)
    }
}

/// The result of the forward pass.
pub struct PathCounts<'a> {
    trellis: &'a Trellis,
    /// One for each node.
    spans: Vec<Span>,
    counts: Vec<BigCount>,
}

impl<'a> PathCounts<'a> {
    pub fn new(trellis: &'a Trellis, budget: &mut Budget) -> Result<Self, Exhausted> {
        let mut spans = vec![Span::default(); trellis.node_count()];
        spans[0].length = 1;
        let mut products = 0;
        for edge in trellis.all_edges() {
            let from = spans[edge.from as usize];
            spans[edge.to as usize].widen(from.least + u16::from(edge.mines), from.length);
            products += usize::from(from.length);
        }

        let mut stored = 0;
        for span in &mut spans {
            span.start = stored as u32;
            stored += usize::from(span.length);
        }
        // This pays for the backward pass too: one multiplication forwards, and two backwards.
        budget.spend(stored * STORED_STEPS + 3 * products * MULTIPLY_STEPS)?;

        let mut paths = Self {
            trellis,
            spans,
            counts: vec![BigCount::ZERO; stored],
        };
        paths.count_forwards();
        Ok(paths)
    }

    fn count_forwards(&mut self) {
        let trellis = self.trellis;
        self.counts[0] = BigCount::ONE;
        for (group, layer) in trellis.component.groups.iter().zip(&trellis.layers) {
            for edge in trellis.edges(layer) {
                let placings = binomial(group.cells.len(), edge.mines);
                for (source, target) in self.sources(edge).zip(self.first_target(edge)..) {
                    let count = self.counts[source].times(placings);
                    self.counts[target] += count;
                }
            }
        }
    }

    /// Where the counts of the paths that lead to this edge are stored.
    fn sources(&self, edge: &Edge) -> Range<usize> {
        self.spans[edge.from as usize].stored()
    }

    /// The count that the first of the edge's sources adds to. The others follow it in order.
    fn first_target(&self, edge: &Edge) -> usize {
        let mines = self.spans[edge.from as usize].least + u16::from(edge.mines);
        self.spans[edge.to as usize].index_of(mines)
    }

    /// The arrangements of the whole component.
    pub fn ways(&self) -> Ways {
        let end = self.spans.last().copied().unwrap_or_default();
        Ways {
            least: end.least.into(),
            counts: self.counts[end.stored()].into(),
        }
    }

    /// Draws one of the arrangements that this entry of [`Self::ways`] counts. It walks back from
    /// the end, and at each node picks the edge by which the path came.
    pub fn draw(
        &self,
        entry: usize,
        fractions: Fractions,
        portions: &mut Vec<Portion>,
    ) -> Option<()> {
        let component = &self.trellis.component;
        let mut node = self.spans.len() - 1;
        let mut mines = self.spans[node].least + entry as u16;
        for (group, layer) in component.groups.iter().zip(&self.trellis.layers).rev() {
            let edges = self.trellis.edges(layer).iter();
            let arrivals = edges.filter(|edge| edge.to as usize == node).map(|edge| {
                let placings = binomial(group.cells.len(), edge.mines);
                (edge, self.paths_before(edge, mines).times(placings))
            });
            let edge = pick(arrivals, fractions)?;

            let cells = group.cells.iter().map(|&cell| component.mesh.pos(cell));
            portions.push(Portion {
                cells: cells.collect(),
                mines: edge.mines.into(),
            });
            node = edge.from as usize;
            mines -= u16::from(edge.mines);
        }
        Some(())
    }

    /// The paths that lead to this edge, and with it use so many mines.
    fn paths_before(&self, edge: &Edge, mines: u16) -> BigCount {
        let span = self.spans[edge.from as usize];
        match mines.checked_sub(edge.mines.into()) {
            Some(earlier) if span.holds(earlier) => self.counts[span.index_of(earlier)],
            _ => BigCount::ZERO,
        }
    }

    /// The backward pass. `outside` holds the ways to complete the board, for each entry of
    /// [`Self::ways`].
    pub fn add_risks(&self, outside: Vec<BigCount>, risks: &mut Vec<(Spot, Risk)>) {
        let trellis = self.trellis;
        // The ways to complete the board are kept only for the nodes on the two sides of a layer.
        // They are laid out like the forward counts, but begin at the first of those nodes.
        let mut later = outside;
        for (index, layer) in trellis.layers.iter().enumerate().rev() {
            let group = &trellis.component.groups[index];
            let first_earlier_node = match index {
                0 => 0,
                _ => trellis.layers[index - 1].nodes.start,
            };
            let earlier_start = self.spans[first_earlier_node].start as usize;
            let later_start = self.spans[layer.nodes.start].start as usize;

            let mut earlier = vec![BigCount::ZERO; later_start - earlier_start];
            let mut weights = Weights::ZERO;
            for edge in trellis.edges(layer) {
                let placings = binomial(group.cells.len(), edge.mines);
                let completions = &later[self.first_target(edge) - later_start..];
                let mut through_edge = BigCount::ZERO;
                for (source, completion) in self.sources(edge).zip(completions) {
                    let onward = completion.times(placings);
                    earlier[source - earlier_start] += onward;
                    through_edge += self.counts[source] * onward;
                }
                weights.add(through_edge, edge.mines.into(), group.cells.len());
            }

            let risk = weights.risk();
            risks.extend(group.cells.iter().map(|&cell| (cell, risk)));
            later = earlier;
        }
    }
}
