//! How good the position is after each number that a probed cell may show.

use super::position::Position;
use super::probe::{LANES, Lanes, Probe};
use crate::solver::mesh::Spot;

/// What an outcome loses for having few safe cells.
struct Penalty {
    fixed: f32,
    /// For each unit of the risk of the next guess.
    by_risk: f32,
}

/// For no safe cell, then for one, two and three. More than that lose nothing.
const PENALTIES: [Penalty; 4] = [
    Penalty {
        fixed: 0.03,
        by_risk: 1.1,
    },
    Penalty {
        fixed: 0.025,
        by_risk: 0.35,
    },
    Penalty {
        fixed: 0.02,
        by_risk: 0.1,
    },
    Penalty {
        fixed: 0.012,
        by_risk: 0.0,
    },
];
/// With no safe cell, the second lowest risk has this share in the risk of the next guess.
const SECOND_CHOICE_WEIGHT: f32 = 0.3;
/// An outcome with more safe cells than this is not worth playing out.
const FEW_SAFE_CELLS: usize = 2;
/// A layer's cells have the same risk, so only its first few are tested for being dead.
const MOST_CELLS_OF_A_LAYER: usize = 8;
/// Rounding moves a sum of risks by less than this.
const ROUNDING: f32 = 1e-4;

/// The best next moves after one number. Dead cells are left out.
#[derive(Clone, Copy)]
pub struct Prospect {
    pub safe_cells: usize,
    /// The two lowest risks above zero.
    pub lowest: [f32; 2],
}

impl Prospect {
    /// From 0 to 1, where 1 is a position with plenty of safe cells.
    pub fn worth(self) -> f32 {
        let [first, second] = self.lowest;
        if first >= 1.0 {
            // Any cell still at risk is dead, and no play can avoid that risk.
            return 1.0;
        }
        let risk = match self.safe_cells {
            0 if second < 1.0 => first + SECOND_CHOICE_WEIGHT * (second - first),
            _ => first,
        };
        let penalty = PENALTIES.get(self.safe_cells);
        penalty.map_or(1.0, |it| (1.0 - it.fixed - it.by_risk * risk).max(0.0))
    }

    pub fn may_need_a_guess(self) -> bool {
        self.safe_cells <= FEW_SAFE_CELLS && self.lowest[0] < 1.0
    }

    fn add(&mut self, risk: f32) {
        match risk {
            0.0 => self.safe_cells += 1,
            _ => self.lowest = [risk.min(self.lowest[0]), risk.max(self.lowest[0])],
        }
    }
}

pub fn prospects(position: &Position, probe: &Probe) -> [Prospect; LANES] {
    let mut prospects = [Prospect {
        safe_cells: 0,
        lowest: [1.0; 2],
    }; LANES];
    // The risk that a cell must be under to matter, which lets most layers be passed over.
    let mut bar: Lanes = probe
        .chances
        .map(|chance| if chance > 0.0 { 1.0 - ROUNDING } else { 0.0 });
    let matters =
        |risks: &Lanes, bar: &Lanes| (0..LANES).fold(false, |any, it| any | (risks[it] < bar[it]));
    let mut offer = |cell: Spot, risks: &Lanes, bar: &mut Lanes| {
        let mines = mines_in_reach(position, probe, cell);
        for (lane, prospect) in prospects.iter_mut().enumerate() {
            if risks[lane] < bar[lane] && !is_whole(mines[lane]) {
                prospect.add(risks[lane]);
                let is_open = prospect.safe_cells < PENALTIES.len();
                bar[lane] = if is_open {
                    prospect.lowest[1].min(1.0 - ROUNDING)
                } else {
                    0.0
                };
            }
        }
    };
    for cell in position.logic.unknown_around(probe.cell) {
        let risks = probe.risks(position, cell);
        if matters(risks, &bar) {
            offer(cell, risks, &mut bar);
        }
    }
    for (layer, split) in position.chain.layers.iter().zip(&probe.splits).rev() {
        let cells = position.chain.cells(layer).iter().copied();
        let far = cells.filter(|&cell| cell != probe.cell && !probe.touches(position, cell));
        for cell in far.take(MOST_CELLS_OF_A_LAYER) {
            if !matters(&split.far_risk, &bar) {
                break;
            }
            offer(cell, &split.far_risk, &mut bar);
        }
    }
    prospects
}

/// The mines to expect in a cell and its unknown neighbours.
fn mines_in_reach(position: &Position, probe: &Probe, cell: Spot) -> Lanes {
    let mut mines = *probe.risks(position, cell);
    for near in position
        .logic
        .unknown_around(cell)
        .filter(|&near| near != probe.cell)
    {
        mines
            .iter_mut()
            .zip(probe.risks(position, near))
            .for_each(|(sum, risk)| *sum += risk);
    }
    mines
}

/// A whole number of mines to expect is nearly always a fixed number, which makes the cell dead.
/// The exact test would take a probe for each cell.
fn is_whole(mines: f32) -> bool {
    (mines - (mines + 0.5) as u8 as f32).abs() < ROUNDING
}
