//! The parts of a board that each add one to its 3BV.
//!
//! A *unit* is an opening, or a *lone cell*: a safe one that no opening reveals.

use crate::engine::{Grid, Minefield, Pos};

/// A unit's index in `Units::covered`.
pub type Unit = usize;

/// A board's units, and which of them are solved.
pub struct Units {
    /// The unit of each zero and each lone cell.
    unit_at: Grid<Option<Unit>>,
    /// For each unit, how many of its zeros or lone cells are covered.
    covered: Vec<usize>,
}

impl Units {
    pub fn of(minefield: &Minefield) -> Self {
        let size = minefield.size();
        let is_zero = Grid::from_fn(size, |pos| {
            !minefield.is_mine(pos) && minefield.number(pos) == 0
        });
        let mut units = Self {
            unit_at: Grid::filled(size, None),
            covered: Vec::new(),
        };
        for pos in size.positions() {
            if minefield.is_mine(pos) || units.unit_at[pos].is_some() {
                continue;
            }
            if is_zero[pos] || !size.neighbours(pos).any(|near| is_zero[near]) {
                units.add(pos, &is_zero);
            }
        }
        units
    }

    /// Makes a unit of the cell and of all the zeros that are joined to it.
    fn add(&mut self, first: Pos, is_zero: &Grid<bool>) {
        let unit = Some(self.covered.len());
        let mut cells = 0;
        let mut pending = vec![first];
        self.unit_at[first] = unit;
        while let Some(pos) = pending.pop() {
            cells += 1;
            for near in is_zero.size().neighbours(pos) {
                if is_zero[near] && self.unit_at[near].is_none() {
                    self.unit_at[near] = unit;
                    pending.push(near);
                }
            }
        }
        self.covered.push(cells);
    }

    /// The unit of a zero or a lone cell, unless it is solved.
    pub fn unsolved_at(&self, pos: Pos) -> Option<Unit> {
        self.unit_at[pos].filter(|&unit| self.covered[unit] > 0)
    }

    /// Notes that a covered cell was opened, and returns whether that solved a unit.
    pub fn open(&mut self, pos: Pos) -> bool {
        let Some(unit) = self.unit_at[pos] else {
            return false;
        };
        self.covered[unit] -= 1;
        self.covered[unit] == 0
    }

    /// Notes that an undo covered an open cell again.
    pub fn cover(&mut self, pos: Pos) {
        if let Some(unit) = self.unit_at[pos] {
            self.covered[unit] += 1;
        }
    }
}
