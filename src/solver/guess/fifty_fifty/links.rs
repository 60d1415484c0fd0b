//! 50/50s that show in the clues alone.
//!
//! A *link* is a clue with one mine in two cells. Links that share cells make a *string*. Mines and
//! safe cells take turns along a string, so it has just two patterns.

use std::collections::{BTreeMap, BTreeSet};

use super::unknown_lookouts;
use crate::solver::guess::position::ChainedPosition;
use crate::solver::logic::{Known, Logic};
use crate::solver::mesh::Spot;

/// A link whose cells' risk is this far from a half, or further, is in no 50/50.
const TOLERANCE: f32 = 0.01;

/// For each linked cell, the cells that it is linked to.
type LinkedCells = BTreeMap<Spot, Vec<Spot>>;

/// Whether a cell is in a string of links that nothing can settle. `logic` must have decided the
/// certain cells around it. The work is in proportion to the string.
pub fn is_in_fifty_fifty(logic: &Logic, cell: Spot) -> bool {
    let string = LinkString::through(cell, |cell| cells_linked_to(logic, cell));
    string.is_fifty_fifty(logic)
}

/// Whether a cell is in such a string, and neither waiting nor the choice of a side can gain anything.
pub fn is_in_even_fifty_fifty(logic: &Logic, cell: Spot) -> bool {
    let string = LinkString::through(cell, |cell| cells_linked_to(logic, cell));
    string.is_fifty_fifty(logic)
        && string.cells_seen_by(logic, 1) == string.cells_seen_by(logic, -1)
}

fn cells_linked_to(logic: &Logic, cell: Spot) -> Vec<Spot> {
    let mut linked = Vec::new();
    for near in logic.mesh().around(cell) {
        if is_link(logic, near) {
            linked.extend(logic.unknown_around(near).filter(|&other| other != cell));
        }
    }
    linked
}

fn is_link(logic: &Logic, spot: Spot) -> bool {
    logic.is_clue(spot) && logic.need(spot) == 1 && logic.unknown_count(spot) == 2
}

/// The cells of the position's 50/50s, string by string.
pub fn cells_in_fifty_fifties(position: &ChainedPosition) -> Vec<Spot> {
    let mut links = links(position);
    let mut cells = Vec::new();
    while let Some(&first) = links.keys().next() {
        let string = LinkString::through(first, |cell| links.remove(&cell).unwrap_or_default());
        if string.is_fifty_fifty(&position.logic) {
            cells.extend(string.signs.keys());
        }
    }
    cells
}

fn links(position: &ChainedPosition) -> LinkedCells {
    let logic = &position.logic;
    let mut links = LinkedCells::new();
    for &clue in &position.clues {
        if !is_link(logic, clue) {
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
    /// The string that holds `start`. It asks once for the cells that are linked to each cell.
    fn through(start: Spot, mut linked_to: impl FnMut(Spot) -> Vec<Spot>) -> Self {
        let mut signs = BTreeMap::new();
        let mut waiting = vec![(start, 1)];
        while let Some((cell, sign)) = waiting.pop() {
            if signs.contains_key(&cell) {
                continue;
            }
            signs.insert(cell, sign);
            for other in linked_to(cell) {
                waiting.push((other, -sign));
            }
        }
        Self { signs }
    }

    fn is_fifty_fifty(&self, logic: &Logic) -> bool {
        let mine_count_can_tell = self.signs.values().sum::<i32>() != 0;
        if mine_count_can_tell {
            return false;
        }

        let mesh = logic.mesh();
        let neighbours = self.signs.keys().flat_map(|&cell| mesh.around(cell));
        let lookouts = neighbours.filter(|&cell| self.has_lookout_at(logic, cell));
        unknown_lookouts(logic, lookouts).is_some_and(|unknown| unknown.is_empty())
    }

    /// For each cell of this sign, the unknown cells outside the string that its number would count.
    /// In a long string, one side's numbers may tell more than the other's.
    fn cells_seen_by(&self, logic: &Logic, sign: i32) -> BTreeSet<Vec<Spot>> {
        let mut sets = BTreeSet::new();
        for (&cell, &its_sign) in &self.signs {
            let mut seen: Vec<Spot> = logic.unknown_around(cell).collect();
            seen.retain(|near| !self.signs.contains_key(near));
            if its_sign == sign && !seen.is_empty() {
                sets.insert(seen);
            }
        }
        sets
    }

    /// Whether a cell of the board, outside the string, would tell its two patterns apart.
    fn has_lookout_at(&self, logic: &Logic, cell: Spot) -> bool {
        if self.signs.contains_key(&cell) || logic.known(cell) == Known::OffBoard {
            return false;
        }
        let around = logic.mesh().around(cell);
        let difference: i32 = around.iter().filter_map(|near| self.signs.get(near)).sum();
        difference != 0
    }
}
