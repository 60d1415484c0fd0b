//! The sentences for a step that uses the mine count.

use std::collections::BTreeSet;
use std::ops::Range;

use super::{Draft, Highlight, Teller, all_clues, one, total};
use crate::solver::{Bound, Counting, Step};

impl Teller<'_> {
    pub(super) fn count(
        &self,
        step: &Step,
        found: usize,
        left: usize,
        counting: &Counting,
    ) -> Vec<Draft> {
        let words = self.words;
        if left == 0 {
            return one(|draft| words.step_all_found(self.outcome(draft, &[], &step.safe)));
        }
        let opening = match found {
            0 => words.step_none_found(left),
            _ => words.step_mines_left(found + left, left),
        };
        let with_clues = |sentence: &dyn Fn(&mut Draft, String) -> String| {
            one(|draft| {
                draft.say(&opening);
                self.light_known(draft, &step.clues);
                let clues = all_clues(draft, step);
                sentence(draft, clues)
            })
        };
        let cell = |draft: &mut Draft| draft.chip(Highlight::Safe, &step.safe);
        match counting {
            Counting::Sets(sets) => self.pack(sets.len() + 1, |parts| {
                let mut draft = Draft::default();
                if parts.start == 0 {
                    draft.say(&opening);
                }
                self.add_up(&mut draft, step, sets, parts);
                draft
            }),
            Counting::AllTaken => with_clues(&|draft, clues| {
                words.step_all_taken(clues, left, self.outcome(draft, &[], &step.safe))
            }),
            Counting::WouldNeed(needed) => {
                with_clues(&|draft, clues| words.step_would_need(cell(draft), needed, clues))
            }
            Counting::WouldHold(room) => {
                with_clues(&|draft, clues| words.step_would_hold(cell(draft), clues, room))
            }
            Counting::WouldMiss => {
                with_clues(&|draft, clues| words.step_would_miss(cell(draft), clues))
            }
        }
    }

    /// Tells some parts of a count. Each set is a part, and the last part is the outcome.
    fn add_up(&self, draft: &mut Draft, step: &Step, sets: &[Bound], parts: Range<usize>) {
        let words = self.words;
        let (earlier, told) = sets[..parts.end.min(sets.len())].split_at(parts.start);
        if !earlier.is_empty() {
            let cells = BTreeSet::from_iter(earlier.iter().flat_map(|set| set.cells.clone()));
            let set = draft.set(&Vec::from_iter(cells));
            draft.say(words.recall_exactly(set, 1, self.mines(total(earlier))));
        }
        if !told.is_empty() {
            self.light_known(draft, told.iter().map(|set| &set.clue));
            let needs = told.iter().enumerate().map(|(place, set)| {
                let (clue, word) = (draft.clue(&set.clue), self.word(set.mines));
                match place {
                    0 => words.set_needs(clue, word, draft.set(&set.cells)),
                    _ => words.next_set_needs(clue, word, draft.set(&set.cells)),
                }
            });
            let needs = words.clauses(needs.collect());
            draft.say(words.step_sets_need(needs));
        }
        if parts.end > sets.len() {
            let outcome = self.outcome(draft, &step.mines, &step.safe);
            draft.say(match step.mines.len() {
                0 => words.step_none_over(outcome),
                count => words.step_one_for_each(count, outcome),
            });
        }
    }
}
