//! Proofs by three or more clues: the smallest set found, argued by contradiction where possible.

use std::collections::BTreeSet;

use super::reasoner::{Goal, Reasoner};
use super::{Proof, Reason, Step};
use crate::engine::Pos;
use crate::solver::component::Gatherer;
use crate::solver::trellis::Trellis;
use crate::solver::{Budget, Exhausted, Known, Logic, Spot};

const TRIAL_STEPS: usize = 2000;
/// How many of the safe cells are tried.
const MOST_TARGETS: usize = 24;
const LARGEST_EXHAUSTIVE: usize = 6;

type Clues = BTreeSet<Spot>;

struct Search {
    logic: Logic,
    gatherer: Gatherer,
}

pub fn prove(reasoner: &Reasoner, targets: &[Pos], budget: &mut Budget) -> Option<Proof> {
    let logic = reasoner.logic();
    let mesh = logic.mesh();
    let mut search = Search { gatherer: Gatherer::new(mesh), logic };
    let touched = targets
        .iter()
        .map(|&pos| mesh.spot(pos))
        .filter(|&cell| search.clues_of(cell).next().is_some());
    let touched: Vec<Spot> = touched.take(MOST_TARGETS).collect();
    let mut found: Vec<(Spot, Clues)> = budget.part(300_000_000, |budget| {
        touched
            .into_iter()
            .filter_map(|cell| Some((cell, search.grow_and_shrink(cell, budget).ok()??)))
            .collect()
    });
    found.sort_by_key(|(_, clues)| clues.len());
    let best = found.first()?.clone();
    let cells: Vec<Spot> = found.iter().map(|&(cell, _)| cell).collect();
    let smaller =
        budget.part(60_000_000, |budget| search.smaller_than(best.1.len(), &cells, budget));
    let (cell, clues) = smaller.ok().flatten().unwrap_or(best);
    Some(argue(
        reasoner,
        mesh.pos(cell),
        clues.into_iter().map(|clue| mesh.pos(clue)).collect(),
        budget,
    ))
}

fn argue(reasoner: &Reasoner, cell: Pos, clues: Vec<Pos>, budget: &mut Budget) -> Proof {
    let mut supposing = reasoner.clone();
    supposing.suppose_mine(cell);
    if let Some(absurdity) = supposing.search(&clues, Goal::Absurdity, budget) {
        return supposing.proof(cell, absurdity);
    }
    let mut steps = reasoner.argument_for(clues.iter().flat_map(|&clue| reasoner.covered(clue)));
    steps.push(Step { clues, safe: vec![cell], ..Step::new(Reason::Arrangements) });
    Proof { cell, steps }
}

impl Search {
    fn clues_of(&self, cell: Spot) -> impl Iterator<Item = Spot> {
        self.logic.mesh().around(cell).into_iter().filter(|&near| self.logic.is_clue(near))
    }

    /// The clues outside the set that share a cell with it.
    fn bordering(&self, clues: &Clues) -> Clues {
        let cells = clues.iter().flat_map(|&clue| self.logic.unknown_around(clue));
        cells.flat_map(|cell| self.clues_of(cell)).filter(|clue| !clues.contains(clue)).collect()
    }

    /// The first of `cells` that the clues connected to `seed` prove safe.
    fn safe_by(
        &mut self,
        clues: &Clues,
        seed: Spot,
        cells: &[Spot],
        budget: &mut Budget,
    ) -> Result<Option<Spot>, Exhausted> {
        budget.spend(TRIAL_STEPS + 200 * clues.len())?;
        self.gatherer.forget();
        let Some(component) = self.gatherer.gather(&self.logic, seed, |clue| clues.contains(&clue))
        else {
            return Ok(None);
        };
        let trellis = Trellis::build(component, budget)?;
        let is_safe = |cell: &Spot| {
            trellis
                .certain()
                .any(|(group, known)| known == Known::Safe && group.cells.contains(cell))
        };
        Ok(cells.iter().copied().find(is_safe))
    }

    fn proves(
        &mut self,
        clues: &Clues,
        cell: Spot,
        budget: &mut Budget,
    ) -> Result<bool, Exhausted> {
        let Some(seed) = self.clues_of(cell).find(|clue| clues.contains(clue)) else {
            return Ok(false);
        };
        Ok(self.safe_by(clues, seed, &[cell], budget)?.is_some())
    }

    /// Adds rings of clues around the cell until they prove it, then drops all that it can spare.
    fn grow_and_shrink(
        &mut self,
        cell: Spot,
        budget: &mut Budget,
    ) -> Result<Option<Clues>, Exhausted> {
        let mut inner_first: Vec<Spot> = self.clues_of(cell).collect();
        let mut clues: Clues = inner_first.iter().copied().collect();
        while !self.proves(&clues, cell, budget)? {
            let ring = self.bordering(&clues);
            if ring.is_empty() {
                return Ok(None);
            }
            inner_first.extend(&ring);
            clues.extend(ring);
        }
        for clue in inner_first.into_iter().rev() {
            clues.remove(&clue);
            if self.proves(&clues, cell, budget) != Ok(true) {
                clues.insert(clue);
            }
        }
        Ok(Some(clues))
    }

    /// Tries every connected set beside one of `cells`, smallest first.
    fn smaller_than(
        &mut self,
        size: usize,
        cells: &[Spot],
        budget: &mut Budget,
    ) -> Result<Option<(Spot, Clues)>, Exhausted> {
        let mut sets: BTreeSet<Clues> =
            cells.iter().flat_map(|&cell| self.clues_of(cell)).map(|clue| [clue].into()).collect();
        for _ in 2..size.min(LARGEST_EXHAUSTIVE + 1) {
            let mut larger = BTreeSet::new();
            for (set, added) in sets
                .iter()
                .flat_map(|set| self.bordering(set).into_iter().map(move |added| (set, added)))
                .collect::<Vec<_>>()
            {
                let clues: Clues = set.iter().copied().chain([added]).collect();
                if !larger.contains(&clues) {
                    if let Some(cell) = self.safe_by(&clues, added, cells, budget)? {
                        return Ok(Some((cell, clues)));
                    }
                    larger.insert(clues);
                }
            }
            sets = larger;
        }
        Ok(None)
    }
}
