//! A game's record: its rules, its board, and a timed entry for each thing that the player did.

use std::ops::RangeInclusive;

use jiff::civil::DateTime;
use strum::{Display, EnumString};

use super::{Fate, Millis, Ruling};
use crate::engine::{Board, Move, PackedMines, Spec};
use crate::generate::{BoardKind, FirstReveal, Seed};

/// A kind of board. Each kind has its own best times.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rules {
    pub spec: Spec,
    pub kind: BoardKind,
    pub first_reveal: FirstReveal,
}

/// Where a game's board came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum Origin {
    Random,
    Seeded,
    Daily,
    /// A file or a share code.
    Given,
    /// The board of an earlier game.
    Retry,
    /// An earlier game, played on from some point in it.
    Branch,
    /// A replay from another program.
    Import(Mode),
}

/// The number by which replay files name a variant of the rules.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Mode(pub u16);

impl Mode {
    pub const STANDARD: Self = Self(0);
    pub const SEEN_BEFORE: Self = Self(1);
    pub const NO_GUESS: Self = Self(5);
    /// A needless guess loses, and a forced one is safe.
    pub const NO_LUCK: Self = Self(9);
    /// Stands for a mode whose name we do not know. It is never written to a file.
    pub const UNKNOWN: Self = Self(u16::MAX);

    /// Later modes chord or flag automatically, which our engine does not do.
    const LAST_PLAYABLE: Self = Self(10);
    /// In these modes the program moves mines during the game.
    const RIGGED: RangeInclusive<u16> = 6..=10;

    pub fn is_playable(self) -> bool {
        self.0 <= Self::LAST_PLAYABLE.0
    }
}

impl Origin {
    /// Whether the program moved mines to punish or forgive guesses. Verdicts may then be wrong.
    pub fn is_rigged(self) -> bool {
        matches!(self, Self::Import(mode) if Mode::RIGGED.contains(&mode.0))
    }
}

/// The kind of click that a move counts as, even if it was made with a key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Click {
    Left,
    Right,
    Chord,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Clicks {
    pub left: u32,
    pub right: u32,
    pub chord: u32,
}

impl Clicks {
    pub(super) fn add(&mut self, click: Click) {
        match click {
            Click::Left => self.left += 1,
            Click::Right => self.right += 1,
            Click::Chord => self.chord += 1,
        }
    }

    pub fn total(self) -> u64 {
        u64::from(self.left) + u64::from(self.right) + u64::from(self.chord)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Act {
    /// This includes a move that changed nothing, since it still counts as a click.
    Move(Move),
    /// A click in an imported replay that hit no cell, or a cell that cannot be marked.
    Stray(Click),
    /// Time passed in an imported replay, and nothing else happened.
    Wait,
    Undo,
    Hint,
    Odds,
}

impl Act {
    pub fn click(self) -> Option<Click> {
        match self {
            Self::Move(Move::Reveal(_)) => Some(Click::Left),
            Self::Move(Move::Mark(..) | Move::FlagAround(_)) => Some(Click::Right),
            Self::Move(Move::Chord(_)) => Some(Click::Chord),
            Self::Stray(click) => Some(click),
            Self::Wait | Self::Undo | Self::Hint | Self::Odds => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// The game's clock, which starts at the first reveal.
    pub at: Millis,
    pub act: Act,
    /// Only a guess in a no-luck game has one.
    pub ruling: Option<Ruling>,
}

impl Entry {
    pub const fn new(at: Millis, act: Act) -> Self {
        Self {
            at,
            act,
            ruling: None,
        }
    }

    pub fn fate(&self) -> Option<Fate> {
        self.ruling.as_ref().map(|ruling| ruling.fate)
    }

    /// The layout that the mines took just before this entry's move, if they moved.
    pub fn moved_mines(&self) -> Option<&PackedMines> {
        self.ruling.as_ref()?.moved_mines.as_ref()
    }
}

/// All that is known of a game. Entries are only ever added.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub rules: Rules,
    pub origin: Origin,
    /// `None` until the mines are dealt. If they have moved since, this is where they lie now.
    pub board: Option<Board>,
    /// Where the mines were dealt, if they have moved since.
    pub dealt_mines: Option<PackedMines>,
    /// A no-luck game draws its new layouts from this. In any other game it is zero.
    pub seed: Seed,
    pub entries: Vec<Entry>,
    /// When a game that was read from a file began, if the file says. It is in UTC, except where
    /// the file gives the player's own time, as an AVF does.
    pub begun: Option<DateTime>,
}

impl Record {
    pub fn new(rules: Rules, origin: Origin) -> Self {
        Self {
            rules,
            origin,
            board: None,
            dealt_mines: None,
            seed: Seed(0),
            entries: Vec::new(),
            begun: None,
        }
    }

    /// The board before any mine moved.
    pub fn first_board(&self) -> Option<Board> {
        let mut board = self.board.clone()?;
        if let Some(mines) = &self.dealt_mines {
            board.minefield = mines.unpack();
        }
        Some(board)
    }
}
