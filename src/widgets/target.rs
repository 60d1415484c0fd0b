//! The things that can be clicked.

use strum::VariantArray;

use crate::config::{Direction, Key};
use crate::engine::Pos;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    Cell(Pos),
    Smiley,
    Tool(Tool),
    /// A side of the board's frame, beyond which more of the board lies.
    Edge(Direction),
    /// A button that stands for a key.
    Key(Key),
    /// A place on a replay's timeline, `part` of `whole` along it.
    Timeline {
        part: u16,
        whole: u16,
    },
    /// The menu row with this index.
    Row(usize),
    /// One of the two arrows beside a menu row's value.
    Arrow(usize, Way),
}

impl Target {
    pub fn cell(self) -> Option<Pos> {
        match self {
            Self::Cell(pos) => Some(pos),
            _ => None,
        }
    }
}

/// What the left button does to a cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, VariantArray)]
pub enum Tool {
    #[default]
    Reveal,
    Flag,
    Doubt,
}

impl Tool {
    pub fn next(self) -> Self {
        Self::VARIANTS[Way::Forward.around(self as usize, Self::VARIANTS.len())]
    }
}

/// Which way to go through a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    Forward,
    Backward,
}

impl Way {
    /// The neighbour of `index` in a list of `len` items, going round at the ends.
    pub fn around(self, index: usize, len: usize) -> usize {
        let len = len.max(1);
        match self {
            Self::Forward => (index + 1) % len,
            Self::Backward => (index + len - 1) % len,
        }
    }
}
