//! Chooses the sentences for each kind of step.
//!
//! A [`Teller`] turns one step of a proof into drafts, one for each picture. A long step consists
//! of *parts*, such as one for each clue and one for the conclusion, and `pack` fits as many parts
//! into each picture as it can. The *outcome* is the end of a sentence that says which cells are
//! decided.
//!
//! A picture lists its groups in the order in which their chips are made, and gives out its colours
//! in that order too.

mod counts;
mod known;
mod sets;

use std::ops::Range;

use super::draft::Draft;
use super::picture::Highlight;
use crate::engine::Pos;
use crate::i18n::words::Words;
use crate::solver::{Bound, Clue, Reason, Step};

/// Where the steps will be read.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Medium {
    /// A long step is split, so that each picture fits the screen.
    Pictures,
    /// No step is split, so nothing needs to be said twice.
    Paragraph,
}

#[derive(Clone, Copy)]
pub struct Teller<'a> {
    words: &'a Words,
    medium: Medium,
    /// The flags that the proof uses without proving them, in reading order.
    flags: &'a [Pos],
    /// While it tells a supposition, the cells that are only supposed to be decided.
    supposed: Option<&'a [Pos]>,
}

impl<'a> Teller<'a> {
    pub fn new(words: &'a Words, medium: Medium, flags: &'a [Pos]) -> Self {
        Self {
            words,
            medium,
            flags,
            supposed: None,
        }
    }

    pub fn step(&self, step: &Step) -> Vec<Draft> {
        let words = self.words;
        match &step.reason {
            Reason::Satisfied(clue, sets) if sets.is_empty() => vec![self.satisfied(step, clue)],
            Reason::TooMany(clue, sets) if sets.is_empty() => {
                vec![self.one_clue(step, clue, |chip, _| words.step_too_many(chip))]
            }
            Reason::TooFew(clue) => {
                vec![self.one_clue(step, clue, |chip, _| words.step_too_few(chip, clue.number))]
            }
            Reason::NoOtherRoom(clue) => vec![self.no_other_room(step, clue)],
            Reason::Satisfied(clue, sets)
            | Reason::NeedsTheRest(clue, sets)
            | Reason::TooMany(clue, sets) => self.by_sets(step, clue, sets),
            Reason::Row => self.row(step),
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

    /// The clue has all its mines, so its other cells are safe.
    fn satisfied(&self, step: &Step, clue: &Clue) -> Draft {
        let words = self.words;
        if self.supposed.is_some() {
            return self.one_clue(step, clue, |chip, outcome| {
                words.step_would_satisfy(chip, outcome)
            });
        }
        if clue.number == 0 {
            return self.one_clue(step, clue, |chip, outcome| words.step_blank(chip, outcome));
        }

        let mut draft = Draft::default();
        let known = self.light_known(&mut draft, [clue]);
        let chip = draft.clue(clue);
        let outcome = self.outcome(&mut draft, &[], &step.safe);
        draft.say(words.step_has_its_mines(known, chip, clue.number, outcome));
        draft
    }

    /// The clue needs a mine in each of its undecided cells.
    fn no_other_room(&self, step: &Step, clue: &Clue) -> Draft {
        let words = self.words;
        if clue.known_safe.is_empty() {
            let cells = self.spelled(clue.number.into());
            return self.one_clue(step, clue, |chip, outcome| {
                words.step_all_mines(chip, cells, clue.number, outcome)
            });
        }
        if self.supposed.is_none() {
            return self.one_clue(step, clue, |chip, outcome| {
                words.step_no_other_room(chip, outcome)
            });
        }

        let mut draft = Draft::default();
        self.light_known(&mut draft, [clue]);
        let chip = draft.clue(clue);
        let cells = draft.chip(Highlight::WouldBeMine, &step.mines);
        draft.say(words.step_would_need_rest(chip, cells, step.mines.len()));
        draft
    }

    /// A step of one clue. `sentence` is given the clue's chip and the outcome.
    fn one_clue(
        &self,
        step: &Step,
        clue: &Clue,
        sentence: impl FnOnce(String, String) -> String,
    ) -> Draft {
        let mut draft = Draft::default();
        self.light_known(&mut draft, [clue]);
        let chip = draft.clue(clue);
        let outcome = self.outcome(&mut draft, &step.mines, &step.safe);
        draft.say(sentence(chip, outcome));
        draft
    }

    /// A step that points at no clue. `sentence` is given the outcome.
    fn outcome_only(&self, step: &Step, sentence: impl FnOnce(String) -> String) -> Draft {
        let mut draft = Draft::default();
        let outcome = self.outcome(&mut draft, &step.mines, &step.safe);
        draft.say(sentence(outcome));
        draft
    }

    fn arrangements(&self, step: &Step) -> Draft {
        let mut draft = Draft::default();
        let clues = chip_of_all_clues(&mut draft, step);
        self.light_known(&mut draft, &step.clues);
        let outcome = self.outcome(&mut draft, &step.mines, &step.safe);
        draft.say(self.words.step_arrangements(clues, outcome));
        draft
    }

    /// A 1-2-1 or a 1-2-2-1. If known mines must be subtracted first, that is a part of its own.
    fn row(&self, step: &Step) -> Vec<Draft> {
        let clues: Vec<&Clue> = step.clues.iter().collect();
        let is_reduced = step.clues.iter().any(Clue::is_reduced);
        let part_count = if is_reduced { 2 } else { 1 };

        self.pack(part_count, |parts| {
            let mut draft = Draft::default();
            let chips: Vec<String> = clues.iter().map(|clue| draft.clue(clue)).collect();
            if parts.start == 0 {
                self.subtract_known(&mut draft, &clues);
            }
            if parts.end == part_count {
                let outcome = self.outcome(&mut draft, &step.mines, &step.safe);
                draft.say(self.row_sentence(&chips, outcome));
            }
            draft
        })
    }

    /// `chips` are those of the row's clues, in order.
    fn row_sentence(&self, chips: &[String], outcome: String) -> String {
        let words = self.words;
        if let [first, two, other_two, last] = chips {
            words.step_one_two_two_one(two, first, other_two, last, outcome)
        } else {
            words.step_one_two_one(&chips[1], &chips[0], &chips[2], outcome)
        }
    }

    /// Supposes the opposite of what `step` decides, and follows that to a contradiction.
    fn supposition(&self, step: &Step, consequences: &[Step]) -> Vec<Draft> {
        let words = self.words;
        let mut opening = Draft::default();
        if step.safe.is_empty() {
            let cell = opening.chip(Highlight::WouldBeSafe, &step.mines);
            opening.say(words.step_suppose_safe(cell));
        } else {
            let cell = opening.chip(Highlight::WouldBeMine, &step.safe);
            opening.say(words.step_suppose_mine(cell));
        }

        let mut supposed: Vec<Pos> = Vec::new();
        for deciding in consequences.iter().chain([step]) {
            supposed.extend(&deciding.mines);
            supposed.extend(&deciding.safe);
        }
        let supposing = Teller {
            supposed: Some(&supposed),
            ..*self
        };

        let mut drafts = vec![opening];
        for consequence in consequences {
            drafts.extend(supposing.step(consequence));
        }
        drafts.push(self.outcome_only(step, |outcome| words.step_impossible(outcome)));
        drafts
    }

    /// Tells the parts in as few drafts as will hold them. `write` drafts a run of parts.
    fn pack(&self, part_count: usize, write: impl Fn(Range<usize>) -> Draft) -> Vec<Draft> {
        if self.medium == Medium::Paragraph {
            return vec![write(0..part_count)];
        }

        let mut drafts = Vec::new();
        let mut start = 0;
        while start < part_count {
            // A draft takes at least one part, whether that fits or not.
            let mut end = start + 1;
            while end < part_count && write(start..end + 1).fits(self.words.between_sentences()) {
                end += 1;
            }
            drafts.push(write(start..end));
            start = end;
        }
        drafts
    }

    /// What is decided, as the end of a sentence.
    fn outcome(&self, draft: &mut Draft, mines: &[Pos], safe: &[Pos]) -> String {
        let words = self.words;
        let mut clauses = Vec::new();
        if !mines.is_empty() {
            clauses.push(if self.supposed.is_some() {
                words.would_be_mines(draft.chip(Highlight::WouldBeMine, mines), mines.len())
            } else {
                words.are_mines(draft.chip(Highlight::Mine, mines), mines.len())
            });
        }
        if !safe.is_empty() {
            clauses.push(if self.supposed.is_some() {
                words.would_be_safe(draft.chip(Highlight::WouldBeSafe, safe))
            } else {
                words.are_safe(draft.chip(Highlight::Safe, safe), safe.len())
            });
        }
        words.clauses(clauses)
    }

    /// A small number as a word, so that it cannot be taken for a clue.
    fn spelled(&self, number: usize) -> String {
        let word = self.words.small_numbers().split(' ').nth(number);
        word.map_or_else(|| number.to_string(), String::from)
    }

    /// "One mine", "two mines", and so on.
    fn spelled_mines(&self, count: usize) -> String {
        self.words.so_many_mines(self.spelled(count), count)
    }
}

fn chip_of_all_clues(draft: &mut Draft, step: &Step) -> String {
    let cells: Vec<Pos> = step.clues.iter().map(|clue| clue.pos).collect();
    draft.chip(Highlight::Clues, &cells)
}

fn total_mines<'b>(sets: impl IntoIterator<Item = &'b Bound>) -> usize {
    sets.into_iter().map(|set| set.mines).sum()
}
