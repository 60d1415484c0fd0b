//! The sentences that tell what one clue says of a set of its cells.

use super::sums::{MOST_SETS_APART, joined, limit_of_sum};
use super::{Draft, Teller};
use crate::solver::{Bound, Clue, Limit};

impl Teller<'_> {
    /// Tells why the bound holds, once those that it is given are told. `next` will use it.
    pub(super) fn bound(&self, bound: &Bound, next: &Clue) -> Vec<Draft> {
        if bound.own_cells().is_empty() {
            return vec![self.all_the_rest(bound)];
        }
        if bound.limit == Limit::AtMost && bound.given.is_empty() {
            return vec![self.at_most(bound, next)];
        }

        let mut drafts = self.both_parts(bound);
        if bound.limit == Limit::AtMost {
            drafts.push(self.part_at_most(bound, next));
        } else {
            drafts.push(self.few_own_cells(bound, next));
            drafts.push(self.overflow(bound));
        }
        drafts
    }

    /// The set is all that the given sets leave to the clue.
    fn all_the_rest(&self, bound: &Bound) -> Draft {
        if bound.given.is_empty() {
            return self.exactly(&bound.clue);
        }
        let mut draft = Draft::default();
        let chip = draft.set(&bound.cells);
        self.say_rest(&mut draft, &bound.clue, &bound.given, chip);
        draft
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

    /// Tells what the set and the clue's own cells hold together.
    fn both_parts(&self, bound: &Bound) -> Vec<Draft> {
        let mut draft = Draft::default();
        let chips = self.light_both_parts(&mut draft, bound);
        if bound.given.is_empty() {
            self.say_room(&mut draft, &bound.clue, chips);
            return vec![draft];
        }

        // The two parts leave a colour for only one more set. Many sets are one already.
        self.say_rest(&mut draft, &bound.clue, &[joined(&bound.given)], chips);
        if (2..=MOST_SETS_APART).contains(&bound.given.len()) {
            vec![self.merger(&bound.given), draft]
        } else {
            vec![draft]
        }
    }

    /// The set holds no more than both parts do.
    fn part_at_most(&self, bound: &Bound, next: &Clue) -> Draft {
        let mut draft = Draft::default();
        self.say_part_touches(&mut draft, bound, next);
        let holding = self.holding(&mut draft, bound);
        draft.say(self.words.step_part_at_most(holding));
        draft
    }

    /// The clue's own cells hold no more than a mine each.
    fn few_own_cells(&self, bound: &Bound, next: &Clue) -> Draft {
        let own_cells = bound.own_cells();
        let room = own_cells.len();
        let mut draft = Draft::default();
        self.say_part_touches(&mut draft, bound, next);
        let chip = draft.set(&own_cells);
        let mines = self.spelled_mines(room);
        draft.say(
            self.words
                .step_few_cells(chip, self.spelled(room), room, mines),
        );
        draft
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
        let together = words.cells_hold_together(cells, amount);
        let own = self.the_cells(draft.set(&own_cells), room);
        draft.say(words.step_overflow(together, self.spelled(room), own));

        let holding = self.holding(&mut draft, bound);
        draft.say(words.step_so(holding));
        draft
    }

    /// Subtracts the sets from the clue. `chip` marks the cells that are left to it.
    fn say_rest(&self, draft: &mut Draft, clue: &Clue, sets: &[Bound], chip: String) {
        let words = self.words;
        let need = self.needs(draft, clue);
        draft.say(words.step_plain(need));
        let giving = self.giving(draft, sets);
        draft.say(words.step_plain(giving));

        let given = Bound::total_mines(sets);
        let rest = clue.need() - given;
        let count = clue.cells_outside(sets).len();
        let cells = words.its_other_cells(count, self.marked(chip));
        let holding = words.cells_hold(cells, count, self.amount(limit_of_rest(sets), rest));
        if given == 0 || rest == 0 {
            draft.say(words.step_so(holding));
        } else {
            let [whole, given, rest] = [clue.need(), given, rest].map(|it| self.spelled(it));
            let reason = match limit_of_sum(sets) {
                Limit::Exactly => words.minus(whole, given, rest),
                Limit::AtLeast => words.uses_up(given, whole),
                Limit::AtMost => words.still_short(given, rest),
            };
            draft.say(words.step_because(reason, holding));
        }
    }

    /// Says why the set is told apart from the clue's own cells.
    fn say_part_touches(&self, draft: &mut Draft, bound: &Bound, next: &Clue) {
        let words = self.words;
        let count = bound.cells.len();
        let cells = self.the_cells(draft.set(&bound.cells), count);
        let clue = draft.clue(next);
        let own_cells = bound.own_cells();
        let own = self.the_cells(draft.set(&own_cells), own_cells.len());
        if own_cells.iter().any(|cell| next.undecided.contains(cell)) {
            draft.say(words.step_part_touches(cells, count, clue));
        } else {
            draft.say(words.step_only_part_touches(cells, count, clue, own, own_cells.len()));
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
