//! Moves mines until logic can clear a board.
//!
//! A *pass* plays the board from its start. Wherever logic stops, a *stuck cell* at the edge of the
//! open area trades its content with a *partner* elsewhere, so that one mine moves, and logic goes
//! on. That may spoil earlier deductions, so passes are repeated until one needs no move.

use std::cmp::Ordering;

use super::candidate::Candidate;
use super::dice::Dice;
use crate::solver::{Budget, Exhausted, Known, Spot, Tier};

/// The budget for one deduction. It is small, as moving a mine costs less than a hard deduction.
const DEDUCTION_STEPS: u64 = 100_000;
/// The cost of moving a mine.
const MOVE_STEPS: usize = 1500;
/// What each unknown cell adds to the cost of looking for a wall of mines.
const WALL_STEPS: usize = 20;
const MAX_PASSES: usize = 200;
/// This many cells are drawn in search of a partner that touches no number. Then any will do.
const PARTNER_DRAWS: usize = 64;

/// Returns whether steps up to the `hardest` tier can now clear the board. Mines move only among
/// the `allowed` cells.
pub fn repair(
    candidate: &mut Candidate,
    hardest: Tier,
    allowed: &[Spot],
    dice: &mut Dice,
    budget: &mut Budget,
) -> Result<bool, Exhausted> {
    let mut repairer = Repairer::new(candidate, allowed, dice);
    for _ in 0..MAX_PASSES {
        match repairer.pass(hardest, budget)? {
            PassResult::NeededNoMove => return Ok(true),
            PassResult::MovedMines => {}
            PassResult::GaveUp => return Ok(false),
        }
    }
    Ok(false)
}

enum PassResult {
    NeededNoMove,
    MovedMines,
    GaveUp,
}

struct Repairer<'a> {
    candidate: &'a mut Candidate,
    dice: &'a mut Dice,
    /// The cells that may hold a mine.
    allowed: &'a [Spot],
    /// For each spot, whether it is in `allowed`.
    is_allowed: Vec<bool>,
    /// The allowed cells that may still be unknown. A decided cell is dropped when it is next met.
    unknown: Vec<Spot>,
}

impl<'a> Repairer<'a> {
    fn new(candidate: &'a mut Candidate, allowed: &'a [Spot], dice: &'a mut Dice) -> Self {
        let mut is_allowed = vec![false; candidate.mesh.spot_count()];
        for &spot in allowed {
            is_allowed[spot] = true;
        }
        Self {
            candidate,
            dice,
            allowed,
            is_allowed,
            unknown: Vec::new(),
        }
    }

    fn pass(&mut self, hardest: Tier, budget: &mut Budget) -> Result<PassResult, Exhausted> {
        self.candidate.restart(budget)?;
        self.unknown = self.allowed.to_vec();

        let mut moves = 0;
        while !self
            .candidate
            .clear_by_logic(hardest, DEDUCTION_STEPS, budget)?
        {
            budget.spend(MOVE_STEPS)?;
            moves += 1;
            let Some(stuck) = self.stuck_cell(budget)? else {
                return Ok(PassResult::GaveUp);
            };
            let Some(partner) = self.partner(stuck, budget)? else {
                return Ok(PassResult::GaveUp);
            };
            if moves > self.allowed.len() {
                return Ok(PassResult::GaveUp);
            }
            self.toggle_mine(stuck);
            self.toggle_mine(partner);
        }

        if moves == 0 {
            Ok(PassResult::NeededNoMove)
        } else {
            Ok(PassResult::MovedMines)
        }
    }

    fn toggle_mine(&mut self, spot: Spot) {
        let is_mine = !self.candidate.is_mine(spot);
        self.candidate.set_mine(spot, is_mine);
        self.candidate
            .deducer
            .logic
            .follow_mine_change(spot, is_mine);
    }

    /// Chooses the cell that gains or loses a mine: one beside a number where logic is stuck. If
    /// there is no such number, a wall of mines hides the unknown cells, and one of those is chosen.
    fn stuck_cell(&mut self, budget: &mut Budget) -> Result<Option<Spot>, Exhausted> {
        let logic = &mut self.candidate.deducer.logic;
        // On a gentle board the clues are still waiting for that rule.
        logic.skip_two_clue_rule();
        let choices = match self.dice.pick(logic.frontier()) {
            Some(clue) => self.minority_around(clue),
            None => self.wall_of_mines(budget)?,
        };
        Ok(self.dice.pick(&choices))
    }

    /// The clue's unknown mines or its unknown safe cells, whichever are fewer. To change one of
    /// them brings the clue nearest to deciding all its cells.
    fn minority_around(&mut self, clue: Spot) -> Vec<Spot> {
        let logic = &self.candidate.deducer.logic;
        let (mines, safe): (Vec<Spot>, Vec<Spot>) = logic
            .unknown_around(clue)
            .partition(|&cell| self.candidate.is_mine(cell));

        // The coin is tossed even if there is no tie. A seed's board depends on every draw.
        let mines_win_a_tie = self.dice.below(2) == 0;
        match mines.len().cmp(&safe.len()) {
            Ordering::Less => mines,
            Ordering::Equal if mines_win_a_tie => mines,
            Ordering::Equal | Ordering::Greater => safe,
        }
    }

    /// The known mines that touch an unknown cell, each once for every such cell.
    fn wall_of_mines(&mut self, budget: &mut Budget) -> Result<Vec<Spot>, Exhausted> {
        budget.spend(self.unknown.len() * WALL_STEPS)?;
        let logic = &self.candidate.deducer.logic;
        self.unknown
            .retain(|&spot| logic.known(spot) == Known::Nothing);

        let mut wall = Vec::new();
        for &spot in &self.unknown {
            for near in self.candidate.mesh.around(spot) {
                if self.is_allowed[near] && logic.known(near) == Known::Mine {
                    wall.push(near);
                }
            }
        }
        Ok(wall)
    }

    /// Chooses the cell that trades its content with `stuck`.
    fn partner(&mut self, stuck: Spot, budget: &mut Budget) -> Result<Option<Spot>, Exhausted> {
        match self.unseen_partner(stuck) {
            Some(partner) => Ok(Some(partner)),
            None => self.any_partner(stuck, budget),
        }
    }

    /// Draws a partner that touches no open number, because changing that spoils no deduction.
    fn unseen_partner(&mut self, stuck: Spot) -> Option<Spot> {
        for _ in 0..PARTNER_DRAWS {
            let index = self.dice.below(self.unknown.len());
            let Some(&spot) = self.unknown.get(index) else {
                continue;
            };
            if self.candidate.deducer.logic.known(spot) != Known::Nothing {
                self.unknown.swap_remove(index);
            } else if !self.touches_a_number(spot) && self.can_trade(spot, stuck) {
                return Some(spot);
            }
        }
        None
    }

    /// Goes round all the allowed cells from a random one, and takes the first that will do.
    fn any_partner(&mut self, stuck: Spot, budget: &mut Budget) -> Result<Option<Spot>, Exhausted> {
        let (before, after) = self.allowed.split_at(self.dice.below(self.allowed.len()));
        for (passed, &spot) in after.iter().chain(before).enumerate() {
            if self.can_trade(spot, stuck) {
                budget.spend(passed)?;
                return Ok(Some(spot));
            }
        }
        budget.spend(self.allowed.len())?;
        Ok(None)
    }

    fn can_trade(&self, one: Spot, other: Spot) -> bool {
        self.candidate.is_mine(one) != self.candidate.is_mine(other)
    }

    fn touches_a_number(&self, spot: Spot) -> bool {
        let logic = &self.candidate.deducer.logic;
        let around = self.candidate.mesh.around(spot);
        around.iter().any(|&near| logic.known(near) == Known::Open)
    }
}
