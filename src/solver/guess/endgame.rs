//! Decides which regions are small enough to search, and what their results add up to.

use super::chain::Chain;
use super::exact::{self, Solution};
use super::layouts::Layouts;
use super::position::ChainedPosition;
use super::region::regions;
use crate::solver::budget::{Budget, Exhausted};
use crate::solver::mesh::Spot;

/// A region with more layouts is not searched exactly.
const MOST_LAYOUTS: f64 = 1000.0;
/// The budget for one region, and for all the sealed regions of a position.
const SEARCH_STEPS: u64 = 300_000_000;

/// The best play in a region. Returns `None` if the region is too large, or too hard.
pub fn solve(position: &ChainedPosition, region: &Chain, budget: &mut Budget) -> Option<Solution> {
    search_if_small(position, region, budget, exact::solve)
}

/// Like `solve`, if play starts with `cell`.
pub fn solve_from(
    position: &ChainedPosition,
    region: &Chain,
    cell: Spot,
    budget: &mut Budget,
) -> Option<Solution> {
    search_if_small(position, region, budget, |layouts, budget| {
        exact::solve_from(layouts, cell, budget)
    })
}

fn search_if_small(
    position: &ChainedPosition,
    region: &Chain,
    budget: &mut Budget,
    search: impl FnOnce(&Layouts, &mut Budget) -> Result<Solution, Exhausted>,
) -> Option<Solution> {
    if region.layouts > MOST_LAYOUTS {
        return None;
    }
    let solution = budget.part(SEARCH_STEPS, |budget| {
        let layouts = Layouts::list(region, &position.logic, budget)?;
        search(&layouts, budget)
    });
    solution.ok()
}

/// The best play in the first of the regions that can be solved.
pub fn solve_any(
    position: &ChainedPosition,
    regions: &[Chain],
    budget: &mut Budget,
) -> Option<Solution> {
    budget.part(SEARCH_STEPS, |budget| {
        regions
            .iter()
            .find_map(|region| solve(position, region, budget))
    })
}

/// The chance that best play clears all these regions, if each of them can be solved.
pub fn chance_to_clear<'a>(
    position: &ChainedPosition,
    regions: impl IntoIterator<Item = &'a Chain>,
    budget: &mut Budget,
) -> Option<f64> {
    let mut chance = 1.0;
    for region in regions {
        chance *= solve(position, region, budget)?.chance();
    }
    Some(chance)
}

/// The exact chance that best play wins, if every region can be solved.
pub fn win_chance(position: &ChainedPosition, budget: &mut Budget) -> Option<f64> {
    let regions = regions(position, budget).ok()?;
    let all = std::iter::once(regions.rest(position)).chain(&regions.sealed);
    let chance = budget.part(SEARCH_STEPS, |budget| {
        chance_to_clear(position, all, budget)
    })?;

    // A thousand coin tosses make a chance too small for a float, and zero would be untrue.
    chance.is_normal().then_some(chance)
}

/// Like `win_chance`, if play starts with the unknown `cell`.
pub fn win_chance_from(position: &ChainedPosition, cell: Spot, budget: &mut Budget) -> Option<f64> {
    let regions = regions(position, budget).ok()?;
    let all = std::iter::once(regions.rest(position)).chain(&regions.sealed);
    let (holders, others): (Vec<&Chain>, Vec<&Chain>) =
        all.partition(|region| region.all_cells().contains(&cell));
    let here = solve_from(position, holders.first()?, cell, budget)?.chance();
    let elsewhere = budget.part(SEARCH_STEPS, |budget| {
        chance_to_clear(position, others, budget)
    })?;

    let chance = here * elsewhere;
    chance.is_normal().then_some(chance)
}
