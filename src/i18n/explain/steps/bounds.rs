//! The sentences that tell what one clue says of a set of its cells.

use super::sets::{joined, limit_of_sum};
use super::{Draft, Teller};
use crate::solver::{Bound, Clue, Limit};

impl Teller<'_> {
    /// Tells why the bound holds, once those that it is given are told. `next` will use it.
    pub(super) fn bound(&self, bound: &Bound, next: &Clue) -> Vec<Draft> {
        let is_part = !bound.own_cells().is_empty();
        if is_part && bound.limit == Limit::AtLeast {
            return self.at_least(bound, next);
        }
        if bound.given.is_empty() && is_part {
            return vec![self.at_most(bound, next)];
        }
        if bound.given.is_empty() {
            return vec![self.exactly(&bound.clue)];
        }
        if is_part {
            return self.part_at_most(bound, next);
        }

        let mut draft = Draft::default();
        let marked = self.marked(draft.set(&bound.cells));
        let cells = self.words.its_other_cells(bound.cells.len(), marked);
        self.say_rest(&mut draft, &bound.clue, &bound.given, cells);
        vec![draft]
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

    fn at_most(&self, bound: &Bound, next: &Clue) -> Draft {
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

    /// The set is a part of the cells that the given sets leave to the clue.
    fn part_at_most(&self, bound: &Bound, next: &Clue) -> Vec<Draft> {
        let words = self.words;
        let mut whole = Draft::default();
        let cells = words.its_unmarked_cells().into();
        self.say_rest(&mut whole, &bound.clue, &bound.given, cells);

        let mut part = Draft::default();
        part.clue(&bound.clue);
        self.name_sets(&mut part, &bound.given);
        self.say_part_touches(&mut part, bound, next);
        let holding = self.holding(&mut part, bound);
        part.say(words.step_part_at_most(holding));
        vec![whole, part]
    }

    /// Tells what the set and the clue's own cells hold together, why they are told apart, and
    /// how much of it the set must take.
    fn at_least(&self, bound: &Bound, next: &Clue) -> Vec<Draft> {
        let mut drafts = Vec::new();
        let mut whole = Draft::default();
        let chips = self.light_both_parts(&mut whole, bound);
        if bound.given.is_empty() {
            self.say_room(&mut whole, &bound.clue, chips);
        } else {
            // The two parts leave a colour for only one more set.
            if bound.given.len() > 1 {
                drafts.push(self.merger(&bound.given));
            }
            let count = bound.clue.cells_outside(&bound.given).len();
            let cells = self.words.its_other_cells(count, self.marked(chips));
            self.say_rest(&mut whole, &bound.clue, &[joined(&bound.given)], cells);
        }

        let mut split = Draft::default();
        self.say_part_touches(&mut split, bound, next);
        split.set(&bound.own_cells());
        split.say(self.words.step_how_many());

        drafts.extend([whole, split, self.overflow(bound)]);
        drafts
    }

    /// The clue's own cells cannot take all its mines, so the set has some.
    fn overflow(&self, bound: &Bound) -> Draft {
        let words = self.words;
        let own_cells = bound.own_cells();
        let room = own_cells.len();
        let mut draft = Draft::default();

        let chips = self.light_both_parts(&mut draft, bound);
        let cells = self.the_cells(chips, bound.cells.len() + room);
        let amount = self.amount(limit_of_rest(&bound.given), bound.mines + room);
        draft.say(words.step_plain(words.cells_hold_together(cells, amount)));

        let own = draft.set(&own_cells);
        draft.say(words.step_few_cells(own, self.spelled(room), room));
        let holding = self.holding(&mut draft, bound);
        draft.say(words.step_so(holding));
        draft
    }

    /// Subtracts the sets from the clue. `cells` names the cells that are left to it.
    fn say_rest(&self, draft: &mut Draft, clue: &Clue, sets: &[Bound], cells: String) {
        let words = self.words;
        let need = self.needs(draft, clue);
        draft.say(words.step_plain(need));
        let giving = self.giving(draft, sets);
        draft.say(words.step_plain(giving));

        let given = Bound::total_mines(sets);
        let rest = clue.need() - given;
        let count = clue.cells_outside(sets).len();
        let holding = words.cells_hold(cells, count, self.amount(limit_of_rest(sets), rest));
        if given == 0 || rest == 0 {
            draft.say(words.step_so(holding));
        } else {
            let [whole, given, rest] = [clue.need(), given, rest].map(|it| self.spelled(it));
            draft.say(words.step_because(words.minus(whole, given, rest), holding));
        }
    }

    /// Says why the set is picked out from the clue's own cells.
    fn say_part_touches(&self, draft: &mut Draft, bound: &Bound, next: &Clue) {
        let count = bound.cells.len();
        let marked = self.marked(draft.set(&bound.cells));
        let clue = draft.clue(next);
        let own_cells = bound.own_cells();
        if own_cells.iter().any(|cell| next.undecided.contains(cell)) {
            draft.say(self.words.step_part_touches(count, marked, clue));
        } else {
            draft.say(self.words.step_only_part_touches(count, marked, clue));
        }
    }

    fn light_both_parts(&self, draft: &mut Draft, bound: &Bound) -> String {
        let set = draft.set(&bound.cells);
        let others = draft.set(&bound.own_cells());
        self.words.both(set, others)
    }
}

/// The limit on a clue's cells outside these sets.
fn limit_of_rest(sets: &[Bound]) -> Limit {
    match limit_of_sum(sets) {
        Limit::Exactly => Limit::Exactly,
        Limit::AtMost => Limit::AtLeast,
        Limit::AtLeast => Limit::AtMost,
    }
}
