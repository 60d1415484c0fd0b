//! The sentences for a 1-2-1 or a 1-2-2-1.
//!
//! At each end of the row, a 1 and the 2 beside it give a mine. Those mines then satisfy the 1s.

use super::{Draft, Teller, WantedCells};
use crate::engine::Pos;
use crate::solver::{Bound, Clue, Limit, Step};

struct RowEnd<'a> {
    one: &'a Clue,
    two: &'a Clue,
}

impl RowEnd<'_> {
    /// An end gives the mine that its 1 does not touch, and the safe cells that it does.
    fn decides(&self, cell: Pos, step: &Step) -> bool {
        let touches_the_one = self.one.undecided.contains(&cell);
        if step.mines.contains(&cell) {
            !touches_the_one
        } else {
            touches_the_one
        }
    }
}

impl Teller<'_> {
    pub(super) fn row(&self, step: &Step, wanted: &WantedCells) -> Vec<Draft> {
        let clues = &step.clues;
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
        // The last picture must show the cell that the proof is about.
        ends.sort_by_key(|end| end.decides(self.proof.cell, step));

        let mut drafts: Vec<Draft> = clues
            .iter()
            .filter_map(|clue| self.subtraction(clue))
            .collect();
        drafts.extend(self.end_of_row(&ends[0]));
        let mut other_end = self.end_of_row(&ends[1]);
        other_end[0].say_first(self.words.step_other_end());
        drafts.extend(other_end);

        if step.safe.iter().any(|cell| wanted.contains(cell)) {
            for end in &ends {
                drafts.push(self.satisfied(&end.one.with_mines(&step.mines)));
            }
        }
        drafts
    }

    fn end_of_row(&self, end: &RowEnd) -> [Draft; 2] {
        let RowEnd { one, two } = *end;
        let mut cells: Vec<Pos> = two.undecided.to_vec();
        cells.retain(|cell| one.undecided.contains(cell));
        let shared = Bound {
            clue: one.clone(),
            given: Vec::new(),
            cells,
            limit: Limit::AtMost,
            mines: 1,
        };
        [self.at_most(&shared, two), self.conclusion(two, &[shared])]
    }
}
