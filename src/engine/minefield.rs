//! Where the mines are.

use std::sync::Arc;

use super::geometry::{Grid, Pos, Size};
use super::spec::Spec;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Minefield {
    spec: Spec,
    mined: Grid<bool>,
    numbers: Grid<u8>,
}

impl Minefield {
    /// `None` if no cell is safe.
    pub fn new(mined: Grid<bool>) -> Option<Self> {
        let size = mined.size();
        let mines: Vec<Pos> = size.positions().filter(|&pos| mined[pos]).collect();
        let spec = Spec::of_layout(size, mines.len())?;
        Some(Self::with_mines(spec, mines))
    }

    /// `mines` must be as many distinct cells as `spec` has mines.
    pub fn with_mines(spec: Spec, mines: impl IntoIterator<Item = Pos>) -> Self {
        let size = spec.size();
        let mut mined = Grid::filled(size, false);
        let mut numbers = Grid::filled(size, 0);
        for mine in mines {
            mined[mine] = true;
            for near in size.neighbours(mine) {
                numbers[near] += 1;
            }
        }
        Self {
            spec,
            mined,
            numbers,
        }
    }

    pub fn spec(&self) -> Spec {
        self.spec
    }

    pub fn size(&self) -> Size {
        self.spec.size()
    }

    pub fn is_mine(&self, pos: Pos) -> bool {
        self.mined[pos]
    }

    /// The number of mines around `pos`.
    pub fn number(&self, pos: Pos) -> u8 {
        self.numbers[pos]
    }
}

/// A minefield at one bit for each cell, and cheap to clone. A record may hold hundreds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PackedMines {
    spec: Spec,
    words: Arc<[u64]>,
}

impl PackedMines {
    const WORD_BITS: usize = u64::BITS as usize;

    pub fn of(minefield: &Minefield) -> Self {
        let size = minefield.size();
        let mut words = vec![0; size.cells().div_ceil(Self::WORD_BITS)];
        for (index, pos) in size.positions().enumerate() {
            let bit = u64::from(minefield.is_mine(pos));
            words[index / Self::WORD_BITS] |= bit << (index % Self::WORD_BITS);
        }
        Self {
            spec: minefield.spec,
            words: words.into(),
        }
    }

    pub fn unpack(&self) -> Minefield {
        let size = self.spec.size();
        let mines = size.positions().filter(|&pos| self.is_mine(pos));
        Minefield::with_mines(self.spec, mines)
    }

    fn is_mine(&self, pos: Pos) -> bool {
        let index = self.spec.size().index(pos);
        (self.words[index / Self::WORD_BITS] >> (index % Self::WORD_BITS)) & 1 == 1
    }
}

/// A layout to play or share.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    pub minefield: Minefield,
    /// A safe cell to start on.
    pub start: Option<Pos>,
}
