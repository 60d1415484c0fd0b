//! Takes steps, the simplest first, until one of them reaches the goal.

use super::notebook::Notebook;
use super::proof::{Reason, Step};
use super::{count, many_clues};
use crate::engine::Pos;
use crate::solver::{Budget, Known, Logic, Odds, Risk, Spot};

/// The cost in steps, for each spot of the board, of listing the certain cells.
const LISTING_STEPS: usize = 100;

/// What a proof must show.
#[derive(Clone, Copy)]
pub enum ProofGoal {
    /// That some cell is safe. `nearest` is the safe cell closest to the player.
    AnySafe { nearest: Pos },
    /// What this very cell is.
    Cell(Pos),
}

impl ProofGoal {
    /// A cell that the odds decide, and that would reach the goal.
    pub fn fallback_cell(self) -> Pos {
        match self {
            Self::AnySafe { nearest } => nearest,
            Self::Cell(cell) => cell,
        }
    }

    /// The cells of a step that reach the goal.
    pub fn cells_of(self, step: &Step) -> Vec<Pos> {
        match self {
            Self::AnySafe { .. } => step.safe.clone(),
            Self::Cell(cell) if step.safe.contains(&cell) || step.mines.contains(&cell) => {
                vec![cell]
            }
            Self::Cell(_) => Vec::new(),
        }
    }

    /// The step to give, if any of them reaches the goal.
    pub fn best_step<'a>(
        self,
        steps: &'a [Step],
        near: Pos,
        notebook: &Notebook,
    ) -> Option<&'a Step> {
        let (_, best) = steps
            .iter()
            .filter_map(|step| Some((self.rank(step, near, notebook)?, step)))
            .min_by_key(|&(rank, _)| rank)?;
        Some(best)
    }

    /// `None` if the step does not reach the goal.
    fn rank(self, step: &Step, near: Pos, notebook: &Notebook) -> Option<StepRank> {
        let reached = self.cells_of(step);
        let distance = reached.iter().map(|cell| cell.distance(near)).min()?;
        Some(StepRank {
            is_unexplained: step.reason == Reason::Arrangements,
            length: notebook.length(step),
            distance,
            ends_at_mines: matches!(step.reason, Reason::NeedsTheRest(..)),
        })
    }
}

/// Of the steps that reach the goal, the lowest in this order is given. The fields are compared
/// from first to last.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct StepRank {
    is_unexplained: bool,
    length: usize,
    distance: u8,
    /// An argument is clearest if its last clue gives safe cells.
    ends_at_mines: bool,
}

pub struct ProofSearch<'a> {
    /// They tell the search which cells can be proved at all.
    pub odds: &'a Odds,
    pub goal: ProofGoal,
    /// Of equally short proofs, the one nearest to this cell is taken.
    pub near: Pos,
    /// Whether there is a mine count for a step to use.
    pub may_count: bool,
}

impl<'a> ProofSearch<'a> {
    pub fn for_cell(odds: &'a Odds, cell: Pos) -> Self {
        Self {
            odds,
            goal: ProofGoal::Cell(cell),
            near: cell,
            may_count: true,
        }
    }

    /// The step that reaches the goal, after all that it leans on. `None` if none is found within
    /// the budget.
    pub fn run(&self, mut notebook: Notebook, budget: &mut Budget) -> Option<Vec<Step>> {
        loop {
            let mut steps = notebook.simple_steps(budget).ok()?;
            if steps.is_empty() {
                steps = self.harder_steps(notebook.logic(), budget)?;
            }
            match self.goal.best_step(&steps, self.near, &notebook) {
                Some(last) => return Some(notebook.argument(last.clone())),
                None => notebook.take(steps),
            }
        }
    }

    /// The steps of three or more clues or, if there are none, one that uses the mine count.
    fn harder_steps(&self, logic: &Logic, budget: &mut Budget) -> Option<Vec<Step>> {
        budget
            .spend(logic.mesh().spot_count() * LISTING_STEPS)
            .ok()?;
        let safe = self.cells_to_prove(logic, Risk::SAFE);
        let mines = self.cells_to_prove(logic, Risk::MINE);
        let sought = if safe.is_empty() {
            Known::Mine
        } else {
            Known::Safe
        };

        let certain = [safe.as_slice(), mines.as_slice()].concat();
        let steps = many_clues::steps(logic, &certain, sought, budget);
        if !steps.is_empty() {
            return Some(steps);
        }
        if !self.may_count {
            return None;
        }
        let cells = if sought == Known::Safe { safe } else { mines };
        let step = count::step(logic, &cells, sought, budget)?;
        Some(vec![step])
    }

    /// The unknown cells of this risk that are worth proving, the nearest first.
    fn cells_to_prove(&self, logic: &Logic, risk: Risk) -> Vec<Spot> {
        let mesh = logic.mesh();
        let mut cells: Vec<Spot> = logic
            .unknown_spots()
            .filter(|&spot| self.odds.risks[mesh.pos(spot)] == Some(risk))
            .collect();
        if let ProofGoal::Cell(cell) = self.goal {
            cells.retain(|&spot| spot == mesh.spot(cell));
        }
        cells.sort_by_cached_key(|&spot| mesh.pos(spot).distance(self.near));
        cells
    }
}
