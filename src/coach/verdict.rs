//! The judgement of one move, and the causes of a loss.

use strum::{EnumDiscriminants, IntoStaticStr, VariantArray};

use crate::engine::{Game, Pos};
use crate::record::Fate;
use crate::solver::{self, Better, Budget, Odds, Pattern, Proof, Risk};

/// A coarser verdict than [`Cause`]. The strum names are the values of `loss.kind` in JSON.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
pub enum GuessKind {
    /// The cell was provably a mine.
    #[strum(serialize = "mistake")]
    Mistake,
    /// Another cell was provably safe, or was marked as the safe start.
    #[strum(serialize = "needless_guess")]
    Needless,
    /// No cell was provably safe.
    #[strum(serialize = "forced_guess")]
    Forced,
}

/// Why a move lost, or could have, with what the player should be shown. The first that fits holds.
///
/// strum derives [`Cause`] from it, which has the same variants without their data.
#[derive(Clone, Copy, Debug, PartialEq, EnumDiscriminants)]
#[strum_discriminants(name(Cause), derive(PartialOrd, Ord, IntoStaticStr, VariantArray))]
#[strum_discriminants(strum(serialize_all = "snake_case"))]
pub enum Finding {
    /// A chord trusted this flag, which was on a provably safe cell.
    WrongFlag(Pos),
    MissedMine,
    NeedlessGuess(Alternative),
    PoorGuess(Better),
    BadLuck {
        is_fifty_fifty: bool,
    },
}

/// What the player could have done in place of a needless guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Alternative {
    /// The guess could have waited, and this was the nearest safe cell.
    SafeCell(Pos),
    /// A chord in a no-luck game guessed several cells at once.
    SingleReveal,
}

/// The judgement of a move that was not sure to be safe.
#[derive(Clone, Debug, PartialEq)]
pub struct Verdict {
    /// The riskiest cell that the move opened or, if it lost, the riskiest mine that it hit.
    pub cell: Pos,
    pub risk: Risk,
    /// Whether the odds were counted, not estimated.
    pub is_exact: bool,
    pub is_fatal: bool,
    pub kind: GuessKind,
    pub finding: Finding,
    /// A flag with no mine under it, which the move trusted, though nothing proved it wrong.
    pub unlucky_flag: Option<Pos>,
    /// What a no-luck game made of the move.
    pub fate: Option<Fate>,
    /// The proof for the cell that the finding is about. It is `None` until `prove` is called.
    pub proof: Option<Proof>,
}

impl Verdict {
    /// A no-luck game rules with a position's full budget, so its word stands over an estimate.
    pub(super) fn accept(&mut self, fate: Option<Fate>) {
        self.fate = fate;
        if fate == Some(Fate::Forced) && self.is_mistake() {
            self.finding = Finding::BadLuck {
                is_fifty_fifty: false,
            };
        }
    }

    pub fn cause(&self) -> Cause {
        self.finding.into()
    }

    /// Whether it is a needless guess in a no-luck game, which was sure to lose whatever its risk.
    pub fn was_made_a_mine(&self) -> bool {
        self.fate == Some(Fate::Needless) && self.cause() == Cause::NeedlessGuess
    }

    /// Whether the player could have done better.
    pub fn is_mistake(&self) -> bool {
        self.cause() != Cause::BadLuck
    }

    /// Whether the cause can be relied on. Estimated odds may overlook a safe cell or misjudge a
    /// risk, but a cell that they call certain really is.
    pub fn is_sure(&self) -> bool {
        let is_ruled_on = matches!(self.fate, Some(Fate::Forced | Fate::Needless));
        self.is_exact || is_ruled_on || matches!(self.cause(), Cause::WrongFlag | Cause::MissedMine)
    }

    /// The pattern that the player did not see.
    pub fn pattern(&self) -> Option<Pattern> {
        self.proof.as_ref().map(|proof| proof.pattern)
    }

    /// The cell that logic could have decided.
    pub fn provable_cell(&self) -> Option<Pos> {
        match self.finding {
            Finding::WrongFlag(cell) | Finding::NeedlessGuess(Alternative::SafeCell(cell)) => {
                Some(cell)
            }
            Finding::MissedMine => Some(self.cell),
            Finding::NeedlessGuess(Alternative::SingleReveal)
            | Finding::PoorGuess(_)
            | Finding::BadLuck { .. } => None,
        }
    }

    /// `game` and `odds` are those just before the move.
    pub(super) fn prove(&mut self, game: &Game, odds: &Odds, budget: &mut Budget) {
        if let Some(cell) = self.provable_cell() {
            self.proof = solver::prove(&game.view(), &game.flags(), odds, cell, budget);
        }
    }
}
