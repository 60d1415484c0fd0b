//! Orders a component's groups so that its trellis stays small.
//!
//! Each half-decided clue multiplies the nodes of a layer, so a good order finishes clues soon
//! after it begins them. Ten orders are tried: five straight sweeps across the board, four greedy
//! walks, and the order in which the groups were found. An order is a list of indexes of groups.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::component::{Component, Constraint};

/// The order is left alone up to this many groups, or below this many nodes for each group.
const FEW_GROUPS: usize = 20;
const FEW_NODES: f64 = 64.0;

pub fn improve(component: &mut Component) {
    let groups = component.groups.len();
    if groups <= FEW_GROUPS {
        return;
    }
    let as_found: Vec<usize> = (0..groups).collect();
    if most_nodes(component, &as_found) < FEW_NODES * groups as f64 {
        return;
    }

    let from_top = sweep(component, 1, 0);
    let from_left = sweep(component, 0, 1);
    let from_right = sweep(component, 0, -1);
    let from_top_left = sweep(component, 1, 1);
    let from_top_right = sweep(component, 1, -1);
    let starts = [groups - 1, from_top[0], from_left[0], from_right[0]];
    let orders = [
        from_top,
        from_left,
        from_right,
        from_top_left,
        from_top_right,
    ]
    .into_iter()
    .chain(starts.map(|start| greedy_order(component, start)))
    .chain([as_found]);

    let best = orders
        .map(|order| (most_nodes(component, &order), order))
        .min_by(|(nodes, _), (other_nodes, _)| nodes.total_cmp(other_nodes));
    if let Some((_, order)) = best {
        component.groups = order
            .into_iter()
            .map(|group| component.groups[group].clone())
            .collect();
    }
}

/// An upper bound on the nodes of the trellis. It uses no logarithm, whose last digit could differ
/// between machines.
fn most_nodes(component: &Component, order: &[usize]) -> f64 {
    let mut decided_cells = vec![0; component.clues.len()];
    let mut in_layer = 1.0;
    let mut total = 0.0;
    for &group in order {
        let group = &component.groups[group];
        for &index in &group.clues {
            let clue = component.clues[usize::from(index)];
            let decided = &mut decided_cells[usize::from(index)];
            in_layer /= f64::from(possible_needs(clue, *decided));
            *decided += group.cells.len() as u8;
            in_layer *= f64::from(possible_needs(clue, *decided));
        }
        total += in_layer;
    }
    total
}

/// How many different needs a clue can have, once so many of its cells are `decided`.
fn possible_needs(clue: Constraint, decided: u8) -> u8 {
    let most = clue.need.min(clue.cells - decided);
    let least = clue.need.saturating_sub(decided);
    1 + most.saturating_sub(least)
}

/// The order in which a straight line meets the groups, as it moves `down` and `right`.
fn sweep(component: &Component, down: i32, right: i32) -> Vec<usize> {
    let mut order: Vec<usize> = (0..component.groups.len()).collect();
    order.sort_by_cached_key(|&group| {
        let pos = component.mesh.pos(component.groups[group].cells[0]);
        let distance = i32::from(pos.row) * down + i32::from(pos.col) * right;
        (distance, pos)
    });
    order
}

/// Begins at the group `start`, and always goes on with the half-decided clue that has the fewest
/// groups left. A tie goes to the clue that was touched last.
fn greedy_order(component: &Component, start: usize) -> Vec<usize> {
    let mut groups_left = vec![Vec::new(); component.clues.len()];
    for (index, group) in component.groups.iter().enumerate() {
        for &clue in &group.clues {
            groups_left[usize::from(clue)].push(index);
        }
    }

    let mut order = Vec::with_capacity(component.groups.len());
    let mut half_decided = BinaryHeap::new();
    let mut next = Some(start);
    while let Some(group) = next {
        order.push(group);
        for &clue in &component.groups[group].clues {
            let left = &mut groups_left[usize::from(clue)];
            left.retain(|&other| other != group);
            half_decided.push((Reverse(left.len()), order.len(), clue));
        }

        // The heap also holds clues that have been finished, which are skipped.
        next = None;
        while next.is_none()
            && let Some((_, _, clue)) = half_decided.pop()
        {
            next = groups_left[usize::from(clue)].first().copied();
        }
    }
    order
}
