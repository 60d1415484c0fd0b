//! What is known of each cell, kept up to date by the one-clue and two-clue rules.
//!
//! Only clues whose surroundings changed are looked at again, so a whole game costs time in
//! proportion to the board.

mod propagation;

use super::mesh::{Mesh, Spot};
use crate::engine::{Pos, Size, View};

/// Why no arrangement of mines fits a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Contradiction {
    /// This number cannot be met together with those around it.
    Clue(Pos),
    /// The numbers and covered cells allow from `least` to `most` mines, but not the board's total.
    MineCount { least: usize, most: usize },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Known {
    Nothing,
    Mine,
    /// Safe, but its number is not seen.
    Safe,
    Open,
    OffBoard,
}

/// Each rule has a queue of the clues that it has yet to look at. A clue that one rule cannot
/// finish moves on to the queue of the next, more costly rule.
#[derive(Clone, Copy)]
pub(super) enum Queue {
    OneClue,
    TwoClues,
    Component,
    /// Every clue that the first two rules could not finish stays listed here.
    Frontier,
}

impl Queue {
    /// Its bit in `CellState::queued`.
    fn bit(self) -> u8 {
        1 << self as u8
    }
}

#[derive(Clone, Copy, Debug)]
struct CellState {
    known: Known,
    /// Its number, once open, minus the known mines around it.
    need: i8,
    /// A bit for each direction of [`Mesh::around`] in which the neighbour is unknown.
    unknown: u8,
    /// A bit for each queue that holds it.
    queued: u8,
}

impl CellState {
    fn is_clue(self) -> bool {
        self.known == Known::Open && self.unknown != 0
    }
}

#[derive(Clone, Debug)]
pub struct Logic {
    mesh: Mesh,
    cells: Vec<CellState>,
    queues: [Vec<Spot>; 4],
    /// Cells found safe, for the player to open.
    safe: Vec<Spot>,
    /// The number of unknown cells.
    unknown: usize,
    mines_found: usize,
    mines: usize,
}

impl Logic {
    pub fn new(size: Size, mines: usize) -> Self {
        let mesh = Mesh::new(size);
        let off_board = CellState {
            known: Known::OffBoard,
            need: 0,
            unknown: 0,
            queued: 0,
        };
        let mut cells = vec![off_board; mesh.spot_count()];
        for spot in mesh.spots() {
            cells[spot].known = Known::Nothing;
            for (direction, near) in mesh.around(spot).into_iter().enumerate() {
                cells[near].unknown |= opposite_bit(direction);
            }
        }
        Self {
            mesh,
            cells,
            queues: Default::default(),
            safe: Vec::new(),
            unknown: size.cells(),
            mines_found: 0,
            mines,
        }
    }

    pub(super) fn of_view(view: &View) -> Self {
        let mut logic = Self::new(view.size(), view.mines);
        for pos in view.size().positions() {
            if let Some(number) = view.numbers[pos] {
                logic.open(logic.mesh.spot(pos), number);
            }
        }
        logic.safe.clear();
        logic
    }

    /// Goes back to `blank`, a board on which nothing is known, without allocating again.
    pub(super) fn reset_to(&mut self, blank: &Self) {
        self.cells.copy_from_slice(&blank.cells);
        for queue in &mut self.queues {
            queue.clear();
        }
        self.safe.clear();
        self.unknown = blank.unknown;
        self.mines_found = blank.mines_found;
    }

    pub fn mesh(&self) -> Mesh {
        self.mesh
    }

    pub fn known(&self, spot: Spot) -> Known {
        self.cells[spot].known
    }

    pub fn unknown_cells(&self) -> usize {
        self.unknown
    }

    pub(super) fn mines_found(&self) -> usize {
        self.mines_found
    }

    /// `None` if more have been found than there are.
    pub fn mines_left(&self) -> Option<usize> {
        self.mines.checked_sub(self.mines_found)
    }

    /// Whether this is an open number with unknown cells around it.
    pub(super) fn is_clue(&self, spot: Spot) -> bool {
        self.cells[spot].is_clue()
    }

    /// Every clue, in reading order.
    pub(super) fn clues(&self) -> Vec<Spot> {
        self.mesh
            .spots()
            .filter(|&spot| self.is_clue(spot))
            .collect()
    }

    /// Every unknown cell, in reading order.
    pub(super) fn unknown_spots(&self) -> impl Iterator<Item = Spot> {
        self.mesh
            .spots()
            .filter(|&spot| self.known(spot) == Known::Nothing)
    }

    /// The mines that a clue still needs.
    pub(super) fn need(&self, clue: Spot) -> i8 {
        self.cells[clue].need
    }

    pub(super) fn unknown_count(&self, spot: Spot) -> usize {
        self.cells[spot].unknown.count_ones() as usize
    }

    pub fn unknown_around(&self, spot: Spot) -> impl Iterator<Item = Spot> + use<> {
        let around = self.mesh.around(spot);
        bits(self.cells[spot].unknown.into()).map(move |direction| around[direction])
    }

    /// The clues that the one-clue and two-clue rules could not finish.
    pub fn frontier(&mut self) -> &[Spot] {
        let listed = &mut self.queues[Queue::Frontier as usize];
        listed.retain(|&spot| self.cells[spot].is_clue());
        listed
    }

    pub fn take_safe(&mut self) -> Option<Spot> {
        self.safe.pop()
    }

    /// The latest cell found safe that is still covered.
    pub(super) fn latest_safe(&mut self) -> Option<Spot> {
        while let Some(&spot) = self.safe.last() {
            if self.known(spot) == Known::Safe {
                return Some(spot);
            }
            self.safe.pop();
        }
        None
    }

    pub(super) fn has_safe(&self) -> bool {
        !self.safe.is_empty()
    }

    pub fn open(&mut self, spot: Spot, number: u8) {
        if self.known(spot) == Known::Nothing {
            self.record(spot, Known::Safe);
        }
        self.cells[spot].known = Known::Open;
        self.cells[spot].need += number as i8;
        self.enqueue(spot, Queue::OneClue);
    }

    /// Records that an unknown cell is a `Mine` or `Safe`.
    pub(super) fn decide(&mut self, spot: Spot, known: Known) {
        self.record(spot, known);
        if known == Known::Safe {
            self.safe.push(spot);
        }
    }

    /// Updates the cell and its neighbours, and queues the open ones for another look.
    fn record(&mut self, spot: Spot, known: Known) {
        let is_mine = known == Known::Mine;
        self.cells[spot].known = known;
        self.unknown -= 1;
        self.mines_found += usize::from(is_mine);
        for (direction, near) in self.mesh.around(spot).into_iter().enumerate() {
            let cell = &mut self.cells[near];
            cell.unknown &= !opposite_bit(direction);
            cell.need -= i8::from(is_mine);
            if cell.known == Known::Open {
                self.enqueue(near, Queue::OneClue);
            }
        }
    }

    /// The generator has added a mine to this cell, or removed one. What was known is updated to
    /// stay true, though it may no longer follow from the numbers.
    pub fn follow_mine_change(&mut self, spot: Spot, is_mine: bool) {
        let change = if is_mine { 1 } else { -1 };
        let was_known = self.known(spot) != Known::Nothing;
        for near in self.mesh.around(spot) {
            // A need is the number minus the known mines, and either of them may change.
            if self.known(near) == Known::Open {
                self.cells[near].need += change;
                self.enqueue(near, Queue::OneClue);
            }
            if was_known {
                self.cells[near].need -= change;
            }
        }
        if !was_known {
            return;
        }

        // The cell counts as covered now, so its need no longer includes a number.
        self.cells[spot].need = -self.known_mines_around(spot);
        if is_mine {
            self.cells[spot].known = Known::Mine;
            self.mines_found += 1;
        } else {
            self.cells[spot].known = Known::Safe;
            self.mines_found = self.mines_found.wrapping_sub(1);
            self.safe.push(spot);
        }
    }

    fn known_mines_around(&self, spot: Spot) -> i8 {
        let around = self.mesh.around(spot).into_iter();
        around
            .filter(|&near| self.known(near) == Known::Mine)
            .count() as i8
    }

    fn enqueue(&mut self, spot: Spot, queue: Queue) {
        let cell = &mut self.cells[spot];
        if cell.queued & queue.bit() == 0 {
            cell.queued |= queue.bit();
            self.queues[queue as usize].push(spot);
        }
    }

    pub(super) fn dequeue(&mut self, queue: Queue) -> Option<Spot> {
        let spot = self.queues[queue as usize].pop()?;
        self.cells[spot].queued &= !queue.bit();
        Some(spot)
    }
}

/// The bit by which the neighbour in this direction points back at the cell.
fn opposite_bit(direction: usize) -> u8 {
    0x80 >> direction
}

/// The indexes of the bits that are set, from the lowest up.
fn bits(mut set: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        if set == 0 {
            return None;
        }
        let lowest = set.trailing_zeros() as usize;
        set &= set - 1;
        Some(lowest)
    })
}
