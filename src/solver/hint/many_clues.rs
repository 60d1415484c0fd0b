//! Chooses the steps that take three or more clues at once.
//!
//! It takes the first of these that it finds:
//!
//! 1. A forward argument (see `chain`) by three clues.
//! 2. A supposition (see `suppose`) about three clues.
//! 3. A forward argument by more clues.
//! 4. A supposition about more clues.

use std::collections::{BTreeSet, VecDeque};

use super::chain::Chains;
use super::proof::Step;
use super::sets::{clues_of, partners};
use super::subset::{Clues, Subsets};
use super::suppose;
use crate::solver::{Budget, Known, Logic, Spot};

/// The limits below keep the search near the player on a huge board.
const MOST_CLUES: usize = 600;
const MOST_STARTING_CLUES: usize = MOST_CLUES / 4;
const MOST_CELLS: usize = 24;
const LONGEST_CHAIN: usize = 40;
/// Sets of up to this many clues are tried in full.
const LARGEST_EXHAUSTIVE: usize = 5;

/// The budgets of the searches, so that one which fails leaves something for the next.
const SEARCH_STEPS: u64 = 50_000_000;
const ARRANGEMENT_STEPS: u64 = 150_000_000;

/// `certain` are the unknown cells that the odds decide, with the most wanted first. No step of one
/// clue or two may be left. It goes past the first search only if the clues prove some cell to be
/// as `sought` says.
pub fn steps(logic: &Logic, certain: &[Spot], sought: Known, budget: &mut Budget) -> Vec<Step> {
    let clues = clues_near(logic, certain);
    let mut chains = Chains::new(logic, clues.clone());
    let steps = forward_steps(&mut chains, 3, budget);
    if !steps.is_empty() {
        return steps;
    }

    let mut subsets = Subsets::new(logic);
    let decided = budget.part(ARRANGEMENT_STEPS, |budget| {
        subsets.decided_around(&clues, budget)
    });
    let provable: BTreeSet<Spot> = decided
        .iter()
        .filter(|&&(_, known)| known == sought)
        .map(|&(cell, _)| cell)
        .collect();
    if provable.is_empty() {
        return Vec::new();
    }

    let cells: Vec<Spot> = decided
        .iter()
        .take(MOST_CLUES)
        .map(|&(cell, _)| cell)
        .collect();
    let triples = smallest_sets(&mut subsets, &cells, 3, budget);
    if !triples.is_empty() {
        return suppositions(logic, &mut subsets, &triples, budget);
    }

    let steps = forward_steps(&mut chains, LONGEST_CHAIN, budget);
    if !steps.is_empty() {
        return steps;
    }

    let wanted = certain
        .iter()
        .copied()
        .filter(|cell| provable.contains(cell));
    let wanted: Vec<Spot> = wanted.take(MOST_CELLS).collect();
    let sets = shrunken_sets(&mut subsets, &wanted, budget);
    suppositions(logic, &mut subsets, &sets, budget)
}

/// Empty if there are none of up to `longest` clues, or if the search runs out of budget.
fn forward_steps(chains: &mut Chains, longest: usize, budget: &mut Budget) -> Vec<Step> {
    budget
        .part(SEARCH_STEPS, |budget| chains.shortest(longest, budget))
        .unwrap_or_default()
}

/// Empty if there are none of up to `largest` clues, or if the search runs out of budget.
fn smallest_sets(
    subsets: &mut Subsets,
    cells: &[Spot],
    largest: usize,
    budget: &mut Budget,
) -> Vec<Clues> {
    budget
        .part(SEARCH_STEPS, |budget| {
            subsets.smallest(cells, largest, budget)
        })
        .unwrap_or_default()
}

/// The smallest sets that can be found for any of these cells. It shrinks a set for each cell, and
/// then searches for smaller ones that shrinking has missed.
fn shrunken_sets(subsets: &mut Subsets, cells: &[Spot], budget: &mut Budget) -> Vec<Clues> {
    let mut sets = Vec::new();
    budget.part(ARRANGEMENT_STEPS, |budget| {
        for &cell in cells {
            if let Ok(Some(set)) = subsets.needed_for(cell, budget) {
                sets.push(set);
            }
        }
    });
    let Some(fewest) = sets.iter().map(Clues::len).min() else {
        return Vec::new();
    };
    sets.retain(|set| set.len() == fewest);

    let largest = LARGEST_EXHAUSTIVE.min(fewest - 1);
    let smaller = smallest_sets(subsets, cells, largest, budget);
    if smaller.is_empty() { sets } else { smaller }
}

/// A step for each cell that one of the sets decides.
fn suppositions(
    logic: &Logic,
    subsets: &mut Subsets,
    sets: &[Clues],
    budget: &mut Budget,
) -> Vec<Step> {
    let mut steps = Vec::new();
    for set in sets.iter().take(MOST_CELLS) {
        let clues: Vec<Spot> = set.iter().copied().collect();
        let decided = subsets
            .decided_by(set, clues[0], budget)
            .unwrap_or_default();
        for (cell, known) in decided {
            steps.push(suppose::argue(logic, &clues, cell, known, budget));
        }
    }
    steps
}

/// The clues that are connected to these cells, in reading order. If there are too many, those
/// nearest to the first cells are kept.
fn clues_near(logic: &Logic, cells: &[Spot]) -> Vec<Spot> {
    let touching = cells.iter().flat_map(|&cell| clues_of(logic, cell));
    let mut pending: VecDeque<Spot> = touching.take(MOST_STARTING_CLUES).collect();
    let mut clues = BTreeSet::new();
    while clues.len() < MOST_CLUES
        && let Some(clue) = pending.pop_front()
    {
        if clues.insert(clue) {
            pending.extend(partners(logic, clue));
        }
    }
    clues.into_iter().collect()
}
