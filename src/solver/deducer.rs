//! Plays a board by logic alone, always by the cheapest rule that gives a safe cell.

use super::budget::Budget;
use super::component::Gatherer;
use super::counting;
use super::logic::{Known, Logic, Queue};
use super::mesh::Spot;
use super::risk::Risk;
use super::trellis::Trellis;
use crate::engine::Spec;

/// It is told a cell's number only after it has proved the cell safe.
pub struct Deducer {
    pub logic: Logic,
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

    /// Returns whether it found a cell for `Logic::take_safe`. The one-clue and two-clue rules cost
    /// no budget.
    pub fn find_safe(&mut self, budget: &mut Budget) -> bool {
        loop {
            if self.logic.apply_one_clue_rule().is_err() || self.logic.has_safe() {
                return self.logic.has_safe();
            }
            let found = self.logic.apply_two_clue_rule() == Ok(true)
                || self.search_components(budget)
                || self.use_mine_count(budget);
            if !found {
                return false;
            }
        }
    }

    /// Looks only at components that have changed since the last look.
    pub(super) fn search_components(&mut self, budget: &mut Budget) -> bool {
        self.gatherer.forget();
        let unknown = self.logic.unknown_cells();
        while let Some(clue) = self.logic.dequeue(Queue::Component) {
            let component = self.gatherer.gather(&self.logic, clue, |_| true);
            // The two-clue rule has already found all that follows from a component of two.
            let Some(component) = component.filter(|found| found.clues.len() > 2) else {
                continue;
            };
            let Ok(trellis) = Trellis::build(component, budget) else {
                continue;
            };
            trellis
                .certain_cells()
                .for_each(|(cell, known)| self.logic.decide(cell, known));
        }
        self.logic.unknown_cells() < unknown
    }

    fn use_mine_count(&mut self, budget: &mut Budget) -> bool {
        let (unknown, clues) = (self.logic.unknown_cells(), self.logic.frontier().to_vec());
        if budget.spend(clues.len() * 40).is_err() || !self.mine_count_may_help(&clues) {
            return false;
        }
        let components = self.gatherer.all(&self.logic, &clues, |_| true);
        let Ok(trellises) = Trellis::build_all(components, budget) else {
            return false;
        };
        let count = counting::count(&trellises, unknown, self.logic.mines_left(), budget);
        let Some(risks) = count.ok().and_then(|count| count.risks) else {
            return false;
        };
        let mut cells = risks.touched;
        if risks.floating.is_certain() && cells.len() < unknown {
            let floating = self
                .logic
                .unknown_spots()
                .filter(|&spot| self.gatherer.visit(spot));
            cells.extend(floating.map(|spot| (spot, risks.floating)));
        }
        for (cell, risk) in cells {
            match risk {
                Risk::SAFE => self.logic.decide(cell, Known::Safe),
                Risk::MINE => self.logic.decide(cell, Known::Mine),
                _ => {}
            }
        }
        self.logic.unknown_cells() < unknown
    }

    /// A quick test of whether the mine count can prove anything. It cannot while the cells beside
    /// no clue are sure to include both a mine and a safe cell.
    fn mine_count_may_help(&mut self, clues: &[Spot]) -> bool {
        self.gatherer.forget();
        let (mut most_mines, mut most_safe) = (0, 0);
        for &clue in clues {
            let (mut cells, mut new) = (0, 0);
            for cell in self.logic.unknown_around(clue) {
                (cells, new) = (cells + 1, new + usize::from(self.gatherer.visit(cell)));
            }
            let need = self.logic.need(clue) as usize;
            (most_mines, most_safe) = (
                most_mines + new.min(need),
                most_safe + new.min(cells - need),
            );
        }
        let mines = self.logic.mines_left().unwrap_or(0);
        mines <= most_mines || self.logic.unknown_cells() - mines <= most_safe
    }
}
