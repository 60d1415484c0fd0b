//! The sentences that add up the mines of sets that share no cell.

use super::{Draft, Teller};
use crate::engine::Pos;
use crate::solver::{Bound, Limit};

/// More sets than this are lit as one, which leaves a colour for the picture's clues.
pub(super) const MOST_SETS_APART: usize = 3;

impl Teller<'_> {
    /// Brings the `sets` of one clue together. Those that are `returning` were out of sight.
    pub(super) fn gathering(&self, sets: &[Bound], returning: &[Bound]) -> Vec<Draft> {
        // So many sets leave no colour for the clues that they come from.
        if sets.len() > MOST_SETS_APART {
            return vec![self.addition(sets), self.merger(sets)];
        }
        let mut draft = Draft::default();
        for set in returning {
            self.say_source(&mut draft, set);
        }
        self.say_sum(&mut draft, sets);
        vec![draft]
    }

    pub(super) fn addition(&self, sets: &[Bound]) -> Draft {
        let mut draft = Draft::default();
        self.say_sum(&mut draft, sets);
        draft
    }

    /// "The ~ and ^ cells together hold exactly 1 + 2 = 3 mines."
    fn say_sum(&self, draft: &mut Draft, sets: &[Bound]) {
        let words = self.words;
        let mut chips = Vec::new();
        let mut terms = Vec::new();
        for set in sets {
            chips.push(draft.set(&set.cells));
            terms.push(set.mines.to_string());
        }
        let cells = self.the_cells(words.list(chips), all_cells(sets).len());
        let sum = words.sum_of_mines(terms.join("+"), Bound::total_mines(sets));
        let amount = self.limited(limit_of_sum(sets), sum);
        draft.say(words.step_plain(words.cells_hold_together(cells, amount)));
    }

    /// Says that the sets, which were just added up, share one mark from now on.
    pub(super) fn merger(&self, sets: &[Bound]) -> Draft {
        let all = joined(sets);
        let mut draft = Draft::default();
        let marked = self.marked(draft.set(&all.cells));
        let amount = self.amount(all.limit, all.mines);
        draft.say(
            self.words
                .step_merge(self.spelled(sets.len()), marked, amount),
        );
        draft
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
