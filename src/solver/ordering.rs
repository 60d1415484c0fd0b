//! Orders a component's groups so that few clues are half decided at any one time.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::component::{Component, Constraint};

/// The order is left alone up to this many groups, or below this many states for each group.
const FEW_GROUPS: usize = 20;
const FEW_STATES: f64 = 64.0;

pub fn improve(component: &mut Component) {
    let count = component.groups.len();
    let found: Vec<usize> = if count > FEW_GROUPS {
        (0..count).collect()
    } else {
        return;
    };
    if states(component, &found) < FEW_STATES * count as f64 {
        return;
    }
    let sweep = |(down, right): (i32, i32)| {
        let mut order = found.clone();
        order.sort_by_cached_key(|&group| {
            let pos = component.mesh.pos(component.groups[group].cells[0]);
            (i32::from(pos.row) * down + i32::from(pos.col) * right, pos)
        });
        order
    };
    let sweeps = [(1, 0), (0, 1), (0, -1), (1, 1), (1, -1)].map(sweep);
    let starts = [count - 1, sweeps[0][0], sweeps[1][0], sweeps[2][0]];
    let orders = sweeps
        .into_iter()
        .chain(starts.map(|start| greedy_order(component, start)))
        .chain([found]);
    let scored = orders.map(|order| (states(component, &order), order));
    if let Some((_, best)) = scored.min_by(|one, other| one.0.total_cmp(&other.0)) {
        component.groups = best
            .into_iter()
            .map(|group| component.groups[group].clone())
            .collect();
    }
}

/// An upper bound on the states of the trellis. It uses no logarithm, whose last digit could
/// differ between machines.
fn states(component: &Component, order: &[usize]) -> f64 {
    let mut taken = vec![0; component.clues.len()];
    let (mut layer, mut total) = (1.0, 0.0);
    for &group in order {
        let group = &component.groups[group];
        for &index in &group.clues {
            let (clue, taken) = (
                component.clues[usize::from(index)],
                &mut taken[usize::from(index)],
            );
            let Constraint { need, cells, .. } = clue;
            let values = |taken| {
                1 + need
                    .min(cells - taken)
                    .saturating_sub(need.saturating_sub(taken))
            };
            layer /= f64::from(values(*taken));
            *taken += group.cells.len() as u8;
            layer *= f64::from(values(*taken));
        }
        total += layer;
    }
    total
}

/// Begins at the group `start`, and always goes on with the half-decided clue that has the fewest
/// groups left.
fn greedy_order(component: &Component, start: usize) -> Vec<usize> {
    let mut left = vec![Vec::new(); component.clues.len()];
    for (index, group) in component.groups.iter().enumerate() {
        group
            .clues
            .iter()
            .for_each(|&clue| left[usize::from(clue)].push(index));
    }
    let mut order = Vec::with_capacity(component.groups.len());
    let mut begun = BinaryHeap::new();
    let mut next = Some(start);
    while let Some(group) = next {
        order.push(group);
        for &clue in &component.groups[group].clues {
            let left = &mut left[usize::from(clue)];
            left.retain(|&other| other != group);
            begun.push((Reverse(left.len()), order.len(), clue));
        }
        next = std::iter::from_fn(|| begun.pop())
            .find_map(|(.., clue)| left[usize::from(clue)].first().copied());
    }
    order
}
