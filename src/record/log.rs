//! What a record holds.

use strum::{Display, EnumString};

use super::Millis;
use crate::engine::{Board, Move, Spec};
use crate::generate::{BoardKind, FirstReveal};

/// A kind of board. Bests are kept by this.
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
    /// A copy of an earlier game, played on from some point in it.
    Branch,
    /// A replay from another program.
    Import(Mode),
}

/// The community's number for a variant of the rules.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Mode(pub u16);

impl Mode {
    pub const STANDARD: Self = Self(0);
    pub const SEEN_BEFORE: Self = Self(1);
    pub const NO_GUESS: Self = Self(5);
    pub const RIGGED: Self = Self(10);

    /// The later modes chord or flag by themselves.
    pub fn is_playable(self) -> bool {
        self.0 <= 10
    }
}

impl Origin {
    /// Whether mines were moved to punish or forgive guesses, so that no verdict is sure to apply.
    pub fn is_rigged(self) -> bool {
        matches!(self, Self::Import(Mode(6..=10)))
    }
}

/// What a move counts as, however it was made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    Left,
    Right,
    Chord,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Act {
    /// Also a move that did nothing: it was still a click.
    Move(Move),
    /// A replay's click that hit no cell, or could mark none.
    Stray(Button),
    /// Only time passed, up to the end of a replay.
    Wait,
    Undo,
    Hint,
    Odds,
}

impl Act {
    pub fn button(self) -> Option<Button> {
        match self {
            Self::Move(Move::Reveal(_)) => Some(Button::Left),
            Self::Move(Move::Mark(..) | Move::FlagAround(_)) => Some(Button::Right),
            Self::Move(Move::Chord(_)) => Some(Button::Chord),
            Self::Stray(button) => Some(button),
            Self::Wait | Self::Undo | Self::Hint | Self::Odds => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    /// The game's clock, which starts at the first reveal.
    pub at: Millis,
    pub act: Act,
}

/// All that is known of a game. Entries are only ever added.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub rules: Rules,
    pub origin: Origin,
    /// `None` until the mines are dealt.
    pub board: Option<Board>,
    pub entries: Vec<Entry>,
}
