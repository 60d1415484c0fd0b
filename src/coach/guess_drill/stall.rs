//! A position in which no single clue gives a safe cell.

use std::cmp::Ordering;

use crate::coach::drill::{TrialBoard, set_up, view_of};
use crate::coach::situation::Situation;
use crate::coach::verdict::Finding;
use crate::engine::{Face, Grid, Minefield, Move, Pos, Size, Spec};
use crate::record::Play;
use crate::solver::{self, ADVICE_STEPS, ANALYSIS_STEPS, Budget, Clue, Odds, Outlook, Proof, Risk};

/// The mines that one clue proves are flagged. A *covered* cell here is one with no flag. It is
/// *near* if it touches a number, and else *far*.
#[derive(Clone, Debug, PartialEq)]
pub struct Stall {
    faces: Grid<Face>,
    minefield: Minefield,
    odds: Odds,
}

impl Stall {
    /// `None` if the numbers contradict each other.
    pub(super) fn new(faces: Grid<Face>, minefield: Minefield) -> Option<Self> {
        let view = view_of(&faces, &minefield);
        let odds = solver::odds(&view, &mut Budget::new(ANALYSIS_STEPS, None)).ok()?;
        Some(Self {
            faces,
            minefield,
            odds,
        })
    }

    /// The board's position, had only this many mines been dealt to its far cells.
    pub(super) fn with_far_mines(board: &TrialBoard, count: usize) -> Option<Self> {
        let dealt = board.minefield();
        let far = board.far_cells();
        let mut mines: Vec<Pos> = dealt.size().positions().collect();
        mines.retain(|&pos| dealt.is_mine(pos) && !far.contains(&pos));
        mines.extend(far.iter().take(count));

        let spec = Spec::of_layout(dealt.size(), mines.len())?;
        Self::new(board.faces(), Minefield::with_mines(spec, mines))
    }

    pub fn play(&self) -> Play {
        set_up(&self.faces, self.minefield.clone())
    }

    pub fn size(&self) -> Size {
        self.faces.size()
    }

    /// These odds are exact.
    pub fn odds(&self) -> &Odds {
        &self.odds
    }

    pub fn risk(&self, cell: Pos) -> Risk {
        self.odds.risks[cell].unwrap_or(Risk::SAFE)
    }

    pub fn lowest_risk(&self) -> Risk {
        self.odds.safest().map_or(Risk::MINE, |(_, risk)| risk)
    }

    pub fn is_covered(&self, cell: Pos) -> bool {
        self.faces[cell] == Face::Covered
    }

    pub fn is_flagged(&self, cell: Pos) -> bool {
        self.faces[cell] == Face::Flag
    }

    pub fn covered_cells(&self) -> Vec<Pos> {
        let cells = self.size().positions();
        cells.filter(|&cell| self.is_covered(cell)).collect()
    }

    pub fn near_cells(&self) -> Vec<Pos> {
        let mut cells = self.covered_cells();
        cells.retain(|&cell| self.odds.touches_a_number(cell));
        cells
    }

    pub fn far_cells(&self) -> Vec<Pos> {
        let mut cells = self.covered_cells();
        cells.retain(|&cell| !self.odds.touches_a_number(cell));
        cells
    }

    pub fn safest_of(&self, cells: &[Pos]) -> Option<Pos> {
        cells
            .iter()
            .copied()
            .min_by(|&one, &other| self.by_risk(one, other))
    }

    pub fn riskiest_of(&self, cells: &[Pos]) -> Option<Pos> {
        cells
            .iter()
            .copied()
            .max_by(|&one, &other| self.by_risk(one, other))
    }

    fn by_risk(&self, one: Pos, other: Pos) -> Ordering {
        let risk = |cell: Pos| self.risk(cell).probability();
        risk(one).total_cmp(&risk(other))
    }

    /// What the mine counter shows.
    pub fn mines_left(&self) -> usize {
        let flags = self.size().positions().filter(|&pos| self.is_flagged(pos));
        usize::from(self.minefield.spec().mines()) - flags.count()
    }

    /// The numbers that touch a covered cell.
    pub fn clues(&self) -> Vec<Clue> {
        let cells = self.size().positions();
        cells.filter_map(|pos| self.clue_at(pos)).collect()
    }

    pub fn clues_around(&self, cell: Pos) -> Vec<Clue> {
        let around = self.size().neighbours(cell);
        around.filter_map(|pos| self.clue_at(pos)).collect()
    }

    fn clue_at(&self, pos: Pos) -> Option<Clue> {
        let Face::Open(number) = self.faces[pos] else {
            return None;
        };
        let around = self.size().neighbours(pos);
        let flags = around
            .clone()
            .filter(|&near| self.is_flagged(near))
            .collect();
        let cells: Vec<Pos> = around.filter(|&near| self.is_covered(near)).collect();
        if cells.is_empty() {
            return None;
        }
        Some(Clue {
            pos,
            number,
            known_mines: flags,
            known_safe: Vec::new(),
            undecided: cells.into_iter().collect(),
        })
    }

    /// `None` if logic cannot decide the cell.
    pub fn prove(&self, cell: Pos) -> Option<Proof> {
        let play = self.play();
        let flags = play.game().flags();
        let mut budget = Budget::new(ANALYSIS_STEPS, None);
        solver::prove(&play.view(), &flags, &self.odds, cell, &mut budget)
    }

    /// Whether the coach would take a guess at the cell for one in a 50/50 that nothing can settle.
    pub(super) fn is_in_true_fifty_fifty(&self, cell: Pos) -> bool {
        self.odds.is_in_even_fifty_fifty(self.play().game(), cell)
    }

    /// What the coach would say of opening the cell in a real game. `None` if it is sure to be safe.
    pub(super) fn finding(&self, cell: Pos) -> Option<Finding> {
        let play = self.play();
        let situation = Situation {
            game: play.game(),
            board: play.record().board.as_ref()?,
            kind: play.record().rules.kind,
            played: Move::Reveal(cell),
        };
        let verdict = situation.judge(&self.odds, &mut Budget::new(ADVICE_STEPS, None))?;
        Some(verdict.finding)
    }
}
