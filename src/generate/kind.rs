//! The kinds of board, and what each promises.

use strum::{Display, EnumString, IntoStaticStr, VariantArray};

use crate::solver::Tier;

/// The kinds, in the order in which they are offered.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Display,
    EnumString,
    IntoStaticStr,
    VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub enum BoardKind {
    #[default]
    Classic,
    NoGuess,
    Gentle,
    Tricky,
    Evil,
    /// Mines move during the game, so that a forced guess is safe and a needless one is not.
    NoLuck,
}

impl BoardKind {
    /// `None` for a kind whose mines are dealt at random.
    pub fn promise(self) -> Option<Promise> {
        match self {
            Self::Classic | Self::NoLuck => None,
            Self::NoGuess => Some(Promise::NoGuess),
            Self::Gentle => Some(Promise::Gentle),
            Self::Tricky => Some(Promise::Tricky),
            Self::Evil => Some(Promise::Evil),
        }
    }

    /// Whether logic alone clears every board of this kind.
    pub fn is_no_guess(self) -> bool {
        self.promise().is_some()
    }

    /// Whether it also promises how hard that logic is.
    pub fn is_graded(self) -> bool {
        match self {
            Self::Classic | Self::NoGuess | Self::NoLuck => false,
            Self::Gentle | Self::Tricky | Self::Evil => true,
        }
    }

    /// Whether each guess is ruled on, and the mines are moved to suit the ruling.
    pub fn is_no_luck(self) -> bool {
        match self {
            Self::Classic | Self::NoGuess | Self::Gentle | Self::Tricky | Self::Evil => false,
            Self::NoLuck => true,
        }
    }

    /// Whether a player who makes no mistake can still lose.
    pub fn needs_luck(self) -> bool {
        match self {
            Self::Classic => true,
            Self::NoGuess | Self::Gentle | Self::Tricky | Self::Evil | Self::NoLuck => false,
        }
    }
}

/// The logic that clears a board from the opening at its start.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Promise {
    /// Any number of clues at once, and the mine count.
    NoGuess,
    /// One clue at a time.
    Gentle,
    /// Two clues at a time, but not one.
    Tricky,
    /// Any logic. Where two clues at a time first get stuck, more give a safe cell without the count.
    Evil,
}

impl Promise {
    pub fn kind(self) -> BoardKind {
        match self {
            Self::NoGuess => BoardKind::NoGuess,
            Self::Gentle => BoardKind::Gentle,
            Self::Tricky => BoardKind::Tricky,
            Self::Evil => BoardKind::Evil,
        }
    }

    /// The hardest steps that a board may need.
    pub(super) fn hardest_allowed(self) -> Tier {
        match self {
            Self::Gentle => Tier::OneClue,
            Self::Tricky => Tier::TwoClues,
            Self::NoGuess | Self::Evil => Tier::MineCount,
        }
    }

    /// Whether a board can be too easy for it.
    pub(super) fn has_a_floor(self) -> bool {
        match self {
            Self::NoGuess | Self::Gentle => false,
            Self::Tricky | Self::Evil => true,
        }
    }

    /// The promises to offer where this one cannot be kept, the nearest first.
    pub(super) fn alternatives(self) -> &'static [Self] {
        match self {
            Self::NoGuess => &[],
            Self::Gentle | Self::Evil => &[Self::Tricky, Self::NoGuess],
            Self::Tricky => &[Self::Gentle, Self::NoGuess],
        }
    }
}
