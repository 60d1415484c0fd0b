//! Steps that need the number of mines left.

use std::collections::{BTreeSet, HashMap};

use super::Pattern;
use super::proof::{Counting, Limit, Reason, Step};
use super::sets::{bound, clue_at, clues_of, partners, positions, unknown_cells};
use crate::solver::component::Gatherer;
use crate::solver::counting::{self, Count};
use crate::solver::trellis::Trellis;
use crate::solver::{Budget, Exhausted, Known, Logic, Risk, Spot};

/// More sets than this are too many to add up one by one.
const MOST_SETS: usize = 12;
/// How many of the safe cells get an argument of their own.
const MOST_CELLS: usize = 6;
const PACKING_STEPS: u64 = 20_000_000;
const SHRINKING_STEPS: u64 = 60_000_000;

/// `safe` are the cells that the odds prove safe, with the most wanted first.
pub fn step(logic: &Logic, safe: &[Spot], budget: &mut Budget) -> Option<Step> {
    plain_step(logic, budget)
        .or_else(|| budget.part(PACKING_STEPS, |it| by_separate_sets(logic, Known::Mine, it)))
        .or_else(|| by_arrangements(logic, &logic.clues(), safe, budget))
}

/// The step in which clues that share no cell account for all the mines.
pub fn plain_step(logic: &Logic, budget: &mut Budget) -> Option<Step> {
    budget.part(PACKING_STEPS, |budget| {
        by_separate_sets(logic, Known::Safe, budget)
    })
}

fn counted(logic: &Logic, counting: Counting, clues: &[Spot]) -> Step {
    let (found, left) = (logic.mines_found(), logic.mines_left().unwrap_or(0));
    let clues = clues.iter().map(|&clue| clue_at(logic, clue)).collect();
    Step::new(
        Reason::Count {
            found,
            left,
            counting,
        },
        Pattern::MineCount,
        clues,
    )
}

/// The unknown cells that none of these clues touches.
fn floating(logic: &Logic, clues: &[Spot]) -> Vec<Spot> {
    let touched: BTreeSet<Spot> = clues
        .iter()
        .flat_map(|&clue| logic.unknown_around(clue))
        .collect();
    logic
        .unknown_spots()
        .filter(|cell| !touched.contains(cell))
        .collect()
}

/// Looks for clues that share no cell and account for all the mines, which leaves the `rest` safe.
/// If they account for all the safe cells instead, the rest are mines.
fn by_separate_sets(logic: &Logic, rest: Known, budget: &mut Budget) -> Option<Step> {
    let share = |cells: usize, mines: usize| {
        if rest == Known::Safe {
            mines
        } else {
            cells - mines
        }
    };
    let weight = |clue| {
        share(
            logic.unknown_around(clue).count(),
            logic.need(clue) as usize,
        )
    };
    let wanted = share(logic.unknown_cells(), logic.mines_left()?);
    let mut clues = Vec::new();
    for component in Gatherer::new(logic.mesh()).all(logic, &logic.clues(), |_| true) {
        let members: Vec<Spot> = component.clues.iter().map(|clue| clue.spot).collect();
        clues.extend(heaviest_apart(logic, &members, weight, budget)?);
    }
    clues.sort_unstable();
    let cells = positions(logic, &floating(logic, &clues));
    let total: usize = clues.iter().map(|&clue| weight(clue)).sum();
    if total != wanted || cells.is_empty() || clues.len() > MOST_SETS {
        return None;
    }
    let whole = |&clue: &Spot| {
        bound(
            logic,
            clue,
            Vec::new(),
            &unknown_cells(logic, clue),
            Limit::AtMost,
        )
    };
    let mut step = counted(
        logic,
        Counting::Sets(clues.iter().map(whole).collect()),
        &clues,
    );
    *if rest == Known::Safe {
        &mut step.safe
    } else {
        &mut step.mines
    } = cells;
    Some(step)
}

/// Of the ways to pick clues that share no cell, the one of the greatest weight.
fn heaviest_apart(
    logic: &Logic,
    clues: &[Spot],
    weight: impl Fn(Spot) -> usize,
    budget: &mut Budget,
) -> Option<Vec<Spot>> {
    // Ways that rule out the same later clues have the same future, so only the best is kept.
    let mut ways = HashMap::from([(BTreeSet::new(), (0, Vec::new()))]);
    let rank = |(total, picked): &(usize, Vec<Spot>)| {
        (*total, std::cmp::Reverse((picked.len(), picked.clone())))
    };
    let mut seen = BTreeSet::new();
    for &clue in clues {
        budget.spend(ways.len() * 2000).ok()?;
        seen.insert(clue);
        let mut next = HashMap::new();
        let mut keep = |ruled_out, way| {
            if next
                .get(&ruled_out)
                .is_none_or(|best| rank(&way) > rank(best))
            {
                next.insert(ruled_out, way);
            }
        };
        for (mut ruled_out, (total, picked)) in ways {
            if !ruled_out.remove(&clue) {
                let later = partners(logic, clue)
                    .into_iter()
                    .filter(|it| !seen.contains(it));
                let way = (total + weight(clue), [&picked[..], &[clue]].concat());
                keep(ruled_out.iter().copied().chain(later).collect(), way);
            }
            keep(ruled_out, (total, picked));
        }
        ways = next;
    }
    ways.into_values()
        .max_by_key(rank)
        .map(|(_, picked)| picked)
}

fn by_arrangements(
    logic: &Logic,
    all: &[Spot],
    safe: &[Spot],
    budget: &mut Budget,
) -> Option<Step> {
    let mut gatherer = Gatherer::new(logic.mesh());
    // A cell that touches no number has the plainest argument.
    let mut cells = safe.to_vec();
    cells.sort_by_key(|&cell| clues_of(logic, cell).next().is_some());
    let arguments = cells.into_iter().take(MOST_CELLS).filter_map(|cell| {
        let (counting, clues) = argue(logic, all, cell, &mut gatherer, budget).ok()??;
        Some((counting, clues, cell))
    });
    let (counting, clues, cell) = arguments
        .min_by_key(|(counting, clues, _)| (*counting != Counting::AllTaken, clues.len()))?;
    let safe = if counting == Counting::AllTaken {
        floating(logic, &clues)
    } else {
        vec![cell]
    };
    Some(Step {
        safe: positions(logic, &safe),
        ..counted(logic, counting, &clues)
    })
}

/// The clues that cannot be spared, and why they leave `cell` safe.
fn argue(
    logic: &Logic,
    all: &[Spot],
    cell: Spot,
    gatherer: &mut Gatherer,
    budget: &mut Budget,
) -> Result<Option<(Counting, Vec<Spot>)>, Exhausted> {
    let mut count = |logic: &Logic,
                     clues: &BTreeSet<Spot>,
                     budget: &mut Budget|
     -> Result<Option<Count>, Exhausted> {
        budget.spend(2000 + 300 * clues.len())?;
        let components = gatherer.all(logic, &Vec::from_iter(clues.iter().copied()), |clue| {
            clues.contains(&clue)
        });
        let trellises = Trellis::build_all(components, budget)?;
        let is_possible = !trellises.iter().any(Trellis::is_impossible);
        is_possible
            .then(|| {
                counting::count(
                    &trellises,
                    logic.unknown_cells(),
                    logic.mines_left(),
                    budget,
                )
            })
            .transpose()
    };
    let is_safe = |count: Option<Count>| {
        let risks = count.and_then(|count| count.risks);
        risks.is_some_and(|risks| {
            let own = risks.touched.iter().find(|&&(spot, _)| spot == cell);
            own.map_or(risks.floating, |&(_, risk)| risk) == Risk::SAFE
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
    let counting = match count(&supposing, &clues, budget)? {
        _ if !clues.iter().any(touches_cell)
            && count(logic, &clues, budget)?.is_some_and(|count| count.least == left) =>
        {
            Counting::AllTaken
        }
        Some(Count { least, .. }) if least >= left => Counting::WouldNeed(least + 1),
        Some(Count { most, .. }) if most + 1 < left => Counting::WouldHold(most + 1),
        _ => Counting::WouldMiss,
    };
    Ok(Some((counting, clues.into_iter().collect())))
}
