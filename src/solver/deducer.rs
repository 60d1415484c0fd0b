//! Plays a board by logic alone, always by the cheapest rule that gives a safe cell.

use super::budget::{Budget, Exhausted};
use super::component::Gatherer;
use super::counting::{self, Risks};
use super::hint::Tier;
use super::logic::{Known, Logic, Queue};
use super::mesh::Spot;
use super::risk::Risk;
use super::trellis::Trellis;
use crate::engine::Spec;

/// The cost in steps, for each clue, of testing whether the mine count may help.
const COUNT_TEST_STEPS: usize = 40;

/// A player that never guesses. It is told a cell's number only after it has proved the cell safe.
pub struct Deducer {
    pub logic: Logic,
    /// The state before the first move, which `restart` goes back to.
    blank: Logic,
    gatherer: Gatherer,
}

impl Deducer {
    pub fn new(spec: Spec) -> Self {
        let logic = Logic::new(spec.size(), spec.mines().into());
        Self {
            blank: logic.clone(),
            gatherer: Gatherer::new(logic.mesh()),
            logic,
        }
    }

    pub fn restart(&mut self) {
        self.logic.reset_to(&self.blank);
    }

    /// Returns whether it found a cell for `Logic::take_safe`, by steps up to the `hardest` tier. The
    /// one-clue and two-clue rules cost no budget.
    pub fn find_safe(&mut self, hardest: Tier, budget: &mut Budget) -> bool {
        loop {
            let outcome = self.logic.apply_one_clue_rule();
            if self.logic.has_safe() {
                return true;
            }
            if outcome.is_err() {
                return false;
            }
            let found = (hardest >= Tier::TwoClues && self.logic.apply_two_clue_rule() == Ok(true))
                || (hardest >= Tier::MoreClues && self.search_components(budget))
                || (hardest >= Tier::MineCount && self.use_mine_count(budget));
            if !found {
                return false;
            }
        }
    }

    /// Looks at the components that have changed since the last look, and returns whether they
    /// decided a cell.
    fn search_components(&mut self, budget: &mut Budget) -> bool {
        self.gatherer.forget();
        let unknown_before = self.logic.unknown_cells();
        while let Some(clue) = self.logic.dequeue(Queue::Component) {
            let Some(component) = self.gatherer.gather(&self.logic, clue, |_| true) else {
                continue;
            };
            // The two-clue rule has already found all that follows from a component of two.
            if component.clues.len() <= 2 {
                continue;
            }
            let Ok(trellis) = Trellis::build(component, budget) else {
                continue;
            };
            for (cell, known) in trellis.certain_cells() {
                self.logic.decide(cell, known);
            }
        }
        self.logic.unknown_cells() < unknown_before
    }

    /// Returns whether the mine count, together with all the clues, decided a cell.
    fn use_mine_count(&mut self, budget: &mut Budget) -> bool {
        let unknown_before = self.logic.unknown_cells();
        let Ok(Some(risks)) = self.count_if_promising(budget) else {
            return false;
        };

        let mut cells = risks.touched;
        if risks.floating.is_certain() && cells.len() < unknown_before {
            // Gathering the components has visited every cell that touches a clue.
            for spot in self.logic.unknown_spots() {
                if self.gatherer.visit(spot) {
                    cells.push((spot, risks.floating));
                }
            }
        }
        for (cell, risk) in cells {
            match risk {
                Risk::SAFE => self.logic.decide(cell, Known::Safe),
                Risk::MINE => self.logic.decide(cell, Known::Mine),
                _ => {}
            }
        }
        self.logic.unknown_cells() < unknown_before
    }

    /// The exact risks. `None` if the mine count cannot help, or if no arrangement fits it.
    fn count_if_promising(&mut self, budget: &mut Budget) -> Result<Option<Risks>, Exhausted> {
        let clues = self.logic.frontier().to_vec();
        budget.spend(clues.len() * COUNT_TEST_STEPS)?;
        if !self.mine_count_may_help(&clues) {
            return Ok(None);
        }
        let components = self.gatherer.all(&self.logic, &clues, |_| true);
        let trellises = Trellis::build_all(components, budget)?;
        Ok(counting::count(&trellises, &self.logic, budget)?.risks)
    }

    /// A quick test of whether the mine count can prove anything. It cannot while the floating
    /// cells are sure to include both a mine and a safe cell.
    fn mine_count_may_help(&mut self, clues: &[Spot]) -> bool {
        self.gatherer.forget();
        // These are upper bounds for the cells that touch a clue.
        let mut most_mines = 0;
        let mut most_safe = 0;
        for &clue in clues {
            let cells = self.logic.unknown_around(clue);
            let new_cells = cells.filter(|&cell| self.gatherer.visit(cell)).count();
            let need = self.logic.need(clue) as usize;
            most_mines += new_cells.min(need);
            most_safe += new_cells.min(self.logic.unknown_count(clue) - need);
        }
        let mines = self.logic.mines_left().unwrap_or(0);
        mines <= most_mines || self.logic.unknown_cells() - mines <= most_safe
    }
}
