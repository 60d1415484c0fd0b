//! How a player could have estimated a cell's risk by eye.

use super::stall::Stall;
use crate::engine::Pos;
use crate::solver::Clue;

/// A risk this close to a number's share needs no cause.
const ABOUT_THE_SAME: f64 = 0.04;

#[derive(Clone, Debug, PartialEq)]
pub enum RiskAccount {
    /// Of the numbers around the cell, this one's share is closest to its risk.
    Near { clue: Clue, shift: Shift },
    /// The far cells share the mines that the numbers leave, which are this many on average.
    Far { mines: f64 },
}

/// Why a cell's risk is not simply its number's share.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shift {
    /// The number's likeliest cell touches more numbers than this cell does.
    DrawnAway,
    /// This cell touches more numbers than the number's safest cell does.
    DrawnHere,
    /// The difference is slight, or no one cause can be named.
    Other,
}

impl Stall {
    pub fn account_of(&self, cell: Pos) -> RiskAccount {
        let risk = self.risk(cell).probability();
        let error = |clue: &Clue| (even_share(clue) - risk).abs();
        let clues = self.clues_around(cell).into_iter();
        match clues.min_by(|one, other| error(one).total_cmp(&error(other))) {
            Some(clue) => RiskAccount::Near {
                shift: self.shift(cell, &clue),
                clue,
            },
            None => RiskAccount::Far {
                mines: risk * self.far_cells().len() as f64,
            },
        }
    }

    fn shift(&self, cell: Pos, clue: &Clue) -> Shift {
        let numbers_around = |cell: Pos| self.clues_around(cell).len();
        let safest = self.safest_of(&clue.undecided).unwrap_or(cell);
        let likeliest = self.riskiest_of(&clue.undecided).unwrap_or(cell);

        let extra_risk = self.risk(cell).probability() - even_share(clue);
        if extra_risk.abs() < ABOUT_THE_SAME {
            Shift::Other
        } else if extra_risk < 0.0 && numbers_around(likeliest) > numbers_around(cell) {
            Shift::DrawnAway
        } else if extra_risk > 0.0 && numbers_around(cell) > numbers_around(safest) {
            Shift::DrawnHere
        } else {
            Shift::Other
        }
    }
}

/// The risk that each of a number's covered cells would have, if they were all alike.
pub fn even_share(clue: &Clue) -> f64 {
    clue.need() as f64 / clue.undecided.len() as f64
}
