//! The steps taken so far, and which of them leans on which.

use std::collections::{BTreeSet, HashMap};

use super::proof::{Reason, Step};
use super::rules;
use super::sets::{partners, sorted};
use crate::engine::Pos;
use crate::solver::{Budget, Exhausted, Known, Logic, Spot};

/// The costs in steps of looking at a clue alone, and of comparing it with those near it.
const ONE_CLUE_STEPS: usize = 400;
const TWO_CLUE_STEPS: usize = 3000;

struct Note {
    step: Step,
    /// The notes that it leans on.
    premises: Vec<usize>,
    length: usize,
}

/// What its `Logic` knows at the start is taken as read, and needs no step.
pub struct Notebook {
    logic: Logic,
    notes: Vec<Note>,
    /// For each cell that a step decided, the note of that step.
    sources: HashMap<Pos, usize>,
    /// The clues whose cells have changed since the one-clue rule last saw them.
    unseen_alone: Vec<Spot>,
    /// Likewise for the two-clue rule.
    unseen_in_pairs: Vec<Spot>,
}

impl Notebook {
    /// The rules first look at `clues`, and later at the clues around each decided cell.
    pub fn new(logic: Logic, clues: Vec<Spot>) -> Self {
        Self {
            logic,
            notes: Vec::new(),
            sources: HashMap::new(),
            unseen_alone: clues.clone(),
            unseen_in_pairs: clues,
        }
    }

    pub fn logic(&self) -> &Logic {
        &self.logic
    }

    pub fn has_decided(&self, cell: Pos) -> bool {
        self.sources.contains_key(&cell)
    }

    /// The new steps of one clue or, if there are none, those of two.
    pub fn simple_steps(&mut self, budget: &mut Budget) -> Result<Vec<Step>, Exhausted> {
        let logic = &self.logic;
        let clues = sorted(self.unseen_alone.drain(..));
        budget.spend(clues.len() * ONE_CLUE_STEPS)?;
        let steps = Vec::from_iter(
            clues
                .iter()
                .filter_map(|&clue| rules::one_clue(logic, clue)),
        );
        if !steps.is_empty() {
            return Ok(steps);
        }
        let changed = sorted(
            self.unseen_in_pairs
                .drain(..)
                .filter(|&clue| logic.is_clue(clue)),
        );
        let clues = sorted(
            changed
                .iter()
                .flat_map(|&clue| partners(logic, clue).into_iter().chain([clue])),
        );
        budget.spend(clues.len() * TWO_CLUE_STEPS)?;
        Ok(clues
            .into_iter()
            .flat_map(|clue| rules::with_partners(logic, clue))
            .collect())
    }

    /// Takes the steps, so that each cell is credited to the shortest that decides it.
    pub fn take(&mut self, mut steps: Vec<Step>) {
        steps.sort_by_cached_key(|step| self.length(step));
        let mesh = self.logic.mesh();
        for step in steps {
            let (premises, length) = (self.premises(&step), self.length(&step));
            for (cells, known) in [(&step.mines, Known::Mine), (&step.safe, Known::Safe)] {
                for &cell in cells {
                    let spot = mesh.spot(cell);
                    if self.logic.known(spot) != Known::Nothing {
                        continue;
                    }
                    self.logic.decide(spot, known);
                    self.sources.insert(cell, self.notes.len());
                    let around = mesh.around(spot).into_iter();
                    let clues = around.filter(|&near| self.logic.known(near) == Known::Open);
                    self.unseen_alone.extend(clues.clone());
                    self.unseen_in_pairs.extend(clues);
                }
            }
            self.notes.push(Note {
                step,
                premises,
                length,
            });
        }
    }

    /// Roughly how long the step takes to tell, with all that it leans on.
    pub fn length(&self, step: &Step) -> usize {
        let reductions = step.clues.iter().filter(|clue| clue.is_reduced()).count();
        let supposed = if let Reason::Suppose(steps) = &step.reason {
            steps.len()
        } else {
            0
        };
        let own = 3 * (step.clues.len() + supposed) + reductions + step.mines.len().min(1);
        let premises = self.premises(step).into_iter();
        premises.fold(own, |length, note| {
            length.saturating_add(self.notes[note].length)
        })
    }

    /// `last`, after all the steps that it leans on.
    pub fn argument(&self, last: Step) -> Vec<Step> {
        self.steps_behind(self.premises(&last))
            .cloned()
            .chain([last])
            .collect()
    }

    /// The steps that decide these cells, and all that those lean on.
    pub fn argument_for(&self, cells: impl Iterator<Item = Pos>) -> impl Iterator<Item = &Step> {
        self.steps_behind(self.sources_of(cells))
    }

    fn steps_behind(&self, mut pending: Vec<usize>) -> impl Iterator<Item = &Step> {
        let mut needed = BTreeSet::new();
        while let Some(note) = pending.pop() {
            if needed.insert(note) {
                pending.extend(&self.notes[note].premises);
            }
        }
        needed.into_iter().map(|note| &self.notes[note].step)
    }

    fn premises(&self, step: &Step) -> Vec<usize> {
        if step.counts_mines() {
            self.sources_of(self.sources.keys().copied())
        } else {
            self.sources_of(step.known_cells())
        }
    }

    fn sources_of(&self, cells: impl Iterator<Item = Pos>) -> Vec<usize> {
        sorted(cells.filter_map(|cell| self.sources.get(&cell).copied()))
    }
}
