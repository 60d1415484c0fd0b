//! Decides a cell by counting arrangements, with as few clues as will do.

use super::{counting_step, untouched_by};
use crate::solver::component::Gatherer;
use crate::solver::counting::{self, Counted};
use crate::solver::hint::proof::{Counting, Step};
use crate::solver::hint::sets::{clues_of, positions};
use crate::solver::hint::subset::Clues;
use crate::solver::trellis::Trellis;
use crate::solver::{Budget, Exhausted, Known, Logic, Risk, Spot};

/// How many of the cells get an argument of their own.
const MOST_CELLS: usize = 6;
/// The budget for dropping the clues that one argument does not need.
const SHRINKING_STEPS: u64 = 60_000_000;
/// The cost in steps of setting up a count: a fixed part, and a part for each clue.
const SETUP_STEPS: usize = 2000;
const SETUP_CLUE_STEPS: usize = 300;

/// Why the mine count and these clues decide a cell.
struct CountArgument {
    cell: Spot,
    clues: Vec<Spot>,
    counting: Counting,
}

/// The odds prove `cells` to be as `sought` says. The most wanted come first.
pub fn step(logic: &Logic, cells: &[Spot], sought: Known, budget: &mut Budget) -> Option<Step> {
    // A floating cell has the plainest argument, so those go first.
    let mut cells = cells.to_vec();
    cells.sort_by_key(|&cell| clues_of(logic, cell).next().is_some());
    cells.truncate(MOST_CELLS);

    let mut arguer = CountArguer::new(logic, sought);
    let mut arguments = Vec::new();
    for cell in cells {
        if let Ok(Some(argument)) = arguer.argue(cell, budget) {
            arguments.push(argument);
        }
    }
    let best = arguments.into_iter().min_by_key(|argument| {
        let needs_a_supposition = argument.counting != Counting::AllTaken;
        (needs_a_supposition, argument.clues.len())
    })?;

    let proved = if best.counting == Counting::AllTaken {
        untouched_by(logic, &best.clues)
    } else {
        vec![best.cell]
    };
    let step = counting_step(logic, best.counting, &best.clues);
    Some(step.deciding(sought, positions(logic, &proved)))
}

struct CountArguer<'a> {
    logic: &'a Logic,
    sought: Known,
    all_clues: Vec<Spot>,
    gatherer: Gatherer,
}

impl<'a> CountArguer<'a> {
    fn new(logic: &'a Logic, sought: Known) -> Self {
        Self {
            logic,
            sought,
            all_clues: logic.clues(),
            gatherer: Gatherer::new(logic.mesh()),
        }
    }

    /// `None` if not even all the clues together decide the cell.
    fn argue(
        &mut self,
        cell: Spot,
        budget: &mut Budget,
    ) -> Result<Option<CountArgument>, Exhausted> {
        let mut clues: Clues = self.all_clues.iter().copied().collect();
        if !self.decides(&clues, cell, budget)? {
            return Ok(None);
        }
        budget.part(SHRINKING_STEPS, |budget| {
            self.shrink(&mut clues, cell, budget);
        });
        let counting = self.explain(&clues, cell, budget)?;
        Ok(Some(CountArgument {
            cell,
            clues: clues.into_iter().collect(),
            counting,
        }))
    }

    /// Drops each clue without which the cell is still decided, as far as the budget goes.
    fn shrink(&mut self, clues: &mut Clues, cell: Spot, budget: &mut Budget) {
        // The clues that touch the cell are tried first: without them it is a floating cell.
        let around = self.logic.mesh().around(cell);
        let mut to_try = self.all_clues.clone();
        to_try.sort_by_key(|&clue| (!around.contains(&clue), self.logic.need(clue)));

        for clue in to_try {
            clues.remove(&clue);
            let is_still_decided = self.decides(clues, cell, budget);
            if is_still_decided != Ok(true) {
                clues.insert(clue);
            }
            if is_still_decided == Err(Exhausted) {
                break;
            }
        }
    }

    /// Says how the opposite of what is sought would spoil the total.
    fn explain(
        &mut self,
        clues: &Clues,
        cell: Spot,
        budget: &mut Budget,
    ) -> Result<Counting, Exhausted> {
        let left = self.logic.mines_left().unwrap_or(0);
        let supposes_a_mine = self.sought == Known::Safe;
        let opposite = if supposes_a_mine {
            Known::Mine
        } else {
            Known::Safe
        };
        let mut supposing = self.logic.clone();
        supposing.decide(cell, opposite);
        let otherwise = self.count(&supposing, clues, budget)?;

        let around = self.logic.mesh().around(cell);
        let is_untouched = !around.iter().any(|near| clues.contains(near));
        if supposes_a_mine
            && is_untouched
            && let Some(counted) = self.count(self.logic, clues, budget)?
            && counted.least == left
        {
            return Ok(Counting::AllTaken);
        }

        let Some(counted) = otherwise else {
            return Ok(Counting::WouldMiss);
        };
        // The count leaves out a supposed mine.
        let least = counted.least + usize::from(supposes_a_mine);
        let most = counted.most + usize::from(supposes_a_mine);
        if least > left {
            Ok(Counting::WouldNeed(least))
        } else if most < left {
            Ok(Counting::WouldHold(most))
        } else {
            Ok(Counting::WouldMiss)
        }
    }

    fn decides(
        &mut self,
        clues: &Clues,
        cell: Spot,
        budget: &mut Budget,
    ) -> Result<bool, Exhausted> {
        let counted = self.count(self.logic, clues, budget)?;
        let risks = counted.and_then(|counted| counted.risks);
        let wanted = if self.sought == Known::Safe {
            Risk::SAFE
        } else {
            Risk::MINE
        };
        Ok(risks.is_some_and(|risks| risks.of(cell) == wanted))
    }

    /// Counts as if `clues` were the only clues of `logic`. `None` if they are impossible.
    fn count(
        &mut self,
        logic: &Logic,
        clues: &Clues,
        budget: &mut Budget,
    ) -> Result<Option<Counted>, Exhausted> {
        budget.spend(SETUP_STEPS + clues.len() * SETUP_CLUE_STEPS)?;
        let seeds: Vec<Spot> = clues.iter().copied().collect();
        let components = self
            .gatherer
            .all(logic, &seeds, |clue| clues.contains(&clue));
        let trellises = Trellis::build_all(components, budget)?;
        if trellises.iter().any(Trellis::is_impossible) {
            return Ok(None);
        }
        counting::count(&trellises, logic, budget).map(Some)
    }
}
