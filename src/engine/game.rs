//! The state of one game, and the moves that change it.

use super::geometry::{Grid, Pos, Size};
use super::minefield::Minefield;
use super::spec::Spec;
use super::view::View;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Flag,
    Doubt,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Reveal(Pos),
    /// Opens the unflagged neighbours of a number that has as many flags around it.
    Chord(Pos),
    /// Sets or clears a covered cell's mark.
    Mark(Pos, Option<Mark>),
    /// Flags the neighbours of a number, if all the covered ones must be mines.
    FlagAround(Pos),
}

impl Move {
    /// Whether it is meant to open cells.
    pub fn opens(self) -> bool {
        matches!(self, Self::Reveal(_) | Self::Chord(_))
    }

    pub fn pos(self) -> Pos {
        match self {
            Self::Reveal(pos) | Self::Chord(pos) | Self::Mark(pos, _) | Self::FlagAround(pos) => {
                pos
            }
        }
    }
}

/// Why a move changed nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum IllegalMove {
    OffBoard,
    GameOver,
    /// The game has not been given its mines yet.
    Undealt,
    AlreadyOpen,
    Flagged,
    NotOpen,
    WrongFlagCount {
        number: u8,
        flags: u8,
    },
    NotAllMines {
        number: u8,
        covered: u8,
    },
    NothingAround,
    /// No move can be taken back.
    NothingToUndo,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// No cell is open yet.
    Fresh,
    Playing,
    Won,
    Lost,
}

impl Status {
    pub fn is_over(self) -> bool {
        matches!(self, Self::Won | Self::Lost)
    }
}

/// What a cell shows to the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Face {
    Covered,
    Flag,
    Doubt,
    Open(u8),
    Mine,
    HitMine,
    WrongFlag,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Cell {
    Covered(Option<Mark>),
    Open(u8),
    /// A mine that the player opened.
    Hit,
}

/// The cells that a move changed, as they were before it.
#[derive(Clone, Debug)]
pub struct Change(Vec<(Pos, Cell)>);

impl Change {
    pub fn cells(&self) -> impl Iterator<Item = Pos> {
        self.0.iter().map(|&(pos, _)| pos)
    }
}

const FLAGGED: Cell = Cell::Covered(Some(Mark::Flag));

/// The covered cells around a number.
struct Surroundings {
    flags: u8,
    unflagged: Vec<Pos>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    spec: Spec,
    minefield: Option<Minefield>,
    cells: Grid<Cell>,
    // Running totals of `cells`, which `set` keeps up to date.
    open: usize,
    flags: usize,
    hits: usize,
}

impl Game {
    pub fn new(spec: Spec) -> Self {
        let cells = Grid::filled(spec.size(), Cell::Covered(None));
        Self {
            spec,
            minefield: None,
            cells,
            open: 0,
            flags: 0,
            hits: 0,
        }
    }

    /// Gives the game its mines, unless it has them. Marks made earlier stay.
    pub fn deal(&mut self, minefield: Minefield) {
        debug_assert_eq!(minefield.spec(), self.spec);
        self.minefield.get_or_insert(minefield);
    }

    /// Whether the mines could lie like this, without a change to anything that is open.
    pub fn fits(&self, minefield: &Minefield) -> bool {
        let agrees = |pos: Pos| match self.cells[pos] {
            Cell::Open(number) => !minefield.is_mine(pos) && minefield.number(pos) == number,
            Cell::Hit => minefield.is_mine(pos),
            Cell::Covered(_) => true,
        };
        minefield.spec() == self.spec && self.size().positions().all(agrees)
    }

    /// The game must [fit](Self::fits) the new minefield.
    pub fn move_mines(&mut self, minefield: Minefield) {
        self.minefield = Some(minefield);
    }

    pub fn spec(&self) -> Spec {
        self.spec
    }

    pub fn size(&self) -> Size {
        self.spec.size()
    }

    pub fn status(&self) -> Status {
        if self.hits > 0 {
            Status::Lost
        } else if self.open == 0 {
            Status::Fresh
        } else if self.open == self.spec.safe_cells() {
            Status::Won
        } else {
            Status::Playing
        }
    }

    /// Mines minus flags.
    pub fn counter(&self) -> i32 {
        match self.status() {
            Status::Won => 0,
            _ => i32::from(self.spec.mines()) - self.flags as i32,
        }
    }

    pub fn open_cells(&self) -> usize {
        self.open
    }

    pub fn view(&self) -> View {
        let numbers = Grid::from_fn(self.size(), |pos| match self.cells[pos] {
            Cell::Open(number) => Some(number),
            Cell::Covered(_) | Cell::Hit => None,
        });
        View {
            numbers,
            mines: self.spec.mines().into(),
        }
    }

    pub fn face(&self, pos: Pos) -> Face {
        match self.cells[pos] {
            Cell::Open(number) => Face::Open(number),
            Cell::Hit => Face::HitMine,
            Cell::Covered(mark) => self.covered_face(pos, mark),
        }
    }

    /// A win flags every mine. A loss shows the unflagged mines and the wrong flags.
    fn covered_face(&self, pos: Pos, mark: Option<Mark>) -> Face {
        let is_flagged = mark == Some(Mark::Flag);
        match self.status() {
            Status::Won => Face::Flag,
            Status::Lost if is_flagged && !self.is_mine(pos) => Face::WrongFlag,
            Status::Lost if !is_flagged && self.is_mine(pos) => Face::Mine,
            _ => match mark {
                Some(Mark::Flag) => Face::Flag,
                Some(Mark::Doubt) => Face::Doubt,
                None => Face::Covered,
            },
        }
    }

    /// The covered cells that a move would open by itself, without those that a zero then opens.
    pub fn targets(&self, played: Move) -> Vec<Pos> {
        match (played, self.cells[played.pos()]) {
            (Move::Reveal(pos), _) if self.can_open(pos) => vec![pos],
            (Move::Chord(pos), Cell::Open(number)) => {
                self.chord_targets(pos, number).unwrap_or_default()
            }
            _ => Vec::new(),
        }
    }

    pub fn flags(&self) -> Vec<Pos> {
        self.size()
            .positions()
            .filter(|&pos| self.cells[pos] == FLAGGED)
            .collect()
    }

    pub fn play(&mut self, played: Move) -> Result<Change, IllegalMove> {
        if self.status().is_over() {
            return Err(IllegalMove::GameOver);
        }
        if !self.size().contains(played.pos()) {
            return Err(IllegalMove::OffBoard);
        }
        match (played, self.cells[played.pos()]) {
            (Move::Reveal(_), FLAGGED) => Err(IllegalMove::Flagged),
            (Move::Reveal(pos), Cell::Covered(_)) => self.open(vec![pos]),
            (Move::Mark(pos, mark), Cell::Covered(_)) => {
                let before = self.set(pos, Cell::Covered(mark));
                Ok(Change(vec![(pos, before)]))
            }
            (Move::Chord(pos), Cell::Open(number)) => {
                let targets = self.chord_targets(pos, number)?;
                self.open(targets)
            }
            (Move::FlagAround(pos), Cell::Open(number)) => self.flag_around(pos, number),
            (Move::Reveal(_) | Move::Mark(..), _) => Err(IllegalMove::AlreadyOpen),
            (Move::Chord(_) | Move::FlagAround(_), _) => Err(IllegalMove::NotOpen),
        }
    }

    /// Takes back the last move that has not been taken back.
    pub fn revert(&mut self, change: &Change) {
        for &(pos, cell) in &change.0 {
            self.set(pos, cell);
        }
    }

    fn chord_targets(&self, pos: Pos, number: u8) -> Result<Vec<Pos>, IllegalMove> {
        let Surroundings { flags, unflagged } = self.surroundings(pos);
        if flags != number {
            return Err(IllegalMove::WrongFlagCount { number, flags });
        }
        if unflagged.is_empty() {
            return Err(IllegalMove::NothingAround);
        }
        Ok(unflagged)
    }

    fn flag_around(&mut self, pos: Pos, number: u8) -> Result<Change, IllegalMove> {
        let Surroundings { flags, unflagged } = self.surroundings(pos);
        if unflagged.is_empty() {
            return Err(IllegalMove::NothingAround);
        }
        let covered = flags + unflagged.len() as u8;
        if covered != number {
            return Err(IllegalMove::NotAllMines { number, covered });
        }

        let mut changed = Vec::with_capacity(unflagged.len());
        for near in unflagged {
            let before = self.set(near, FLAGGED);
            changed.push((near, before));
        }
        Ok(Change(changed))
    }

    fn surroundings(&self, pos: Pos) -> Surroundings {
        let mut flags = 0;
        let mut unflagged = Vec::new();
        for near in self.size().neighbours(pos) {
            if self.cells[near] == FLAGGED {
                flags += 1;
            } else if self.can_open(near) {
                unflagged.push(near);
            }
        }
        Surroundings { flags, unflagged }
    }

    /// Opens `pending`, and then the neighbours of every zero that appears.
    fn open(&mut self, mut pending: Vec<Pos>) -> Result<Change, IllegalMove> {
        // The minefield is taken out for the loop, because `set` borrows the whole game.
        let minefield = self.minefield.take().ok_or(IllegalMove::Undealt)?;
        let mut changed = Vec::new();
        while let Some(pos) = pending.pop() {
            if !self.can_open(pos) {
                continue;
            }
            let cell = if minefield.is_mine(pos) {
                Cell::Hit
            } else {
                Cell::Open(minefield.number(pos))
            };
            let before = self.set(pos, cell);
            changed.push((pos, before));
            if cell == Cell::Open(0) {
                let around = self.size().neighbours(pos);
                pending.extend(around.filter(|&near| self.can_open(near)));
            }
        }
        self.minefield = Some(minefield);
        Ok(Change(changed))
    }

    pub fn is_open(&self, pos: Pos) -> bool {
        matches!(self.cells[pos], Cell::Open(_))
    }

    /// Whether the cell is covered, and has no flag.
    pub fn can_open(&self, pos: Pos) -> bool {
        matches!(self.cells[pos], Cell::Covered(None | Some(Mark::Doubt)))
    }

    fn is_mine(&self, pos: Pos) -> bool {
        self.minefield
            .as_ref()
            .is_some_and(|minefield| minefield.is_mine(pos))
    }

    /// Every change of a cell goes through here, to keep the totals right. Returns the old cell.
    fn set(&mut self, pos: Pos, cell: Cell) -> Cell {
        let old = std::mem::replace(&mut self.cells[pos], cell);
        if let Some(total) = self.total_of(old) {
            *total -= 1;
        }
        if let Some(total) = self.total_of(cell) {
            *total += 1;
        }
        old
    }

    /// The running total that counts cells of this kind.
    fn total_of(&mut self, cell: Cell) -> Option<&mut usize> {
        match cell {
            Cell::Open(_) => Some(&mut self.open),
            Cell::Hit => Some(&mut self.hits),
            FLAGGED => Some(&mut self.flags),
            Cell::Covered(_) => None,
        }
    }
}
