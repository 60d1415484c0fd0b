//! A candidate board, and logic's attempt to clear it.

use crate::engine::{Minefield, Pos, Spec};
use crate::solver::{Budget, Deducer, Exhausted, Known, Mesh, Spot};

/// The costs in steps of opening a cell, and of a cell's share in setting up an attempt.
const OPEN_STEPS: usize = 80;
const SETUP_STEPS: usize = 10;

pub struct Trial {
    pub spec: Spec,
    pub mesh: Mesh,
    pub start: Spot,
    pub deducer: Deducer,
    mined: Vec<bool>,
    /// Mined or off the board: a spot that will never show a number.
    mute: Vec<bool>,
    numbers: Vec<u8>,
}

impl Trial {
    pub fn new(spec: Spec, start: Pos) -> Self {
        let (mesh, deducer) = (Mesh::new(spec.size()), Deducer::new(spec));
        let spots = mesh.spot_count();
        let mute = (0..spots).map(|spot| deducer.logic.known(spot) == Known::OffBoard).collect();
        Self {
            spec,
            mesh,
            start: mesh.spot(start),
            deducer,
            mined: vec![false; spots],
            mute,
            numbers: vec![0; spots],
        }
    }

    pub fn lay(&mut self, mines: &[Spot]) {
        self.mute.iter_mut().zip(&self.mined).for_each(|(mute, mined)| *mute &= !mined);
        self.mined.fill(false);
        self.numbers.fill(0);
        mines.iter().for_each(|&mine| self.set_mine(mine, true));
    }

    pub fn is_mine(&self, spot: Spot) -> bool {
        self.mined[spot]
    }

    /// The cell must not be that way already.
    pub fn set_mine(&mut self, spot: Spot, is_mine: bool) {
        (self.mined[spot], self.mute[spot]) = (is_mine, is_mine);
        for near in self.mesh.around(spot) {
            self.numbers[near] =
                if is_mine { self.numbers[near] + 1 } else { self.numbers[near] - 1 };
        }
    }

    pub fn minefield(&self) -> Minefield {
        let mines = self.mesh.spots().filter(|&spot| self.mined[spot]);
        Minefield::with_mines(self.spec, mines.map(|spot| self.mesh.pos(spot)))
    }

    /// Whether one of `mines` could trade places with a safe neighbour and change no other number.
    /// No logic can tell such a pair apart, and this test costs far less than an attempt.
    pub fn has_coin_toss(&self, mines: &[Spot]) -> bool {
        let is_toss = |mine, (down, right): (isize, isize)| {
            let (safe, behind) =
                (self.mesh.step(mine, down, right), self.mesh.step(mine, -down, -right));
            let is_walled = |middle| {
                (-1..=1).fold(true, |all, side| {
                    all & self.mute[self.mesh.step(middle, side * right, side * down)]
                })
            };
            is_walled(behind)
                && !self.mute[safe]
                && safe != self.start
                && is_walled(self.mesh.step(safe, down, right))
        };
        mines.iter().any(|&mine| {
            [(0, 1), (0, -1), (1, 0), (-1, 0)].into_iter().any(|way| is_toss(mine, way))
        })
    }

    pub fn begin(&mut self, budget: &mut Budget) -> Result<(), Exhausted> {
        budget.spend(self.numbers.len() * SETUP_STEPS + 1000)?;
        self.deducer.restart();
        self.deducer.logic.open(self.start, self.numbers[self.start]);
        Ok(())
    }

    /// Opens all that logic can, spending at most `depth` steps on each hard deduction. Tells
    /// whether the board is cleared.
    pub fn advance(&mut self, depth: u64, budget: &mut Budget) -> Result<bool, Exhausted> {
        loop {
            let logic = &mut self.deducer.logic;
            let mut opened = 1;
            while let Some(spot) = logic.take_safe() {
                logic.open(spot, self.numbers[spot]);
                opened += 1;
            }
            budget.spend(opened * OPEN_STEPS)?;
            if logic.mines_left() == Some(logic.unknown_cells()) {
                return Ok(true);
            }
            if !budget.part(depth, |budget| self.deducer.find_safe(budget)) {
                return Ok(false);
            }
        }
    }
}
