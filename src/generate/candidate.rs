//! A candidate board, and logic's attempt to clear it.

use crate::engine::{Minefield, Pos, Spec};
use crate::solver::{Budget, Deducer, Exhausted, Known, Mesh, Spot};

/// The cost of opening a cell.
const OPEN_STEPS: usize = 80;
/// The cost of a new attempt, and what each cell adds to it.
const RESTART_STEPS: usize = 1000;
const RESET_STEPS: usize = 10;

pub struct Candidate {
    pub spec: Spec,
    pub mesh: Mesh,
    pub start: Spot,
    pub deducer: Deducer,
    mined: Vec<bool>,
    /// Whether a spot is a mine or off the board, and so will never show a number.
    numberless: Vec<bool>,
    numbers: Vec<u8>,
}

impl Candidate {
    pub fn new(spec: Spec, start: Pos) -> Self {
        let (mesh, deducer) = (Mesh::new(spec.size()), Deducer::new(spec));
        let spots = mesh.spot_count();
        let numberless = (0..spots)
            .map(|spot| deducer.logic.known(spot) == Known::OffBoard)
            .collect();
        Self {
            spec,
            mesh,
            start: mesh.spot(start),
            deducer,
            mined: vec![false; spots],
            numberless,
            numbers: vec![0; spots],
        }
    }

    pub fn place_mines(&mut self, mines: &[Spot]) {
        self.numberless
            .iter_mut()
            .zip(&self.mined)
            .for_each(|(numberless, mined)| *numberless &= !mined);
        self.mined.fill(false);
        self.numbers.fill(0);
        mines.iter().for_each(|&mine| self.set_mine(mine, true));
    }

    pub fn is_mine(&self, spot: Spot) -> bool {
        self.mined[spot]
    }

    /// Adds a mine to a safe cell, or takes one from a mined cell.
    pub fn set_mine(&mut self, spot: Spot, is_mine: bool) {
        (self.mined[spot], self.numberless[spot]) = (is_mine, is_mine);
        for near in self.mesh.around(spot) {
            self.numbers[near] = if is_mine {
                self.numbers[near] + 1
            } else {
                self.numbers[near] - 1
            };
        }
    }

    pub fn minefield(&self) -> Minefield {
        let mines = self.mesh.spots().filter(|&spot| self.mined[spot]);
        Minefield::with_mines(self.spec, mines.map(|spot| self.mesh.pos(spot)))
    }

    /// Whether one of `mines` could trade places with a safe neighbour and change no other number.
    /// No logic can tell such a pair apart, and this test costs far less than playing the board.
    pub fn has_coin_toss(&self, mines: &[Spot]) -> bool {
        let is_toss = |mine, (down, right): (isize, isize)| {
            let (safe, behind) = (
                self.mesh.step(mine, down, right),
                self.mesh.step(mine, -down, -right),
            );
            let shows_no_number = |middle| {
                (-1..=1).fold(true, |all, side| {
                    all & self.numberless[self.mesh.step(middle, side * right, side * down)]
                })
            };
            shows_no_number(behind)
                && !self.numberless[safe]
                && safe != self.start
                && shows_no_number(self.mesh.step(safe, down, right))
        };
        mines.iter().any(|&mine| {
            [(0, 1), (0, -1), (1, 0), (-1, 0)]
                .into_iter()
                .any(|way| is_toss(mine, way))
        })
    }

    pub fn restart(&mut self, budget: &mut Budget) -> Result<(), Exhausted> {
        budget.spend(self.numbers.len() * RESET_STEPS + RESTART_STEPS)?;
        self.deducer.restart();
        self.deducer
            .logic
            .open(self.start, self.numbers[self.start]);
        Ok(())
    }

    /// Opens all that logic can, spending at most `deduction_steps` on each hard deduction.
    /// Returns whether the board is cleared.
    pub fn clear_by_logic(
        &mut self,
        deduction_steps: u64,
        budget: &mut Budget,
    ) -> Result<bool, Exhausted> {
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
            if !budget.part(deduction_steps, |budget| self.deducer.find_safe(budget)) {
                return Ok(false);
            }
        }
    }
}
