//! The three things that the course teaches about guessing.

use strum::{Display, EnumString, IntoStaticStr, VariantArray};

/// The kinds of guessing drill, in the order in which they are taught. The progress file holds
/// their strum names, so those must not change.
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
#[strum(serialize_all = "kebab-case")]
pub enum GuessSkill {
    /// Open a safe cell, or say that there is none.
    IsItAGuess,
    /// Pick a guess that the coach would not call poor.
    SaferCell,
    /// Of two even chances, take the one that nothing can settle.
    FiftyFifty,
}
