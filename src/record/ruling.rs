//! What a no-luck game made of a guess. The record keeps it, so a replay needs no solver.

use strum::{Display, EnumString};

use crate::engine::PackedMines;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum Fate {
    /// It could not be avoided, so it was safe.
    Forced,
    /// It could have been avoided, so it was a mine.
    Needless,
    /// The odds were only estimates, so it was left to chance.
    Unjudged,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ruling {
    pub fate: Fate,
    /// Where all the mines lie from this move on, if they had to move.
    pub moved_mines: Option<PackedMines>,
}
