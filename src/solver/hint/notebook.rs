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

/// What each clue, and each step of a supposition, adds to the length of a step.
const CLUE_LENGTH: usize = 3;

struct Note {
    step: Step,
    /// The indexes of the notes that it leans on.
    premises: Vec<usize>,
    /// See [`Notebook::length`].
    length: usize,
}

/// The state of a search for a proof. What its `Logic` knows at the start needs no step.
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
        let steps = self.one_clue_steps(budget)?;
        if steps.is_empty() {
            self.two_clue_steps(budget)
        } else {
            Ok(steps)
        }
    }

    fn one_clue_steps(&mut self, budget: &mut Budget) -> Result<Vec<Step>, Exhausted> {
        let clues = sorted(self.unseen_alone.drain(..));
        budget.spend(clues.len() * ONE_CLUE_STEPS)?;
        Ok(rules::one_clue_steps(&self.logic, &clues))
    }

    fn two_clue_steps(&mut self, budget: &mut Budget) -> Result<Vec<Step>, Exhausted> {
        // A pair is found from the clue that needs more mines, which may be the unchanged one.
        let mut clues = Vec::new();
        for clue in sorted(self.unseen_in_pairs.drain(..)) {
            if self.logic.is_clue(clue) {
                clues.push(clue);
                clues.extend(partners(&self.logic, clue));
            }
        }
        let clues = sorted(clues);
        budget.spend(clues.len() * TWO_CLUE_STEPS)?;

        let steps = clues
            .into_iter()
            .flat_map(|clue| rules::with_partners(&self.logic, clue));
        Ok(steps.collect())
    }

    /// Takes the steps, so that each cell is credited to the shortest that decides it.
    pub fn take(&mut self, mut steps: Vec<Step>) {
        steps.sort_by_cached_key(|step| self.length(step));
        for step in steps {
            let premises = self.premises(&step);
            let length = self.length(&step);
            let note = self.notes.len();
            for &cell in &step.mines {
                self.decide(cell, Known::Mine, note);
            }
            for &cell in &step.safe {
                self.decide(cell, Known::Safe, note);
            }
            self.notes.push(Note {
                step,
                premises,
                length,
            });
        }
    }

    /// Credits the cell to this note, unless it is decided already.
    fn decide(&mut self, cell: Pos, known: Known, note: usize) {
        let mesh = self.logic.mesh();
        let spot = mesh.spot(cell);
        if self.logic.known(spot) != Known::Nothing {
            return;
        }
        self.logic.decide(spot, known);
        self.sources.insert(cell, note);
        for near in mesh.around(spot) {
            if self.logic.known(near) == Known::Open {
                self.unseen_alone.push(near);
                self.unseen_in_pairs.push(near);
            }
        }
    }

    /// Roughly how long the step takes to tell, with all that it leans on.
    pub fn length(&self, step: &Step) -> usize {
        let supposed_steps = match &step.reason {
            Reason::Suppose(steps) => steps.len(),
            _ => 0,
        };
        let reductions = step.clues.iter().filter(|clue| clue.is_reduced()).count();
        let mut length = CLUE_LENGTH * (step.clues.len() + supposed_steps) + reductions;
        if !step.mines.is_empty() {
            length += 1;
        }
        for note in self.premises(step) {
            length = length.saturating_add(self.notes[note].length);
        }
        length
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

    /// The steps of these notes and of all that they lean on, in the order in which they were taken.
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
