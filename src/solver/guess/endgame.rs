//! Decides which regions are small enough to search, and what their results add up to.

use super::chain::Chain;
use super::exact::{self, Solution};
use super::layouts::Layouts;
use super::position::Position;
use super::region::regions;
use crate::solver::budget::{Budget, Exhausted};
use crate::solver::mesh::Spot;

/// A region with more layouts is not searched exactly.
const MOST_LAYOUTS: f64 = 1000.0;
/// The budget for one region, and for all the sealed regions of a position.
const SEARCH_STEPS: u64 = 300_000_000;

/// `None` if the region is too large, or too hard.
pub fn solve(position: &Position, region: &Chain, budget: &mut Budget) -> Option<Solution> {
    search(position, region, budget, exact::solve)
}

/// Like `solve`, if play starts with `cell`.
pub fn solve_from(
    position: &Position,
    region: &Chain,
    cell: Spot,
    budget: &mut Budget,
) -> Option<Solution> {
    search(position, region, budget, |layouts, budget| {
        exact::solve_from(layouts, cell, budget)
    })
}

fn search(
    position: &Position,
    region: &Chain,
    budget: &mut Budget,
    solve: impl FnOnce(&Layouts, &mut Budget) -> Result<Solution, Exhausted>,
) -> Option<Solution> {
    if region.layouts > MOST_LAYOUTS {
        return None;
    }
    let search =
        |budget: &mut Budget| solve(&Layouts::list(region, &position.logic, budget)?, budget);
    budget.part(SEARCH_STEPS, search).ok()
}

/// The first of the regions that can be solved.
pub fn solve_any(position: &Position, regions: &[Chain], budget: &mut Budget) -> Option<Solution> {
    budget.part(SEARCH_STEPS, |budget| {
        regions.iter().find_map(|it| solve(position, it, budget))
    })
}

/// The exact chance that best play wins, if every region can be solved.
pub fn win_chance(position: &Position, budget: &mut Budget) -> Option<f64> {
    let regions = regions(position, budget).ok()?;
    let rest = regions.rest.as_ref().unwrap_or(&position.chain);
    let all = [rest].into_iter().chain(&regions.sealed);
    let chance: Option<f64> = budget.part(SEARCH_STEPS, |budget| {
        all.map(|region| solve(position, region, budget).map(Solution::chance))
            .product()
    });
    // A thousand coin tosses make a chance too small for a float, and zero would be untrue.
    chance.filter(|chance| chance.is_normal())
}
