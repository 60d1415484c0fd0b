//! The names that players have for kinds of proof.

use strum::{Display, EnumString, IntoStaticStr, VariantArray};

/// The patterns, in the order in which they are taught.
#[derive(
    Clone,
    Copy,
    Debug,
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
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
pub enum Pattern {
    OneClue,
    #[strum(serialize = "1-1")]
    OneOne,
    #[strum(serialize = "1-2")]
    OneTwo,
    #[strum(serialize = "1-2-1")]
    OneTwoOne,
    #[strum(serialize = "1-2-2-1")]
    OneTwoTwoOne,
    /// One of the four above, but only once the known mines are subtracted.
    Reduction,
    /// Two clues that each need one mine share two cells, but not as in the 1-1.
    Hole,
    /// Any other two clues.
    Overlap,
    ThreeClues,
    /// Four or more clues at once.
    Chain,
    MineCount,
}

/// How much a pattern asks a player to hold in mind at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Tier {
    OneClue,
    TwoClues,
    MoreClues,
    MineCount,
}

impl Pattern {
    pub fn tier(self) -> Tier {
        match self {
            Self::OneClue => Tier::OneClue,
            Self::OneOne
            | Self::OneTwo
            | Self::OneTwoOne
            | Self::OneTwoTwoOne
            | Self::Reduction
            | Self::Hole
            | Self::Overlap => Tier::TwoClues,
            Self::ThreeClues | Self::Chain => Tier::MoreClues,
            Self::MineCount => Tier::MineCount,
        }
    }

    /// Whether its name spells the numbers on the board.
    pub fn is_printed_shape(self) -> bool {
        matches!(
            self,
            Self::OneOne | Self::OneTwo | Self::OneTwoOne | Self::OneTwoTwoOne
        )
    }

    /// The name of a step that needs this many clues at once, which must be more than two.
    pub(super) fn of_many(clues: usize) -> Self {
        if clues <= 3 {
            Self::ThreeClues
        } else {
            Self::Chain
        }
    }
}
