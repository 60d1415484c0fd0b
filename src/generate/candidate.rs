//! A candidate board, and logic's attempt to clear it.

use super::kind::Promise;
use crate::engine::{Minefield, Pos, Spec};
use crate::solver::{Budget, Deducer, Exhausted, Known, Mesh, Spot, Tier};

/// The budget for one deduction. It is far more than the four levels ever need.
pub const DEDUCTION_STEPS: u64 = 50_000_000;
/// The cost, in steps of the budget, of opening a cell.
const OPEN_STEPS: usize = 80;
/// The fixed cost of a new attempt.
const RESTART_STEPS: usize = 1000;
/// What each cell adds to the cost of a new attempt.
const RESET_STEPS: usize = 10;

/// The steps, as rows down and columns right, to the four cells that share a side with a cell.
const SIDES: [(isize, isize); 4] = [(0, 1), (0, -1), (1, 0), (-1, 0)];

/// A board whose mines can be placed again and again without allocating. Its vectors are indexed
/// by [`Spot`].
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
        let mesh = Mesh::new(spec.size());
        let deducer = Deducer::new(spec);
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

    pub fn of(minefield: &Minefield, start: Pos) -> Self {
        let mut candidate = Self::new(minefield.spec(), start);
        for pos in minefield.size().positions() {
            if minefield.is_mine(pos) {
                candidate.set_mine(candidate.mesh.spot(pos), true);
            }
        }
        candidate
    }

    /// Replaces all the mines.
    pub fn place_mines(&mut self, mines: &[Spot]) {
        // Only the spots that are off the board stay numberless.
        for (numberless, was_mine) in self.numberless.iter_mut().zip(&self.mined) {
            *numberless &= !was_mine;
        }
        self.mined.fill(false);
        self.numbers.fill(0);

        for &mine in mines {
            self.set_mine(mine, true);
        }
    }

    pub fn is_mine(&self, spot: Spot) -> bool {
        self.mined[spot]
    }

    /// Adds a mine to a safe cell, or takes one from a mined cell.
    pub fn set_mine(&mut self, spot: Spot, is_mine: bool) {
        self.mined[spot] = is_mine;
        self.numberless[spot] = is_mine;
        for near in self.mesh.around(spot) {
            if is_mine {
                self.numbers[near] += 1;
            } else {
                self.numbers[near] -= 1;
            }
        }
    }

    pub fn minefield(&self) -> Minefield {
        let mines = self.mesh.spots().filter(|&spot| self.mined[spot]);
        Minefield::with_mines(self.spec, mines.map(|spot| self.mesh.pos(spot)))
    }

    /// Whether one of `mines` could trade places with a safe neighbour and change no other number.
    /// No logic can tell such a pair apart, and this test costs far less than playing the board.
    pub fn has_coin_toss(&self, mines: &[Spot]) -> bool {
        mines.iter().any(|&mine| {
            SIDES
                .into_iter()
                .any(|(down, right)| self.can_move_unnoticed(mine, down, right))
        })
    }

    /// Whether the mine could take this step to a safe cell with no other number changing. Only
    /// the three cells behind the mine and the three beyond the safe cell touch one but not both.
    fn can_move_unnoticed(&self, mine: Spot, down: isize, right: isize) -> bool {
        let behind = self.mesh.step(mine, -down, -right);
        if !self.is_numberless_across(behind, down, right) {
            return false;
        }
        let target = self.mesh.step(mine, down, right);
        if self.numberless[target] || target == self.start {
            return false;
        }
        let beyond = self.mesh.step(target, down, right);
        self.is_numberless_across(beyond, down, right)
    }

    /// Whether no number shows in the line of three that crosses the step's direction at `middle`.
    fn is_numberless_across(&self, middle: Spot, down: isize, right: isize) -> bool {
        let one_side = self.mesh.step(middle, -right, -down);
        let other_side = self.mesh.step(middle, right, down);
        // `&` spares the branches of `&&`, which random mines make hard to predict.
        self.numberless[one_side] & self.numberless[middle] & self.numberless[other_side]
    }

    /// Makes logic forget all that it knew, and opens the start.
    pub fn restart(&mut self, budget: &mut Budget) -> Result<(), Exhausted> {
        budget.spend(self.numbers.len() * RESET_STEPS + RESTART_STEPS)?;
        self.deducer.restart();
        self.deducer
            .logic
            .open(self.start, self.numbers[self.start]);
        Ok(())
    }

    /// Plays the board from its start, and returns whether it keeps the promise.
    pub fn keeps(&mut self, promise: Promise, budget: &mut Budget) -> Result<bool, Exhausted> {
        self.restart(budget)?;
        let is_hard_enough = match promise {
            Promise::NoGuess | Promise::Gentle => true,
            Promise::Tricky => self.gets_stuck(Tier::OneClue, budget)?,
            Promise::Evil => {
                self.gets_stuck(Tier::TwoClues, budget)?
                    && self.find_safe(Tier::MoreClues, DEDUCTION_STEPS, budget)
            }
        };
        if !is_hard_enough {
            return Ok(false);
        }
        self.clear_by_logic(promise.hardest_allowed(), DEDUCTION_STEPS, budget)
    }

    fn gets_stuck(&mut self, hardest: Tier, budget: &mut Budget) -> Result<bool, Exhausted> {
        let is_cleared = self.clear_by_logic(hardest, DEDUCTION_STEPS, budget)?;
        Ok(!is_cleared)
    }

    fn find_safe(&mut self, hardest: Tier, deduction_steps: u64, budget: &mut Budget) -> bool {
        budget.part(deduction_steps, |budget| {
            self.deducer.find_safe(hardest, budget)
        })
    }

    /// Opens all that steps up to the `hardest` tier can, spending at most `deduction_steps` on each
    /// hard deduction. Returns whether the board is cleared.
    pub fn clear_by_logic(
        &mut self,
        hardest: Tier,
        deduction_steps: u64,
        budget: &mut Budget,
    ) -> Result<bool, Exhausted> {
        loop {
            let logic = &mut self.deducer.logic;
            // A round that opens nothing must still cost something.
            let mut cells_charged = 1;
            while let Some(spot) = logic.take_safe() {
                logic.open(spot, self.numbers[spot]);
                cells_charged += 1;
            }
            budget.spend(cells_charged * OPEN_STEPS)?;

            let only_mines_are_left = logic.mines_left() == Some(logic.unknown_cells());
            if only_mines_are_left {
                return Ok(true);
            }
            if !self.find_safe(hardest, deduction_steps, budget) {
                return Ok(false);
            }
        }
    }
}
