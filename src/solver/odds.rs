//! The probability of a mine under each covered cell.

use super::budget::Budget;
use super::component::Gatherer;
use super::counting::{self, Risks};
use super::estimate::{Remaining, estimate, estimate_at_density};
use super::logic::{Contradiction, Known, Logic};
use super::risk::Risk;
use super::trellis::Trellis;
use crate::engine::{Grid, Pos, View};

/// The budget for one position: counting, then an estimate if need be, then a proof.
pub const ANALYSIS_STEPS: u64 = 1_800_000_000;
pub(super) const COUNTING_STEPS: u64 = 700_000_000;
const ESTIMATE_STEPS: u64 = 600_000_000;
/// The cost in steps of finding the component of a clue.
pub(super) const GATHERING_STEPS: usize = 100;

/// Risks that differ by less than this share of their size are equal but for rounding.
const ROUNDING_TOLERANCE: f64 = 1e-10;
/// An estimate is kept between these, so that it never looks like a proof.
const LOWEST_ESTIMATE: f64 = 0.001;
const HIGHEST_ESTIMATE: f64 = 0.999;

/// How likely each layout is, of those that fit the numbers.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Weighing {
    /// Only those with the view's mine count are possible, and all of them are equally likely.
    ByCount,
    /// The view's mine count is not used. But for the numbers, each cell is a mine with this chance.
    ByDensity(f64),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Odds {
    /// `None` for an open cell.
    pub risks: Grid<Option<Risk>>,
    /// Whether every arrangement was counted. If not, the certain cells are still right, and the
    /// other risks are estimates.
    pub exact: bool,
}

impl Odds {
    pub fn touches_a_number(&self, pos: Pos) -> bool {
        self.risks
            .size()
            .neighbours(pos)
            .any(|near| self.risks[near].is_none())
    }

    pub fn safe_cells(&self) -> impl Iterator<Item = Pos> {
        self.risks
            .size()
            .positions()
            .filter(|&pos| self.risks[pos] == Some(Risk::SAFE))
    }

    pub fn nearest_safe(&self, near: Pos) -> Option<Pos> {
        self.safe_cells().min_by_key(|cell| cell.distance(near))
    }

    /// The cell of lowest risk, and of those the one with the fewest covered neighbours. `None` if
    /// only mines are left.
    pub fn safest(&self) -> Option<(Pos, Risk)> {
        let lowest = self
            .possibly_safe_cells()
            .map(|(_, risk)| risk.probability())
            .fold(1.0, f64::min);
        let highest_tied = lowest * (1.0 + ROUNDING_TOLERANCE);
        self.possibly_safe_cells()
            .filter(|(_, risk)| risk.probability() <= highest_tied)
            .min_by_key(|&(pos, _)| self.covered_neighbours(pos))
    }

    /// Decides the certain cells in `logic`, which is of the same position.
    pub(super) fn teach(&self, logic: &mut Logic) {
        let mesh = logic.mesh();
        for pos in mesh.size().positions() {
            let spot = mesh.spot(pos);
            if logic.known(spot) != Known::Nothing {
                continue;
            }
            match self.risks[pos] {
                Some(Risk::SAFE) => logic.decide(spot, Known::Safe),
                Some(Risk::MINE) => logic.decide(spot, Known::Mine),
                _ => {}
            }
        }
    }

    fn possibly_safe_cells(&self) -> impl Iterator<Item = (Pos, Risk)> {
        let positions = self.risks.size().positions();
        positions.filter_map(|pos| match self.risks[pos] {
            Some(risk) if risk < Risk::MINE => Some((pos, risk)),
            _ => None,
        })
    }

    fn covered_neighbours(&self, pos: Pos) -> usize {
        let neighbours = self.risks.size().neighbours(pos);
        neighbours
            .filter(|&near| self.risks[near].is_some())
            .count()
    }
}

pub fn odds(view: &View, budget: &mut Budget) -> Result<Odds, Contradiction> {
    odds_given(view, &[], Weighing::ByCount, budget)
}

/// The odds if the covered cells `mines`, of which none is listed twice, are taken to be mines.
pub fn odds_given(
    view: &View,
    mines: &[Pos],
    weighing: Weighing,
    budget: &mut Budget,
) -> Result<Odds, Contradiction> {
    let mut logic = Logic::of_view(view);
    for &mine in mines {
        logic.decide(logic.mesh().spot(mine), Known::Mine);
    }
    if let Some(odds) = counted_odds(&mut logic, weighing, budget)? {
        return Ok(odds);
    }

    // The attempt to count may have decided cells, from which the rules can go on.
    logic.settle()?;
    if weighing == Weighing::ByCount {
        check_room(&logic)?;
    }
    let clues = logic.frontier().to_vec();
    let chances = budget.part(ESTIMATE_STEPS, |budget| match weighing {
        Weighing::ByCount => estimate(&logic, &clues, Remaining::of(&logic), budget),
        Weighing::ByDensity(density) => estimate_at_density(&logic, &clues, density, budget),
    });
    Ok(Odds {
        risks: risk_grid(&logic, &estimated_risks(chances)),
        exact: false,
    })
}

/// Counts the layouts. `None` if the budget is not enough.
pub(super) fn counted_odds(
    logic: &mut Logic,
    weighing: Weighing,
    budget: &mut Budget,
) -> Result<Option<Odds>, Contradiction> {
    logic.settle()?;
    let counted = budget.part(COUNTING_STEPS, |budget| {
        count_exactly(logic, weighing, budget)
    })?;
    let Some(counted) = counted else {
        return Ok(None);
    };
    let mut risks = vec![counted.floating; logic.mesh().spot_count()];
    for (spot, risk) in counted.touched {
        risks[spot] = risk;
    }
    Ok(Some(Odds {
        risks: risk_grid(logic, &risks),
        exact: true,
    }))
}

pub(super) fn estimated_risks(chances: Vec<f64>) -> Vec<Risk> {
    chances
        .into_iter()
        .map(|chance| Risk::uncertain(chance.clamp(LOWEST_ESTIMATE, HIGHEST_ESTIMATE)))
        .collect()
}

/// `risks` has an entry for each spot, but only those of the unknown cells are used.
fn risk_grid(logic: &Logic, risks: &[Risk]) -> Grid<Option<Risk>> {
    let mesh = logic.mesh();
    Grid::from_fn(mesh.size(), |pos| {
        let spot = mesh.spot(pos);
        risk_of(logic.known(spot), risks[spot])
    })
}

/// A cell's entry in the odds.
pub(super) fn risk_of(known: Known, if_unknown: Risk) -> Option<Risk> {
    match known {
        Known::Nothing => Some(if_unknown),
        Known::Mine => Some(Risk::MINE),
        Known::Safe => Some(Risk::SAFE),
        Known::Open | Known::OffBoard => None,
    }
}

/// `None` if the budget is not enough. `logic` then learns what the smaller components prove.
fn count_exactly(
    logic: &mut Logic,
    weighing: Weighing,
    budget: &mut Budget,
) -> Result<Option<Risks>, Contradiction> {
    let clues = logic.frontier().to_vec();
    if budget.spend(clues.len() * GATHERING_STEPS).is_err() {
        return Ok(None);
    }
    let components = Gatherer::new(logic.mesh()).all(logic, &clues, |_| true);
    let component_count = components.len();
    let trellises: Vec<Trellis> = Trellis::build_affordable(components, budget).collect();
    if let Some(impossible) = trellises.iter().find(|trellis| trellis.is_impossible()) {
        let clue = impossible.component.clues[0].spot;
        return Err(Contradiction::Clue(logic.mesh().pos(clue)));
    }

    if trellises.len() == component_count {
        let risks = match weighing {
            Weighing::ByCount => risks_by_count(&trellises, logic, budget)?,
            Weighing::ByDensity(density) => counting::risks_at(density, &trellises, budget).ok(),
        };
        if risks.is_some() {
            return Ok(risks);
        }
    }

    for (cell, known) in trellises.iter().flat_map(Trellis::certain_cells) {
        logic.decide(cell, known);
    }
    Ok(None)
}

/// `None` if the budget is not enough.
fn risks_by_count(
    trellises: &[Trellis],
    logic: &Logic,
    budget: &mut Budget,
) -> Result<Option<Risks>, Contradiction> {
    let Ok(counted) = counting::count(trellises, logic, budget) else {
        return Ok(None);
    };
    if counted.risks.is_none() {
        return Err(Contradiction::MineCount {
            least: counted.least + logic.mines_found(),
            most: counted.most + logic.mines_found(),
        });
    }
    Ok(counted.risks)
}

/// Checks that the mines still to be found fit in the unknown cells.
fn check_room(logic: &Logic) -> Result<(), Contradiction> {
    match logic.mines_left() {
        Some(mines) if mines <= logic.unknown_cells() => Ok(()),
        _ => Err(Contradiction::MineCount {
            least: logic.mines_found(),
            most: logic.mines_found() + logic.unknown_cells(),
        }),
    }
}
