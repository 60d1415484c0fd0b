//! The parts of a proof.

use super::Pattern;
use crate::engine::Pos;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clue {
    pub pos: Pos,
    pub number: u8,
}

/// Two clues that share cells, of which the first must put mines there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Overlap {
    pub giver: Clue,
    pub taker: Clue,
    /// The giver's cells that the taker does not touch, and that may hold a mine.
    pub own_cells: u8,
    /// The mines already known among the taker's own cells.
    pub taker_has: u8,
    pub pattern: Option<Pattern>,
}

impl Overlap {
    /// The fewest mines that the shared cells hold.
    pub fn shared_mines(self) -> u8 {
        self.giver.number.saturating_sub(self.own_cells)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// It touches as many covered cells as its number.
    AllMines(Clue),
    /// Likewise, once the cells found safe are left out.
    RestAreMines(Clue),
    /// It has all its mines, so its other cells are safe.
    Satisfied(Clue),
    /// The shared mines satisfy the taker: its own cells are safe, and the giver's are mines.
    Overlap(Overlap),
    /// Begins an argument that ends in one of the three absurdities below.
    Suppose(Pos),
    TooMany(Clue),
    TooFew(Clue),
    Overflow(Overlap),
    /// Every arrangement that fits the step's clues leaves the cell free.
    Arrangements,
    /// Stands for all the steps that found these mines.
    MinesFound {
        found: usize,
        total: usize,
    },
    /// The step's clues need all the mines that are left, so cells that they do not touch are safe.
    AccountedFor {
        left: usize,
    },
    /// With a mine in the cell, the step's clues would need more mines than are left.
    WouldNeed {
        needed: usize,
        left: usize,
    },
    /// With a mine in the cell, there would be no room for those that are left.
    WouldHold {
        room: usize,
        left: usize,
    },
    /// With a mine in the cell, no arrangement has just the mines that are left.
    WouldMiss {
        left: usize,
    },
    /// Every clue and the mine count, where the budget found nothing shorter.
    WholeBoard,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    pub reason: Reason,
    pub clues: Vec<Pos>,
    /// What it concludes, or supposes.
    pub mines: Vec<Pos>,
    pub safe: Vec<Pos>,
    /// For an overlap, the giver's own cells.
    pub own_cells: Vec<Pos>,
    /// For the mine count, what each clue still needs, if no two of them share a cell.
    pub needs: Vec<u8>,
}

impl Step {
    /// Whether it stands for many steps, whose clues are too many to point at.
    pub fn is_summary(&self) -> bool {
        matches!(self.reason, Reason::MinesFound { .. })
    }

    pub(super) fn new(reason: Reason) -> Self {
        Self {
            reason,
            clues: Vec::new(),
            mines: Vec::new(),
            safe: Vec::new(),
            own_cells: Vec::new(),
            needs: Vec::new(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Proof {
    pub cell: Pos,
    /// Each leans only on those before it.
    pub steps: Vec<Step>,
}

impl Proof {
    /// Every open number that it uses, in reading order.
    pub fn clues(&self) -> Vec<Pos> {
        let mut clues: Vec<Pos> =
            self.steps.iter().flat_map(|step| step.clues.iter().copied()).collect();
        clues.sort_unstable();
        clues.dedup();
        clues
    }

    /// The first of the steps that hold only under a supposition, which the last step refutes.
    pub fn supposed_from(&self) -> usize {
        self.steps
            .iter()
            .position(|step| matches!(step.reason, Reason::Suppose(_)))
            .unwrap_or(self.steps.len())
    }

    pub fn uses_mine_count(&self) -> bool {
        use Reason::{AccountedFor, WholeBoard, WouldHold, WouldMiss, WouldNeed};
        let last = self.steps.last().map(|step| step.reason);
        matches!(
            last,
            Some(
                AccountedFor { .. }
                    | WouldNeed { .. }
                    | WouldHold { .. }
                    | WouldMiss { .. }
                    | WholeBoard
            )
        )
    }
}
