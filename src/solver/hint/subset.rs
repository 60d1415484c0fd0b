//! Finds small sets of clues that decide a cell, by trying their arrangements.

use std::collections::BTreeSet;

use super::sets::{clues_of, partners};
use crate::solver::component::Gatherer;
use crate::solver::trellis::Trellis;
use crate::solver::{Budget, Exhausted, Known, Logic, Spot};

/// The cost in steps of setting up one trial.
const TRIAL_STEPS: usize = 2000;

pub type Clues = BTreeSet<Spot>;
/// Cells, each known as `Safe` or as a `Mine`.
pub type Decided = Vec<(Spot, Known)>;

pub struct Subsets<'a> {
    logic: &'a Logic,
    gatherer: Gatherer,
}

impl<'a> Subsets<'a> {
    pub fn new(logic: &'a Logic) -> Self {
        Self {
            logic,
            gatherer: Gatherer::new(logic.mesh()),
        }
    }

    /// What the components of these clues decide, as far as the budget goes.
    pub fn decided_around(&mut self, clues: &[Spot], budget: &mut Budget) -> Decided {
        let mut components = self.gatherer.all(self.logic, clues, |_| true);
        // The hardest comes last, so that it cannot starve the others.
        components.sort_by_key(|component| component.groups.len());
        let trellises = components
            .into_iter()
            .map(|component| Trellis::build(component, budget));
        trellises
            .flatten()
            .flat_map(|trellis| Decided::from_iter(trellis.certain_cells()))
            .collect()
    }

    /// What the clues of the set that are connected to `seed` decide.
    pub fn decided_by(
        &mut self,
        clues: &Clues,
        seed: Spot,
        budget: &mut Budget,
    ) -> Result<Decided, Exhausted> {
        budget.spend(TRIAL_STEPS + 200 * clues.len())?;
        self.gatherer.forget();
        match self
            .gatherer
            .gather(self.logic, seed, |clue| clues.contains(&clue))
        {
            Some(component) => Ok(Trellis::build(component, budget)?.certain_cells().collect()),
            None => Ok(Vec::new()),
        }
    }

    /// Clues that decide the cell, of which none can be spared. `None` if it takes the mine count.
    ///
    /// It adds rings of clues around the cell until they suffice, and then drops all that it can.
    pub fn needed_for(
        &mut self,
        cell: Spot,
        budget: &mut Budget,
    ) -> Result<Option<Clues>, Exhausted> {
        let mut inner_first: Vec<Spot> = clues_of(self.logic, cell).collect();
        let mut clues: Clues = inner_first.iter().copied().collect();
        while !self.decides(&clues, cell, budget)? {
            let ring = self.bordering(&clues);
            if ring.is_empty() {
                return Ok(None);
            }
            inner_first.extend(&ring);
            clues.extend(ring);
        }
        for clue in inner_first.into_iter().rev() {
            clues.remove(&clue);
            if self.decides(&clues, cell, budget) != Ok(true) {
                clues.insert(clue);
            }
        }
        Ok(Some(clues))
    }

    /// The smallest connected sets that touch one of `cells` and decide something, if they have from
    /// three to `largest` clues.
    pub fn smallest(
        &mut self,
        cells: &[Spot],
        largest: usize,
        budget: &mut Budget,
    ) -> Result<Vec<Clues>, Exhausted> {
        let seeds = cells.iter().flat_map(|&cell| clues_of(self.logic, cell));
        let mut sets: BTreeSet<Clues> = seeds.map(|clue| [clue].into()).collect();
        let mut found = Vec::new();
        for size in 2..=largest {
            let mut larger = BTreeSet::new();
            for set in &sets {
                for added in self.bordering(set) {
                    budget.spend(100 * size)?;
                    let clues: Clues = set.iter().copied().chain([added]).collect();
                    if larger.insert(clues.clone())
                        && size > 2
                        && !self.decided_by(&clues, added, budget)?.is_empty()
                    {
                        found.push(clues);
                    }
                }
            }
            if !found.is_empty() {
                break;
            }
            sets = larger;
        }
        Ok(found)
    }

    fn decides(
        &mut self,
        clues: &Clues,
        cell: Spot,
        budget: &mut Budget,
    ) -> Result<bool, Exhausted> {
        let Some(seed) = clues_of(self.logic, cell).find(|clue| clues.contains(clue)) else {
            return Ok(false);
        };
        Ok(self
            .decided_by(clues, seed, budget)?
            .iter()
            .any(|&(decided, _)| decided == cell))
    }

    /// The clues outside the set that share a cell with it.
    fn bordering(&self, clues: &Clues) -> Clues {
        let near = clues.iter().flat_map(|&clue| partners(self.logic, clue));
        near.filter(|clue| !clues.contains(clue)).collect()
    }
}
