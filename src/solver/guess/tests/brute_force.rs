//! A plain reference for the exact search.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use crate::engine::{Pos, View};
use crate::solver::tests::{arrangements, covered_and_open};

/// Plays a position in every way, with no notion of dead cells, regions or bounds.
///
/// A set of cells, such as the mines of a layout, is a mask with a bit for each of `cells`.
pub struct BruteForce {
    pub cells: Vec<Pos>,
    pub layouts: Vec<u32>,
    /// The wins found so far, by the layouts still possible and the cells opened.
    known: HashMap<(Vec<u32>, u32), usize>,
}

impl BruteForce {
    pub fn new(view: &View) -> Self {
        let (cells, clues) = covered_and_open(view);
        let layouts = arrangements(view, &cells, &clues, Some(view.mines));
        Self {
            cells,
            layouts,
            known: HashMap::new(),
        }
    }

    /// The game on these cells alone. No other undecided cell may touch them.
    pub fn within(&self, cells: &[Pos]) -> Self {
        let old_bits: Vec<usize> = cells.iter().map(|&cell| self.bit_of(cell)).collect();
        let mut layouts = BTreeSet::new();
        for &layout in &self.layouts {
            let mut part = 0;
            for (new_bit, &old_bit) in old_bits.iter().enumerate() {
                if has_bit(layout, old_bit) {
                    part |= 1 << new_bit;
                }
            }
            layouts.insert(part);
        }
        Self {
            cells: cells.into(),
            layouts: layouts.into_iter().collect(),
            known: HashMap::new(),
        }
    }

    /// The chance that best play wins.
    pub fn chance(&mut self) -> f64 {
        let wins = self.wins(self.layouts.clone(), 0);
        wins as f64 / self.layouts.len() as f64
    }

    /// The chance that best play wins, if it starts with `cell`.
    pub fn chance_after(&mut self, cell: Pos) -> f64 {
        let layouts = self.layouts.clone();
        let wins = self.wins_after(&layouts, 0, self.bit_of(cell));
        wins as f64 / layouts.len() as f64
    }

    fn wins(&mut self, layouts: Vec<u32>, opened: u32) -> usize {
        if layouts.len() == 1 {
            return 1;
        }
        if let Some(&wins) = self.known.get(&(layouts.clone(), opened)) {
            return wins;
        }

        let covered = (0..self.cells.len()).filter(|&bit| !has_bit(opened, bit));
        let wins = covered
            .map(|bit| self.wins_after(&layouts, opened, bit))
            .max()
            .unwrap();
        self.known.insert((layouts, opened), wins);
        wins
    }

    fn wins_after(&mut self, layouts: &[u32], opened: u32, bit: usize) -> usize {
        let neighbours = self.neighbours(bit);
        let mut by_number = BTreeMap::<u32, Vec<u32>>::new();
        for &layout in layouts {
            if !has_bit(layout, bit) {
                let number = (layout & neighbours).count_ones();
                by_number.entry(number).or_default().push(layout);
            }
        }

        let opened = opened | (1 << bit);
        by_number
            .into_values()
            .map(|part| self.wins(part, opened))
            .sum()
    }

    fn neighbours(&self, bit: usize) -> u32 {
        let mut mask = 0;
        for (other_bit, other) in self.cells.iter().enumerate() {
            if other.distance(self.cells[bit]) == 1 {
                mask |= 1 << other_bit;
            }
        }
        mask
    }

    fn bit_of(&self, cell: Pos) -> usize {
        self.cells.iter().position(|&other| other == cell).unwrap()
    }
}

fn has_bit(mask: u32, bit: usize) -> bool {
    (mask >> bit) & 1 == 1
}
