//! The sentences for a step that argues by sets.

use super::{Draft, Teller, one, total};
use crate::engine::Pos;
use crate::solver::{Bound, Clue, Limit, Step};

impl Teller<'_> {
    /// Tells each bound in turn, and then what the `last` clue makes of the `sets`.
    pub(super) fn by_sets(&self, step: &Step, last: &Clue, sets: &[Bound]) -> Vec<Draft> {
        let (words, bounds) = (self.words, Bound::in_order(sets));
        // A cell cannot be shown as decided while it is shown as part of a set.
        let [(later_mines, mut mines), (later_safe, mut safe)]: [(Vec<Pos>, Vec<Pos>); 2] =
            [&step.mines, &step.safe].map(|cells| {
                cells
                    .iter()
                    .partition(|cell| sets.iter().any(|set| set.cells.contains(cell)))
            });
        // A 1-2 is told in one breath, as players tell it.
        let is_short = bounds.len() == 1 && last.need() > total(sets);
        let has_own = mines
            .iter()
            .chain(&safe)
            .any(|cell| cell.distance(last.pos) == 1);
        let tight = bounds.iter().filter(|_| has_own && !is_short);
        let afterwards: Vec<Draft> = tight
            .flat_map(|bound| self.tight_bound(bound, last, &mut mines, &mut safe))
            .collect();
        let mut drafts = self.pack(bounds.len() + 1, |parts| {
            let mut draft = Draft::default();
            if self.supposed.is_some() {
                draft.say(words.step_in_that_case());
            }
            let is_end = parts.end > bounds.len();
            let told = &bounds[parts.start..parts.end.min(bounds.len())];
            let clues = told
                .iter()
                .map(|bound| &bound.clue)
                .chain(is_end.then_some(last));
            self.reduce(&mut draft, &Vec::from_iter(clues));
            for bound in told {
                self.recall(&mut draft, &bound.given, told);
                self.bound(&mut draft, bound);
            }
            if is_end {
                self.recall(&mut draft, sets, told);
                let (clue, outcome) = (draft.clue(last), self.outcome(&mut draft, &mines, &safe));
                draft.say(match last.need().checked_sub(total(sets)) {
                    None => words.step_too_many(clue),
                    Some(0) => words.step_satisfies(clue, outcome),
                    Some(1) => words.step_needs_another(clue, outcome),
                    Some(more) => words.step_needs_more(clue, self.word(more), outcome),
                });
            }
            draft
        });
        drafts.extend(afterwards);
        if !later_mines.is_empty() || !later_safe.is_empty() {
            drafts.extend(one(|draft| {
                words.step_likewise(self.outcome(draft, &later_mines, &later_safe))
            }));
        }
        drafts
    }

    /// The last clue leaves each bound no slack, which decides the other cells of the bound's own
    /// clue. This takes those cells out of `mines` and `safe`, and tells why they follow.
    fn tight_bound(
        &self,
        bound: &Bound,
        last: &Clue,
        mines: &mut Vec<Pos>,
        safe: &mut Vec<Pos>,
    ) -> Vec<Draft> {
        let is_its_own = |cell: &mut Pos| {
            cell.distance(bound.clue.pos) == 1
                && cell.distance(last.pos) > 1
                && [bound]
                    .into_iter()
                    .chain(&bound.given)
                    .all(|set| !set.cells.contains(cell))
        };
        let (mines, safe): (Vec<Pos>, Vec<Pos>) = match bound.limit {
            Limit::AtLeast => (mines.extract_if(.., is_its_own).collect(), Vec::new()),
            Limit::AtMost => (Vec::new(), safe.extract_if(.., is_its_own).collect()),
            Limit::Exactly => return Vec::new(),
        };
        if mines.is_empty() && safe.is_empty() {
            return Vec::new();
        }
        one(|draft| {
            let (set, clue) = (draft.set(&bound.cells), draft.clue(&bound.clue));
            let (count, outcome) = (self.mines(bound.mines), self.outcome(draft, &mines, &safe));
            match bound.limit {
                Limit::AtLeast => self.words.step_then_no_more(set, count, clue, outcome),
                _ => self.words.step_then_no_fewer(set, count, clue, outcome),
            }
        })
    }

    fn bound(&self, draft: &mut Draft, bound: &Bound) {
        let words = self.words;
        let (clue, set) = (draft.clue(&bound.clue), draft.set(&bound.cells));
        let (word, mines) = (self.word(bound.mines), self.mines(bound.mines));
        draft.say(match (bound.given.is_empty(), bound.limit) {
            (true, Limit::Exactly) => words.step_exactly(clue, mines, set),
            (true, Limit::AtMost) => words.step_at_most(clue, mines, set),
            (true, Limit::AtLeast) => words.step_at_least(clue, mines, set),
            (false, Limit::Exactly) => words.step_so_exactly(clue, word, set),
            (false, Limit::AtMost) => words.step_so_at_most(clue, word, set),
            (false, Limit::AtLeast) => words.step_so_at_least(clue, word, set),
        });
    }

    /// Says again what an earlier picture said of these sets, so that each picture stands alone.
    fn recall(&self, draft: &mut Draft, sets: &[Bound], told: &[&Bound]) {
        let earlier: Vec<&Bound> = sets.iter().filter(|set| !told.contains(set)).collect();
        if earlier.is_empty() {
            return;
        }
        let words = self.words;
        let chips = words.list(earlier.iter().map(|set| draft.set(&set.cells)).collect());
        let mines = self.mines(total(earlier.iter().copied()));
        draft.say(
            match earlier
                .iter()
                .map(|set| set.limit)
                .find(|&it| it != Limit::Exactly)
            {
                Some(Limit::AtMost) => words.recall_at_most(chips, earlier.len(), mines),
                Some(Limit::AtLeast) => words.recall_at_least(chips, earlier.len(), mines),
                _ => words.recall_exactly(chips, earlier.len(), mines),
            },
        );
    }
}
