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
        let (Self::Reveal(pos) | Self::Chord(pos) | Self::Mark(pos, _) | Self::FlagAround(pos)) =
            self;
        pos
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
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    spec: Spec,
    minefield: Option<Minefield>,
    cells: Grid<Cell>,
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

    pub fn spec(&self) -> Spec {
        self.spec
    }

    pub fn size(&self) -> Size {
        self.spec.size()
    }

    pub fn status(&self) -> Status {
        match self.open {
            _ if self.hits > 0 => Status::Lost,
            0 => Status::Fresh,
            open if open == self.spec.safe_cells() => Status::Won,
            _ => Status::Playing,
        }
    }

    /// Mines minus flags.
    pub fn counter(&self) -> i32 {
        match self.status() {
            Status::Won => 0,
            _ => i32::from(self.spec.mines()) - self.flags as i32,
        }
    }

    pub fn is_dealt(&self) -> bool {
        self.minefield.is_some()
    }

    pub fn open_cells(&self) -> usize {
        self.open
    }

    pub fn view(&self) -> View {
        let number = |pos| match self.cells[pos] {
            Cell::Open(number) => Some(number),
            _ => None,
        };
        View {
            numbers: Grid::from_fn(self.size(), number),
            mines: self.spec.mines().into(),
        }
    }

    pub fn face(&self, pos: Pos) -> Face {
        let mark = match self.cells[pos] {
            Cell::Open(number) => return Face::Open(number),
            Cell::Hit => return Face::HitMine,
            Cell::Covered(mark) => mark,
        };
        match (self.status(), mark) {
            (Status::Won, _) => Face::Flag,
            (Status::Lost, Some(Mark::Flag)) if !self.is_mine(pos) => Face::WrongFlag,
            (_, Some(Mark::Flag)) => Face::Flag,
            (Status::Lost, _) if self.is_mine(pos) => Face::Mine,
            (_, Some(Mark::Doubt)) => Face::Doubt,
            (_, None) => Face::Covered,
        }
    }

    /// The covered cells that a move would open by itself, without those that a zero then opens.
    pub fn targets(&self, played: Move) -> Vec<Pos> {
        match (played, self.cells[played.pos()]) {
            (Move::Reveal(pos), _) if self.can_open(pos) => vec![pos],
            (Move::Chord(pos), Cell::Open(number)) => match self.surroundings(pos) {
                (flags, unflagged) if flags == number => unflagged,
                _ => Vec::new(),
            },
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
                Ok(Change(vec![self.set(pos, Cell::Covered(mark))]))
            }
            (Move::Chord(pos), Cell::Open(number)) => self.chord(pos, number),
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

    fn chord(&mut self, pos: Pos, number: u8) -> Result<Change, IllegalMove> {
        let (flags, unflagged) = self.surroundings(pos);
        if flags != number {
            return Err(IllegalMove::WrongFlagCount { number, flags });
        }
        if unflagged.is_empty() {
            return Err(IllegalMove::NothingAround);
        }
        self.open(unflagged)
    }

    fn flag_around(&mut self, pos: Pos, number: u8) -> Result<Change, IllegalMove> {
        let (flags, unflagged) = self.surroundings(pos);
        let covered = flags + unflagged.len() as u8;
        if unflagged.is_empty() {
            return Err(IllegalMove::NothingAround);
        }
        if covered != number {
            return Err(IllegalMove::NotAllMines { number, covered });
        }
        Ok(Change(
            unflagged
                .into_iter()
                .map(|near| self.set(near, FLAGGED))
                .collect(),
        ))
    }

    /// The number of flags around `pos`, and its other covered neighbours.
    fn surroundings(&self, pos: Pos) -> (u8, Vec<Pos>) {
        let around = self.size().neighbours(pos);
        let flags = around.clone().filter(|&near| self.cells[near] == FLAGGED);
        let unflagged = around.filter(|&near| self.can_open(near));
        (flags.count() as u8, unflagged.collect())
    }

    /// Opens `pending`, and then the neighbours of every zero that appears.
    fn open(&mut self, mut pending: Vec<Pos>) -> Result<Change, IllegalMove> {
        let minefield = self.minefield.take().ok_or(IllegalMove::Undealt)?;
        let mut changed = Vec::new();
        while let Some(pos) = pending.pop() {
            if !self.can_open(pos) {
                continue;
            }
            let cell = match minefield.is_mine(pos) {
                true => Cell::Hit,
                false => Cell::Open(minefield.number(pos)),
            };
            changed.push(self.set(pos, cell));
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
        (self.minefield.as_ref()).is_some_and(|minefield| minefield.is_mine(pos))
    }

    /// Every change of a cell goes through here, to keep the totals right. Returns the old cell.
    fn set(&mut self, pos: Pos, cell: Cell) -> (Pos, Cell) {
        let old = std::mem::replace(&mut self.cells[pos], cell);
        if let Some(total) = self.total_of(old) {
            *total -= 1;
        }
        if let Some(total) = self.total_of(cell) {
            *total += 1;
        }
        (pos, old)
    }

    fn total_of(&mut self, cell: Cell) -> Option<&mut usize> {
        match cell {
            Cell::Open(_) => Some(&mut self.open),
            Cell::Hit => Some(&mut self.hits),
            FLAGGED => Some(&mut self.flags),
            Cell::Covered(_) => None,
        }
    }
}
