//! A move, and why it is the best.

use crate::engine::Pos;
use crate::solver::risk::Risk;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Advice {
    pub cell: Pos,
    pub risk: Risk,
    pub motive: Motive,
    /// The chance that best play wins the game from here. It is exact, or else `None`.
    pub win_chance: Option<f64>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Motive {
    Safe,
    /// A 50/50 that nothing can settle. Taken now, it may show something useful.
    FiftyFifty,
    /// The cell is safe, or else in such a 50/50, so opening it adds no risk to the game.
    SafeOrFiftyFifty,
    /// The whole position was searched, and no move wins more often. The advice has the chance.
    Exact,
    /// The cell is in a sealed region, and no other move clears that region more often.
    Sealed {
        clear_chance: f64,
    },
    /// It is riskier than the safest cell, but likelier to prove another cell safe.
    OpensAWay,
    /// It is riskier than the safest cell, and no likelier to prove another cell safe, but it
    /// scores better further on.
    LooksBetter,
    /// Looking ahead found nothing better than a safest cell.
    Safest,
    /// The position was too hard, or the work was cancelled. This is only the safest cell.
    OutOfBudget,
}
