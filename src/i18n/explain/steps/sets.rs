//! The sentences for a step that argues by sets.
//!
//! A [`Bound`] is what one clue says of a set of its cells: that it holds at least, at most or
//! exactly so many mines. It may rest on other bounds, which it is *given*. The argument goes *out*
//! from bound to bound, until the last clue can decide the rest of its cells. That clue is met only
//! if each bound is met exactly, so the argument may then come *back*, and decide cells of the
//! earlier clues.

use std::cmp::Ordering;

use super::sums::{MOST_SETS_APART, all_cells, limit_of_sum};
use super::{Draft, Teller, WantedCells};
use crate::solver::{Bound, Clue, Limit};

impl Teller<'_> {
    pub(super) fn by_sets(
        &self,
        last: &Clue,
        sets: &[Bound],
        mut wanted: WantedCells,
    ) -> Vec<Draft> {
        let mut drafts = self.way_out(last, sets);
        drafts.push(self.conclusion(last, sets));
        if Bound::total_mines(sets) <= last.need() {
            drafts.extend(self.way_back(last, sets, &mut wanted));
        }
        drafts
    }

    /// Tells all that `clue` must know before it can use the `sets`.
    pub(super) fn way_out(&self, clue: &Clue, sets: &[Bound]) -> Vec<Draft> {
        let mut drafts = Vec::new();
        for set in sets {
            let mut argument = self.way_out(&set.clue, &set.given);
            argument.extend(self.bound(set, clue));
            if !drafts.is_empty() {
                argument[0].say_first(self.words.step_put_aside());
            }
            drafts.extend(argument);
        }
        if sets.len() > 1 {
            drafts.extend(self.gathering(sets, sets));
        }
        drafts.extend(self.subtraction(clue, sets));
        drafts
    }

    /// What the clue makes of its cells outside the sets.
    pub(super) fn conclusion(&self, clue: &Clue, sets: &[Bound]) -> Draft {
        let words = self.words;
        let rest = clue.cells_outside(sets);
        let mut draft = Draft::default();
        let giving = self.giving(&mut draft, sets);
        let given = Bound::total_mines(sets);
        let need = if given < clue.need() {
            self.needs(&mut draft, clue)
        } else {
            self.needs_only(&mut draft, clue)
        };
        draft.say(words.step_plain(need));

        match given.cmp(&clue.need()) {
            Ordering::Greater => draft.say(words.step_sets_hold_too_many(giving)),
            Ordering::Equal => {
                draft.say(words.step_enough(giving));
                let outcome = self.others_are_safe(&mut draft, &rest);
                draft.say(words.step_plain(outcome));
            }
            Ordering::Less => {
                draft.say(words.step_plain(giving));
                self.say_rest_are_mines(&mut draft, clue, sets);
            }
        }
        draft
    }

    /// The sets leave the clue short of a mine for each of its other cells.
    fn say_rest_are_mines(&self, draft: &mut Draft, clue: &Clue, sets: &[Bound]) {
        let words = self.words;
        let rest = clue.cells_outside(sets);
        let count = rest.len();
        let chip = self.mine_chip(draft, &rest);
        if limit_of_sum(sets) == Limit::Exactly {
            let cells = self.kind_of_cells(clue, count);
            draft.say(words.step_holds_the_rest(cells, chip, self.spelled(count)));
        } else {
            let sets = words.list(self.light_sets(draft, sets));
            let name = draft.clue(clue);
            draft.say(words.step_no_other_room(sets, name, self.room(clue, count), chip, count));
        }
    }

    /// Goes back from a clue that has decided its cells outside the sets, towards the wanted cells.
    fn way_back(&self, clue: &Clue, sets: &[Bound], wanted: &mut WantedCells) -> Vec<Draft> {
        for cell in clue.cells_outside(sets) {
            wanted.remove(&cell);
        }
        let mut drafts = Vec::new();
        for set in sets {
            if !leads_back_to(set, wanted) {
                continue;
            }
            drafts.extend(self.met_exactly(set, clue, sets));
            let mut its_sets = set.given.clone();
            its_sets.push(Bound {
                limit: Limit::Exactly,
                ..set.clone()
            });
            if !set.own_cells().is_empty() {
                if !set.given.is_empty() {
                    drafts.extend(self.gathering(&its_sets, &set.given));
                }
                drafts.push(self.conclusion(&set.clue, &its_sets));
            }
            drafts.extend(self.way_back(&set.clue, &its_sets, wanted));
        }
        drafts
    }

    /// Tells why `set`, which is one of the clue's `sets`, holds just as many mines as its bound.
    fn met_exactly(&self, set: &Bound, clue: &Clue, sets: &[Bound]) -> Vec<Draft> {
        if set.limit == Limit::AtMost && sets.len() == 1 {
            let clue = clue.with_mines(&clue.cells_outside(sets));
            let mut drafts = Vec::new();
            drafts.extend(self.subtraction(&clue, sets));
            drafts.push(self.exactly(&clue));
            return drafts;
        }

        let words = self.words;
        let mut draft = Draft::default();
        self.say_source(&mut draft, set);
        let mut others = sets.to_vec();
        others.retain(|other| other != set);
        // The set and the clues leave two colours for the others.
        if others.len() < MOST_SETS_APART {
            self.light_sets(&mut draft, &others);
        } else {
            draft.set(&all_cells(&others));
        }
        self.light_known_mines(&mut draft, [clue]);
        let chip = draft.clue(clue);
        if set.limit == Limit::AtMost {
            draft.say(words.step_no_fewer(chip));
        } else {
            draft.say(words.step_no_more(chip));
        }
        draft.say(words.step_exactly(self.spelled(set.mines), set.mines));
        vec![draft]
    }

    /// "The ~ cells hold at most one", of the clue that was just named.
    pub(super) fn giving(&self, draft: &mut Draft, sets: &[Bound]) -> String {
        let cells = self.name_sets(draft, sets);
        let count = all_cells(sets).len();
        let mines = self.spelled(Bound::total_mines(sets));
        match limit_of_sum(sets) {
            Limit::Exactly => self.words.give_exactly(cells, count, mines),
            Limit::AtLeast => self.words.give_at_least(cells, count, mines),
            Limit::AtMost => self.words.give_at_most(cells, count, mines),
        }
    }

    /// "The ~ cells hold at most one mine."
    pub(super) fn holding(&self, draft: &mut Draft, set: &Bound) -> String {
        let count = set.cells.len();
        let cells = self.the_cells(draft.set(&set.cells), count);
        self.words
            .cells_hold(cells, count, self.amount(set.limit, set.mines))
    }

    /// Recalls a set that was out of sight, and the clue that it comes from.
    pub(super) fn say_source(&self, draft: &mut Draft, set: &Bound) {
        let clue = draft.clue(&set.clue);
        let holding = self.holding(draft, set);
        draft.say(self.words.step_recall(clue, holding));
    }

    /// "The ~ and = cells".
    pub(super) fn name_sets(&self, draft: &mut Draft, sets: &[Bound]) -> String {
        let chips = self.words.list(self.light_sets(draft, sets));
        self.the_cells(chips, all_cells(sets).len())
    }

    pub(super) fn light_sets(&self, draft: &mut Draft, sets: &[Bound]) -> Vec<String> {
        if sets.len() > MOST_SETS_APART {
            return vec![draft.set(&all_cells(sets))];
        }
        sets.iter().map(|set| draft.set(&set.cells)).collect()
    }
}

/// An exact bound has nothing more to give.
fn leads_back_to(bound: &Bound, wanted: &WantedCells) -> bool {
    if bound.limit == Limit::Exactly {
        return false;
    }
    bound.own_cells().iter().any(|cell| wanted.contains(cell))
        || bound.given.iter().any(|it| leads_back_to(it, wanted))
}
