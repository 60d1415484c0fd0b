//! Answers a request for a hint or a proof, by making a [`Proof`] of the steps that are found.

use super::notebook::Notebook;
use super::pattern::Pattern;
use super::proof::{Clue, Proof, Reason, Step};
use super::search::{ProofGoal, ProofSearch};
use super::sets::{clues_at, positions, sorted};
use super::{count, flags};
use crate::engine::{Pos, View};
use crate::solver::{Budget, Known, Logic, Odds, Risk, Spot};

/// If the steps before a count use more clues than this, they are summed up in one.
const MOST_CLUES_BEFORE_A_COUNT: usize = 4;

#[derive(Clone, Debug, PartialEq)]
pub enum Hint {
    Safe(Proof),
    /// No cell is known to be safe, and this is the safest.
    Guess(Pos, Risk),
    OnlyMinesLeft,
}

/// `flags` are the player's, right or wrong. Of equally short proofs it takes the one nearest to
/// `near`.
pub fn hint(view: &View, flags: &[Pos], odds: &Odds, near: Pos, budget: &mut Budget) -> Hint {
    if let Some(nearest) = odds.nearest_safe(near) {
        let goal = ProofGoal::AnySafe { nearest };
        let search = ProofSearch {
            odds,
            goal,
            near,
            may_count: true,
        };
        return Hint::Safe(build_proof(view, flags, &search, budget));
    }
    match odds.safest() {
        Some((pos, risk)) => Hint::Guess(pos, risk),
        None => Hint::OnlyMinesLeft,
    }
}

/// Why this cell is safe, or why it is a mine. `None` if the odds do not decide it.
pub fn prove(
    view: &View,
    flags: &[Pos],
    odds: &Odds,
    cell: Pos,
    budget: &mut Budget,
) -> Option<Proof> {
    prove_cell(view, flags, &ProofSearch::for_cell(odds, cell), budget)
}

/// Like [`prove`], for odds that were found without the view's mine count.
pub fn prove_by_numbers(
    view: &View,
    flags: &[Pos],
    odds: &Odds,
    cell: Pos,
    budget: &mut Budget,
) -> Option<Proof> {
    let search = ProofSearch {
        may_count: false,
        ..ProofSearch::for_cell(odds, cell)
    };
    prove_cell(view, flags, &search, budget)
}

fn prove_cell(
    view: &View,
    flags: &[Pos],
    search: &ProofSearch,
    budget: &mut Budget,
) -> Option<Proof> {
    let cell = search.goal.fallback_cell();
    if !search.odds.risks[cell].is_some_and(Risk::is_certain) {
        return None;
    }
    // A flag on the cell itself must not be taken as read. Wrong flags are beside the point.
    let mut trusted = flags_with_risk(flags, search.odds, Risk::MINE);
    trusted.retain(|&flag| flag != cell);
    Some(Proof {
        flag_count: flags.len(),
        ..build_proof(view, &trusted, search, budget)
    })
}

fn build_proof(view: &View, flags: &[Pos], search: &ProofSearch, budget: &mut Budget) -> Proof {
    let right_flags = flags_with_risk(flags, search.odds, Risk::MINE);
    let wrong_flags = flags_with_risk(flags, search.odds, Risk::SAFE);
    let unflagged = Logic::of_view(view);
    let all_clues = unflagged.clues();

    let steps = find_steps(&unflagged, &all_clues, &right_flags, search, budget);
    let pattern = name_of_proof(&steps);
    let used_flags = flags_used_by(&steps, right_flags);

    // If no set of clues proves the flags, they rest on every clue and the mine count.
    let mut uses_mine_count = pattern == Pattern::MineCount;
    let mut clues = positions(&unflagged, &all_clues);
    match flags::clues_behind(&used_flags, unflagged, all_clues, budget) {
        Some(behind_flags) => clues = behind_flags,
        None => uses_mine_count = search.may_count,
    }
    for step in &steps {
        clues.extend(step.clues.iter().map(|clue| clue.pos));
    }

    Proof {
        cell: cell_to_show(&steps, &wrong_flags, search),
        pattern,
        steps: sum_up_before_a_count(steps),
        flags: used_flags,
        wrong_flags,
        flag_count: flags.len(),
        clues: sorted(clues),
        uses_mine_count,
    }
}

/// In reading order.
fn flags_with_risk(flags: &[Pos], odds: &Odds, risk: Risk) -> Vec<Pos> {
    let flags = flags.iter().copied();
    sorted(flags.filter(|&flag| odds.risks[flag] == Some(risk)))
}

/// The steps that reach the goal, with `right_flags` taken as read.
fn find_steps(
    unflagged: &Logic,
    all_clues: &[Spot],
    right_flags: &[Pos],
    search: &ProofSearch,
    budget: &mut Budget,
) -> Vec<Step> {
    let mut logic = unflagged.clone();
    for &flag in right_flags {
        logic.decide(logic.mesh().spot(flag), Known::Mine);
    }
    let notebook = Notebook::new(logic.clone(), all_clues.to_vec());
    let Some(steps) = search.run(notebook, budget) else {
        return vec![whole_board_step(clues_at(unflagged, all_clues), search)];
    };

    // A count may not need the mines that were found on the way to it.
    if steps.len() > 1
        && steps.iter().any(Step::counts_mines)
        && let Some(shortcut) = count::plain_step(&logic, budget)
        && !search.goal.cells_of(&shortcut).is_empty()
    {
        return vec![shortcut];
    }
    steps
}

/// The odds have proved the cell by every clue and any mine count, so this step is always there
/// when no shorter proof is found.
fn whole_board_step(clues: Vec<Clue>, search: &ProofSearch) -> Step {
    let cell = search.goal.fallback_cell();
    let known = match search.odds.risks[cell] {
        Some(Risk::SAFE) => Known::Safe,
        _ => Known::Mine,
    };
    let step = if search.may_count {
        Step::new(Reason::WholeBoard, Pattern::MineCount, clues)
    } else {
        Step::new(Reason::Arrangements, Pattern::Chain, clues)
    };
    step.deciding(known, vec![cell])
}

/// A proof is named for its last step of the highest tier.
pub fn name_of_proof(steps: &[Step]) -> Pattern {
    // Of equal items, `max_by_key` takes the last.
    steps
        .iter()
        .map(|step| step.pattern)
        .max_by_key(|pattern| pattern.tier())
        .unwrap_or(Pattern::MineCount)
}

/// A count subtracts every right flag. Other steps use only those around their clues.
fn flags_used_by(steps: &[Step], right_flags: Vec<Pos>) -> Vec<Pos> {
    if steps.iter().any(Step::counts_mines) {
        return right_flags;
    }
    let known = steps.iter().flat_map(Step::known_cells);
    sorted(known.filter(|cell| right_flags.binary_search(cell).is_ok()))
}

/// The nearest cell that the last step proves. One without a flag goes first, since the player can
/// open it at once.
fn cell_to_show(steps: &[Step], wrong_flags: &[Pos], search: &ProofSearch) -> Pos {
    let reached = match steps.last() {
        Some(last) => search.goal.cells_of(last),
        None => Vec::new(),
    };
    let best = reached.into_iter().min_by_key(|cell| {
        let is_flagged = wrong_flags.binary_search(cell).is_ok();
        (is_flagged, cell.distance(search.near))
    });
    best.unwrap_or(search.goal.fallback_cell())
}

/// A count needs every mine that has been found, and to prove them all would bury the point.
fn sum_up_before_a_count(mut steps: Vec<Step>) -> Vec<Step> {
    let Some(first_count) = steps.iter().position(Step::counts_mines) else {
        return steps;
    };
    let before = &steps[..first_count];
    let clues: Vec<Clue> = before.iter().flat_map(|step| step.clues.clone()).collect();
    if clues.len() <= MOST_CLUES_BEFORE_A_COUNT {
        return steps;
    }
    let summary = Step {
        reason: Reason::MinesFound,
        pattern: Pattern::MineCount,
        clues,
        safe: sorted(before.iter().flat_map(|step| step.safe.clone())),
        mines: sorted(before.iter().flat_map(|step| step.mines.clone())),
    };
    steps.splice(..first_count, [summary]);
    steps
}
