//! The certain cells and the odds of a diagram, and the moves that follow from them.

use super::diagram::{Diagram, Square};
use super::frame::CropFrame;
use crate::engine::{Grid, Pos, Spec, View};
use crate::solver::{self, Advice, Budget, Contradiction, Motive, Odds, Risk, Weighing};

#[derive(Clone, Debug, PartialEq)]
pub struct Answers {
    pub diagram: Diagram,
    pub frame: CropFrame,
    /// With no count, they are called exact only if every cell is decided.
    pub odds: Odds,
    pub basis: Basis,
    /// Whether every flag is taken to be on a mine.
    pub trusts_flags: bool,
    /// The whole frame, as the solver sees it, and its odds.
    pub(super) view: View,
    pub(super) frame_odds: Odds,
}

/// What the risks of the uncertain cells rest on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Basis {
    /// Every layout with the diagram's mine count.
    Count,
    /// Expert's density, for want of a count.
    Density,
    /// An estimate, because there are too many layouts to count. It may miss a certain cell.
    TooHard,
}

/// What follows if every flag is right.
#[derive(Clone, Debug, PartialEq)]
pub struct Trusted {
    /// The cells that are safe only then, in reading order. There is at least one.
    pub safe: Vec<Pos>,
    pub answers: Answers,
}

impl Answers {
    /// The answers if `trusted_flags` are on mines.
    pub(super) fn given(
        diagram: &Diagram,
        frame: CropFrame,
        trusted_flags: &[Pos],
        budget: &mut Budget,
    ) -> Result<Self, Contradiction> {
        let view = frame.view(diagram);
        let mines: Vec<Pos> = trusted_flags.iter().map(|&pos| frame.outer(pos)).collect();
        let frame_odds = solver::odds_given(&view, &mines, weighing(diagram), budget)?;

        let risks = Grid::from_fn(diagram.size(), |pos| frame_odds.risks[frame.outer(pos)]);
        let exact = match diagram.count() {
            Some(_) => frame_odds.exact,
            None => are_all_certain(&risks),
        };
        let basis = match diagram.count() {
            _ if !frame_odds.exact => Basis::TooHard,
            Some(_) => Basis::Count,
            None => Basis::Density,
        };
        Ok(Self {
            diagram: diagram.clone(),
            frame,
            odds: Odds { risks, exact },
            basis,
            trusts_flags: !trusted_flags.is_empty(),
            view,
            frame_odds,
        })
    }

    /// `None` if the flags cannot all be right, or if trusting them makes no other cell safe. The
    /// budget is [`solver::ANALYSIS_STEPS`].
    pub fn trusting_flags(&self, budget: &mut Budget) -> Option<Trusted> {
        let flags = self.diagram.flags();
        let is_proved = |&flag: &Pos| self.odds.risks[flag] == Some(Risk::MINE);
        if flags.iter().all(is_proved) {
            return None;
        }
        let answers = Self::given(&self.diagram, self.frame, &flags, budget).ok()?;
        let mut safe: Vec<Pos> = answers.odds.safe_cells().collect();
        safe.retain(|&cell| self.odds.risks[cell] != Some(Risk::SAFE));
        if safe.is_empty() {
            return None;
        }
        Some(Trusted { safe, answers })
    }

    /// With no count it is the safest cell. `None` if only mines are left. The budget is
    /// [`solver::ADVICE_STEPS`].
    pub fn best_move(&self, budget: &mut Budget) -> Option<Advice> {
        if self.diagram.count().is_some() {
            return solver::best_move(&self.view, &self.frame_odds, budget);
        }
        let (cell, risk) = self.safest()?;
        let motive = match self.basis {
            _ if risk == Risk::SAFE => Motive::Safe,
            Basis::TooHard => Motive::OutOfBudget,
            Basis::Count | Basis::Density => Motive::Safest,
        };
        Some(Advice {
            cell,
            risk,
            motive,
            win_chance: None,
        })
    }

    /// The safest cell of the diagram. In a tie, the cells beyond a cut count as covered neighbours.
    pub(super) fn safest(&self) -> Option<(Pos, Risk)> {
        let mut odds = self.frame_odds.clone();
        for pos in self.frame.size().positions() {
            if self.frame.inner(pos).is_none() {
                odds.risks[pos] = Some(Risk::MINE);
            }
        }
        let (cell, risk) = odds.safest()?;
        Some((self.frame.inner(cell)?, risk))
    }

    /// Whether the cell is a mine only because its flag is trusted, for all that these answers know.
    pub fn takes_on_trust(&self, cell: Pos) -> bool {
        self.trusts_flags && self.diagram.squares[cell] == Square::Flagged
    }
}

pub(super) fn weighing(diagram: &Diagram) -> Weighing {
    if diagram.count().is_some() {
        return Weighing::ByCount;
    }
    let mines = f64::from(Spec::EXPERT.mines());
    Weighing::ByDensity(mines / Spec::EXPERT.size().cells() as f64)
}

fn are_all_certain(risks: &Grid<Option<Risk>>) -> bool {
    let mut cells = risks.size().positions();
    cells.all(|pos| risks[pos].is_none_or(Risk::is_certain))
}
