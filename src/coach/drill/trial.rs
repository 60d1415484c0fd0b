//! Plays a small board, to meet positions that make good drills.
//!
//! A board is dealt and played by one-clue logic, and each position where that stalls can be tested
//! as a drill. If it does not suit, a lucky click on a safe cell lets the game go on.

use std::ops::RangeInclusive;

use super::stencil::Stencil;
use crate::engine::{Face, Grid, Minefield, Pos, Size, Spec, View};
use crate::generate::Dice;
use crate::solver::{Known, Logic};

/// The usual share of mines among the cells that the stencil leaves free.
pub const MINE_PERCENT: RangeInclusive<usize> = 18..=31;
/// With fewer undecided cells than this, a blind click would too often be right.
pub const FEWEST_UNDECIDED: usize = 3;

/// A small board, and what one-clue logic knows of it.
pub struct TrialBoard {
    minefield: Minefield,
    logic: Logic,
    spared: Vec<Pos>,
}

impl TrialBoard {
    /// Deals the mines of the cells that the stencil leaves free. `None` if that gives no board.
    pub fn around(
        stencil: Stencil,
        size: Size,
        mine_percent: RangeInclusive<usize>,
        dice: &mut Dice,
    ) -> Option<Self> {
        let mut free: Vec<Pos> = size
            .positions()
            .filter(|&pos| !stencil.covers(pos))
            .collect();
        let extra_mines = free.len() * dice.within(mine_percent) / 100;
        let mut mines = stencil.mines;
        mines.extend(dice.choose(&mut free, extra_mines));

        let spec = Spec::of_layout(size, mines.len())?;
        let mut board = Self {
            minefield: Minefield::with_mines(spec, mines),
            logic: Logic::new(size, spec.mines().into()),
            spared: stencil.spared,
        };
        for pos in stencil.open {
            board.reveal(pos);
        }
        Some(board)
    }

    pub fn minefield(&self) -> &Minefield {
        &self.minefield
    }

    pub fn logic(&self) -> &Logic {
        &self.logic
    }

    /// Opens a cell that happens to be safe. `None` if too little of the board is left for a drill.
    pub fn click_luckily(&mut self, dice: &mut Dice) -> Option<()> {
        let lucky = dice.pick(&self.lucky_cells())?;
        let has_room = self.logic.unknown_cells() > FEWEST_UNDECIDED + 1;
        if !has_room {
            return None;
        }
        self.reveal(lucky);
        Some(())
    }

    pub fn open_cells(&self) -> usize {
        let cells = self.minefield.size().positions();
        cells.filter(|&pos| self.known(pos) == Known::Open).count()
    }

    /// The undecided cells that touch no open one.
    pub fn far_cells(&self) -> Vec<Pos> {
        let cells = self.minefield.size().positions();
        cells.filter(|&pos| self.is_far(pos)).collect()
    }

    fn is_far(&self, pos: Pos) -> bool {
        self.known(pos) == Known::Nothing && !self.touches_an_open_cell(pos)
    }

    pub fn faces(&self) -> Grid<Face> {
        Grid::from_fn(self.minefield.size(), |pos| self.face(pos))
    }

    pub fn flags(&self) -> Vec<Pos> {
        let cells = self.minefield.size().positions();
        cells.filter(|&pos| self.face(pos) == Face::Flag).collect()
    }

    fn known(&self, pos: Pos) -> Known {
        self.logic.known(self.logic.mesh().spot(pos))
    }

    /// Opens the cell, and the cells around each blank one, as a click does.
    fn reveal(&mut self, pos: Pos) {
        if self.known(pos) == Known::Open {
            return;
        }
        let number = self.minefield.number(pos);
        self.logic.open(self.logic.mesh().spot(pos), number);
        if number == 0 {
            for near in self.minefield.size().neighbours(pos) {
                self.reveal(near);
            }
        }
    }

    /// Opens all that single clues prove safe. `None` if the clues contradict each other.
    pub fn play_by_one_clue(&mut self) -> Option<()> {
        loop {
            self.logic.apply_one_clue_rule().ok()?;
            let Some(safe) = self.logic.take_safe() else {
                return Some(());
            };
            self.reveal(self.logic.mesh().pos(safe));
        }
    }

    /// The undecided cells that touch an open one, and happen to have no mine.
    fn lucky_cells(&self) -> Vec<Pos> {
        let size = self.minefield.size();
        size.positions()
            .filter(|&pos| self.known(pos) == Known::Nothing && !self.minefield.is_mine(pos))
            .filter(|&pos| self.touches_an_open_cell(pos) && !self.spared.contains(&pos))
            .collect()
    }

    fn touches_an_open_cell(&self, pos: Pos) -> bool {
        let mut around = self.minefield.size().neighbours(pos);
        around.any(|near| self.known(near) == Known::Open)
    }

    /// How a drill shows the cell. Each known mine has a flag.
    fn face(&self, pos: Pos) -> Face {
        match self.known(pos) {
            Known::Open => Face::Open(self.minefield.number(pos)),
            Known::Mine => Face::Flag,
            _ => Face::Covered,
        }
    }

    pub fn view(&self) -> View {
        view_of(&self.faces(), &self.minefield)
    }
}

/// What a player sees of these faces. This is quicker than to set up a game for it.
pub fn view_of(faces: &Grid<Face>, minefield: &Minefield) -> View {
    let numbers = Grid::from_fn(faces.size(), |pos| match faces[pos] {
        Face::Open(number) => Some(number),
        _ => None,
    });
    View {
        numbers,
        mines: minefield.spec().mines().into(),
    }
}
