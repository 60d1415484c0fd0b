//! The parts of a proof. They are plain data, which `i18n` puts into words.

use arrayvec::ArrayVec;

use super::Pattern;
use crate::engine::Pos;
use crate::solver::Known;
use crate::solver::mesh::MAX_NEIGHBOURS;

/// An open number, with what a step takes as known about the covered cells around it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clue {
    pub pos: Pos,
    pub number: u8,
    pub known_mines: Vec<Pos>,
    pub known_safe: Vec<Pos>,
    /// The covered cells around it that nothing has decided yet.
    pub undecided: ArrayVec<Pos, MAX_NEIGHBOURS>,
}

impl Clue {
    /// The mines that it still needs.
    pub fn need(&self) -> usize {
        usize::from(self.number).saturating_sub(self.known_mines.len())
    }

    /// Whether known mines are subtracted from its number.
    pub fn is_reduced(&self) -> bool {
        !self.known_mines.is_empty()
    }

    /// Its undecided cells that are in none of the sets.
    pub fn cells_outside(&self, sets: &[Bound]) -> Vec<Pos> {
        let mut cells = self.undecided.to_vec();
        cells.retain(|cell| !sets.iter().any(|set| set.cells.contains(cell)));
        cells
    }

    /// This clue, once these cells are known to be mines.
    pub fn with_mines(&self, mines: &[Pos]) -> Self {
        let mut clue = self.clone();
        let found = self.undecided.iter().filter(|cell| mines.contains(cell));
        clue.known_mines.extend(found);
        clue.undecided.retain(|cell| !mines.contains(cell));
        clue
    }

    /// This clue, once these cells are known to be safe.
    pub fn with_safe(&self, safe: &[Pos]) -> Self {
        let mut clue = self.clone();
        let found = self.undecided.iter().filter(|cell| safe.contains(cell));
        clue.known_safe.extend(found);
        clue.undecided.retain(|cell| !safe.contains(cell));
        clue
    }

    /// The covered cells around it that are taken as decided.
    pub(super) fn known_cells(&self) -> impl Iterator<Item = Pos> {
        self.known_mines.iter().chain(&self.known_safe).copied()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    AtMost,
    AtLeast,
    Exactly,
}

/// What one clue says about the mines in a set of its cells.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bound {
    pub clue: Clue,
    /// What other clues say about other cells of this clue. No two of these sets share a cell.
    pub given: Vec<Bound>,
    pub cells: Vec<Pos>,
    pub limit: Limit,
    pub mines: usize,
}

impl Bound {
    pub fn total_mines(bounds: &[Self]) -> usize {
        bounds.iter().map(|bound| bound.mines).sum()
    }

    /// The undecided cells of its clue that are neither in its set nor in those that it is given.
    pub fn own_cells(&self) -> Vec<Pos> {
        let mut cells = self.clue.cells_outside(&self.given);
        cells.retain(|cell| !self.cells.contains(cell));
        cells
    }

    /// These bounds and all that they follow from. Each comes after the bounds in its `given`.
    pub fn in_order(bounds: &[Self]) -> Vec<&Self> {
        let mut ordered = Vec::new();
        for bound in bounds {
            ordered.extend(Self::in_order(&bound.given));
            ordered.push(bound);
        }
        ordered
    }
}

/// How the mine count is used.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Counting {
    /// These sets share no cell, and each holds an exact number of mines. So either no mine is left
    /// for the other cells, or there is one for each.
    Sets(Vec<Bound>),
    /// Every arrangement that fits the step's clues takes all the mines that are left.
    AllTaken,
    /// If the step's cell were otherwise, its clues would take at least this many.
    WouldNeed(usize),
    /// If the step's cell were otherwise, the board would have room for only this many.
    WouldHold(usize),
    /// If the step's cell were otherwise, no arrangement has just the mines that are left.
    WouldMiss,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reason {
    /// The clue has only as many cells as its number, so they are mines.
    NoOtherRoom(Clue),
    /// With the mines in these sets, if any, the clue has all that it needs.
    Satisfied(Clue, Vec<Bound>),
    /// These sets hold so few mines that the clue needs all its other cells.
    NeedsTheRest(Clue, Vec<Bound>),
    /// The step's clues, in order, are a 1-2-1 or a 1-2-2-1.
    Row,
    /// If the step's cell were the opposite, these steps would follow. The last is impossible.
    Suppose(Vec<Step>),
    /// It ends a supposition: with the mines in these sets, if any, the clue has too many.
    TooMany(Clue, Vec<Bound>),
    /// It ends a supposition: the clue has too few cells left.
    TooFew(Clue),
    /// Every arrangement that fits the step's clues agrees.
    Arrangements,
    /// It stands for the many steps that found the mines which a count subtracts.
    MinesFound,
    /// `found` mines are known, and `left` are not.
    Count {
        found: usize,
        left: usize,
        counting: Counting,
    },
    /// Every clue and the mine count, where the budget found nothing shorter.
    WholeBoard,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    pub reason: Reason,
    pub pattern: Pattern,
    /// Every clue that the step uses.
    pub clues: Vec<Clue>,
    /// What it decides, in reading order.
    pub safe: Vec<Pos>,
    pub mines: Vec<Pos>,
}

impl Step {
    /// A step that decides no cell yet.
    pub(super) fn new(reason: Reason, pattern: Pattern, clues: Vec<Clue>) -> Self {
        Self {
            reason,
            pattern,
            clues,
            safe: Vec::new(),
            mines: Vec::new(),
        }
    }

    /// This step, with `cells` as those that it proves `Safe`, or as those that it proves a `Mine`.
    pub(super) fn deciding(mut self, known: Known, cells: Vec<Pos>) -> Self {
        if known == Known::Safe {
            self.safe = cells;
        } else {
            self.mines = cells;
        }
        self
    }

    pub fn decided_cells(&self) -> impl Iterator<Item = Pos> {
        self.mines.iter().chain(&self.safe).copied()
    }

    /// The cells around its clues that it takes as decided.
    pub fn known_cells(&self) -> impl Iterator<Item = Pos> {
        self.clues.iter().flat_map(Clue::known_cells)
    }

    /// Whether it subtracts every known mine from the total.
    pub fn counts_mines(&self) -> bool {
        matches!(self.reason, Reason::Count { .. })
    }
}

/// Why a cell is safe, or why it is a mine. Every list of cells is in reading order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Proof {
    /// One of the cells that the last step decides.
    pub cell: Pos,
    pub pattern: Pattern,
    /// Each leans only on `flags` and on the steps before it.
    pub steps: Vec<Step>,
    /// The flags that the steps take as read. Each is on a provable mine.
    pub flags: Vec<Pos>,
    /// Every flag on the board that is on a provably safe cell.
    pub wrong_flags: Vec<Pos>,
    /// How many flags are on the board, right or wrong.
    pub flag_count: usize,
    /// Every open number that it rests on, also those that prove `flags`.
    pub clues: Vec<Pos>,
    /// Whether it rests on the mine count, if only to prove one of `flags`.
    pub uses_mine_count: bool,
}
