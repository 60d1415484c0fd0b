//! A hint as pictures with captions, in plain data that any screen can draw.

use crate::engine::Pos;

/// A picture has at most this many groups that need a colour of their own.
pub const COLOURS: usize = 4;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Explanation {
    /// The pattern's name in words.
    pub title: String,
    /// The numbers to look at. They can be lit without giving the answer away.
    pub clues: Vec<Pos>,
    /// Never empty.
    pub steps: Vec<HintPicture>,
}

/// One step, to be shown whole. Its sentence fits 3 lines of 58 columns.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HintPicture {
    /// No cell is in two of them. The sentence need not name them all.
    pub groups: Vec<LitGroup>,
    pub sentence: Vec<Piece>,
}

/// A group of cells that are lit alike, and that one chip stands for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LitGroup {
    pub highlight: Highlight,
    /// Never empty.
    pub cells: Vec<Pos>,
}

impl LitGroup {
    pub fn is_set(&self) -> bool {
        matches!(self.highlight, Highlight::Set { .. })
    }
}

/// What a group stands for.
///
/// A `colour` is below [`COLOURS`]. The clues of a picture share one, and each set has its own,
/// which it keeps if it comes back in a later picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Highlight {
    /// One open cell, and the number that it shows.
    Clue {
        number: u8,
        colour: usize,
        /// It tells the clue from others of the same proof that show the same number.
        letter: Option<&'static str>,
    },
    /// Open cells that the sentence speaks of all at once.
    Clues,
    /// Covered cells whose mines are counted together.
    Set {
        colour: usize,
    },
    /// The player's flags on provable mines, which the proof uses without proving them.
    Flags,
    /// Mines that an earlier step proved.
    FoundMines,
    /// Safe cells that an earlier step proved.
    FoundSafe,
    Safe,
    Mine,
    /// What a supposition would make of these cells. It need not be true.
    WouldBeSafe,
    WouldBeMine,
    /// The player's flags on provably safe cells.
    WrongFlag,
    /// The safest cell, where none is sure.
    Guess,
    /// The cell of a move that is being judged.
    Played {
        is_fatal: bool,
    },
    /// A better guess than the one that was played.
    Better,
}

impl Highlight {
    /// The columns that its chip takes in a sentence.
    pub fn chip_width(self) -> usize {
        match self {
            Self::Clue {
                letter: Some(_), ..
            } => 4,
            _ => 3,
        }
    }

    pub fn colour(self) -> Option<usize> {
        match self {
            Self::Clue { colour, .. } | Self::Set { colour } => Some(colour),
            _ => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Piece {
    Text(String),
    /// Stands for the group with this index.
    Chip(usize),
}
