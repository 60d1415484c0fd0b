//! 50/50s that show in the clues alone.
//!
//! A *link* is a clue with one mine in two cells. Links that share cells make a string with two
//! patterns, which take turns along it.

use std::collections::BTreeMap;

use super::position::Position;
use crate::solver::mesh::Spot;

/// The cells of the strings whose two patterns nothing outside them can tell apart.
pub fn fifty_fifties(position: &Position) -> Vec<Spot> {
    let (logic, mut found) = (&position.logic, Vec::new());
    let mut linked = BTreeMap::<Spot, Vec<Spot>>::new();
    for &clue in position.clues.iter().filter(|&&clue| logic.need(clue) == 1) {
        let mut cells = logic.unknown_around(clue);
        if let (Some(one), Some(other), None) = (cells.next(), cells.next(), cells.next())
            && (position.risk(one) - 0.5).abs() < 0.01
        {
            linked.entry(one).or_default().push(other);
            linked.entry(other).or_default().push(one);
        }
    }
    while let Some((&first, _)) = linked.first_key_value() {
        // The sign says in which of the two patterns the cell is a mine.
        let (mut string, mut waiting) = (BTreeMap::new(), vec![(first, 1)]);
        while let Some((cell, sign)) = waiting.pop() {
            if let Some(others) = linked.remove(&cell) {
                string.insert(cell, sign);
                waiting.extend(others.into_iter().map(|other| (other, -sign)));
            }
        }
        let sees_no_difference = |outside: Spot| {
            let around = logic.mesh().around(outside);
            around
                .iter()
                .filter_map(|cell| string.get(cell))
                .sum::<i32>()
                == 0
        };
        let around = string.keys().flat_map(|&cell| logic.mesh().around(cell));
        let mut lookouts = around
            .filter(|cell| !string.contains_key(cell))
            .filter(|&cell| position.is_unknown(cell) || logic.is_clue(cell));
        if string.values().sum::<i32>() == 0 && lookouts.all(sees_no_difference) {
            found.extend(string.keys());
        }
    }
    found
}
