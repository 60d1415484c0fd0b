//! Takes steps until one reaches the goal, and makes a proof of those that it needed.

use super::notebook::Notebook;
use super::pattern::Pattern;
use super::proof::{Clue, Proof, Reason, Step};
use super::sets::{clue_at, sorted};
use super::{count, flags, many_clues, rules};
use crate::engine::{Pos, View};
use crate::solver::{Budget, Known, Logic, Odds, Risk};

/// If the steps before a count use more clues than this, they are summed up in one.
const MOST_CLUES_BEFORE_A_COUNT: usize = 4;

#[derive(Clone, Debug, PartialEq)]
pub enum Hint {
    Safe(Proof),
    /// No cell is known to be safe, and this is the safest.
    Guess(Pos, Risk),
    OnlyMinesLeft,
}

/// What a proof must show.
#[derive(Clone, Copy)]
enum Goal {
    /// That some cell is safe. `nearest` is the safe cell closest to the player.
    AnySafe { nearest: Pos },
    /// What this very cell is.
    Cell(Pos),
}

impl Goal {
    /// The cells of a step that reach the goal.
    fn cells_of(self, step: &Step) -> Vec<Pos> {
        match self {
            Self::AnySafe { .. } => step.safe.clone(),
            Self::Cell(cell) => step
                .safe
                .iter()
                .chain(&step.mines)
                .copied()
                .filter(|&it| it == cell)
                .collect(),
        }
    }
}

/// `flags` are the player's, right or wrong. Of equally short proofs it takes the one nearest to
/// `near`.
pub fn hint(view: &View, flags: &[Pos], odds: &Odds, near: Pos, budget: &mut Budget) -> Hint {
    match odds.nearest_safe(near) {
        Some(nearest) => Hint::Safe(proof(
            view,
            flags,
            odds,
            Goal::AnySafe { nearest },
            near,
            budget,
        )),
        None => odds
            .safest()
            .map_or(Hint::OnlyMinesLeft, |(pos, risk)| Hint::Guess(pos, risk)),
    }
}

/// Why this cell is safe, or why it is a mine. `None` if the odds leave it open.
pub fn prove(
    view: &View,
    flags: &[Pos],
    odds: &Odds,
    cell: Pos,
    budget: &mut Budget,
) -> Option<Proof> {
    odds.risks[cell].filter(|risk| risk.is_certain())?;
    // The proof must not take its own claim as read, and it speaks of no other wrong flag.
    let is_read = |&flag: &Pos| flag != cell && odds.risks[flag] == Some(Risk::MINE);
    let flags = Vec::from_iter(flags.iter().copied().filter(is_read));
    Some(proof(view, &flags, odds, Goal::Cell(cell), cell, budget))
}

fn proof(
    view: &View,
    flags: &[Pos],
    odds: &Odds,
    goal: Goal,
    near: Pos,
    budget: &mut Budget,
) -> Proof {
    let (Goal::AnySafe { nearest } | Goal::Cell(nearest)) = goal;
    let flags_on = |risk| {
        sorted(
            flags
                .iter()
                .copied()
                .filter(|&it| odds.risks[it] == Some(risk)),
        )
    };
    let (right_flags, wrong_flags) = (flags_on(Risk::MINE), flags_on(Risk::SAFE));
    let bare = Logic::of_view(view);
    let mesh = bare.mesh();
    let numbers = bare.clues();
    let mut logic = bare.clone();
    right_flags
        .iter()
        .for_each(|&flag| logic.decide(mesh.spot(flag), Known::Mine));

    let notebook = Notebook::new(logic.clone(), numbers.clone());
    let mut steps = search(notebook, odds, goal, near, budget).unwrap_or_else(|| {
        // The odds have proved it, by every clue and the count. Only a shorter proof is missing.
        let clues = numbers.iter().map(|&clue| clue_at(&bare, clue)).collect();
        let (safe, mines) = [nearest]
            .iter()
            .partition(|&&it| odds.risks[it] == Some(Risk::SAFE));
        vec![Step {
            safe,
            mines,
            ..Step::new(Reason::WholeBoard, Pattern::MineCount, clues)
        }]
    });
    if steps.len() > 1 && steps.iter().any(Step::counts_mines) {
        // The count may not need the mines that were found on the way to it.
        let plain = count::plain_step(&logic, budget).filter(|it| !goal.cells_of(it).is_empty());
        steps = plain.map_or(steps, |step| vec![step]);
    }
    // Of equal items, `max_by_key` takes the last.
    let patterns = steps.iter().map(|step| step.pattern);
    let pattern = patterns
        .max_by_key(|pattern| pattern.tier())
        .unwrap_or(Pattern::MineCount);
    let reached = steps
        .last()
        .into_iter()
        .flat_map(|step| goal.cells_of(step));
    let cell =
        reached.min_by_key(|cell| (wrong_flags.binary_search(cell).is_ok(), cell.distance(near)));

    let flags = if steps.iter().any(Step::counts_mines) {
        right_flags
    } else {
        let known = steps.iter().flat_map(Step::known_cells);
        sorted(known.filter(|cell| right_flags.binary_search(cell).is_ok()))
    };
    let behind_flags = flags::clues_behind(&flags, bare, numbers.clone(), budget);
    let uses_mine_count = pattern == Pattern::MineCount || behind_flags.is_none();
    let behind_flags =
        behind_flags.unwrap_or_else(|| numbers.iter().map(|&clue| mesh.pos(clue)).collect());
    let told = steps
        .iter()
        .flat_map(|step| &step.clues)
        .map(|clue| clue.pos);
    Proof {
        cell: cell.unwrap_or(nearest),
        pattern,
        clues: sorted(told.chain(behind_flags)),
        steps: sum_up_before_a_count(steps),
        flags,
        wrong_flags,
        uses_mine_count,
    }
}

/// The name of each step that two clues offer. `logic` must have applied the one-clue rule.
pub fn two_clue_patterns(logic: &Logic) -> impl Iterator<Item = Pattern> {
    let steps = logic
        .clues()
        .into_iter()
        .flat_map(|clue| rules::with_partners(logic, clue));
    steps.map(|step| step.pattern)
}

/// Takes steps until one reaches the goal, and returns that one after all that it leans on.
fn search(
    mut notebook: Notebook,
    odds: &Odds,
    goal: Goal,
    near: Pos,
    budget: &mut Budget,
) -> Option<Vec<Step>> {
    loop {
        let mut steps = notebook.simple_steps(budget).ok()?;
        if steps.is_empty() {
            steps = harder_steps(notebook.logic(), odds, goal, near, budget)?;
        }
        let ranked = steps.iter().filter_map(|step| {
            let distance = goal
                .cells_of(step)
                .iter()
                .map(|cell| cell.distance(near))
                .min()?;
            // An argument is clearest if it ends at the clue that frees the cells.
            let ends_at_mines = matches!(step.reason, Reason::NeedsTheRest(..));
            let is_unexplained = step.reason == Reason::Arrangements;
            Some((
                (
                    is_unexplained,
                    notebook.length(step),
                    distance,
                    ends_at_mines,
                ),
                step,
            ))
        });
        match ranked.min_by_key(|&(rank, _)| rank) {
            Some((_, last)) => return Some(notebook.argument(last.clone())),
            None => notebook.take(steps),
        }
    }
}

/// The steps of three or more clues or, if there are none, one that uses the mine count.
fn harder_steps(
    logic: &Logic,
    odds: &Odds,
    goal: Goal,
    near: Pos,
    budget: &mut Budget,
) -> Option<Vec<Step>> {
    let mesh = logic.mesh();
    budget.spend(100 * mesh.spot_count()).ok()?;
    let [safe, mines] = [Risk::SAFE, Risk::MINE].map(|risk| {
        let unknown = logic.unknown_spots();
        let mut cells =
            Vec::from_iter(unknown.filter(|&it| odds.risks[mesh.pos(it)] == Some(risk)));
        if let Goal::Cell(cell) = goal {
            cells.retain(|&spot| spot == mesh.spot(cell));
        }
        cells.sort_by_cached_key(|&cell| mesh.pos(cell).distance(near));
        cells
    });
    let wanted = if safe.is_empty() {
        Known::Mine
    } else {
        Known::Safe
    };
    let steps = many_clues::steps(logic, &[&safe[..], &mines].concat(), wanted, budget);
    if steps.is_empty() {
        count::step(logic, &safe, budget).map(|step| vec![step])
    } else {
        Some(steps)
    }
}

/// A count needs every mine that has been found, and to prove them all would bury the point.
fn sum_up_before_a_count(mut steps: Vec<Step>) -> Vec<Step> {
    let before = &steps[..steps.iter().position(Step::counts_mines).unwrap_or(0)];
    let clues: Vec<Clue> = before.iter().flat_map(|step| step.clues.clone()).collect();
    if clues.len() > MOST_CLUES_BEFORE_A_COUNT {
        let mines = sorted(before.iter().flat_map(|step| step.mines.clone()));
        let safe = sorted(before.iter().flat_map(|step| step.safe.clone()));
        let summary = Step {
            mines,
            safe,
            ..Step::new(Reason::MinesFound, Pattern::MineCount, clues)
        };
        steps.splice(..before.len(), [summary]);
    }
    steps
}
