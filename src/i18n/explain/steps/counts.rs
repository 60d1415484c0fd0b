//! The sentences for a step that uses the mine count.

use super::sums::{MOST_SETS_APART, all_cells, joined};
use super::{Draft, Highlight, Medium, Teller};
use crate::engine::Pos;
use crate::solver::{Bound, Counting, Step};

impl Teller<'_> {
    /// `found` mines are known already, and `left` are still to find.
    pub(super) fn count(
        &self,
        step: &Step,
        found: usize,
        left: usize,
        counting: &Counting,
    ) -> Vec<Draft> {
        let words = self.words;
        if left == 0 {
            return vec![self.outcome_only(step, |outcome| words.step_all_found(outcome))];
        }

        let mut drafts = vec![self.mines_left(step, found, left)];
        match counting {
            Counting::Sets(sets) => drafts.extend(self.count_sets(step, sets, left)),
            Counting::AllTaken => drafts.push(self.all_taken(step, left)),
            _ => drafts.push(self.otherwise(step, counting, left)),
        }
        drafts
    }

    fn count_sets(&self, step: &Step, sets: &[Bound], left: usize) -> Vec<Draft> {
        let mut drafts = Vec::new();
        let mut counted = Vec::new();
        for set in sets {
            if counted.len() == MOST_SETS_APART {
                drafts.push(self.addition(&counted));
                drafts.push(self.merger(&counted));
                counted = vec![joined(&counted)];
            }
            // The sets so far stay in sight, to show that the new one shares no cell with them.
            drafts.extend(self.subtraction(&set.clue, &counted));
            let mut draft = self.exactly(&set.clue);
            self.light_sets(&mut draft, &counted);
            drafts.push(draft);
            counted.push(set.clone());
        }
        if counted.len() > 1 {
            drafts.push(self.addition(&counted));
        }
        drafts.push(self.sum(step, &counted, left));
        drafts
    }

    fn mines_left(&self, step: &Step, found: usize, left: usize) -> Draft {
        let words = self.words;
        let earlier = self.proof.steps.iter().take_while(|other| *other != step);
        let mut unflagged: Vec<Pos> = earlier.flat_map(|it| it.mines.clone()).collect();
        unflagged.retain(|cell| !self.is_flagged(cell));
        unflagged.sort_unstable();
        unflagged.dedup();

        let mut draft = Draft::default();
        // The counter also subtracts any flag that the proof cannot trust.
        let is_counter_right = found == self.proof.flag_count + unflagged.len();
        let reads_counter = is_counter_right && self.medium == Medium::Pictures;
        if reads_counter {
            draft.say(words.step_counter(left + unflagged.len()));
        } else {
            draft.say(words.step_total(found + left));
        }

        if !unflagged.is_empty() {
            let chip = draft.chip(Highlight::FoundMines, &unflagged);
            let cells = self.the_cells(chip, unflagged.len());
            if reads_counter {
                draft.say(words.step_left_after_counter(unflagged.len(), cells, left));
            } else {
                draft.say(words.step_left_after_found(cells, found, left));
            }
        } else if found > 0 && !reads_counter {
            draft.say(words.step_left_after_flags(found, left));
        }
        draft
    }

    /// The sets take all the mines that are left, or else leave one for each of the other cells.
    fn sum(&self, step: &Step, sets: &[Bound], left: usize) -> Draft {
        let words = self.words;
        let mut draft = Draft::default();
        if !sets.is_empty() {
            let cells = self.name_sets(&mut draft, sets);
            let count = all_cells(sets).len();
            let held = self.spelled(Bound::total_mines(sets));
            draft.say(words.step_sum(self.spelled_mines(left), cells, count, held));
        }
        let outcome = self.outcome(&mut draft, &step.mines, &step.safe);
        draft.say(match step.mines.len() {
            0 => words.step_none_over(outcome),
            count => {
                let cells = words.so_many_cells(self.spelled(count), words.undecided_cells(count));
                words.step_one_for_each(self.spelled_mines(count), cells, outcome)
            }
        });
        draft
    }

    /// The step's clues take all the mines that are left, so the other cells are safe.
    fn all_taken(&self, step: &Step, left: usize) -> Draft {
        let mut draft = Draft::default();
        let clues = self.all_clues(&mut draft, step);
        let outcome = self.outcome(&mut draft, &[], &step.safe);
        draft.say(self.words.step_all_taken(clues, left));
        draft.say(self.words.step_none_over(outcome));
        draft
    }

    /// If the step's cell were not what it is, the total would be upset.
    fn otherwise(&self, step: &Step, counting: &Counting, left: usize) -> Draft {
        let words = self.words;
        let mut draft = Draft::default();
        let clues = self.all_clues(&mut draft, step);
        let sentence = if step.mines.is_empty() {
            let cell = self.the_cells(draft.chip(Highlight::Safe, &step.safe), 1);
            match counting {
                Counting::WouldNeed(needed) => words.step_would_need(cell, clues, needed, left),
                Counting::WouldHold(room) => words.step_would_hold(cell, clues, room, left),
                _ => words.step_would_miss(cell, clues, left),
            }
        } else {
            let cell = self.the_cells(draft.chip(Highlight::Mine, &step.mines), 1);
            match counting {
                Counting::WouldNeed(needed) => {
                    words.step_safe_would_need(cell, clues, needed, left)
                }
                Counting::WouldHold(room) => words.step_safe_would_hold(cell, clues, room, left),
                _ => words.step_safe_would_miss(cell, clues, left),
            }
        };
        draft.say(sentence);
        draft
    }
}
