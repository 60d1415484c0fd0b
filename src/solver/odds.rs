//! The probability of a mine under each covered cell.

use super::budget::Budget;
use super::component::Gatherer;
use super::counting::{self, Count};
use super::estimate::estimate;
use super::logic::{Contradiction, Known, Logic};
use super::mesh::Spot;
use super::risk::Risk;
use super::trellis::Trellis;
use crate::engine::{Grid, Pos, View};

/// The budget for one position: counting, then an estimate if need be, then a proof.
pub const ANALYSIS_STEPS: u64 = 1_800_000_000;
const COUNTING_STEPS: u64 = 700_000_000;
/// What it costs to find the component of a clue.
const GATHERING_STEPS: usize = 100;
const ESTIMATE_STEPS: u64 = 600_000_000;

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
        let size = self.risks.size();
        let candidates = size
            .positions()
            .filter_map(|pos| Some((pos, self.risks[pos].filter(|&risk| risk < Risk::MINE)?)));
        let lowest = candidates
            .clone()
            .map(|(_, risk)| risk.probability())
            .fold(1.0, f64::min);
        let covered_around = |pos| {
            size.neighbours(pos)
                .filter(|&near| self.risks[near].is_some())
                .count()
        };
        candidates
            .filter(|(_, risk)| risk.probability() <= lowest * (1.0 + 1e-10))
            .min_by_key(|&(pos, _)| covered_around(pos))
    }
}

pub fn odds(view: &View, budget: &mut Budget) -> Result<Odds, Contradiction> {
    odds_by(&mut Logic::of_view(view), budget, |logic, budget| {
        let clues = logic.frontier().to_vec();
        budget.part(ESTIMATE_STEPS, |budget| estimate(logic, &clues, budget))
    })
}

/// Counts the layouts. If the budget is not enough, `fallback` gives each spot's chance of a mine.
pub(super) fn odds_by(
    logic: &mut Logic,
    budget: &mut Budget,
    fallback: impl FnOnce(&mut Logic, &mut Budget) -> Vec<f64>,
) -> Result<Odds, Contradiction> {
    logic.settle()?;
    let mesh = logic.mesh();
    let mut risks = vec![Risk::SAFE; mesh.spot_count()];
    let exact = budget.part(COUNTING_STEPS, |budget| {
        count_exactly(logic, &mut risks, budget)
    })?;
    if !exact {
        logic.settle()?;
        check_room(logic)?;
        let uncertain = |chance: f64| Risk::uncertain(chance.clamp(0.001, 0.999));
        risks = fallback(logic, budget).into_iter().map(uncertain).collect();
    }
    let risk = |spot: Spot| match logic.known(spot) {
        Known::Nothing => Some(risks[spot]),
        Known::Mine => Some(Risk::MINE),
        Known::Safe => Some(Risk::SAFE),
        Known::Open | Known::OffBoard => None,
    };
    Ok(Odds {
        risks: Grid::from_fn(mesh.size(), |pos| risk(mesh.spot(pos))),
        exact,
    })
}

/// Returns whether the budget was enough. If not, `logic` learns what the smaller components prove.
fn count_exactly(
    logic: &mut Logic,
    risks: &mut [Risk],
    budget: &mut Budget,
) -> Result<bool, Contradiction> {
    let clues = logic.frontier().to_vec();
    if budget.spend(clues.len() * GATHERING_STEPS).is_err() {
        return Ok(false);
    }
    let mut components = Gatherer::new(logic.mesh()).all(logic, &clues, |_| true);
    // The hardest comes last, so that it cannot use up the budget of the others.
    components.sort_by_key(|component| component.groups.len());
    let wanted = components.len();
    let trellises: Vec<Trellis> = components
        .into_iter()
        .filter_map(|component| Trellis::build(component, budget).ok())
        .collect();
    if let Some(impossible) = trellises.iter().find(|trellis| trellis.is_impossible()) {
        return Err(Contradiction::Clue(
            logic.mesh().pos(impossible.component.clues[0].spot),
        ));
    }
    let count = (trellises.len() == wanted).then(|| {
        counting::count(
            &trellises,
            logic.unknown_cells(),
            logic.mines_left(),
            budget,
        )
    });
    match count {
        Some(Ok(Count {
            risks: Some(counted),
            ..
        })) => {
            risks.fill(counted.floating);
            counted
                .touched
                .into_iter()
                .for_each(|(spot, risk)| risks[spot] = risk);
            Ok(true)
        }
        Some(Ok(Count {
            least,
            most,
            risks: None,
        })) => Err(Contradiction::MineCount {
            least: least + logic.mines_found(),
            most: most + logic.mines_found(),
        }),
        _ => {
            for (cell, known) in trellises.iter().flat_map(Trellis::certain_cells) {
                logic.decide(cell, known);
            }
            Ok(false)
        }
    }
}

/// Checks that the mines still to be found fit in the unknown cells.
fn check_room(logic: &Logic) -> Result<(), Contradiction> {
    let (least, most) = (
        logic.mines_found(),
        logic.mines_found() + logic.unknown_cells(),
    );
    let fits = logic
        .mines_left()
        .is_some_and(|mines| mines <= logic.unknown_cells());
    if fits {
        Ok(())
    } else {
        Err(Contradiction::MineCount { least, most })
    }
}
