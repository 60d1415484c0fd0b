//! A position as someone has written it down.

use crate::engine::{Grid, Pos, Size, View};

/// A position to study. Unlike a game's, it may be a crop, lack a mine count, or be impossible.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagram {
    pub squares: Grid<Square>,
    /// The mines of the whole board, flagged or not. See [`Self::count`].
    pub mines: Option<usize>,
    pub cuts: Cuts,
}

/// What a diagram shows in one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Square {
    Covered,
    /// A covered cell with a flag, which may be wrong.
    Flagged,
    /// From 0 to 8.
    Number(u8),
}

impl Square {
    pub fn number(self) -> Option<u8> {
        match self {
            Self::Number(number) => Some(number),
            Self::Covered | Self::Flagged => None,
        }
    }
}

impl Diagram {
    /// Every cell is covered, every side is a wall, and there is no count.
    pub fn covered(size: Size) -> Self {
        Self {
            squares: Grid::filled(size, Square::Covered),
            mines: None,
            cuts: Cuts::NONE,
        }
    }

    /// A whole board as its player sees it.
    pub fn of_view(view: &View, flags: &[Pos]) -> Self {
        let mut squares = Grid::from_fn(view.size(), |pos| {
            view.numbers[pos].map_or(Square::Covered, Square::Number)
        });
        for &flag in flags {
            squares[flag] = Square::Flagged;
        }
        Self {
            squares,
            mines: Some(view.mines),
            cuts: Cuts::NONE,
        }
    }

    pub fn size(&self) -> Size {
        self.squares.size()
    }

    /// The mine count, if there is one to use. It says nothing about a crop.
    pub fn count(&self) -> Option<usize> {
        if self.cuts == Cuts::NONE {
            self.mines
        } else {
            None
        }
    }

    /// In reading order.
    pub fn flags(&self) -> Vec<Pos> {
        let cells = self.size().positions();
        cells
            .filter(|&pos| self.squares[pos] == Square::Flagged)
            .collect()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Side {
    Top,
    Bottom,
    Left,
    Right,
}

impl Side {
    pub const ALL: [Self; 4] = [Self::Top, Self::Bottom, Self::Left, Self::Right];
}

/// The sides at which a diagram is cut from a larger board. The others are walls.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cuts([bool; 4]);

impl Cuts {
    pub const NONE: Self = Self([false; 4]);
    pub const ALL: Self = Self([true; 4]);

    pub fn has(self, side: Side) -> bool {
        self.0[side as usize]
    }

    /// Makes a cut of a wall, or a wall of a cut.
    pub fn toggle(&mut self, side: Side) {
        self.0[side as usize] = !self.has(side);
    }

    pub fn sides(self) -> impl Iterator<Item = Side> {
        Side::ALL.into_iter().filter(move |&side| self.has(side))
    }
}

impl FromIterator<Side> for Cuts {
    fn from_iter<I: IntoIterator<Item = Side>>(sides: I) -> Self {
        let mut cuts = Self::NONE;
        for side in sides {
            cuts.0[side as usize] = true;
        }
        cuts
    }
}
