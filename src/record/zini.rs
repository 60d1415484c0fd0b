//! Greedy ZiNi, the community's par for a board's clicks. `docs/internals/coach.md` defines it.
//!
//! A click changes only the premiums around the cells that it changes. So the cells that are worth
//! a chord are kept in order, and no step has to search the board.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use arrayvec::ArrayVec;

use super::units::{Unit, Units};
use crate::engine::{Game, Grid, Mark, Minefield, Move, Pos};

/// A cell and its neighbours.
const BLOCK_CELLS: usize = 9;

pub fn zini(minefield: &Minefield) -> u32 {
    let size = minefield.size();
    let mut player = GreedyPlayer::new(minefield);
    for col in 0..size.cols() {
        for row in 0..size.rows() {
            player.chord_while_it_pays();
            let pos = Pos::new(row, col);
            if player.units.unsolved_at(pos).is_some() {
                player.click(Move::Reveal(pos));
            }
        }
    }
    player.clicks
}

/// A cell whose chord costs no more clicks than it saves. The best comes first in this order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct PayingChord {
    premium: Reverse<usize>,
    col: u8,
    row: u8,
}

/// Plays a board whose mines it knows.
struct GreedyPlayer<'a> {
    minefield: &'a Minefield,
    game: Game,
    units: Units,
    clicks: u32,
    chords: BTreeSet<PayingChord>,
    /// Each cell's entry in `chords`.
    chord_at: Grid<Option<PayingChord>>,
    /// The cells whose premiums may have changed since they were weighed.
    stale: Vec<Pos>,
    is_stale: Grid<bool>,
}

impl<'a> GreedyPlayer<'a> {
    fn new(minefield: &'a Minefield) -> Self {
        let size = minefield.size();
        let mut game = Game::new(minefield.spec());
        game.deal(minefield.clone());
        Self {
            minefield,
            game,
            units: Units::of(minefield),
            clicks: 0,
            chords: BTreeSet::new(),
            chord_at: Grid::filled(size, None),
            stale: size.positions().collect(),
            is_stale: Grid::filled(size, true),
        }
    }

    fn chord_while_it_pays(&mut self) {
        while let Some(pos) = self.best_chord() {
            if !self.game.is_open(pos) {
                self.click(Move::Reveal(pos));
            }
            for near in self.game.size().neighbours(pos) {
                if self.is_unflagged_mine(near) {
                    self.click(Move::Mark(near, Some(Mark::Flag)));
                }
            }
            self.click(Move::Chord(pos));
        }
    }

    fn best_chord(&mut self) -> Option<Pos> {
        while let Some(pos) = self.stale.pop() {
            self.is_stale[pos] = false;
            self.weigh(pos);
        }
        let best = self.chords.first()?;
        Some(Pos::new(best.row, best.col))
    }

    fn weigh(&mut self, pos: Pos) {
        if let Some(old) = self.chord_at[pos].take() {
            self.chords.remove(&old);
        }
        if let Some(premium) = self.premium(pos) {
            let chord = PayingChord {
                premium: Reverse(premium),
                col: pos.col,
                row: pos.row,
            };
            self.chords.insert(chord);
            self.chord_at[pos] = Some(chord);
        }
    }

    /// The clicks that a chord on this cell would save. `None` for a mine, or if it would lose some.
    fn premium(&self, pos: Pos) -> Option<usize> {
        if self.minefield.is_mine(pos) {
            return None;
        }
        let mut solved: ArrayVec<Unit, BLOCK_CELLS> = ArrayVec::new();
        solved.extend(self.units.unsolved_at(pos));
        let mut clicks = if self.game.is_open(pos) { 1 } else { 2 };
        for near in self.game.size().neighbours(pos) {
            if self.is_unflagged_mine(near) {
                clicks += 1;
            } else if let Some(unit) = self.units.unsolved_at(near)
                && !solved.contains(&unit)
            {
                solved.push(unit);
            }
        }
        solved.len().checked_sub(clicks)
    }

    fn is_unflagged_mine(&self, pos: Pos) -> bool {
        self.minefield.is_mine(pos) && self.game.can_open(pos)
    }

    fn click(&mut self, played: Move) {
        self.clicks += 1;
        let Ok(change) = self.game.play(played) else {
            return;
        };
        for cell in change.cells() {
            if played.opens() {
                self.units.open(cell);
            }
            self.mark_stale(cell);
            for near in self.game.size().neighbours(cell) {
                self.mark_stale(near);
            }
        }
    }

    fn mark_stale(&mut self, pos: Pos) {
        if !self.is_stale[pos] {
            self.is_stale[pos] = true;
            self.stale.push(pos);
        }
    }
}
