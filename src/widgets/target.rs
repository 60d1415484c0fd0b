//! The things that can be clicked.

use crate::config::{Direction, Key};
use crate::engine::{Pos, Size};
use crate::live_game::Tool;
use crate::study::Side;
use crate::study::editor::Brush;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    Cell(Pos),

    Smiley,
    /// The text of a hint or a lesson.
    Caption,
    Tool(Tool),
    /// A side of the board's frame, beyond which more of the board lies.
    Edge(Direction),
    /// A wall or a cut of a position that is being studied.
    Side(Side),
    /// A button that adds a line at a side of that position, or takes one away.
    Resize(Side, Way),
    /// A place to which that position can be stretched.
    Size(Size),
    Brush(Brush),
    /// A button that stands for a key.
    Key(Key),
    /// The button that leads to the keys for which the key bar had no room.
    MoreKeys,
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
