//! The sentences for a step that uses the mine count.

use std::ops::Range;

use super::{Draft, Highlight, Teller, chip_of_all_clues, total_mines};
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
            let mut draft = Draft::default();
            let outcome = self.outcome(&mut draft, &[], &step.safe);
            draft.say(words.step_all_found(outcome));
            return vec![draft];
        }

        let opening = match found {
            0 => words.step_none_found(left),
            _ => words.step_mines_left(found + left, left),
        };
        match counting {
            Counting::Sets(sets) => self.pack(sets.len() + 1, |parts| {
                self.add_up(step, &opening, sets, parts)
            }),
            Counting::AllTaken => vec![self.all_taken(step, &opening, left)],
            Counting::WouldNeed(needed) => self.if_it_were_a_mine(step, &opening, |cell, clues| {
                words.step_would_need(cell, needed, clues)
            }),
            Counting::WouldHold(room) => self.if_it_were_a_mine(step, &opening, |cell, clues| {
                words.step_would_hold(cell, clues, room)
            }),
            Counting::WouldMiss => self.if_it_were_a_mine(step, &opening, |cell, clues| {
                words.step_would_miss(cell, clues)
            }),
        }
    }

    /// The step's clues take all the mines that are left, so the other cells are safe.
    fn all_taken(&self, step: &Step, opening: &str, left: usize) -> Draft {
        let mut draft = Draft::default();
        self.light_known(&mut draft, &step.clues);
        let clues = chip_of_all_clues(&mut draft, step);
        let outcome = self.outcome(&mut draft, &[], &step.safe);
        draft.say(opening);
        draft.say(self.words.step_all_taken(clues, left, outcome));
        draft
    }

    /// A mine in the step's cell would upset the total. `sentence` is given the chips of that cell
    /// and of the clues.
    fn if_it_were_a_mine(
        &self,
        step: &Step,
        opening: &str,
        sentence: impl FnOnce(String, String) -> String,
    ) -> Vec<Draft> {
        let mut draft = Draft::default();
        self.light_known(&mut draft, &step.clues);
        let clues = chip_of_all_clues(&mut draft, step);
        let cell = draft.chip(Highlight::Safe, &step.safe);
        draft.say(opening);
        draft.say(sentence(cell, clues));
        vec![draft]
    }

    /// Tells some parts of a count. Each set is a part, and the last part is the outcome.
    fn add_up(&self, step: &Step, opening: &str, sets: &[Bound], parts: Range<usize>) -> Draft {
        let earlier = &sets[..parts.start];
        let told_now = &sets[parts.start..parts.end.min(sets.len())];

        let mut draft = Draft::default();
        if earlier.is_empty() {
            draft.say(opening);
        } else {
            self.recall_as_one(&mut draft, earlier);
        }
        if !told_now.is_empty() {
            self.say_needs(&mut draft, told_now);
        }
        if parts.end > sets.len() {
            let outcome = self.outcome(&mut draft, &step.mines, &step.safe);
            draft.say(match step.mines.len() {
                0 => self.words.step_none_over(outcome),
                count => self.words.step_one_for_each(count, outcome),
            });
        }
        draft
    }

    /// Sums up the sets of earlier pictures as a single set.
    fn recall_as_one(&self, draft: &mut Draft, sets: &[Bound]) {
        let mut cells: Vec<Pos> = sets.iter().flat_map(|set| &set.cells).copied().collect();
        cells.sort_unstable();
        cells.dedup();
        let chip = draft.set(&cells);
        let mines = self.spelled_mines(total_mines(sets));
        draft.say(self.words.recall_exactly(chip, 1, mines));
    }

    /// Says how many mines each set's clue needs in it.
    fn say_needs(&self, draft: &mut Draft, sets: &[Bound]) {
        let words = self.words;
        self.light_known(draft, sets.iter().map(|set| &set.clue));

        let mut clauses = Vec::new();
        for set in sets {
            let clue = draft.clue(&set.clue);
            let cells = draft.set(&set.cells);
            let number = self.spelled(set.mines);
            if clauses.is_empty() {
                clauses.push(words.set_needs(clue, number, cells));
            } else {
                clauses.push(words.next_set_needs(clue, number, cells));
            }
        }
        draft.say(words.step_sets_need(words.clauses(clauses)));
    }
}
