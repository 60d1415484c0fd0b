//! What is known of each cell, kept up to date by the one-clue and two-clue rules.
//!
//! Only clues whose surroundings changed are looked at again, so a whole game costs time in
//! proportion to the board.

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

/// A clue waits in one queue after another, from the cheapest rule to the dearest.
#[derive(Clone, Copy)]
pub(super) enum Queue {
    OneClue,
    TwoClues,
    Component,
    /// Every clue that the first two rules could not finish stays listed here.
    Frontier,
}

#[derive(Clone, Copy, Debug)]
struct CellState {
    known: Known,
    /// Its number, once open, minus the known mines around it.
    need: i8,
    /// A bit for each direction in which nothing is known.
    unknown: u8,
    /// A bit for each queue that holds it.
    queued: u8,
}

#[derive(Clone, Debug)]
pub struct Logic {
    mesh: Mesh,
    cells: Vec<CellState>,
    queues: [Vec<Spot>; 4],
    /// Cells found safe, for the player to open.
    safe: Vec<Spot>,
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
                cells[near].unknown |= 0x80 >> direction;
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
        self.queues.iter_mut().for_each(Vec::clear);
        self.safe.clear();
        (self.unknown, self.mines_found) = (blank.unknown, blank.mines_found);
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
        self.cells[spot].known == Known::Open && self.cells[spot].unknown != 0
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
        let Self { cells, queues, .. } = self;
        let listed = &mut queues[Queue::Frontier as usize];
        listed.retain(|&spot| cells[spot].known == Known::Open && cells[spot].unknown != 0);
        listed
    }

    pub fn take_safe(&mut self) -> Option<Spot> {
        self.safe.pop()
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

    fn record(&mut self, spot: Spot, known: Known) {
        let is_mine = known == Known::Mine;
        self.cells[spot].known = known;
        self.unknown -= 1;
        self.mines_found += usize::from(is_mine);
        for (direction, near) in self.mesh.around(spot).into_iter().enumerate() {
            let cell = &mut self.cells[near];
            cell.unknown &= !(0x80 >> direction);
            cell.need -= i8::from(is_mine);
            if cell.known == Known::Open {
                self.enqueue(near, Queue::OneClue);
            }
        }
    }

    /// The generator has added a mine to this cell, or removed one. What was known is updated to
    /// stay true, though it may no longer follow from the numbers.
    pub fn follow_mine_change(&mut self, spot: Spot, is_mine: bool) {
        let around = self.mesh.around(spot);
        let change = if is_mine { 1 } else { -1 };
        let was_known = self.known(spot) != Known::Nothing;
        for near in around {
            // An open number changes by one. So do its known mines, if this cell was known.
            let is_open = self.known(near) == Known::Open;
            self.cells[near].need += change * (i8::from(is_open) - i8::from(was_known));
            if is_open {
                self.enqueue(near, Queue::OneClue);
            }
        }
        if was_known {
            let mines_around = around
                .into_iter()
                .filter(|&near| self.known(near) == Known::Mine)
                .count();
            let cell = &mut self.cells[spot];
            (cell.need, cell.known) = (
                -(mines_around as i8),
                if is_mine { Known::Mine } else { Known::Safe },
            );
            self.mines_found = self.mines_found.wrapping_add_signed(change.into());
            if !is_mine {
                self.safe.push(spot);
            }
        }
    }

    fn enqueue(&mut self, spot: Spot, queue: Queue) {
        let queued = &mut self.cells[spot].queued;
        if *queued & (1 << queue as u8) == 0 {
            *queued |= 1 << queue as u8;
            self.queues[queue as usize].push(spot);
        }
    }

    pub(super) fn dequeue(&mut self, queue: Queue) -> Option<Spot> {
        let spot = self.queues[queue as usize].pop()?;
        self.cells[spot].queued &= !(1 << queue as u8);
        Some(spot)
    }

    /// Applies both rules until they give nothing more.
    pub(super) fn settle(&mut self) -> Result<(), Contradiction> {
        self.apply_one_clue_rule()?;
        while self.apply_two_clue_rule()? {
            self.apply_one_clue_rule()?;
        }
        Ok(())
    }

    pub fn apply_one_clue_rule(&mut self) -> Result<(), Contradiction> {
        while let Some(clue) = self.dequeue(Queue::OneClue) {
            let CellState {
                need,
                unknown,
                known,
                ..
            } = self.cells[clue];
            let room = unknown.count_ones() as i8;
            let verdict = match need {
                _ if known != Known::Open => continue,
                0 => Known::Safe,
                _ if need == room => Known::Mine,
                _ if need < 0 || need > room => {
                    return Err(Contradiction::Clue(self.mesh.pos(clue)));
                }
                _ => {
                    self.enqueue(clue, Queue::TwoClues);
                    continue;
                }
            };
            self.unknown_around(clue)
                .for_each(|near| self.decide(near, verdict));
        }
        Ok(())
    }

    /// Stops at the first pair that decides a cell, and returns whether there was one.
    pub(super) fn apply_two_clue_rule(&mut self) -> Result<bool, Contradiction> {
        while let Some(clue) = self.dequeue(Queue::TwoClues) {
            if !self.is_clue(clue) {
                continue;
            }
            for down in -2..=2 {
                for right in -2..=2 {
                    if self.is_clue(self.mesh.step(clue, down, right))
                        && self.compare(clue, down, right)?
                    {
                        self.enqueue(clue, Queue::TwoClues);
                        return Ok(true);
                    }
                }
            }
            self.enqueue(clue, Queue::Component);
            self.enqueue(clue, Queue::Frontier);
        }
        Ok(false)
    }

    /// The two-clue rule. Say that clue A needs N more mines than clue B, and has exactly N cells
    /// that B does not touch. Then those are mines, and the cells that only B touches are safe.
    fn compare(&mut self, clue: Spot, down: isize, right: isize) -> Result<bool, Contradiction> {
        let (this, that) = (
            self.cells[clue],
            self.cells[self.mesh.step(clue, down, right)],
        );
        let (these, those) = (
            window(this.unknown, 0, 0),
            window(that.unknown, down, right),
        );
        let (more, fewer) = match this.need >= that.need {
            _ if these & those == 0 => return Ok(false),
            true => (these & !those, those & !these),
            false => (those & !these, these & !those),
        };
        let excess = u32::from(this.need.abs_diff(that.need));
        let (mines, safe) = match more.count_ones() {
            own if own < excess => return Err(Contradiction::Clue(self.mesh.pos(clue))),
            own if own == excess => (more, fewer),
            _ if excess == 0 && fewer == 0 => (0, more),
            _ => return Ok(false),
        };
        for (cells, known) in [(mines, Known::Mine), (safe, Known::Safe)] {
            for bit in bits(cells) {
                let spot = self
                    .mesh
                    .step(clue, bit as isize / 8 - 3, bit as isize % 8 - 3);
                self.decide(spot, known);
            }
        }
        Ok(mines | safe != 0)
    }
}

/// Places a clue's unknown neighbours in an 8x8 bitmap, so that two clues can be compared. The clue
/// is `down` and `right` of row 3, column 3.
fn window(directions: u8, down: isize, right: isize) -> u64 {
    let bits = u64::from(directions);
    let square = bits & 0b111 | (bits & 0b1000) << 5 | (bits & 0b1_0000) << 6 | (bits >> 5) << 16;
    square << ((down + 2) * 8 + right + 2)
}

fn bits(mut set: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(lowest)
    })
}
