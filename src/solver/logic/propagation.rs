//! The one-clue and two-clue rules, which decide cells without saying why.
//!
//! The two-clue rule compares sets of cells as *windows*. A window is an 8x8 bitmap of the board,
//! a byte to a row, in which the first of the two clues lies at row 3, column 3.

use super::{Contradiction, Known, Logic, Queue, bits};
use crate::solver::mesh::Spot;

/// Two clues can share a cell only if they are at most this many rows and columns apart.
const REACH: isize = 2;
const WINDOW_WIDTH: isize = 8;
/// The row and the column of the first clue in a window.
const WINDOW_CENTRE: isize = REACH + 1;

impl Logic {
    /// Applies both rules until they give nothing more.
    pub(in crate::solver) fn settle(&mut self) -> Result<(), Contradiction> {
        self.apply_one_clue_rule()?;
        while self.apply_two_clue_rule()? {
            self.apply_one_clue_rule()?;
        }
        Ok(())
    }

    /// If a clue needs no more mines, its unknown cells are safe. If it needs one for each of them,
    /// they are mines.
    pub fn apply_one_clue_rule(&mut self) -> Result<(), Contradiction> {
        while let Some(clue) = self.dequeue(Queue::OneClue) {
            let cell = self.cells[clue];
            if cell.known != Known::Open {
                continue;
            }
            let room = cell.unknown.count_ones() as i8;
            if cell.need == 0 {
                self.decide_around(clue, Known::Safe);
            } else if cell.need == room {
                self.decide_around(clue, Known::Mine);
            } else if cell.need < 0 || cell.need > room {
                return Err(Contradiction::Clue(self.mesh.pos(clue)));
            } else {
                self.enqueue(clue, Queue::TwoClues);
            }
        }
        Ok(())
    }

    fn decide_around(&mut self, clue: Spot, known: Known) {
        for near in self.unknown_around(clue) {
            self.decide(near, known);
        }
    }

    /// Stops at the first pair that decides a cell, and returns whether there was one.
    pub(in crate::solver) fn apply_two_clue_rule(&mut self) -> Result<bool, Contradiction> {
        while let Some(clue) = self.dequeue(Queue::TwoClues) {
            if !self.is_clue(clue) {
                continue;
            }
            if self.compare_with_nearby_clues(clue)? {
                // It has not been compared with the rest of them yet.
                self.enqueue(clue, Queue::TwoClues);
                return Ok(true);
            }
            self.enqueue(clue, Queue::Component);
            self.enqueue(clue, Queue::Frontier);
        }
        Ok(false)
    }

    /// Moves the clues that wait for the two-clue rule straight on to the frontier.
    pub fn skip_two_clue_rule(&mut self) {
        while let Some(clue) = self.dequeue(Queue::TwoClues) {
            self.enqueue(clue, Queue::Frontier);
        }
    }

    fn compare_with_nearby_clues(&mut self, clue: Spot) -> Result<bool, Contradiction> {
        for down in -REACH..=REACH {
            for right in -REACH..=REACH {
                let other = self.mesh.step(clue, down, right);
                if self.is_clue(other) && self.compare(clue, down, right)? {
                    return Ok(true);
                }
            }
        }
        Ok(false)
    }

    /// Applies the two-clue rule to `clue` and to the clue that is `down` and `right` of it, and
    /// returns whether that decided a cell.
    ///
    /// Say that clue A needs N more mines than clue B, and has exactly N cells that B does not
    /// touch. Then those are mines, and the cells that only B touches are safe.
    fn compare(&mut self, clue: Spot, down: isize, right: isize) -> Result<bool, Contradiction> {
        let first = self.cells[clue];
        let second = self.cells[self.mesh.step(clue, down, right)];
        let first_cells = window(first.unknown, 0, 0);
        let second_cells = window(second.unknown, down, right);
        if first_cells & second_cells == 0 {
            return Ok(false);
        }

        let mut only_a = first_cells & !second_cells;
        let mut only_b = second_cells & !first_cells;
        if first.need < second.need {
            std::mem::swap(&mut only_a, &mut only_b);
        }

        let excess = u32::from(first.need.abs_diff(second.need));
        let room = only_a.count_ones();
        if room < excess {
            Err(Contradiction::Clue(self.mesh.pos(clue)))
        } else if room == excess {
            self.decide_window(clue, only_a, Known::Mine);
            self.decide_window(clue, only_b, Known::Safe);
            Ok(only_a | only_b != 0)
        } else if excess == 0 && only_b == 0 {
            // The needs are equal, so the rule also holds with A and B exchanged.
            self.decide_window(clue, only_a, Known::Safe);
            Ok(true)
        } else {
            Ok(false)
        }
    }

    /// Decides the `cells` of a window whose first clue is `centre`.
    fn decide_window(&mut self, centre: Spot, cells: u64, known: Known) {
        for bit in bits(cells) {
            let down = bit as isize / WINDOW_WIDTH - WINDOW_CENTRE;
            let right = bit as isize % WINDOW_WIDTH - WINDOW_CENTRE;
            self.decide(self.mesh.step(centre, down, right), known);
        }
    }
}

/// The window that holds the neighbours in these `directions` of a clue, which is `down` and
/// `right` of the first clue.
fn window(directions: u8, down: isize, right: isize) -> u64 {
    let directions = u64::from(directions);
    let row_above = directions & 0b111;
    let left_cell = (directions >> 3) & 1;
    let right_cell = (directions >> 4) & 1;
    let own_row = left_cell | (right_cell << 2);
    let row_below = directions >> 5;
    let square = row_above | (own_row << WINDOW_WIDTH) | (row_below << (2 * WINDOW_WIDTH));

    let top = WINDOW_CENTRE + down - 1;
    let left = WINDOW_CENTRE + right - 1;
    square << (top * WINDOW_WIDTH + left)
}
