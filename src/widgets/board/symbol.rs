//! What stands in the middle of a tile.

use crate::engine::Face;
use crate::widgets::glyphs::Glyphs;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Symbol {
    Face(Face),
    /// The solver has proved the cell safe.
    Safe,
    /// The solver has proved the cell to be a mine.
    SureMine,
    /// The chance of a mine, from 1 to 99 percent.
    Risk(u8),
    /// A better guess than the one that was made.
    Better,
    /// A covered cell in one of a proof's sets.
    Member(SetMark),
}

/// The sets of one picture differ in their marks, as well as in their colours.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum SetMark {
    Wave,
    Bars,
    Peak,
    Dots,
}

/// A small sign beside the symbol.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Badge {
    /// The cell would be so if the proof's assumption held.
    Supposed,
    /// The letter that tells a clue from others with the same number.
    Letter(&'static str),
}

impl Symbol {
    /// The symbol as one character. No risk is a digit, so none looks like a clue.
    pub fn glyph(self, glyphs: &Glyphs) -> &'static str {
        match self {
            Self::Face(face) => glyphs.face(face),
            Self::Safe => glyphs.safe,
            Self::SureMine => glyphs.sure_mine,
            Self::Risk(..20) => "-",
            Self::Risk(20..50) => "=",
            Self::Risk(_) => "%",
            Self::Better => "o",
            Self::Member(SetMark::Wave) => "~",
            Self::Member(SetMark::Bars) => "=",
            Self::Member(SetMark::Peak) => "^",
            Self::Member(SetMark::Dots) => ":",
        }
    }
}

impl Badge {
    pub fn glyph(self) -> &'static str {
        match self {
            Self::Supposed => "?",
            Self::Letter(letter) => letter,
        }
    }
}
