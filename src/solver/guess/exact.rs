//! The exact search: how many of a region's layouts the best play wins.
//!
//! A *set* holds the layouts that are still possible. Opening a cell loses those with a mine there,
//! and splits the others into *parts* by the number shown. A set wins the most that any living
//! cell's parts win together, or one layout if no cell lives.
//!
//! As in alpha-beta search, each call has a *bar*: the wins that another move has reached already.
//! It returns the exact wins if they are over the bar. If not, it may stop early, and returns an
//! upper bound that is not over the bar either.

use std::cmp::Reverse;
use std::ops::Range;

use arrayvec::ArrayVec;

use super::cache::{SetKey, Wins, WinsCache};
use super::layouts::{BLOCK_WIDTH, ColumnBlock, Layouts, MINE, SIGHTS};
use crate::solver::budget::{Budget, Exhausted};
use crate::solver::mesh::Spot;

/// The cost of searching a set. It also bounds the cache.
const SET_STEPS: usize = 200;
/// The cost of reading one block of one layout.
const BLOCK_STEPS: usize = 3;
/// The cost of sorting one layout into its part.
const SPLIT_STEPS: usize = 6;

/// A first move, and how many of the region's layouts it wins with the best play after it.
#[derive(Clone, Copy, Debug)]
pub struct Solution {
    pub cell: Spot,
    wins: u32,
    layouts: u32,
}

impl Solution {
    pub fn chance(self) -> f64 {
        f64::from(self.wins) / f64::from(self.layouts)
    }

    /// Whether the region has two layouts that no play can tell apart.
    pub fn is_fifty_fifty(self) -> bool {
        self.layouts == 2 && self.wins == 1
    }
}

/// Of equally good cells it gives the safest, and of those the first in reading order.
pub fn solve(layouts: &Layouts, budget: &mut Budget) -> Result<Solution, Exhausted> {
    let count = layouts.count();
    let best = ExactSearch::new(layouts).best_play(0..count, 0, budget)?;

    // Where no cell wins more than one layout, the safest is as good as any.
    let column = best.column.or_else(|| safest_column(layouts));
    // A region with no cells is won already, and nobody asks for its move.
    let cell = column.map_or(0, |column| layouts.cells[column]);
    Ok(Solution {
        cell,
        wins: best.wins,
        layouts: count as u32,
    })
}

/// The best play that starts with `cell`, which is one of the region's.
pub fn solve_from(
    layouts: &Layouts,
    cell: Spot,
    budget: &mut Budget,
) -> Result<Solution, Exhausted> {
    let count = layouts.count();
    let column = layouts.column(cell);
    let first_move = ColumnMove {
        column,
        safe_layouts: layouts.safe_count(column),
    };
    let wins = ExactSearch::new(layouts).wins_after(0..count, first_move, 0, 0, budget)?;
    Ok(Solution {
        cell,
        wins,
        layouts: count as u32,
    })
}

fn safest_column(layouts: &Layouts) -> Option<usize> {
    (0..layouts.cells.len()).min_by_key(|&column| Reverse(layouts.safe_count(column)))
}

/// A cell that could be opened in a set.
#[derive(Clone, Copy)]
struct ColumnMove {
    column: usize,
    /// In how many of the set's layouts it is safe. It cannot win more than these.
    safe_layouts: u32,
}

struct BestPlay {
    wins: u32,
    /// The cell to open first, if one was found to win more than one layout.
    column: Option<usize>,
}

/// Each level of the search pushes its own entries on two stacks, and pops them before it returns.
struct ExactSearch<'a> {
    layouts: &'a Layouts,
    /// The stack of layouts. A set is a range of it.
    sets: Vec<u32>,
    /// The stack of moves to try.
    moves: Vec<ColumnMove>,
    cache: WinsCache,
}

impl<'a> ExactSearch<'a> {
    fn new(layouts: &'a Layouts) -> Self {
        Self {
            layouts,
            sets: (0..layouts.count() as u32).collect(),
            moves: Vec::new(),
            cache: WinsCache::default(),
        }
    }

    /// The wins of a set, from the cache if it knows enough.
    fn wins(&mut self, set: Range<usize>, bar: u32, budget: &mut Budget) -> Result<u32, Exhausted> {
        if set.len() == 1 {
            return Ok(1);
        }

        let key = SetKey::of(&self.sets[set.clone()]);
        match self.cache.get(&key) {
            Some(&Wins::Exactly(wins)) => return Ok(wins),
            Some(&Wins::AtMost(most)) if most <= bar => return Ok(most),
            _ => {}
        }

        let wins = self.best_play(set, bar, budget)?.wins;
        let learned = if wins > bar {
            Wins::Exactly(wins)
        } else {
            Wins::AtMost(wins)
        };
        self.cache.insert(key, learned);
        Ok(wins)
    }

    /// Tries the moves of a set, safest first, until the rest are too risky to be better.
    fn best_play(
        &mut self,
        set: Range<usize>,
        bar: u32,
        budget: &mut Budget,
    ) -> Result<BestPlay, Exhausted> {
        budget.spend(SET_STEPS + set.len() * self.layouts.blocks * BLOCK_STEPS)?;
        let first_move = self.moves.len();
        self.push_moves(set.clone());

        let mut best = BestPlay {
            wins: 1,
            column: None,
        };
        // Trying a move may drop later ones, so the stack is read afresh each time.
        let mut next_move = first_move;
        while let Some(&tried) = self.moves.get(next_move) {
            next_move += 1;
            let to_beat = best.wins.max(bar);
            if tried.safe_layouts <= to_beat {
                // The result must also be an upper bound for the moves that are left untried.
                best.wins = best.wins.max(tried.safe_layouts);
                break;
            }

            let wins = self.wins_after(set.clone(), tried, to_beat, next_move, budget)?;
            if wins > best.wins {
                best = BestPlay {
                    wins,
                    column: Some(tried.column),
                };
            }
        }

        self.moves.truncate(first_move);
        Ok(best)
    }

    /// Pushes the living cells, safest first. If one is always safe, it needs no alternative.
    fn push_moves(&mut self, set: Range<usize>) {
        let first_move = self.moves.len();
        let set = &self.sets[set];
        for block in 0..self.layouts.blocks {
            let sights = BlockSights::of(self.layouts, set, block);
            for offset in 0..BLOCK_WIDTH {
                if !sights.is_living(offset) {
                    continue;
                }
                let living = ColumnMove {
                    column: block * BLOCK_WIDTH + offset,
                    safe_layouts: sights.safe_layouts[offset],
                };
                if living.safe_layouts as usize == set.len() {
                    self.moves.truncate(first_move);
                    self.moves.push(living);
                    return;
                }
                self.moves.push(living);
            }
        }
        self.moves[first_move..]
            .sort_unstable_by_key(|living| (Reverse(living.safe_layouts), living.column));
    }

    /// The wins of a set if play starts with `tried`. The set's untried moves lie on the stack from
    /// `next_move` on, and those that cannot be better than this one are dropped.
    fn wins_after(
        &mut self,
        set: Range<usize>,
        tried: ColumnMove,
        bar: u32,
        next_move: usize,
        budget: &mut Budget,
    ) -> Result<u32, Exhausted> {
        budget.spend(set.len() * SPLIT_STEPS)?;
        let stack_height = self.sets.len();
        let mut by_sight = self.split(set, tried.column);
        let lost = std::mem::take(&mut by_sight[usize::from(MINE)]);
        self.drop_dominated_moves(next_move, lost);

        // Small parts are quick to solve, and what they lose raises the bar for the large ones.
        let mut parts: ArrayVec<_, SIGHTS> = by_sight
            .into_iter()
            .filter(|part| !part.is_empty())
            .collect();
        parts.sort_unstable_by_key(|part| (part.len(), part.start));

        // A part counts as won in full until it has been searched.
        let mut most_wins = tried.safe_layouts;
        for part in parts {
            let in_other_parts = most_wins - part.len() as u32;
            let bar_for_part = bar.saturating_sub(in_other_parts);
            most_wins = in_other_parts + self.wins(part, bar_for_part, budget)?;
            if most_wins <= bar {
                break;
            }
        }

        self.sets.truncate(stack_height);
        Ok(most_wins)
    }

    /// Drops the moves from `next_move` on that hit a mine in all the layouts that the tried move
    /// has `lost`. The tried move is safe wherever they are, so to open it first is never worse.
    fn drop_dominated_moves(&mut self, next_move: usize, lost: Range<usize>) {
        let lost = &self.sets[lost];
        let mut kept = next_move;
        for index in next_move..self.moves.len() {
            let other = self.moves[index];
            if lost
                .iter()
                .any(|&layout| self.layouts.is_safe(layout, other.column))
            {
                self.moves[kept] = other;
                kept += 1;
            }
        }
        self.moves.truncate(kept);
    }

    /// Pushes the set's layouts again, sorted by what a column shows. Returns each sight's part.
    fn split(&mut self, set: Range<usize>, column: usize) -> [Range<usize>; SIGHTS] {
        let sight = |layout| usize::from(self.layouts.sight(layout, column));
        let mut sizes = [0; SIGHTS];
        for &layout in &self.sets[set.clone()] {
            sizes[sight(layout)] += 1;
        }

        // Each part starts empty, with room after it for all its layouts.
        let mut parts = [const { 0..0 }; SIGHTS];
        let mut end = self.sets.len();
        for (part, size) in parts.iter_mut().zip(sizes) {
            *part = end..end;
            end += size;
        }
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

/// What each column of one block shows over the layouts of a set.
struct BlockSights {
    /// The lowest number shown, which is one less than its sight. It is 255 if there are only mines.
    lowest_number: ColumnBlock,
    highest_sight: ColumnBlock,
    safe_layouts: [u32; BLOCK_WIDTH],
}

impl BlockSights {
    /// This is the search's hottest loop. It works on bytes and has no branch, so that the compiler
    /// can treat a whole block at once.
    fn of(layouts: &Layouts, set: &[u32], block: usize) -> Self {
        let mut lowest_number = [u8::MAX; BLOCK_WIDTH];
        let mut highest_sight = [MINE; BLOCK_WIDTH];
        let mut safe_layouts = [0; BLOCK_WIDTH];

        // A batch is short enough for its counts to fit in bytes.
        for batch in set.chunks(u8::MAX.into()) {
            let mut safe_in_batch = [0u8; BLOCK_WIDTH];
            for &layout in batch {
                let sights = layouts.block(layout, block);
                for offset in 0..BLOCK_WIDTH {
                    let sight = sights[offset];
                    // A mine wraps round to 255, so it is never the lowest.
                    lowest_number[offset] = lowest_number[offset].min(sight.wrapping_sub(1));
                    highest_sight[offset] = highest_sight[offset].max(sight);
                    safe_in_batch[offset] += sight.min(1);
                }
            }
            for offset in 0..BLOCK_WIDTH {
                safe_layouts[offset] += u32::from(safe_in_batch[offset]);
            }
        }
        Self {
            lowest_number,
            highest_sight,
            safe_layouts,
        }
    }

    fn is_living(&self, offset: usize) -> bool {
        let highest_number = self.highest_sight[offset].saturating_sub(1);
        self.lowest_number[offset] < highest_number
    }
}
