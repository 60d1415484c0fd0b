//! The sentences for a step that argues by sets.
//!
//! A [`Bound`] is what one clue says of a set of its cells: that it holds at least, at most or
//! exactly so many mines. It may rest on other bounds, which it is *given*. The argument goes *out*
//! from bound to bound, until the last clue can decide the rest of its cells. That clue is met only
//! if each bound is met exactly, so the argument may then come *back*, and decide cells of the
//! earlier clues.

use std::cmp::Ordering;

use super::{Draft, Teller, WantedCells};
use crate::engine::Pos;
use crate::solver::{Bound, Clue, Limit};

/// More sets than this are lit as one, which leaves a colour for the picture's clues.
pub(super) const MOST_SETS_APART: usize = 3;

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
            drafts.extend(self.way_out(&set.clue, &set.given));
            drafts.extend(self.bound(set, clue));
        }
        if sets.len() > 1 {
            drafts.push(self.addition(sets));
        }
        if sets.len() > MOST_SETS_APART {
            drafts.push(self.merger(sets));
        }
        drafts.extend(self.subtraction(clue));
        drafts
    }

    /// Adds up the mines of sets that share no cell.
    pub(super) fn addition(&self, sets: &[Bound]) -> Draft {
        let words = self.words;
        let mut draft = Draft::default();
        for set in sets {
            let holding = self.holding(&mut draft, set);
            draft.say(words.step_plain(holding));
        }
        let amount = self.amount(limit_of_sum(sets), Bound::total_mines(sets));
        draft.say(words.step_add_up(amount));
        draft
    }

    /// Says that the sets share one mark from now on.
    pub(super) fn merger(&self, sets: &[Bound]) -> Draft {
        let all = joined(sets);
        let mut draft = Draft::default();
        let marked = self.marked(draft.set(&all.cells));
        draft.say(
            self.words
                .step_merge(marked, self.amount(all.limit, all.mines)),
        );
        draft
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
                let count = rest.len();
                if limit_of_sum(sets) == Limit::Exactly {
                    draft.say(words.step_rest_outside(giving, self.spelled(count), count));
                } else {
                    draft.say(words.step_at_least_outside(giving, self.spelled(count), count));
                }
                let cells = words.its_only_other_cells(count, self.mine_chip(&mut draft, &rest));
                draft.say(words.step_plain(self.are_mines(cells, count)));
            }
        }
        draft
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
            drafts.push(self.met_exactly(set, clue, sets));
            let mut its_sets = set.given.clone();
            its_sets.push(Bound {
                limit: Limit::Exactly,
                ..set.clone()
            });
            if !set.own_cells().is_empty() {
                drafts.push(self.conclusion(&set.clue, &its_sets));
            }
            drafts.extend(self.way_back(&set.clue, &its_sets, wanted));
        }
        drafts
    }

    /// Tells why `set`, which is one of the clue's `sets`, holds just as many mines as its bound.
    fn met_exactly(&self, set: &Bound, clue: &Clue, sets: &[Bound]) -> Draft {
        if set.limit == Limit::AtMost && sets.len() == 1 {
            return self.exactly(&clue.with_mines(&clue.cells_outside(sets)));
        }

        let words = self.words;
        let mut draft = Draft::default();
        let holding = self.holding(&mut draft, set);
        let mut others = sets.to_vec();
        others.retain(|other| other != set);
        self.light_sets(&mut draft, &others);
        self.light_known_mines(&mut draft, [clue]);
        let chip = draft.clue(clue);
        if set.limit == Limit::AtMost {
            draft.say(words.step_no_fewer(holding, chip));
        } else {
            draft.say(words.step_no_more(holding, chip));
        }
        draft.say(words.step_exactly(self.spelled(set.mines), set.mines));
        draft
    }

    /// "The ~ cells can give it at most one", of the clue that was just named.
    pub(super) fn giving(&self, draft: &mut Draft, sets: &[Bound]) -> String {
        let cells = self.name_sets(draft, sets);
        let count = all_cells(sets).len();
        let mines = self.spelled(Bound::total_mines(sets));
        match limit_of_sum(sets) {
            Limit::Exactly => self.words.give_exactly(cells, count, mines),
            Limit::AtLeast => self.words.give_at_least(cells, count, mines),
            Limit::AtMost => self.words.give_at_most(cells, mines),
        }
    }

    /// "The ~ cells hold at most one mine."
    pub(super) fn holding(&self, draft: &mut Draft, set: &Bound) -> String {
        let count = set.cells.len();
        let cells = self.the_cells(draft.set(&set.cells), count);
        self.words
            .cells_hold(cells, count, self.amount(set.limit, set.mines))
    }

    /// "The ~ and = cells".
    pub(super) fn name_sets(&self, draft: &mut Draft, sets: &[Bound]) -> String {
        let chips = self.words.list(self.light_sets(draft, sets));
        self.the_cells(chips, all_cells(sets).len())
    }

    fn light_sets(&self, draft: &mut Draft, sets: &[Bound]) -> Vec<String> {
        if sets.len() > MOST_SETS_APART {
            return vec![draft.set(&all_cells(sets))];
        }
        sets.iter().map(|set| draft.set(&set.cells)).collect()
    }
}

/// In reading order.
pub(super) fn all_cells(sets: &[Bound]) -> Vec<Pos> {
    let mut cells: Vec<Pos> = sets.iter().flat_map(|set| set.cells.clone()).collect();
    cells.sort_unstable();
    cells
}

/// One set in place of several, of which there must be at least one.
pub(super) fn joined(sets: &[Bound]) -> Bound {
    Bound {
        cells: all_cells(sets),
        limit: limit_of_sum(sets),
        mines: Bound::total_mines(sets),
        ..sets[0].clone()
    }
}

/// A sum is exact only if each of its sets is. The others all have the same limit.
pub(super) fn limit_of_sum(sets: &[Bound]) -> Limit {
    let inexact = sets.iter().find(|set| set.limit != Limit::Exactly);
    inexact.map_or(Limit::Exactly, |set| set.limit)
}

/// An exact bound has nothing more to give.
fn leads_back_to(bound: &Bound, wanted: &WantedCells) -> bool {
    if bound.limit == Limit::Exactly {
        return false;
    }
    bound.own_cells().iter().any(|cell| wanted.contains(cell))
        || bound.given.iter().any(|it| leads_back_to(it, wanted))
}
