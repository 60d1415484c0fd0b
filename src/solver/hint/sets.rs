//! Sets of cells and of clues, and the arguments that are made from them.
//!
//! A clue limits the mines in a set of cells that it shares with another clue. That is a [`bound`].
//! If bounds leave the other clue no choice for the rest of its cells, [`conclude`] makes the step.

use arrayvec::ArrayVec;

use super::Pattern;
use super::proof::{Bound, Clue, Limit, Reason, Step};
use crate::engine::Pos;
use crate::solver::mesh::MAX_NEIGHBOURS;
use crate::solver::{Known, Logic, Spot};

/// Some of the cells around one clue, in reading order.
pub type Cells = ArrayVec<Spot, MAX_NEIGHBOURS>;

pub fn unknown_cells(logic: &Logic, clue: Spot) -> Cells {
    logic.unknown_around(clue).collect()
}

/// The `cells` that are also among `others`.
pub fn within(cells: &[Spot], others: &[Spot]) -> Cells {
    cells
        .iter()
        .copied()
        .filter(|cell| others.contains(cell))
        .collect()
}

/// The `cells` that are not among `others`.
pub fn without(cells: &[Spot], others: &[Spot]) -> Cells {
    cells
        .iter()
        .copied()
        .filter(|cell| !others.contains(cell))
        .collect()
}

pub fn positions(logic: &Logic, spots: &[Spot]) -> Vec<Pos> {
    spots.iter().map(|&spot| logic.mesh().pos(spot)).collect()
}

/// The items in order, without duplicates.
pub fn sorted<T: Ord>(items: impl IntoIterator<Item = T>) -> Vec<T> {
    let mut items: Vec<T> = items.into_iter().collect();
    items.sort_unstable();
    items.dedup();
    items
}

/// The clues that touch a cell.
pub fn clues_of(logic: &Logic, cell: Spot) -> impl Iterator<Item = Spot> {
    logic
        .mesh()
        .around(cell)
        .into_iter()
        .filter(|&near| logic.is_clue(near))
}

/// The other clues that share an unknown cell with this one.
pub fn partners(logic: &Logic, clue: Spot) -> ArrayVec<Spot, 24> {
    let mut partners = ArrayVec::new();
    for cell in logic.unknown_around(clue) {
        for other in clues_of(logic, cell) {
            if other != clue && !partners.contains(&other) {
                partners.push(other);
            }
        }
    }
    partners
}

/// The open number at `spot`, with all that is known around it.
pub fn clue_at(logic: &Logic, spot: Spot) -> Clue {
    let mesh = logic.mesh();
    let mut known_mines = Vec::new();
    let mut known_safe = Vec::new();
    let mut undecided = ArrayVec::new();
    for near in mesh.around(spot) {
        match logic.known(near) {
            Known::Mine => known_mines.push(mesh.pos(near)),
            Known::Safe => known_safe.push(mesh.pos(near)),
            Known::Nothing => undecided.push(mesh.pos(near)),
            Known::Open | Known::OffBoard => {}
        }
    }
    Clue {
        pos: mesh.pos(spot),
        number: (logic.need(spot) + known_mines.len() as i8) as u8,
        known_mines,
        known_safe,
        undecided,
    }
}

pub fn clues_at(logic: &Logic, spots: &[Spot]) -> Vec<Clue> {
    spots.iter().map(|&spot| clue_at(logic, spot)).collect()
}

/// What the clue at `spot` says about `cells`. For a `limit` of `AtMost`, the `given` bounds must be
/// lower bounds, and for `AtLeast` they must be upper bounds.
pub fn bound(logic: &Logic, spot: Spot, given: Vec<Bound>, cells: &[Spot], limit: Limit) -> Bound {
    let clue = clue_at(logic, spot);
    let other_cells = clue.cells_outside(&given).len() - cells.len();
    let need = clue.need() - Bound::total_mines(&given);
    let mines = if limit == Limit::AtMost {
        need
    } else {
        need - other_cells
    };
    let is_exact = other_cells == 0 && given.iter().all(|bound| bound.limit == Limit::Exactly);
    Bound {
        clue,
        given,
        cells: positions(logic, cells),
        limit: if is_exact { Limit::Exactly } else { limit },
        mines,
    }
}

/// The step in which the given bounds decide the other cells of the clue at `spot`.
pub fn conclude(logic: &Logic, spot: Spot, given: Vec<Bound>, pattern: Pattern) -> Step {
    let mut safe = Vec::new();
    let mut mines = Vec::new();
    let mut clues = Vec::new();

    // The last clue can be met only if each set holds exactly as many mines as its bound says.
    // That also decides the cells that the clue behind each bound has outside its sets.
    for bound in Bound::in_order(&given) {
        let others = bound.own_cells();
        if bound.limit == Limit::AtMost {
            safe.extend(others);
        } else {
            mines.extend(others);
        }
        clues.push(bound.clue.clone());
    }

    let clue = clue_at(logic, spot);
    clues.push(clue.clone());
    let rest = clue.cells_outside(&given);
    let reason = if Bound::total_mines(&given) == clue.need() {
        safe.extend(rest);
        Reason::Satisfied(clue, given)
    } else {
        mines.extend(rest);
        Reason::NeedsTheRest(clue, given)
    };
    Step {
        reason,
        pattern,
        clues,
        safe: sorted(safe),
        mines: sorted(mines),
    }
}
