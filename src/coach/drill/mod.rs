//! Small positions that each need one pattern.
//!
//! `search` finds such positions on the small boards that `trial` plays, and `stencil` fixes the
//! cells of a board that its pattern needs.

mod search;
mod stencil;
#[cfg(test)]
mod tests;
mod trial;

use crate::engine::{Board, Face, Grid, Mark, Minefield, Move, Pos};
use crate::generate::{BoardKind, Dice, FirstReveal};
use crate::record::{Origin, Play, Rules};
use crate::solver::{self, ANALYSIS_STEPS, Budget, Hint, Odds, Pattern, Proof};
pub(super) use search::is_plain;
pub(super) use stencil::{OPENING, Stencil};
pub(super) use trial::{MINE_PERCENT, TrialBoard, view_of};

#[derive(Clone, Debug, PartialEq)]
pub struct Drill {
    faces: Grid<Face>,
    minefield: Minefield,
    odds: Odds,
    proof: Proof,
}

impl Drill {
    /// It takes a few milliseconds, so it needs no worker.
    pub fn deal(pattern: Pattern, dice: &mut Dice) -> Self {
        loop {
            if let Some(drill) = search::try_a_board(pattern, dice) {
                return drill;
            }
        }
    }

    /// A position that was made by hand. It is `None` if no cell is provably safe.
    pub fn of_position(faces: Grid<Face>, minefield: Minefield) -> Option<Self> {
        let play = set_up(&faces, minefield.clone());
        let view = play.view();
        let flags = play.game().flags();

        let mut budget = Budget::new(ANALYSIS_STEPS, None);
        let odds = solver::odds(&view, &mut budget).ok()?;
        let hint = solver::hint(&view, &flags, &odds, Pos::default(), &mut budget);
        let Hint::Safe(proof) = hint else {
            return None;
        };
        Some(Self {
            faces,
            minefield,
            odds,
            proof,
        })
    }

    pub fn play(&self) -> Play {
        set_up(&self.faces, self.minefield.clone())
    }

    /// Each is `Open`, `Flag` or `Covered`.
    pub fn faces(&self) -> &Grid<Face> {
        &self.faces
    }

    /// One layout that fits the faces. It has the size and the mine count, and the number under
    /// each safe cell.
    pub fn minefield(&self) -> &Minefield {
        &self.minefield
    }

    /// These odds are exact. Any cell whose risk is `Risk::SAFE` is a right answer.
    pub fn odds(&self) -> &Odds {
        &self.odds
    }

    /// The proof that `analyze --hint` gives.
    pub fn proof(&self) -> &Proof {
        &self.proof
    }
}

/// A game on this minefield, played as far as these faces.
pub fn set_up(faces: &Grid<Face>, minefield: Minefield) -> Play {
    let rules = Rules {
        spec: minefield.spec(),
        kind: BoardKind::Classic,
        first_reveal: FirstReveal::Safe,
    };
    let mut play = Play::new(rules, Origin::Given);
    play.deal(Board {
        minefield,
        start: None,
    });
    for pos in faces.size().positions() {
        let played = match faces[pos] {
            Face::Open(_) => Move::Reveal(pos),
            Face::Flag => Move::Mark(pos, Some(Mark::Flag)),
            _ => continue,
        };
        // A blank cell may have opened this one already.
        let _ = play.make(played);
    }
    play
}
