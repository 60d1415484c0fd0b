//! Proofs that need the number of mines left.

use std::collections::BTreeSet;

use super::reasoner::Reasoner;
use super::{Proof, Reason, Step};
use crate::engine::Pos;
use crate::solver::component::Gatherer;
use crate::solver::counting::{self, Count};
use crate::solver::trellis::Trellis;
use crate::solver::{Budget, Exhausted, Known, Logic, Risk, Spot};

const MOST_TARGETS: usize = 6;
/// More steps than this that only find mines are summed up in one.
const MOST_STEPS_TOLD: usize = 4;
const SHRINKING_STEPS: u64 = 60_000_000;

pub fn prove(reasoner: &Reasoner, targets: &[Pos], budget: &mut Budget) -> Option<Proof> {
    let logic = reasoner.logic();
    let mesh = logic.mesh();
    let all: Vec<Spot> = mesh.spots().filter(|&spot| logic.is_clue(spot)).collect();
    let mut gatherer = Gatherer::new(mesh);
    // A cell that touches no number has the plainest argument.
    let mut targets = targets.to_vec();
    targets
        .sort_by_key(|&cell| mesh.around(mesh.spot(cell)).iter().any(|&near| logic.is_clue(near)));
    let arguments = targets.into_iter().take(MOST_TARGETS).filter_map(|cell| {
        let (reason, clues) =
            argue(&logic, &all, mesh.spot(cell), &mut gatherer, budget).ok()??;
        let cells: Vec<Spot> = clues.iter().flat_map(|&clue| logic.unknown_around(clue)).collect();
        let are_apart = cells.len() == BTreeSet::from_iter(&cells).len();
        Some(Step {
            needs: clues.iter().filter(|_| are_apart).map(|&clue| logic.need(clue) as u8).collect(),
            clues: clues.into_iter().map(|clue| mesh.pos(clue)).collect(),
            safe: vec![cell],
            ..Step::new(reason)
        })
    });
    let last = arguments.min_by_key(|step| {
        (!matches!(step.reason, Reason::AccountedFor { .. }), step.clues.len())
    })?;

    let mines = reasoner.mines();
    let mut steps = reasoner.argument_for(mines.iter().copied());
    let clues = steps.iter().flat_map(|step| step.clues.iter().copied()).collect();
    if steps.len() > MOST_STEPS_TOLD {
        steps.clear();
    }
    let reason = Reason::MinesFound { found: mines.len(), total: reasoner.view.mines };
    let found = (!mines.is_empty()).then(|| Step { clues, mines, ..Step::new(reason) });
    Some(Proof {
        cell: last.safe[0],
        steps: steps.into_iter().chain(found).chain([last]).collect(),
    })
}

/// The clues that cannot be spared, and why they leave `cell` safe.
fn argue(
    logic: &Logic,
    all: &[Spot],
    cell: Spot,
    gatherer: &mut Gatherer,
    budget: &mut Budget,
) -> Result<Option<(Reason, Vec<Spot>)>, Exhausted> {
    let mut count = |logic: &Logic,
                     clues: &BTreeSet<Spot>,
                     budget: &mut Budget|
     -> Result<Option<Count>, Exhausted> {
        budget.spend(2000 + 300 * clues.len())?;
        let components = gatherer
            .all(logic, &Vec::from_iter(clues.iter().copied()), |clue| clues.contains(&clue));
        let trellises = components
            .into_iter()
            .map(|component| Trellis::build(component, budget))
            .collect::<Result<Vec<_>, _>>()?;
        let is_possible = !trellises.iter().any(Trellis::is_impossible);
        is_possible
            .then(|| counting::count(&trellises, logic.unknown_cells(), logic.mines_left(), budget))
            .transpose()
    };
    let is_safe = |count: Option<Count>| {
        let risks = count.and_then(|count| count.risks);
        risks.is_some_and(|risks| {
            risks
                .touched
                .iter()
                .find(|touched| touched.0 == cell)
                .map_or(risks.untouched, |touched| touched.1)
                == Risk::SAFE
        })
    };
    let mut clues: BTreeSet<Spot> = all.iter().copied().collect();
    if !is_safe(count(logic, &clues, budget)?) {
        return Ok(None);
    }
    let touches_cell = |clue: &Spot| logic.mesh().around(cell).contains(clue);
    let mut to_try = all.to_vec();
    to_try.sort_by_key(|clue| (!touches_cell(clue), logic.need(*clue)));
    budget.part(SHRINKING_STEPS, |budget| {
        for clue in to_try {
            clues.remove(&clue);
            let without = count(logic, &clues, budget);
            let is_exhausted = without.is_err();
            if !without.is_ok_and(is_safe) {
                clues.insert(clue);
            }
            if is_exhausted {
                break;
            }
        }
    });

    let left = logic.mines_left().unwrap_or(0);
    let mut supposing = logic.clone();
    supposing.decide(cell, Known::Mine);
    let reason = match count(&supposing, &clues, budget)? {
        _ if !clues.iter().any(touches_cell)
            && count(logic, &clues, budget)?.is_some_and(|count| count.least == left) =>
        {
            Reason::AccountedFor { left }
        }
        Some(Count { least, .. }) if least >= left => Reason::WouldNeed { needed: least + 1, left },
        Some(Count { most, .. }) if most + 1 < left => Reason::WouldHold { room: most + 1, left },
        _ => Reason::WouldMiss { left },
    };
    Ok(Some((reason, clues.into_iter().collect())))
}
