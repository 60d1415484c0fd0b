//! How good the position is after each number that a probed cell may show.

use super::position::ChainedPosition;
use super::probe::{LANES, Lanes, Probe};
use super::weights::{PENALTIES, SECOND_CHOICE_WEIGHT};
use crate::solver::mesh::Spot;

/// An outcome with more safe cells than this is not worth a third move.
const FEW_SAFE_CELLS: usize = 2;
/// A layer's cells have the same risk, so only its first few are tested for being dead.
const MOST_CELLS_OF_A_LAYER: usize = 8;
/// Rounding moves a sum of risks by less than this.
const ROUNDING: f32 = 1e-4;
/// A cell with this risk or more is taken for a mine.
const MINE_RISK: f32 = 1.0 - ROUNDING;

/// The best next moves after one number. Dead cells are left out.
#[derive(Clone, Copy)]
pub struct Prospect {
    pub safe_cells: usize,
    /// The lowest risk above zero, or 1 if no cell has one.
    lowest_risk: f32,
    /// The next lowest, or 1 if no other cell has one.
    second_risk: f32,
}

impl Prospect {
    const NO_MOVES: Self = Self {
        safe_cells: 0,
        lowest_risk: 1.0,
        second_risk: 1.0,
    };

    /// It runs from 0 to 1, where 1 is a position with plenty of safe cells.
    pub fn worth(self) -> f32 {
        if self.lowest_risk >= 1.0 {
            // Any cell still at risk is dead, and no play can avoid that risk.
            return 1.0;
        }
        let Some(penalty) = PENALTIES.get(self.safe_cells) else {
            return 1.0;
        };
        let worth = 1.0 - penalty.fixed - penalty.by_risk * self.risk_of_next_guess();
        worth.max(0.0)
    }

    pub fn may_need_a_guess(self) -> bool {
        self.safe_cells <= FEW_SAFE_CELLS && self.lowest_risk < 1.0
    }

    fn risk_of_next_guess(self) -> f32 {
        if self.safe_cells == 0 && self.second_risk < 1.0 {
            self.lowest_risk + SECOND_CHOICE_WEIGHT * (self.second_risk - self.lowest_risk)
        } else {
            self.lowest_risk
        }
    }

    /// Counts a living cell, whose risk must be under `risk_limit`.
    fn add(&mut self, risk: f32) {
        if risk == 0.0 {
            self.safe_cells += 1;
        } else {
            self.second_risk = risk.max(self.lowest_risk);
            self.lowest_risk = risk.min(self.lowest_risk);
        }
    }

    /// Only a cell whose risk is under this can change the worth.
    fn risk_limit(self) -> f32 {
        if self.safe_cells < PENALTIES.len() {
            self.second_risk.min(MINE_RISK)
        } else {
            0.0
        }
    }
}

/// The prospect in each lane of the probe.
pub fn prospects(position: &ChainedPosition, probe: &Probe) -> [Prospect; LANES] {
    let mut finder = ProspectFinder::new(position, probe);
    for cell in position.logic.unknown_around(probe.cell) {
        let risks = probe.risks(position, cell);
        if finder.may_matter(risks) {
            finder.add(cell, risks);
        }
    }

    for (layer, split) in position.chain.layers.iter().zip(&probe.splits).rev() {
        let cells = position.chain.cells(layer).iter().copied();
        let far_cells = cells.filter(|&cell| cell != probe.cell && !probe.touches(position, cell));
        for cell in far_cells.take(MOST_CELLS_OF_A_LAYER) {
            if !finder.may_matter(&split.far.risks) {
                break;
            }
            finder.add(cell, &split.far.risks);
        }
    }
    finder.prospects
}

/// Builds up the prospects of all lanes, a cell at a time.
struct ProspectFinder<'a> {
    position: &'a ChainedPosition,
    probe: &'a Probe,
    prospects: [Prospect; LANES],
    /// Each prospect's `risk_limit`, or 0 for a number that cannot show. They let most layers be
    /// passed over.
    risk_limits: Lanes,
}

impl<'a> ProspectFinder<'a> {
    fn new(position: &'a ChainedPosition, probe: &'a Probe) -> Self {
        let risk_limits = probe
            .chances
            .map(|chance| if chance > 0.0 { MINE_RISK } else { 0.0 });
        Self {
            position,
            probe,
            prospects: [Prospect::NO_MOVES; LANES],
            risk_limits,
        }
    }

    /// Whether a cell with these risks could change the prospect in any lane.
    fn may_matter(&self, risks: &Lanes) -> bool {
        // With no early exit, the compiler can compare all the lanes at once.
        let mut matters = false;
        for (risk, limit) in risks.iter().zip(&self.risk_limits) {
            matters |= risk < limit;
        }
        matters
    }

    fn add(&mut self, cell: Spot, risks: &Lanes) {
        let mines = self.expected_mines_around(cell);
        for (lane, prospect) in self.prospects.iter_mut().enumerate() {
            if risks[lane] < self.risk_limits[lane] && !looks_dead(mines[lane]) {
                prospect.add(risks[lane]);
                self.risk_limits[lane] = prospect.risk_limit();
            }
        }
    }

    /// The mines to expect in a cell and its unknown neighbours, in each lane.
    fn expected_mines_around(&self, cell: Spot) -> Lanes {
        let mut mines = *self.probe.risks(self.position, cell);
        for near in self.position.logic.unknown_around(cell) {
            if near == self.probe.cell {
                continue;
            }
            let risks = self.probe.risks(self.position, near);
            for (sum, risk) in mines.iter_mut().zip(risks) {
                *sum += risk;
            }
        }
        mines
    }
}

/// If a whole number of mines is expected in and around a cell, that number is nearly always fixed,
/// which makes the cell dead. The exact test would take a probe for each cell.
fn looks_dead(expected_mines: f32) -> bool {
    // This cast is quicker than `round`, which is a library call on most x86 targets.
    let nearest_whole = f32::from((expected_mines + 0.5) as u8);
    (expected_mines - nearest_whole).abs() < ROUNDING
}
