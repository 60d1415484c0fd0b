//! Looks for clues that share no cell and account for all the mines, which leaves the rest of the
//! cells safe. If they account for all the safe cells instead, the rest are mines.
//!
//! A clue's *weight* is the number of mines, or of safe cells, that it accounts for.

use std::cmp::Reverse;
use std::collections::{BTreeSet, HashMap};

use super::{counting_step, untouched_by};
use crate::solver::component::Gatherer;
use crate::solver::hint::proof::{Bound, Counting, Limit, Step};
use crate::solver::hint::sets::{bound, partners, positions, unknown_cells};
use crate::solver::{Budget, Known, Logic, Spot};

/// More sets than this are too many for a player to add up.
const MOST_SETS: usize = 12;
/// The budget of one search.
const SEARCH_STEPS: u64 = 20_000_000;
/// The cost in steps of trying one clue with one packing.
const PACKING_STEPS: usize = 2000;

/// The step that shows all the cells outside the sets to be as `rest` says.
pub fn step(logic: &Logic, rest: Known, budget: &mut Budget) -> Option<Step> {
    let clues = budget.part(SEARCH_STEPS, |budget| accounting_clues(logic, rest, budget))?;
    let cells = untouched_by(logic, &clues);
    if cells.is_empty() || clues.len() > MOST_SETS {
        return None;
    }
    let sets = clues.iter().map(|&clue| whole_set(logic, clue)).collect();
    let step = counting_step(logic, Counting::Sets(sets), &clues);
    Some(step.deciding(rest, positions(logic, &cells)))
}

/// Clues that share no cell and together weigh as much as all the unknown cells, in reading order.
fn accounting_clues(logic: &Logic, rest: Known, budget: &mut Budget) -> Option<Vec<Spot>> {
    let wanted = weight(rest, logic.unknown_cells(), logic.mines_left()?);
    let mut total = 0;
    let mut clues = Vec::new();
    for component in Gatherer::new(logic.mesh()).all(logic, &logic.clues(), |_| true) {
        let members: Vec<Spot> = component.clues.iter().map(|clue| clue.spot).collect();
        let packing = heaviest_packing(logic, &members, rest, budget)?;
        total += packing.weight;
        clues.extend(packing.clues);
    }
    clues.sort_unstable();
    (total == wanted).then_some(clues)
}

/// The weight of a set that has `mines` among its `cells`.
fn weight(rest: Known, cells: usize, mines: usize) -> usize {
    if rest == Known::Safe {
        mines
    } else {
        cells - mines
    }
}

/// What a clue says about all its unknown cells. `bound` finds that this is an exact number.
fn whole_set(logic: &Logic, clue: Spot) -> Bound {
    let cells = unknown_cells(logic, clue);
    bound(logic, clue, Vec::new(), &cells, Limit::AtMost)
}

/// Clues that share no cell.
#[derive(Default)]
struct Packing {
    weight: usize,
    clues: Vec<Spot>,
}

impl Packing {
    fn with(&self, clue: Spot, weight: usize) -> Self {
        Self {
            weight: self.weight + weight,
            clues: [self.clues.as_slice(), &[clue]].concat(),
        }
    }

    /// The heavier packing is better, and then the one of fewer clues. The clues themselves break
    /// any tie, so that the order of a hash map cannot matter.
    fn merit(&self) -> (usize, Reverse<usize>, Reverse<&[Spot]>) {
        (self.weight, Reverse(self.clues.len()), Reverse(&self.clues))
    }
}

/// Packings, each under the set of later clues that it rules out. Those that rule out the same
/// clues can be extended in the same ways, so only the best of them is kept.
type Packings = HashMap<BTreeSet<Spot>, Packing>;

fn keep_if_best(packings: &mut Packings, ruled_out: BTreeSet<Spot>, packing: Packing) {
    let rival = packings.get(&ruled_out);
    if rival.is_none_or(|rival| packing.merit() > rival.merit()) {
        packings.insert(ruled_out, packing);
    }
}

/// Goes through the clues in order, and extends each packing both with the clue and without it.
fn heaviest_packing(
    logic: &Logic,
    clues: &[Spot],
    rest: Known,
    budget: &mut Budget,
) -> Option<Packing> {
    let mut packings = Packings::from([(BTreeSet::new(), Packing::default())]);
    let mut seen = BTreeSet::new();
    for &clue in clues {
        budget.spend(packings.len() * PACKING_STEPS).ok()?;
        seen.insert(clue);
        let clue_weight = weight(rest, logic.unknown_count(clue), logic.need(clue) as usize);
        let mut later_partners = partners(logic, clue);
        later_partners.retain(|partner| !seen.contains(partner));

        let mut next = Packings::new();
        for (mut ruled_out, packing) in packings {
            let is_ruled_out = ruled_out.remove(&clue);
            if !is_ruled_out {
                let mut also_ruled_out = ruled_out.clone();
                also_ruled_out.extend(&later_partners);
                keep_if_best(&mut next, also_ruled_out, packing.with(clue, clue_weight));
            }
            keep_if_best(&mut next, ruled_out, packing);
        }
        packings = next;
    }
    packings
        .into_values()
        .max_by(|one, other| one.merit().cmp(&other.merit()))
}
