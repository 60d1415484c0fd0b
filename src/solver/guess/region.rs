//! Splits a position into regions that can be played one by one.
//!
//! A component is *enclosed* if it touches no other unknown cell. It is a *sealed* region if it
//! also always holds the same number of mines. Nothing elsewhere can then bear on it, so the
//! chances to win the regions multiply.

use std::ops::Range;

use super::chain::Chain;
use super::position::ChainedPosition;
use crate::solver::budget::{Budget, Exhausted};
use crate::solver::mesh::Spot;
use crate::solver::trellis::{Edge, Trellis};

pub struct Regions {
    pub sealed: Vec<Chain>,
    /// All the other unknown cells. It is `None` if that is the whole position.
    rest: Option<Chain>,
}

impl Regions {
    /// The region of all the unknown cells that are in no sealed region.
    pub fn rest<'a>(&'a self, position: &'a ChainedPosition) -> &'a Chain {
        self.rest.as_ref().unwrap_or(&position.chain)
    }
}

/// Splits off the sealed regions whose own clues fix their number of mines.
pub fn regions(position: &ChainedPosition, budget: &mut Budget) -> Result<Regions, Exhausted> {
    let mut sealed = Vec::new();
    let mut unsealed = Vec::new();
    let mut mines_left = position.logic.mines_left().unwrap_or(0);
    for component in components(position) {
        if component.is_enclosed(position)
            && let Some(mines) = component.mines_in_every_arrangement()
        {
            sealed.push(Chain::new([component.trellis], &[], mines, budget)?);
            mines_left -= mines;
        } else {
            unsealed.push(component.trellis);
        }
    }

    let rest = if sealed.is_empty() {
        None
    } else {
        Some(Chain::new(
            unsealed,
            &position.floating,
            mines_left,
            budget,
        )?)
    };
    Ok(Regions { sealed, rest })
}

/// The sealed region that holds a cell. Unlike `regions`, this also finds one whose mines are
/// fixed only by the board's mine count.
pub fn sealed_around(
    position: &ChainedPosition,
    cell: Spot,
    budget: &mut Budget,
) -> Result<Option<Chain>, Exhausted> {
    let layer = position.layer_of(cell);
    let holder = components(position).find(|component| component.layers.contains(&layer));
    if let Some(component) = holder
        && component.is_enclosed(position)
        && let Some(mines) = component.mines_in_every_layout(&position.chain)
    {
        let region = Chain::new([component.trellis], &[], mines, budget)?;
        return Ok(Some(region));
    }
    Ok(None)
}

/// A component of a position, with its layers of the position's chain.
struct ChainedComponent<'a> {
    trellis: &'a Trellis,
    layers: Range<usize>,
}

fn components(position: &ChainedPosition) -> impl Iterator<Item = ChainedComponent<'_>> {
    let mut next_layer = 0;
    position.trellises.iter().map(move |trellis| {
        let layers = next_layer..next_layer + trellis.layers.len();
        next_layer = layers.end;
        ChainedComponent { trellis, layers }
    })
}

impl ChainedComponent<'_> {
    fn is_enclosed(&self, position: &ChainedPosition) -> bool {
        let cells = self.trellis.component.cells();
        let mut neighbours = cells.flat_map(|cell| position.logic.unknown_around(cell));
        neighbours.all(|near| self.layers.contains(&position.layer_of(near)))
    }

    /// Its number of mines, if its own clues allow only one.
    fn mines_in_every_arrangement(&self) -> Option<usize> {
        let ends = self.trellis.layers.last()?.nodes.clone();
        fixed_mines(self.trellis.all_edges().iter().copied(), 0..1, ends)
    }

    /// Its number of mines, if its clues and the board's mine count together allow only one.
    fn mines_in_every_layout(&self, chain: &Chain) -> Option<usize> {
        let layers = &chain.layers[self.layers.clone()];
        let starts = layers.first()?.before.clone();
        let ends = layers.last()?.after.clone();

        // The chain numbers an edge's nodes within its layer, and `fixed_mines` across all layers.
        let edges = layers.iter().flat_map(|layer| {
            chain.edges(layer).iter().map(|edge| Edge {
                from: layer.before.start as u32 + edge.from,
                to: layer.after.start as u32 + edge.to,
                mines: edge.mines as u8,
            })
        });
        fixed_mines(edges, starts, ends)
    }
}

/// The number of mines on a path from one of `starts` to one of `ends`, if every path has the
/// same. The edges come layer by layer.
fn fixed_mines(
    edges: impl Iterator<Item = Edge>,
    starts: Range<usize>,
    ends: Range<usize>,
) -> Option<usize> {
    let mut mines_up_to = vec![None; ends.end];
    mines_up_to[starts].fill(Some(0));
    for edge in edges {
        let mines = mines_up_to[edge.from as usize]? + usize::from(edge.mines);
        let by_other_path = mines_up_to[edge.to as usize].replace(mines);
        if by_other_path.is_some_and(|other| other != mines) {
            return None;
        }
    }

    let mut totals = mines_up_to[ends].iter().flatten();
    let first = *totals.next()?;
    totals.all(|&total| total == first).then_some(first)
}
