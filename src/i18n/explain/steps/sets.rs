//! The sentences for a step that argues by sets.
//!
//! A [`Bound`] is what one clue says of a set of its cells: that it holds at least, at most or
//! exactly so many mines. It may rest on other bounds, which it is *given*. Such a step is told in
//! three stages:
//!
//! 1. Each bound in turn, and then what the *last clue* concludes from the sets that it touches.
//! 2. The cells that a bound's own clue decides, now that the bound must be met exactly.
//! 3. The decided cells that lie inside the sets.

use std::ops::Range;

use super::{Draft, Teller, total_mines};
use crate::engine::Pos;
use crate::solver::{Bound, Clue, Limit, Step};

/// Cells that a step decides.
#[derive(Default)]
struct DecidedCells {
    mines: Vec<Pos>,
    safe: Vec<Pos>,
}

impl DecidedCells {
    fn is_empty(&self) -> bool {
        self.mines.is_empty() && self.safe.is_empty()
    }

    fn any_touches(&self, clue: &Clue) -> bool {
        let mut cells = self.mines.iter().chain(&self.safe);
        cells.any(|cell| cell.distance(clue.pos) == 1)
    }

    /// Takes out the cells that lie in any of the sets.
    fn take_inside(&mut self, sets: &[Bound]) -> Self {
        Self {
            mines: self
                .mines
                .extract_if(.., |cell| is_inside(sets, cell))
                .collect(),
            safe: self
                .safe
                .extract_if(.., |cell| is_inside(sets, cell))
                .collect(),
        }
    }

    /// Takes out the cells that the bound's own clue decides once the bound is met exactly. They
    /// touch that clue but not the last one, and lie in none of that clue's sets.
    fn take_decided_by(&mut self, bound: &Bound, last: &Clue) -> Self {
        let is_its_own = |cell: &mut Pos| {
            cell.distance(bound.clue.pos) == 1
                && cell.distance(last.pos) > 1
                && !bound.cells.contains(cell)
                && !is_inside(&bound.given, cell)
        };
        let mut taken = Self::default();
        match bound.limit {
            Limit::AtLeast => taken.mines = self.mines.extract_if(.., is_its_own).collect(),
            Limit::AtMost => taken.safe = self.safe.extract_if(.., is_its_own).collect(),
            Limit::Exactly => {}
        }
        taken
    }
}

fn is_inside(sets: &[Bound], cell: &Pos) -> bool {
    sets.iter().any(|set| set.cells.contains(cell))
}

/// The first stage. Each bound is a part of it, and the conclusion is its last part.
struct SetArgument<'a> {
    /// All the bounds, each after those that it is given.
    bounds: Vec<&'a Bound>,
    last: &'a Clue,
    /// The bounds that the last clue uses.
    sets: &'a [Bound],
    conclusion: DecidedCells,
}

impl Teller<'_> {
    /// Tells each bound in turn, and then what the `last` clue makes of the `sets`.
    pub(super) fn by_sets(&self, step: &Step, last: &Clue, sets: &[Bound]) -> Vec<Draft> {
        let bounds = Bound::in_order(sets);
        let mut conclusion = DecidedCells {
            mines: step.mines.clone(),
            safe: step.safe.clone(),
        };
        // A cell cannot be shown as decided while it is shown as part of a set.
        let inside_sets = conclusion.take_inside(sets);

        // Players take in a 1-2 and its like at once, so those have no second stage.
        let is_told_at_once = bounds.len() == 1 && last.need() > total_mines(sets);
        let mut second_stage = Vec::new();
        if conclusion.any_touches(last) && !is_told_at_once {
            for bound in &bounds {
                let decided = conclusion.take_decided_by(bound, last);
                if !decided.is_empty() {
                    second_stage.push(self.bound_met_exactly(bound, &decided));
                }
            }
        }

        let part_count = bounds.len() + 1;
        let argument = SetArgument {
            bounds,
            last,
            sets,
            conclusion,
        };
        let mut drafts = self.pack(part_count, |parts| self.argue(&argument, parts));
        drafts.extend(second_stage);
        if !inside_sets.is_empty() {
            let mut draft = Draft::default();
            let outcome = self.outcome(&mut draft, &inside_sets.mines, &inside_sets.safe);
            draft.say(self.words.step_likewise(outcome));
            drafts.push(draft);
        }
        drafts
    }

    /// Tells some parts of the first stage.
    fn argue(&self, argument: &SetArgument, parts: Range<usize>) -> Draft {
        let bounds = &argument.bounds;
        let told_now = &bounds[parts.start..parts.end.min(bounds.len())];
        let reaches_conclusion = parts.end > bounds.len();

        let mut draft = Draft::default();
        if self.supposed.is_some() {
            draft.say(self.words.step_in_that_case());
        }

        let mut clues: Vec<&Clue> = told_now.iter().map(|bound| &bound.clue).collect();
        if reaches_conclusion {
            clues.push(argument.last);
        }
        self.subtract_known(&mut draft, &clues);

        for bound in told_now {
            self.recall(&mut draft, &bound.given, told_now);
            self.say_bound(&mut draft, bound);
        }
        if reaches_conclusion {
            self.recall(&mut draft, argument.sets, told_now);
            self.conclude(&mut draft, argument);
        }
        draft
    }

    fn say_bound(&self, draft: &mut Draft, bound: &Bound) {
        let words = self.words;
        let clue = draft.clue(&bound.clue);
        let set = draft.set(&bound.cells);
        let sentence = if bound.given.is_empty() {
            let mines = self.spelled_mines(bound.mines);
            match bound.limit {
                Limit::Exactly => words.step_exactly(clue, mines, set),
                Limit::AtMost => words.step_at_most(clue, mines, set),
                Limit::AtLeast => words.step_at_least(clue, mines, set),
            }
        } else {
            let number = self.spelled(bound.mines);
            match bound.limit {
                Limit::Exactly => words.step_so_exactly(clue, number, set),
                Limit::AtMost => words.step_so_at_most(clue, number, set),
                Limit::AtLeast => words.step_so_at_least(clue, number, set),
            }
        };
        draft.say(sentence);
    }

    fn conclude(&self, draft: &mut Draft, argument: &SetArgument) {
        let words = self.words;
        let clue = draft.clue(argument.last);
        let outcome = self.outcome(draft, &argument.conclusion.mines, &argument.conclusion.safe);
        let still_needed = argument.last.need().checked_sub(total_mines(argument.sets));
        draft.say(match still_needed {
            None => words.step_too_many(clue),
            Some(0) => words.step_satisfies(clue, outcome),
            Some(1) => words.step_needs_another(clue, outcome),
            Some(more) => words.step_needs_more(clue, self.spelled(more), outcome),
        });
    }

    /// Tells why the bound's own clue decides these cells.
    fn bound_met_exactly(&self, bound: &Bound, decided: &DecidedCells) -> Draft {
        let mut draft = Draft::default();
        let set = draft.set(&bound.cells);
        let clue = draft.clue(&bound.clue);
        let mines = self.spelled_mines(bound.mines);
        let outcome = self.outcome(&mut draft, &decided.mines, &decided.safe);
        if bound.limit == Limit::AtLeast {
            draft.say(self.words.step_then_no_more(set, mines, clue, outcome));
        } else {
            draft.say(self.words.step_then_no_fewer(set, mines, clue, outcome));
        }
        draft
    }

    /// Says again what an earlier picture said of these sets, so that each picture stands alone.
    fn recall(&self, draft: &mut Draft, sets: &[Bound], told_now: &[&Bound]) {
        let earlier: Vec<&Bound> = sets.iter().filter(|set| !told_now.contains(set)).collect();
        if earlier.is_empty() {
            return;
        }

        let words = self.words;
        let chips = words.list(earlier.iter().map(|set| draft.set(&set.cells)).collect());
        let mines = self.spelled_mines(total_mines(earlier.iter().copied()));
        // The sum is exact only if each of its sets is.
        let inexact = earlier.iter().find(|set| set.limit != Limit::Exactly);
        draft.say(match inexact.map_or(Limit::Exactly, |set| set.limit) {
            Limit::AtMost => words.recall_at_most(chips, earlier.len(), mines),
            Limit::AtLeast => words.recall_at_least(chips, earlier.len(), mines),
            Limit::Exactly => words.recall_exactly(chips, earlier.len(), mines),
        });
    }
}
