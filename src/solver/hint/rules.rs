//! The steps that take one clue or two, and the names of their shapes.
//!
//! Of two clues, `more` is the one that needs more mines, or as many, and `fewer` is the other.
//! Under a supposition the clues may be impossible. The rules then give a step that decides nothing.

use super::Pattern;
use super::proof::{Clue, Limit, Reason, Step};
use super::sets::{
    bound, clue_at, clues_at, conclude, partners, positions, sorted, unknown_cells, within, without,
};
use crate::solver::{Known, Logic, Spot};

/// The steps that these clues give, each by itself.
pub fn one_clue_steps(logic: &Logic, clues: &[Spot]) -> Vec<Step> {
    clues
        .iter()
        .filter_map(|&clue| one_clue(logic, clue))
        .collect()
}

fn one_clue(logic: &Logic, spot: Spot) -> Option<Step> {
    let need = logic.need(spot);
    let room = logic.unknown_count(spot) as i8;
    let is_undecided = 0 < need && need < room;
    let is_finished = need == 0 && room == 0;
    if is_undecided || is_finished {
        return None;
    }

    // The step keeps only the known cells that it needs, so that it leans on no others.
    let mut clue = clue_at(logic, spot);
    let mut cells = positions(logic, &unknown_cells(logic, spot));
    if need <= 0 {
        clue.known_safe.clear();
    } else if clue.known_safe.is_empty() {
        // Counting the covered cells is enough, so the step proves the known mines afresh.
        cells.append(&mut clue.known_mines);
        cells.sort_unstable();
    }

    let clues = vec![clue.clone()];
    let pattern = Pattern::OneClue;
    let step = if need < 0 {
        Step::new(Reason::TooMany(clue, Vec::new()), pattern, clues)
    } else if need > room {
        Step::new(Reason::TooFew(clue), pattern, clues)
    } else if need == 0 {
        Step::new(Reason::Satisfied(clue, Vec::new()), pattern, clues).deciding(Known::Safe, cells)
    } else {
        Step::new(Reason::NoOtherRoom(clue), pattern, clues).deciding(Known::Mine, cells)
    };
    Some(step)
}

/// What follows if `more` needs so many more mines than `fewer` that it must fill all its own
/// cells. The cells that they share then satisfy `fewer`.
pub fn two_clues(logic: &Logic, more: Spot, fewer: Spot) -> Option<Step> {
    let excess = usize::try_from(logic.need(more) - logic.need(fewer)).ok()?;
    let more_cells = unknown_cells(logic, more);
    let fewer_cells = unknown_cells(logic, fewer);
    let shared = within(&more_cells, &fewer_cells);
    let own_cells = more_cells.len() - shared.len();
    let say_the_same = excess == 0 && more_cells == fewer_cells;
    if shared.is_empty() || own_cells > excess || say_the_same {
        return None;
    }

    let pattern = name_of_pair(logic, more, fewer, &shared);
    let step = if own_cells < excess {
        let at_least = bound(logic, more, Vec::new(), &shared, Limit::AtLeast);
        let reason = Reason::TooMany(clue_at(logic, fewer), vec![at_least]);
        Step::new(reason, pattern, clues_at(logic, &[more, fewer]))
    } else if own_cells == 0 {
        let at_least = bound(logic, more, Vec::new(), &shared, Limit::AtLeast);
        conclude(logic, fewer, vec![at_least], pattern)
    } else {
        let at_most = bound(logic, fewer, Vec::new(), &shared, Limit::AtMost);
        conclude(logic, more, vec![at_most], pattern)
    };
    Some(step)
}

/// Every step of two clues in which `more` is the one that needs more mines, or as many.
pub fn with_partners(logic: &Logic, more: Spot) -> Vec<Step> {
    let mut steps = Vec::new();
    for fewer in partners(logic, more) {
        let Some(pair) = two_clues(logic, more, fewer) else {
            continue;
        };
        // A 1-2-1 or 1-2-2-1 replaces the 1-2 that begins it. A reduced row has no name of its own,
        // so there both are offered, and the shorter proof may win.
        match row(logic, fewer, more) {
            Some(row) if row.pattern == Pattern::Reduction => steps.extend([row, pair]),
            Some(row) => steps.push(row),
            None => steps.push(pair),
        }
    }
    steps
}

/// The name of each step that two clues offer. `logic` must have applied the one-clue rule.
pub fn two_clue_patterns(logic: &Logic) -> impl Iterator<Item = Pattern> {
    logic
        .clues()
        .into_iter()
        .flat_map(|clue| with_partners(logic, clue))
        .map(|step| step.pattern)
}

fn name_of_pair(logic: &Logic, more: Spot, fewer: Spot, shared: &[Spot]) -> Pattern {
    let &[first, second] = shared else {
        return Pattern::Overlap;
    };
    // The shared cells form a wall if they lie side by side, parallel to the two clues.
    let are_side_by_side = sideways_step(logic, more, fewer).is_some();
    let is_wall = are_side_by_side && second - first == more.abs_diff(fewer);
    let shape = match (logic.need(fewer), logic.need(more)) {
        (1, 1) if is_wall => Pattern::OneOne,
        (1, 2) if is_wall => Pattern::OneTwo,
        (1, 1) => return Pattern::Hole,
        _ => return Pattern::Overlap,
    };
    name_of_shape(shape, &[clue_at(logic, more), clue_at(logic, fewer)])
}

/// A shape keeps its own name only if the numbers on the board spell it.
fn name_of_shape(shape: Pattern, clues: &[Clue]) -> Pattern {
    if clues.iter().any(Clue::is_reduced) {
        Pattern::Reduction
    } else {
        shape
    }
}

/// If two spots lie side by side, the distance to the next spot at a right angle to them.
fn sideways_step(logic: &Logic, one: Spot, other: Spot) -> Option<isize> {
    let down = logic.mesh().step(one, 1, 0) - one;
    let apart = one.abs_diff(other);
    if apart == 1 {
        Some(down as isize)
    } else if apart == down {
        Some(1)
    } else {
        None
    }
}

/// A straight line of spots, with the *wall* of spots that runs along one side of it.
#[derive(Clone, Copy)]
struct WalledLine {
    start: Spot,
    /// The distance from one spot of the line to the next.
    along: isize,
    /// The distance from a spot of the line to the wall.
    to_wall: isize,
}

impl WalledLine {
    fn spot(self, index: isize) -> Spot {
        self.start.wrapping_add_signed(index * self.along)
    }

    fn wall(self, index: isize) -> Spot {
        self.spot(index).wrapping_add_signed(self.to_wall)
    }

    /// Whether there is a clue at `index` that needs so many mines.
    fn needs(self, logic: &Logic, index: isize, mines: i8) -> bool {
        let spot = self.spot(index);
        logic.is_clue(spot) && logic.need(spot) == mines
    }

    /// Whether the clue at `index` needs two mines, and its unknown cells are the three in the wall.
    fn has_two_at_wall(self, logic: &Logic, index: isize) -> bool {
        if !self.needs(logic, index, 2) {
            return false;
        }
        let mut wall = [self.wall(index - 1), self.wall(index), self.wall(index + 1)];
        wall.sort_unstable();
        unknown_cells(logic, self.spot(index)).as_slice() == wall
    }
}

/// The 1-2-1 or 1-2-2-1 that begins with these two clues.
fn row(logic: &Logic, one: Spot, two: Spot) -> Option<Step> {
    let sideways = sideways_step(logic, one, two)?;
    let lines = [sideways, -sideways].map(|to_wall| WalledLine {
        start: one,
        along: two as isize - one as isize,
        to_wall,
    });
    let line = lines
        .into_iter()
        .find(|line| line.needs(logic, 0, 1) && line.has_two_at_wall(logic, 1))?;

    if line.needs(logic, 2, 1) {
        let clues = [0, 1, 2].map(|index| line.spot(index));
        let mines = [line.wall(0), line.wall(2)];
        Some(row_step(
            logic,
            Pattern::OneTwoOne,
            &sorted(clues),
            &sorted(mines),
        ))
    } else if line.has_two_at_wall(logic, 2) && line.needs(logic, 3, 1) {
        let clues = [0, 1, 2, 3].map(|index| line.spot(index));
        let mines = [line.wall(1), line.wall(2)];
        Some(row_step(
            logic,
            Pattern::OneTwoTwoOne,
            &sorted(clues),
            &sorted(mines),
        ))
    } else {
        None
    }
}

/// The `mines` satisfy all the clues of the row, so every other cell that they touch is safe.
fn row_step(logic: &Logic, shape: Pattern, clues: &[Spot], mines: &[Spot]) -> Step {
    let safe = clues
        .iter()
        .flat_map(|&clue| without(&unknown_cells(logic, clue), mines));
    let clues = clues_at(logic, clues);
    Step {
        reason: Reason::Row,
        pattern: name_of_shape(shape, &clues),
        clues,
        safe: positions(logic, &sorted(safe)),
        mines: positions(logic, mines),
    }
}
