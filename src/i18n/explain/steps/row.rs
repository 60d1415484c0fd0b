//! The sentences for a 1-2-1 or a 1-2-2-1.
//!
//! The 1 and the 2 at the near end give a mine, which satisfies the far 1. That leaves the far 2 one
//! cell for its other mine, which satisfies the near 1.

use super::{Draft, Teller, WantedCells};
use crate::solver::{Bound, Clue, Limit, Step};

struct RowEnd<'a> {
    one: &'a Clue,
    two: &'a Clue,
}

impl RowEnd<'_> {
    /// The cells that touch both clues, which hold the mine of the 1 if it has no others.
    fn shared(&self) -> Bound {
        let mut cells = self.two.undecided.to_vec();
        cells.retain(|cell| self.one.undecided.contains(cell));
        let limit = if cells.len() == self.one.undecided.len() {
            Limit::Exactly
        } else {
            Limit::AtMost
        };
        Bound {
            clue: self.one.clone(),
            given: Vec::new(),
            cells,
            limit,
            mines: 1,
        }
    }
}

impl Teller<'_> {
    pub(super) fn row(&self, step: &Step, wanted: &WantedCells) -> Vec<Draft> {
        let [near, far] = self.ends(&step.clues);
        let shared = [near.shared()];
        let mut drafts = self.way_out(near.two, &shared);
        drafts.push(self.conclusion(near.two, &shared));

        let first_mine = near.two.cells_outside(&shared);
        let far_one = far.one.with_mines(&first_mine);
        drafts.push(self.satisfied(&far_one));

        let safe = &far_one.undecided;
        drafts.extend(self.all_mines(&far.two.with_mines(&first_mine).with_safe(safe)));

        if step.safe.iter().any(|cell| wanted.contains(cell)) {
            drafts.push(self.satisfied(&near.one.with_mines(&step.mines)));
        }
        drafts
    }

    /// The cells of the near 1 are decided last, so the proof's own cell should be among them.
    fn ends<'c>(&self, clues: &'c [Clue]) -> [RowEnd<'c>; 2] {
        let last = clues.len() - 1;
        let mut ends = [
            RowEnd {
                one: &clues[0],
                two: &clues[1],
            },
            RowEnd {
                one: &clues[last],
                two: &clues[last - 1],
            },
        ];
        ends.sort_by_key(|end| !end.one.undecided.contains(&self.proof.cell));
        ends
    }
}
