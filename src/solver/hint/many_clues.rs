//! Chooses the steps that take three or more clues at once.
//!
//! Three clues go before more. For each of those, a forward argument goes before a supposition.

use std::collections::{BTreeSet, VecDeque};

use super::chain::Chains;
use super::proof::Step;
use super::sets::{clues_of, partners};
use super::subset::{Clues, Subsets};
use super::suppose;
use crate::solver::{Budget, Known, Logic, Spot};

/// The limits below keep the search near the player on a huge board.
const MOST_CLUES: usize = 600;
const MOST_CELLS: usize = 24;
const LONGEST_CHAIN: usize = 40;
/// Sets of up to this many clues are tried in full.
const LARGEST_EXHAUSTIVE: usize = 5;

/// The budgets of the searches, so that one which fails leaves something for the next.
const SEARCH_STEPS: u64 = 50_000_000;
const ARRANGEMENT_STEPS: u64 = 150_000_000;

/// `certain` are the unknown cells that the odds decide, with the most wanted first. No step of one
/// clue or two may be left. The harder searches are only for cells that are `sought` to be so.
pub fn steps(logic: &Logic, certain: &[Spot], sought: Known, budget: &mut Budget) -> Vec<Step> {
    let clues = clues_near(logic, certain);
    let mut chains = Chains::new(logic, clues.clone());
    let mut forward = |longest, budget: &mut Budget| {
        budget
            .part(SEARCH_STEPS, |budget| chains.shortest(longest, budget))
            .unwrap_or_default()
    };
    let steps = forward(3, budget);
    if !steps.is_empty() {
        return steps;
    }

    let mut subsets = Subsets::new(logic);
    let decided = budget.part(ARRANGEMENT_STEPS, |budget| {
        subsets.decided_around(&clues, budget)
    });
    let found = BTreeSet::from_iter(decided.iter().filter(|it| it.1 == sought).map(|it| it.0));
    if found.is_empty() {
        return Vec::new();
    }
    let cells = Vec::from_iter(decided.iter().map(|it| it.0).take(MOST_CLUES));
    let mut sets = budget
        .part(SEARCH_STEPS, |budget| subsets.smallest(&cells, 3, budget))
        .unwrap_or_default();
    if sets.is_empty() {
        let steps = forward(LONGEST_CHAIN, budget);
        if !steps.is_empty() {
            return steps;
        }
        let wanted = certain.iter().copied().filter(|cell| found.contains(cell));
        sets = small_sets(
            &mut subsets,
            &Vec::from_iter(wanted.take(MOST_CELLS)),
            budget,
        );
    }

    let mut steps = Vec::new();
    for set in sets.iter().take(MOST_CELLS) {
        let clues = Vec::from_iter(set.iter().copied());
        for (cell, known) in subsets
            .decided_by(set, clues[0], budget)
            .unwrap_or_default()
        {
            steps.push(suppose::argue(logic, &clues, cell, known, budget));
        }
    }
    steps
}

/// The smallest sets that can be found for any of these cells.
fn small_sets(subsets: &mut Subsets, cells: &[Spot], budget: &mut Budget) -> Vec<Clues> {
    let mut sets: Vec<Clues> = budget.part(ARRANGEMENT_STEPS, |budget| {
        cells
            .iter()
            .filter_map(|&cell| subsets.needed_for(cell, budget).ok()?)
            .collect()
    });
    let Some(fewest) = sets.iter().map(Clues::len).min() else {
        return sets;
    };
    sets.retain(|set| set.len() == fewest);
    let largest = LARGEST_EXHAUSTIVE.min(fewest - 1);
    let smaller = budget.part(SEARCH_STEPS, |budget| {
        subsets.smallest(cells, largest, budget)
    });
    smaller
        .ok()
        .filter(|smaller| !smaller.is_empty())
        .unwrap_or(sets)
}

/// The clues that are connected to these cells, in reading order. The nearest are kept.
fn clues_near(logic: &Logic, cells: &[Spot]) -> Vec<Spot> {
    let touching = cells.iter().flat_map(|&cell| clues_of(logic, cell));
    let mut pending: VecDeque<Spot> = touching.take(MOST_CLUES / 4).collect();
    let mut clues = BTreeSet::new();
    while let Some(clue) = pending.pop_front().filter(|_| clues.len() < MOST_CLUES) {
        if clues.insert(clue) {
            pending.extend(partners(logic, clue));
        }
    }
    clues.into_iter().collect()
}
