//! Chooses the sentences for each kind of step.
//!
//! A [`Teller`] turns the steps of a proof into drafts, one for each picture. A picture makes one
//! deduction and says why it holds, so one step of the solver may take several. A step often decides
//! more cells than the proof needs, and only the reasoning that leads to a *wanted* cell is told.

mod bounds;
mod counts;
mod known;
mod one_clue;
mod phrases;
mod row;
mod sets;
mod sums;

use std::collections::BTreeSet;

use super::draft::Draft;
use super::picture::Highlight;
use crate::engine::Pos;
use crate::i18n::words::Words;
use crate::solver::{Proof, Reason, Step};

/// Where the steps will be read.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Medium {
    /// Cells are named by their marks on the board.
    Pictures,
    /// Cells are named by their coordinates.
    Paragraph,
}

/// The cells that a step must be seen to decide.
type WantedCells = BTreeSet<Pos>;

#[derive(Clone, Copy)]
pub struct Teller<'a> {
    words: &'a Words,
    medium: Medium,
    proof: &'a Proof,
    /// While it tells a supposition, the cells that are only supposed to be decided.
    supposed: Option<&'a [Pos]>,
}

impl<'a> Teller<'a> {
    pub fn new(words: &'a Words, medium: Medium, proof: &'a Proof) -> Self {
        Self {
            words,
            medium,
            proof,
            supposed: None,
        }
    }

    pub fn drafts(&self) -> Vec<Draft> {
        let mut drafts = self.steps(&self.proof.steps);
        let wrong_flags = &self.proof.wrong_flags;
        if !wrong_flags.is_empty() {
            let mut draft = Draft::default();
            let flags = draft.chip(Highlight::WrongFlag, wrong_flags);
            draft.say(self.words.step_wrong_flags(wrong_flags.len(), flags));
            drafts.push(draft);
        }
        drafts
    }

    fn steps(&self, steps: &[Step]) -> Vec<Draft> {
        let mut drafts = Vec::new();
        for (index, step) in steps.iter().enumerate() {
            let wanted = self.wanted_of(step, &steps[index + 1..]);
            drafts.extend(self.step(step, wanted));
        }
        drafts
    }

    /// The proof's own cell, and those that the `later` steps lean on.
    fn wanted_of(&self, step: &Step, later: &[Step]) -> WantedCells {
        if later.iter().any(Step::counts_mines) {
            return step.decided_cells().collect();
        }
        let mut wanted: WantedCells = later.iter().flat_map(Step::known_cells).collect();
        wanted.insert(self.proof.cell);
        wanted
    }

    fn step(&self, step: &Step, wanted: WantedCells) -> Vec<Draft> {
        let words = self.words;
        match &step.reason {
            Reason::Satisfied(clue, sets) if sets.is_empty() => vec![self.satisfied(clue)],
            Reason::TooMany(clue, sets) if sets.is_empty() => vec![self.too_many(clue)],
            Reason::TooFew(clue) => self.too_few(clue),
            Reason::NoOtherRoom(clue) => self.no_other_room(clue, &step.mines),
            Reason::Satisfied(clue, sets)
            | Reason::NeedsTheRest(clue, sets)
            | Reason::TooMany(clue, sets) => self.by_sets(clue, sets, wanted),
            Reason::Row => self.row(step, &wanted),
            Reason::Suppose(steps) => self.supposition(step, steps),
            Reason::Arrangements => vec![self.arrangements(step)],
            Reason::MinesFound => {
                vec![self.outcome_only(step, |outcome| words.step_mines_found(outcome))]
            }
            Reason::Count {
                found,
                left,
                counting,
            } => self.count(step, *found, *left, counting),
            Reason::WholeBoard => {
                vec![self.outcome_only(step, |outcome| words.step_whole_board(outcome))]
            }
        }
    }

    /// A step that points at no clue. `sentence` is given what it decides.
    fn outcome_only(&self, step: &Step, sentence: impl FnOnce(String) -> String) -> Draft {
        let mut draft = Draft::default();
        let outcome = self.outcome(&mut draft, &step.mines, &step.safe);
        draft.say(sentence(outcome));
        draft
    }

    fn arrangements(&self, step: &Step) -> Draft {
        let mut draft = Draft::default();
        let clues = self.all_clues(&mut draft, step);
        let outcome = self.outcome(&mut draft, &step.mines, &step.safe);
        draft.say(self.words.step_arrangements(clues, outcome));
        draft
    }

    /// Supposes the opposite of what `step` decides, and follows that to a contradiction.
    fn supposition(&self, step: &Step, consequences: &[Step]) -> Vec<Draft> {
        let words = self.words;
        let mut opening = Draft::default();
        let mut closing = Draft::default();
        let outcome = self.outcome(&mut closing, &step.mines, &step.safe);
        if step.safe.is_empty() {
            let cell = opening.chip(Highlight::WouldBeSafe, &step.mines);
            opening.say(words.step_suppose_safe(self.marked(cell)));
            closing.say(words.step_cannot_be_safe(outcome));
        } else {
            let cell = opening.chip(Highlight::WouldBeMine, &step.safe);
            opening.say(words.step_suppose_mine(self.marked(cell)));
            closing.say(words.step_cannot_be_mine(outcome));
        }

        let deciding = consequences.iter().chain([step]);
        let supposed: Vec<Pos> = deciding.flat_map(Step::decided_cells).collect();
        let supposing = Teller {
            supposed: Some(&supposed),
            ..*self
        };

        let mut drafts = vec![opening];
        for mut draft in supposing.steps(consequences) {
            draft.say_first(words.step_in_that_case());
            drafts.push(draft);
        }
        drafts.push(closing);
        drafts
    }
}
