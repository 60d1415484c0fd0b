//! The exact search: how many of a region's layouts the best play wins.
//!
//! Opening a cell splits a set of layouts by the number shown, and loses those with a mine there.
//! A set wins the most that any living cell's parts win together, or one layout if no cell lives.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hasher};
use std::ops::Range;

use super::layouts::{BLOCK, Layouts, MINE};
use crate::solver::budget::{Budget, Exhausted};
use crate::solver::mesh::Spot;

/// The cost of searching a set. It also bounds the cache.
const SET_STEPS: usize = 200;
/// The cost of reading one block of one layout.
const BLOCK_STEPS: usize = 3;
/// How many things a cell can show: a mine, or a number from 0 to 8.
const SIGHTS: usize = 10;

#[derive(Clone, Copy, Debug)]
pub struct Solution {
    pub cell: Spot,
    pub wins: u32,
    pub layouts: u32,
}

impl Solution {
    pub fn chance(self) -> f64 {
        f64::from(self.wins) / f64::from(self.layouts)
    }

    pub fn is_fifty_fifty(self) -> bool {
        (self.wins, self.layouts) == (1, 2)
    }
}

/// Of equally good cells it gives the safest, and of those the first in reading order.
pub fn solve(layouts: &Layouts, budget: &mut Budget) -> Result<Solution, Exhausted> {
    let (count, mut search) = (layouts.count(), Search::new(layouts));
    let (wins, column) = search.best(0..count, 0, budget)?;
    // Where every cell is dead, all orders of play win the same.
    let mines = |column| {
        (0..count as u32)
            .filter(|&it| layouts.shown(it, column) == MINE)
            .count()
    };
    let column = column.or_else(|| (0..layouts.cells.len()).min_by_key(|&column| mines(column)));
    // A region with no cells is won already, and nobody asks for its move.
    let cell = column.map_or(0, |column| layouts.cells[column]);
    Ok(Solution {
        cell,
        wins,
        layouts: count as u32,
    })
}

/// The best play that starts with `cell`, which is one of the region's.
pub fn solve_from(
    layouts: &Layouts,
    cell: Spot,
    budget: &mut Budget,
) -> Result<Solution, Exhausted> {
    let (count, column) = (
        layouts.count(),
        layouts.cells.partition_point(|&other| other < cell),
    );
    let safe = (0..count as u32)
        .filter(|&it| layouts.shown(it, column) != MINE)
        .count() as u32;
    let wins = Search::new(layouts).open(0..count, Choice { column, safe }, 0, 0, budget)?;
    Ok(Solution {
        cell,
        wins,
        layouts: count as u32,
    })
}

#[derive(Clone, Copy)]
enum Wins {
    Exactly(u32),
    AtMost(u32),
}

/// A living cell, and the layouts of a set in which it is safe.
#[derive(Clone, Copy)]
struct Choice {
    column: usize,
    safe: u32,
}

struct Search<'a> {
    layouts: &'a Layouts,
    /// Two stacks, to which each level of the search adds its own. A set is a range of `sets`.
    sets: Vec<u32>,
    choices: Vec<Choice>,
    /// The key of a set is the sum of its layouts' fingerprints.
    cache: HashMap<u64, Wins, BuildHasherDefault<Unchanged>>,
}

impl<'a> Search<'a> {
    fn new(layouts: &'a Layouts) -> Self {
        let sets = (0..layouts.count() as u32).collect();
        Self {
            layouts,
            sets,
            choices: Vec::new(),
            cache: HashMap::default(),
        }
    }

    /// The set's wins if they are over `bar`. If not, a bound on them that is not over it either.
    fn wins(&mut self, set: Range<usize>, bar: u32, budget: &mut Budget) -> Result<u32, Exhausted> {
        if set.len() == 1 {
            return Ok(1);
        }
        let fingerprints = self.sets[set.clone()]
            .iter()
            .map(|&layout| fingerprint(layout));
        let key = fingerprints.fold(0, u64::wrapping_add);
        match self.cache.get(&key) {
            Some(&Wins::Exactly(wins)) => return Ok(wins),
            Some(&Wins::AtMost(most)) if most <= bar => return Ok(most),
            _ => {}
        }
        let (wins, _) = self.best(set, bar, budget)?;
        self.cache.insert(
            key,
            if wins > bar {
                Wins::Exactly(wins)
            } else {
                Wins::AtMost(wins)
            },
        );
        Ok(wins)
    }

    /// Like `wins`, with the column that reaches them.
    fn best(
        &mut self,
        set: Range<usize>,
        bar: u32,
        budget: &mut Budget,
    ) -> Result<(u32, Option<usize>), Exhausted> {
        budget.spend(SET_STEPS + set.len() * self.layouts.blocks * BLOCK_STEPS)?;
        let first = self.choices.len();
        self.push_choices(set.clone());
        let (mut most, mut best) = (1, None);
        let mut next = first;
        while let Some(&choice) = self.choices.get(next) {
            next += 1;
            if choice.safe <= most.max(bar) {
                most = most.max(choice.safe);
                break;
            }
            let wins = self.open(set.clone(), choice, most.max(bar), next, budget)?;
            if wins > most {
                (most, best) = (wins, Some(choice.column));
            }
        }
        self.choices.truncate(first);
        Ok((most, best))
    }

    /// Pushes the living cells, safest first. A safe one needs no alternative.
    fn push_choices(&mut self, set: Range<usize>) {
        let (first, set) = (self.choices.len(), &self.sets[set]);
        for block in 0..self.layouts.blocks {
            let (mut least, mut most, mut safe) = ([u8::MAX; BLOCK], [0; BLOCK], [0u32; BLOCK]);
            for run in set.chunks(u8::MAX.into()) {
                let mut counted = [0u8; BLOCK];
                for &layout in run {
                    let shown = self.layouts.block(layout, block);
                    for at in 0..BLOCK {
                        // A mine is 0, and must be neither the least nor the most that a cell shows.
                        // Subtracting 1 wraps it round to 255.
                        least[at] = least[at].min(shown[at].wrapping_sub(1));
                        most[at] = most[at].max(shown[at]);
                        counted[at] += shown[at].min(1);
                    }
                }
                (0..BLOCK).for_each(|at| safe[at] += u32::from(counted[at]));
            }
            for at in (0..BLOCK).filter(|&at| least[at] < most[at].saturating_sub(1)) {
                let choice = Choice {
                    column: block * BLOCK + at,
                    safe: safe[at],
                };
                if choice.safe as usize == set.len() {
                    self.choices.truncate(first);
                    return self.choices.push(choice);
                }
                self.choices.push(choice);
            }
        }
        self.choices[first..].sort_unstable_by_key(|it| (Reverse(it.safe), it.column));
    }

    /// Like `wins`, if play starts with `choice`. It also drops the choices from `later` on that
    /// are safe only where this one is: to open this one first is never worse.
    fn open(
        &mut self,
        set: Range<usize>,
        choice: Choice,
        bar: u32,
        later: usize,
        budget: &mut Budget,
    ) -> Result<u32, Exhausted> {
        budget.spend(set.len() * 2 * BLOCK_STEPS)?;
        let (layouts, top) = (self.layouts, self.sets.len());
        let mut parts = self.split(set, choice.column);
        let lost = &self.sets[std::mem::take(&mut parts[usize::from(MINE)])];
        let mut kept = later;
        for index in later..self.choices.len() {
            let other = self.choices[index];
            self.choices[kept] = other;
            kept += usize::from(
                lost.iter()
                    .any(|&it| layouts.shown(it, other.column) != MINE),
            );
        }
        self.choices.truncate(kept);

        // Small parts are quick to solve, and what they lose raises the bar for the large ones.
        let mut parts: arrayvec::ArrayVec<_, SIGHTS> =
            parts.into_iter().filter(|part| !part.is_empty()).collect();
        parts.sort_unstable_by_key(|part| (part.len(), part.start));
        let mut most = choice.safe;
        for part in parts {
            let others = most - part.len() as u32;
            most = others + self.wins(part, bar.saturating_sub(others), budget)?;
            if most <= bar {
                break;
            }
        }
        self.sets.truncate(top);
        Ok(most)
    }

    /// Pushes the set's layouts again, sorted by what a column shows.
    fn split(&mut self, set: Range<usize>, column: usize) -> [Range<usize>; SIGHTS] {
        let sight = |layout| usize::from(self.layouts.shown(layout, column));
        let mut sizes = [0; SIGHTS];
        self.sets[set.clone()]
            .iter()
            .for_each(|&layout| sizes[sight(layout)] += 1);
        let mut end = self.sets.len();
        let mut parts = sizes.map(|size| {
            end += size;
            end - size..end - size
        });
        self.sets.resize(end, 0);
        for index in set {
            let layout = self.sets[index];
            let part = &mut parts[sight(layout)];
            self.sets[part.end] = layout;
            part.end += 1;
        }
        parts
    }
}

/// SplitMix64's scrambling. Two sets have the same sum with a chance of 2 to the -64th.
fn fingerprint(layout: u32) -> u64 {
    let bits = (u64::from(layout) + 1).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    let bits = (bits ^ bits >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    let bits = (bits ^ bits >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
    bits ^ bits >> 31
}

/// The cache's keys are scrambled already.
#[derive(Default)]
struct Unchanged(u64);

impl Hasher for Unchanged {
    fn finish(&self) -> u64 {
        self.0
    }

    fn write(&mut self, bytes: &[u8]) {
        self.0 = bytes.first_chunk().copied().map_or(0, u64::from_ne_bytes);
    }
}
