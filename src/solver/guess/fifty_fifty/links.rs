//! 50/50s that show in the clues alone.
//!
//! A *link* is a clue with one mine in two cells. Links that share cells make a *string*. Mines and
//! safe cells take turns along a string, so it has just two patterns.

use std::collections::BTreeMap;

use super::unknown_lookouts;
use crate::solver::guess::position::ChainedPosition;
use crate::solver::logic::Known;
use crate::solver::mesh::Spot;

/// A link whose cells' risk is this far from a half, or further, is in no 50/50.
const TOLERANCE: f32 = 0.01;

/// For each linked cell, the cells that it is linked to.
type LinkedCells = BTreeMap<Spot, Vec<Spot>>;

/// Whether a cell is in a string of links that nothing can settle.
pub fn is_in_fifty_fifty(position: &ChainedPosition, cell: Spot) -> bool {
    let mut links = links(position);
    links.contains_key(&cell) && LinkString::take(&mut links, cell).is_fifty_fifty(position)
}

/// Every cell of which `is_in_fifty_fifty` is true, string by string.
pub fn cells_in_fifty_fifties(position: &ChainedPosition) -> Vec<Spot> {
    let mut links = links(position);
    let mut cells = Vec::new();
    while let Some(&first) = links.keys().next() {
        let string = LinkString::take(&mut links, first);
        if string.is_fifty_fifty(position) {
            cells.extend(string.signs.keys());
        }
    }
    cells
}

fn links(position: &ChainedPosition) -> LinkedCells {
    let logic = &position.logic;
    let mut links = LinkedCells::new();
    for &clue in &position.clues {
        if logic.need(clue) != 1 || logic.unknown_count(clue) != 2 {
            continue;
        }
        let mut cells = logic.unknown_around(clue);
        if let Some(one) = cells.next()
            && let Some(other) = cells.next()
            && (position.risk(one) - 0.5).abs() < TOLERANCE
        {
            links.entry(one).or_default().push(other);
            links.entry(other).or_default().push(one);
        }
    }
    links
}

struct LinkString {
    /// A cell has 1 if it is a mine in the first pattern, and -1 if it is one in the second. So the
    /// signs of some cells add up to zero if both patterns put as many mines in them.
    signs: BTreeMap<Spot, i32>,
}

impl LinkString {
    /// Removes from `links` the string that holds `start`.
    fn take(links: &mut LinkedCells, start: Spot) -> Self {
        let mut signs = BTreeMap::new();
        let mut waiting = vec![(start, 1)];
        while let Some((cell, sign)) = waiting.pop() {
            let Some(linked) = links.remove(&cell) else {
                continue;
            };
            signs.insert(cell, sign);
            for other in linked {
                waiting.push((other, -sign));
            }
        }
        Self { signs }
    }

    fn is_fifty_fifty(&self, position: &ChainedPosition) -> bool {
        let mine_count_can_tell = self.signs.values().sum::<i32>() != 0;
        if mine_count_can_tell {
            return false;
        }

        let mesh = position.logic.mesh();
        let neighbours = self.signs.keys().flat_map(|&cell| mesh.around(cell));
        let lookouts = neighbours.filter(|&cell| self.has_lookout_at(position, cell));
        unknown_lookouts(position, lookouts).is_some_and(|unknown| unknown.is_empty())
    }

    /// Whether a cell of the board, outside the string, would tell its two patterns apart.
    fn has_lookout_at(&self, position: &ChainedPosition, cell: Spot) -> bool {
        if self.signs.contains_key(&cell) || position.logic.known(cell) == Known::OffBoard {
            return false;
        }
        let around = position.logic.mesh().around(cell);
        let difference: i32 = around.iter().filter_map(|near| self.signs.get(near)).sum();
        difference != 0
    }
}
