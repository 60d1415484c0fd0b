//! The steps that take one clue or two, and the names of their shapes.
//!
//! Under a supposition the clues may be impossible. The rules then give a step that decides nothing.

use super::Pattern;
use super::proof::{Clue, Limit, Reason, Step};
use super::sets::{
    bound, clue_at, conclude, partners, positions, sorted, unknown_cells, within, without,
};
use crate::solver::{Logic, Spot};

pub fn one_clue(logic: &Logic, spot: Spot) -> Option<Step> {
    let (need, cells) = (logic.need(spot), unknown_cells(logic, spot));
    let room = cells.len() as i8;
    if (1..room).contains(&need) || (need, room) == (0, 0) {
        return None;
    }
    let mut clue = clue_at(logic, spot);
    let mut cells = positions(logic, &cells);
    if need <= 0 {
        clue.known_safe.clear();
    } else if clue.known_safe.is_empty() {
        // Counting the covered cells is enough, so the step need not lean on the known mines.
        cells = sorted(cells.into_iter().chain(clue.known_mines.drain(..)));
    }
    let step = |reason| Step::new(reason, Pattern::OneClue, vec![clue.clone()]);
    Some(match need {
        ..0 => step(Reason::TooMany(clue.clone(), Vec::new())),
        0 => Step {
            safe: cells,
            ..step(Reason::Satisfied(clue.clone(), Vec::new()))
        },
        _ if need > room => step(Reason::TooFew(clue.clone())),
        _ => Step {
            mines: cells,
            ..step(Reason::NoOtherRoom(clue.clone()))
        },
    })
}

/// What follows if `more` needs so many more mines than `fewer` that it must fill all its own
/// cells. The cells that they share then satisfy `fewer`.
pub fn two_clues(logic: &Logic, more: Spot, fewer: Spot) -> Option<Step> {
    let excess = usize::try_from(logic.need(more) - logic.need(fewer)).ok()?;
    let (these, those) = (unknown_cells(logic, more), unknown_cells(logic, fewer));
    let shared = within(&these, &those);
    let own = these.len() - shared.len();
    if shared.is_empty() || own > excess || (excess == 0 && these == those) {
        return None;
    }
    let pattern = name_of_pair(logic, more, fewer, &shared);
    let says = |clue, limit| vec![bound(logic, clue, Vec::new(), &shared, limit)];
    Some(if own < excess {
        let reason = Reason::TooMany(clue_at(logic, fewer), says(more, Limit::AtLeast));
        Step::new(
            reason,
            pattern,
            vec![clue_at(logic, more), clue_at(logic, fewer)],
        )
    } else if own == 0 {
        conclude(logic, fewer, says(more, Limit::AtLeast), pattern)
    } else {
        conclude(logic, more, says(fewer, Limit::AtMost), pattern)
    })
}

/// Every step of two clues in which `more` is the one that needs more mines, or as many.
pub fn with_partners(logic: &Logic, more: Spot) -> Vec<Step> {
    let mut steps = Vec::new();
    for fewer in partners(logic, more) {
        let Some(pair) = two_clues(logic, more, fewer) else {
            continue;
        };
        match row(logic, fewer, more) {
            // The longest shape gives the name. A reduced one has no name of its own, so there the
            // shorter proof may win.
            Some(row) if row.pattern != Pattern::Reduction => steps.push(row),
            row => steps.extend(row.into_iter().chain([pair])),
        }
    }
    steps
}

fn name_of_pair(logic: &Logic, more: Spot, fewer: Spot, shared: &[Spot]) -> Pattern {
    let &[first, second] = shared else {
        return Pattern::Overlap;
    };
    let are_side_by_side = across(logic, more, fewer).is_some();
    let is_wall = are_side_by_side && second - first == more.abs_diff(fewer);
    let printed = |pattern| as_printed(pattern, &[more, fewer].map(|clue| clue_at(logic, clue)));
    match (logic.need(fewer), logic.need(more)) {
        (1, 1) if is_wall => printed(Pattern::OneOne),
        (1, 2) if is_wall => printed(Pattern::OneTwo),
        (1, 1) => Pattern::Hole,
        _ => Pattern::Overlap,
    }
}

/// A shape keeps its own name only if the numbers on the board spell it.
fn as_printed(pattern: Pattern, clues: &[Clue]) -> Pattern {
    if clues.iter().any(Clue::is_reduced) {
        Pattern::Reduction
    } else {
        pattern
    }
}

/// If two spots lie side by side, the distance to the next spot at a right angle to them.
fn across(logic: &Logic, one: Spot, other: Spot) -> Option<usize> {
    let down = logic.mesh().step(one, 1, 0) - one;
    match one.abs_diff(other) {
        1 => Some(down),
        along => (along == down).then_some(1),
    }
}

/// The 1-2-1 or 1-2-2-1 that begins with these two clues.
fn row(logic: &Logic, one: Spot, two: Spot) -> Option<Step> {
    let across = across(logic, one, two)? as isize;
    let along = two as isize - one as isize;
    let at = |ahead: isize, aside: isize| one.wrapping_add_signed(ahead * along + aside);
    let needs = |ahead, need| logic.is_clue(at(ahead, 0)) && logic.need(at(ahead, 0)) == need;
    let is_two_at_wall = |ahead: isize, side: isize| {
        let wall = [ahead - 1, ahead, ahead + 1].map(|ahead| at(ahead, side));
        needs(ahead, 2) && unknown_cells(logic, at(ahead, 0))[..] == sorted(wall)[..]
    };
    let side = [across, -across]
        .into_iter()
        .find(|&side| needs(0, 1) && is_two_at_wall(1, side))?;
    let (pattern, length, mines) = if needs(2, 1) {
        (Pattern::OneTwoOne, 3, [0, 2])
    } else if is_two_at_wall(2, side) && needs(3, 1) {
        (Pattern::OneTwoTwoOne, 4, [1, 2])
    } else {
        return None;
    };
    let spots = sorted((0..length).map(|ahead| at(ahead, 0)));
    let mines = sorted(mines.map(|ahead| at(ahead, side)));
    let safe = sorted(
        spots
            .iter()
            .flat_map(|&clue| without(&unknown_cells(logic, clue), &mines)),
    );
    let clues: Vec<Clue> = spots.iter().map(|&clue| clue_at(logic, clue)).collect();
    Some(Step {
        safe: positions(logic, &safe),
        mines: positions(logic, &mines),
        ..Step::new(Reason::Row, as_printed(pattern, &clues), clues)
    })
}
