//! Plays a board by logic alone, always by the cheapest rule that gives a safe cell.

use super::component::Gatherer;
use super::counting;
use super::logic::Stage;
use super::trellis::Trellis;
use super::{Budget, Known, Logic, Risk, Spot};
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
        Self { blank: logic.clone(), gatherer: Gatherer::new(logic.mesh()), logic }
    }

    pub fn restart(&mut self) {
        self.logic.reset_to(&self.blank);
    }

    /// Whether it found a cell for `Logic::take_safe`. The budget limits the rules beyond two clues.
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
    fn search_components(&mut self, budget: &mut Budget) -> bool {
        self.gatherer.forget();
        let unknown = self.logic.unknown_cells();
        while let Some(clue) = self.logic.dequeue(Stage::Component) {
            // Two clues hold nothing that the two-clue rule has missed.
            let component = self
                .gatherer
                .gather(&self.logic, clue, |_| true)
                .filter(|component| component.clues.len() > 2);
            let Some(Ok(trellis)) = component.map(|component| Trellis::build(component, budget))
            else {
                continue;
            };
            for (group, known) in trellis.certain() {
                group.cells.iter().for_each(|&cell| self.logic.decide(cell, known));
            }
        }
        self.logic.unknown_cells() < unknown
    }

    fn use_mine_count(&mut self, budget: &mut Budget) -> bool {
        let (unknown, clues) = (self.logic.unknown_cells(), self.logic.frontier().to_vec());
        if budget.spend(clues.len() * 40).is_err() || !self.may_run_short(&clues) {
            return false;
        }
        let components = self.gatherer.all(&self.logic, &clues, |_| true).into_iter();
        let Ok(trellises) = components
            .map(|component| Trellis::build(component, budget))
            .collect::<Result<Vec<_>, _>>()
        else {
            return false;
        };
        let count = counting::count(&trellises, unknown, self.logic.mines_left(), budget);
        let Some(risks) = count.ok().and_then(|count| count.risks) else { return false };
        let verdict = |risk| {
            [(Risk::SAFE, Known::Safe), (Risk::MINE, Known::Mine)]
                .into_iter()
                .find(|sure| sure.0 == risk)
        };
        let mut cells = risks.touched;
        if verdict(risks.untouched).is_some() && cells.len() < unknown {
            let is_untouched = |&spot: &Spot| {
                self.logic.known(spot) == Known::Nothing && self.gatherer.sight(spot)
            };
            cells.extend(
                self.logic.mesh().spots().filter(is_untouched).map(|spot| (spot, risks.untouched)),
            );
        }
        for (cell, risk) in cells {
            if let Some((_, known)) = verdict(risk) {
                self.logic.decide(cell, known);
            }
        }
        self.logic.unknown_cells() < unknown
    }

    /// The count proves nothing while the untouched cells are sure to hold both a mine and a safe
    /// cell, whatever the frontier holds.
    fn may_run_short(&mut self, clues: &[Spot]) -> bool {
        self.gatherer.forget();
        let (mut most_mines, mut most_safe) = (0, 0);
        for &clue in clues {
            let (mut cells, mut new) = (0, 0);
            for cell in self.logic.unknown_around(clue) {
                (cells, new) = (cells + 1, new + usize::from(self.gatherer.sight(cell)));
            }
            let need = self.logic.need(clue) as usize;
            (most_mines, most_safe) =
                (most_mines + new.min(need), most_safe + new.min(cells - need));
        }
        let mines = self.logic.mines_left().unwrap_or(0);
        mines <= most_mines || self.logic.unknown_cells() - mines <= most_safe
    }
}
