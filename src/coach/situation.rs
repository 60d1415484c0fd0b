//! Judges one move by what the player could know, not by how it turned out.

use super::verdict::{Alternative, Finding, GuessKind, Verdict};
use crate::engine::{Board, Face, Game, Move, Pos};
use crate::generate::BoardKind;
use crate::solver::{Budget, Comparison, Outlook, Risk};

/// A move, in the position just before it.
#[derive(Clone, Copy)]
pub struct Situation<'a> {
    pub game: &'a Game,
    /// In a no-luck game, it has the mines where the move found them.
    pub board: &'a Board,
    pub kind: BoardKind,
    pub played: Move,
}

impl Situation<'_> {
    /// `None` if the move was sure to be safe.
    pub fn judge(&self, outlook: &impl Outlook, budget: &mut Budget) -> Option<Verdict> {
        let (cell, risk) = self.riskiest_cell(outlook)?;
        let nearest_safe = outlook.safe_cell_near(cell).or(self.safe_start());
        let kind = if risk == Risk::MINE {
            GuessKind::Mistake
        } else if nearest_safe.is_some() {
            GuessKind::Needless
        } else {
            GuessKind::Forced
        };

        let wrong_flags = self.wrong_flags();
        let is_provably_safe = |flag: &&Pos| outlook.risk(**flag) == Some(Risk::SAFE);
        let finding = if let Some(&flag) = wrong_flags.iter().find(is_provably_safe) {
            Finding::WrongFlag(flag)
        } else if risk == Risk::MINE {
            Finding::MissedMine
        } else {
            self.judge_guess(cell, nearest_safe, outlook, budget)?
        };
        let unlucky_flag = match finding {
            Finding::WrongFlag(_) => None,
            _ => wrong_flags.first().copied(),
        };

        Some(Verdict {
            cell,
            risk,
            is_exact: outlook.is_exact(),
            is_fatal: self.board.minefield.is_mine(cell),
            kind,
            finding,
            unlucky_flag,
            fate: None,
            proof: None,
        })
    }

    /// The cells that the move is judged by: the mines that it hits, or else all that it opens.
    /// The safe start is never among them.
    pub fn judged_cells(&self) -> Vec<Pos> {
        let minefield = &self.board.minefield;
        let mut cells = self.game.targets(self.played);
        if cells.iter().any(|&cell| minefield.is_mine(cell)) {
            cells.retain(|&cell| minefield.is_mine(cell));
        } else if let Some(start) = self.safe_start() {
            cells.retain(|&cell| cell != start);
        }
        cells
    }

    /// The cells that the move opens by itself, and that are not sure to be safe.
    pub fn unproved_cells(&self, outlook: &impl Outlook) -> Vec<Pos> {
        let start = self.safe_start();
        let mut cells = self.game.targets(self.played);
        cells.retain(|&cell| outlook.risk(cell) != Some(Risk::SAFE) && Some(cell) != start);
        cells
    }

    /// The first of the riskiest judged cells. `None` if they are all sure to be safe.
    fn riskiest_cell(&self, outlook: &impl Outlook) -> Option<(Pos, Risk)> {
        let mut riskiest = None;
        let mut highest = Risk::SAFE;
        for cell in self.judged_cells() {
            if let Some(risk) = outlook.risk(cell)
                && risk > highest
            {
                highest = risk;
                riskiest = Some((cell, risk));
            }
        }
        riskiest
    }

    /// Judges the choice of a cell that logic could not decide.
    fn judge_guess(
        &self,
        cell: Pos,
        nearest_safe: Option<Pos>,
        outlook: &impl Outlook,
        budget: &mut Budget,
    ) -> Option<Finding> {
        // Were such a chord made safe, one forced guess would buy several.
        if self.kind.is_no_luck() && self.unproved_cells(outlook).len() > 1 {
            return Some(Finding::NeedlessGuess(Alternative::SingleReveal));
        }
        if outlook.is_in_even_fifty_fifty(self.game, cell) {
            return Some(Finding::BadLuck {
                is_fifty_fifty: true,
            });
        }
        let finding = match self.compare(cell, outlook, budget) {
            Comparison::CouldWait => Finding::NeedlessGuess(Alternative::SafeCell(nearest_safe?)),
            Comparison::Worse(better) => Finding::PoorGuess(better),
            Comparison::FiftyFifty => Finding::BadLuck {
                is_fifty_fifty: true,
            },
            Comparison::AsGood => Finding::BadLuck {
                is_fifty_fifty: false,
            },
        };
        Some(finding)
    }

    fn compare(&self, cell: Pos, outlook: &impl Outlook, budget: &mut Budget) -> Comparison {
        if self.safe_start().is_some() {
            return Comparison::CouldWait;
        }
        if !self.kind.is_no_luck() {
            return outlook.compare(self.game, cell, budget);
        }
        // Every guess that cannot wait is made safe, so none is better than another.
        if outlook.could_wait(self.game, cell, budget) {
            Comparison::CouldWait
        } else {
            Comparison::AsGood
        }
    }

    /// The cell that is marked as the safe start, while it is covered. The solver sees only the
    /// numbers, but the player was shown this too.
    pub fn safe_start(&self) -> Option<Pos> {
        self.board
            .start
            .filter(|&start| !self.board.minefield.is_mine(start) && !self.game.is_open(start))
    }

    /// The flags around a chord that have no mine under them.
    fn wrong_flags(&self) -> Vec<Pos> {
        let Move::Chord(number) = self.played else {
            return Vec::new();
        };
        self.game
            .size()
            .neighbours(number)
            .filter(|&pos| self.game.face(pos) == Face::Flag && !self.board.minefield.is_mine(pos))
            .collect()
    }
}
