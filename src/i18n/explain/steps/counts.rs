//! The sentences for a step that uses the mine count.

use super::sets::{all_cells, joined};
use super::{Draft, Highlight, Teller};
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
            return vec![self.outcome_only(step, |outcome| words.step_all_found(found, outcome))];
        }

        let mut drafts = vec![self.mines_left(step, found, left)];
        match counting {
            Counting::Sets(sets) => {
                for (index, set) in sets.iter().enumerate() {
                    drafts.extend(self.subtraction(&set.clue));
                    drafts.push(self.exactly(&set.clue));
                    if index > 0 {
                        drafts.push(self.addition(&[joined(&sets[..index]), set.clone()]));
                    }
                }
                drafts.push(self.sum(step, sets, left));
            }
            Counting::AllTaken => drafts.push(self.all_taken(step, left)),
            Counting::WouldNeed(needed) => drafts.push(self.if_a_mine(step, |cell, clues| {
                words.step_would_need(cell, clues, needed, left)
            })),
            Counting::WouldHold(room) => drafts.push(self.if_a_mine(step, |cell, clues| {
                words.step_would_hold(cell, clues, room, left)
            })),
            Counting::WouldMiss => drafts
                .push(self.if_a_mine(step, |cell, clues| words.step_would_miss(cell, clues, left))),
        }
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
        draft.say(words.step_total(found + left));
        if !unflagged.is_empty() {
            let chip = draft.chip(Highlight::FoundMines, &unflagged);
            let cells = self.the_cells(chip, unflagged.len());
            draft.say(words.step_left_after_found(cells, found, left));
        } else if found > 0 {
            draft.say(words.step_left_after_flags(found, left));
        }
        draft
    }

    /// The sets take all the mines that are left, or else leave one for each of the other cells.
    fn sum(&self, step: &Step, sets: &[Bound], left: usize) -> Draft {
        let words = self.words;
        let mut draft = Draft::default();
        if !sets.is_empty() {
            let counted = all_cells(sets);
            let marked = self.marked(draft.set(&counted));
            let held = self.spelled(Bound::total_mines(sets));
            draft.say(words.step_sum(self.spelled_mines(left), marked, held));
        }
        let outcome = self.outcome(&mut draft, &step.mines, &step.safe);
        draft.say(match step.mines.len() {
            0 => words.step_none_over(outcome),
            count => {
                let cells = words.covered_cells(self.spelled(count), count);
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

    /// A mine in the step's cell would upset the total. `sentence` is given the names of that cell
    /// and of the clues.
    fn if_a_mine(&self, step: &Step, sentence: impl FnOnce(String, String) -> String) -> Draft {
        let mut draft = Draft::default();
        let clues = self.all_clues(&mut draft, step);
        let cell = self.the_cells(draft.chip(Highlight::Safe, &step.safe), step.safe.len());
        draft.say(sentence(cell, clues));
        draft
    }
}
