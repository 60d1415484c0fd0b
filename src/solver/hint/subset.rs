//! Finds small sets of clues that decide a cell, by trying their arrangements.

use std::collections::BTreeSet;

use super::sets::{clues_of, partners};
use crate::solver::component::Gatherer;
use crate::solver::trellis::Trellis;
use crate::solver::{Budget, Exhausted, Known, Logic, Spot};

/// The cost in steps of trying a set of clues: a fixed part, and a part for each clue.
const TRIAL_STEPS: usize = 2000;
const TRIAL_CLUE_STEPS: usize = 200;
/// The cost in steps, for each clue, of making a set.
const COPY_CLUE_STEPS: usize = 100;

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
        let components = self.gatherer.all(self.logic, clues, |_| true);
        let mut decided = Vec::new();
        for trellis in Trellis::build_affordable(components, budget) {
            decided.extend(trellis.certain_cells());
        }
        decided
    }

    /// What follows from those of `clues` that are connected to the clue `seed`.
    pub fn decided_by(
        &mut self,
        clues: &Clues,
        seed: Spot,
        budget: &mut Budget,
    ) -> Result<Decided, Exhausted> {
        budget.spend(TRIAL_STEPS + clues.len() * TRIAL_CLUE_STEPS)?;
        self.gatherer.forget();
        let is_in_set = |clue| clues.contains(&clue);
        let Some(component) = self.gatherer.gather(self.logic, seed, is_in_set) else {
            return Ok(Vec::new());
        };
        let trellis = Trellis::build(component, budget)?;
        Ok(trellis.certain_cells().collect())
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
        let mut sets: BTreeSet<Clues> = seeds.map(|clue| Clues::from([clue])).collect();
        for size in 2..=largest {
            let mut larger_sets = BTreeSet::new();
            let mut decisive = Vec::new();
            for set in &sets {
                for added in self.bordering(set) {
                    budget.spend(size * COPY_CLUE_STEPS)?;
                    let mut larger = set.clone();
                    larger.insert(added);
                    let is_new = larger_sets.insert(larger.clone());
                    // The rules have already tried every pair.
                    if is_new && size > 2 && !self.decided_by(&larger, added, budget)?.is_empty() {
                        decisive.push(larger);
                    }
                }
            }
            if !decisive.is_empty() {
                return Ok(decisive);
            }
            sets = larger_sets;
        }
        Ok(Vec::new())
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
        let decided = self.decided_by(clues, seed, budget)?;
        Ok(decided.iter().any(|&(spot, _)| spot == cell))
    }

    /// The clues outside the set that share a cell with it.
    fn bordering(&self, clues: &Clues) -> Clues {
        let near = clues.iter().flat_map(|&clue| partners(self.logic, clue));
        near.filter(|clue| !clues.contains(clue)).collect()
    }
}
