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

/// More sets than this are lit as one, which leaves colours for the picture's other groups.
const MOST_SETS_APART: usize = 2;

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
    fn way_out(&self, clue: &Clue, sets: &[Bound]) -> Vec<Draft> {
        let mut drafts = Vec::new();
        for set in sets {
            drafts.extend(self.way_out(&set.clue, &set.given));
            if set.given.is_empty() {
                drafts.push(self.first_bound(set, clue));
            } else {
                drafts.extend(self.later_bound(set));
            }
        }
        if sets.len() > 1 {
            drafts.push(self.addition(sets));
        }
        drafts.extend(self.subtraction(clue));
        drafts
    }

    /// Adds up the mines of sets that share no cell.
    pub(super) fn addition(&self, sets: &[Bound]) -> Draft {
        let words = self.words;
        let mut draft = Draft::default();
        let mut holdings = Vec::new();
        for set in sets {
            holdings.push(self.holding(&mut draft, std::slice::from_ref(set)));
        }
        draft.say(words.step_each_holds(words.clauses(holdings)));
        let amount = self.amount(limit_of_sum(sets), Bound::total_mines(sets));
        draft.say(words.step_add_up(amount));
        draft
    }

    /// A bound that rests on its clue alone. `next` is the clue that will use it.
    fn first_bound(&self, bound: &Bound, next: &Clue) -> Draft {
        match bound.limit {
            Limit::Exactly => self.exactly(&bound.clue),
            Limit::AtMost => self.at_most(bound, next),
            Limit::AtLeast => {
                let mut draft = Draft::default();
                let need = self.needs(&mut draft, &bound.clue);
                self.say_overflow(&mut draft, need, bound);
                draft
            }
        }
    }

    /// The clue's undecided cells hold all the mines that it needs.
    pub(super) fn exactly(&self, clue: &Clue) -> Draft {
        let mut draft = Draft::default();
        let set = draft.set(&clue.undecided);
        self.say_room(&mut draft, clue, set);
        let need = clue.need();
        draft.say(self.words.step_exactly(self.spelled(need), need));
        draft
    }

    pub(super) fn at_most(&self, bound: &Bound, next: &Clue) -> Draft {
        let words = self.words;
        let mut draft = Draft::default();
        let marked = self.marked(draft.set(&bound.cells));
        let clue = draft.clue(&bound.clue);
        let other = draft.clue(next);
        draft.say(words.step_shared(marked, clue, other));
        let need = self.needs_only(&mut draft, &bound.clue);
        draft.say(words.step_at_most(need, self.spelled(bound.mines), bound.mines));
        draft
    }

    /// The clue's other cells cannot take all the mines that `need` speaks of, so the set has some.
    fn say_overflow(&self, draft: &mut Draft, need: String, bound: &Bound) {
        let words = self.words;
        let set = self.marked(draft.set(&bound.cells));
        let others = bound.own_cells();
        let marked = self.marked(draft.set(&others));
        let room = others.len();
        draft.say(words.step_overflow(need, self.spelled(room), room, marked));
        let amount = self.amount(Limit::AtLeast, bound.mines);
        draft.say(words.step_so(words.cells_hold(words.the_rest(set), amount)));
    }

    /// A bound that subtracts the sets that it is given from its clue.
    fn later_bound(&self, bound: &Bound) -> Vec<Draft> {
        let words = self.words;
        let clue = &bound.clue;
        let has_own_cells = !bound.own_cells().is_empty();
        if has_own_cells && bound.limit == Limit::AtLeast {
            return self.later_overflow(bound);
        }

        let mut draft = Draft::default();
        self.say_sets_touch(&mut draft, &bound.given, clue);
        let marked = self.marked(draft.set(&bound.cells));
        if has_own_cells {
            let need = self.needs_only(&mut draft, clue);
            draft.say(words.step_at_most_elsewhere(need, self.spelled(bound.mines), marked));
        } else {
            let need = self.needs(&mut draft, clue);
            let cells = words.its_other_cells(bound.cells.len(), marked);
            let amount = self.amount(bound.limit, bound.mines);
            draft.say(words.step_because(need, words.cells_hold(cells, amount)));
        }
        vec![draft]
    }

    /// First tells what all the clue's other cells hold, and then how much of that the set must take.
    fn later_overflow(&self, bound: &Bound) -> Vec<Draft> {
        let words = self.words;
        let clue = &bound.clue;
        let mines = clue.need() - Bound::total_mines(&bound.given);
        let amount = self.amount(limit_of_rest(&bound.given), mines);
        let count = clue.cells_outside(&bound.given).len();

        let mut rest = Draft::default();
        self.say_sets_touch(&mut rest, &[joined(&bound.given)], clue);
        let need = self.needs(&mut rest, clue);
        let marked = self.marked(self.light_both_parts(&mut rest, bound));
        let holding = words.cells_hold(words.its_other_cells(count, marked), &amount);
        rest.say(words.step_because(need, holding));

        let mut part = Draft::default();
        let cells = self.the_cells(self.light_both_parts(&mut part, bound), count);
        self.say_overflow(&mut part, words.cells_hold_together(cells, amount), bound);
        vec![rest, part]
    }

    fn light_both_parts(&self, draft: &mut Draft, bound: &Bound) -> String {
        let set = draft.set(&bound.cells);
        let others = draft.set(&bound.own_cells());
        self.words.both(set, others)
    }

    /// What the clue makes of its cells outside the sets.
    pub(super) fn conclusion(&self, clue: &Clue, sets: &[Bound]) -> Draft {
        let words = self.words;
        let rest = clue.cells_outside(sets);
        let mut draft = Draft::default();
        self.say_sets_touch(&mut draft, sets, clue);
        match Bound::total_mines(sets).cmp(&clue.need()) {
            Ordering::Greater => {
                let need = self.needs_only(&mut draft, clue);
                draft.say(words.step_sets_hold_too_many(need));
            }
            Ordering::Equal => {
                let need = self.needs_only(&mut draft, clue);
                let outcome = self.others_are_safe(&mut draft, &rest);
                draft.say(words.step_enough(need, clue.need(), outcome));
            }
            Ordering::Less => {
                let need = self.needs(&mut draft, clue);
                let outcome = self.outcome(&mut draft, &rest, &[]);
                let count = rest.len();
                draft.say(words.step_needs_rest(need, self.spelled(count), count, outcome));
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
        let holding = self.holding(&mut draft, std::slice::from_ref(set));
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

    /// Says again what is known of the sets, so that the picture stands alone.
    fn say_sets_touch(&self, draft: &mut Draft, sets: &[Bound], clue: &Clue) {
        let holding = self.holding(draft, sets);
        let chip = draft.clue(clue);
        draft.say(self.words.step_sets_touch(holding, chip));
    }

    /// "The ~ cells hold at most one mine."
    fn holding(&self, draft: &mut Draft, sets: &[Bound]) -> String {
        let chips = self.words.list(self.light_sets(draft, sets));
        let cells = self.the_cells(chips, all_cells(sets).len());
        let amount = self.amount(limit_of_sum(sets), Bound::total_mines(sets));
        if sets.len() == 1 {
            self.words.cells_hold(cells, amount)
        } else {
            self.words.cells_hold_together(cells, amount)
        }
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
fn limit_of_sum(sets: &[Bound]) -> Limit {
    let inexact = sets.iter().find(|set| set.limit != Limit::Exactly);
    inexact.map_or(Limit::Exactly, |set| set.limit)
}

/// The limit on a clue's cells outside these sets.
fn limit_of_rest(sets: &[Bound]) -> Limit {
    match limit_of_sum(sets) {
        Limit::Exactly => Limit::Exactly,
        Limit::AtMost => Limit::AtLeast,
        Limit::AtLeast => Limit::AtMost,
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
