//! Small fresh positions in which to practise guessing. `docs/internals/guess-drills.md` has the
//! rules.
//!
//! A [`Deck`] says which [`Twist`] comes next. Small boards are then played until they reach a
//! [`Stall`] that makes a good `question` with that twist. An `account` and the `arrangements` hold
//! what the player is told afterwards.

mod account;
mod arrangements;
mod deck;
mod pairs;
mod question;
mod skill;
mod stall;
#[cfg(test)]
mod tests;

use std::ops::RangeInclusive;

pub use account::{RiskAccount, Shift, even_share};
pub use deck::{Deck, Twist};
pub use pairs::Pairs;
pub use question::Question;
pub use skill::GuessSkill;
pub use stall::Stall;

use super::drill::{MINE_PERCENT, OPENING, Stencil, TrialBoard};
use crate::engine::{Face, Grid, Minefield, Pos, Size};
use crate::generate::Dice;
use crate::solver::Risk;

const ROWS: u8 = 6;
const COLS: RangeInclusive<usize> = 7..=8;
/// A smaller position would be read at a glance.
const FEWEST_COVERED: usize = 14;
/// Play seldom leaves the far cells safest. So for that twist the mines are dealt densely, and the
/// far cells then keep only a few.
const DENSE_MINE_PERCENT: RangeInclusive<usize> = 32..=42;
const FEW_FAR_MINES: RangeInclusive<usize> = 2..=3;

#[derive(Clone, Debug, PartialEq)]
pub struct GuessDrill {
    pub stall: Stall,
    pub question: Question,
}

/// What a player answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    Cell(Pos),
    NoSafeCell,
}

impl Choice {
    pub fn cell(self) -> Option<Pos> {
        match self {
            Self::Cell(cell) => Some(cell),
            Self::NoSafeCell => None,
        }
    }
}

impl GuessDrill {
    /// It takes some milliseconds, so it needs no worker.
    pub fn deal(twist: Twist, dice: &mut Dice) -> Self {
        loop {
            if let Some(drill) = Self::try_a_board(twist, dice) {
                return drill;
            }
        }
    }

    /// A position that was made by hand. It is `None` unless it has the twist, and teaches it well.
    pub fn of_position(faces: Grid<Face>, minefield: Minefield, twist: Twist) -> Option<Self> {
        let stall = Stall::new(faces, minefield)?;
        let question = Question::about(&stall, twist)?;
        Some(Self { stall, question })
    }

    /// Deals one board, and gives the first position on its way that has the twist.
    fn try_a_board(twist: Twist, dice: &mut Dice) -> Option<Self> {
        let mut board = trial_board(twist, dice)?;
        loop {
            board.play_by_one_clue()?;
            if board.logic().unknown_cells() < FEWEST_COVERED {
                return None;
            }
            if question::is_worth_counting(&board, twist) {
                let stall = if twist == Twist::FarIsSafer {
                    Stall::with_far_mines(&board, dice.within(FEW_FAR_MINES))?
                } else {
                    Stall::new(board.faces(), board.minefield().clone())?
                };
                if let Some(question) = Question::about(&stall, twist) {
                    return Some(Self { stall, question });
                }
            }
            board.click_luckily(dice)?;
        }
    }

    /// Whether the choice answers the question at all, rightly or wrongly.
    pub fn accepts(&self, choice: Choice) -> bool {
        match (&self.question, choice) {
            (Question::FiftyFifty(pairs), Choice::Cell(cell)) => pairs.holds(cell),
            (_, Choice::Cell(cell)) => self.stall.is_covered(cell),
            (question, Choice::NoSafeCell) => matches!(question, Question::IsItAGuess(_)),
        }
    }

    pub fn is_right(&self, choice: Choice) -> bool {
        let Choice::Cell(cell) = choice else {
            return self.question == Question::IsItAGuess(None);
        };
        match &self.question {
            Question::IsItAGuess(_) => self.stall.odds().risks[cell] == Some(Risk::SAFE),
            Question::SaferCell { fair } => fair.contains(&cell),
            Question::FiftyFifty(pairs) => pairs.hopeless.cells.contains(&cell),
        }
    }
}

fn trial_board(twist: Twist, dice: &mut Dice) -> Option<TrialBoard> {
    let cols = dice.within(COLS) as u8;
    let size = Size::new(ROWS, cols)?;

    let mut stencil = Stencil::default();
    // Play seldom meets two even pairs at once, so their mines are laid first.
    if matches!(twist, Twist::LeftPair | Twist::RightPair) {
        stencil = stencil.and(pairs::HOPELESS_SHAPES, size, dice)?;
        stencil = stencil.and(pairs::WAITING_SHAPES, size, dice)?;
    }
    stencil = stencil.and(OPENING, size, dice)?;

    let mine_percent = if twist == Twist::FarIsSafer {
        DENSE_MINE_PERCENT
    } else {
        MINE_PERCENT
    };
    TrialBoard::around(stencil, size, mine_percent, dice)
}
