//! Arguments by sets: what clues say about parts of another clue's cells, and what that decides.

use arrayvec::ArrayVec;

use super::Pattern;
use super::proof::{Bound, Clue, Limit, Reason, Step};
use crate::engine::Pos;
use crate::solver::{Known, Logic, Spot};

/// Some of the cells around one clue, in reading order.
pub type Cells = ArrayVec<Spot, 8>;

pub fn unknown_cells(logic: &Logic, clue: Spot) -> Cells {
    logic.unknown_around(clue).collect()
}

pub fn within(cells: &[Spot], others: &[Spot]) -> Cells {
    cells
        .iter()
        .copied()
        .filter(|cell| others.contains(cell))
        .collect()
}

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

pub fn sorted<T: Ord>(items: impl IntoIterator<Item = T>) -> Vec<T> {
    let mut items = Vec::from_iter(items);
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
    for other in logic
        .unknown_around(clue)
        .flat_map(|cell| clues_of(logic, cell))
    {
        if other != clue && !partners.contains(&other) {
            partners.push(other);
        }
    }
    partners
}

/// The open number at `spot`, with all that is known around it.
pub fn clue_at(logic: &Logic, spot: Spot) -> Clue {
    let mesh = logic.mesh();
    let [known_mines, known_safe]: [Vec<Pos>; 2] = [Known::Mine, Known::Safe].map(|known| {
        let around = mesh.around(spot).into_iter();
        around
            .filter(|&near| logic.known(near) == known)
            .map(|near| mesh.pos(near))
            .collect()
    });
    let number = (logic.need(spot) + known_mines.len() as i8) as u8;
    Clue {
        pos: mesh.pos(spot),
        number,
        known_mines,
        known_safe,
    }
}

/// The unknown cells of a clue that are in none of the sets.
fn outside(logic: &Logic, clue: &Clue, sets: &[Bound]) -> Vec<Pos> {
    let mesh = logic.mesh();
    let cells = logic
        .unknown_around(mesh.spot(clue.pos))
        .map(|cell| mesh.pos(cell));
    cells
        .filter(|cell| sets.iter().all(|set| !set.cells.contains(cell)))
        .collect()
}

/// What the clue at `spot` says about `cells`. If it says `AtMost`, the given bounds must say at
/// least how many mines they hold, and the other way round.
pub fn bound(logic: &Logic, spot: Spot, given: Vec<Bound>, cells: &[Spot], limit: Limit) -> Bound {
    let clue = clue_at(logic, spot);
    let elsewhere = outside(logic, &clue, &given).len() - cells.len();
    let need = clue.need() - given.iter().map(|bound| bound.mines).sum::<usize>();
    let mines = if limit == Limit::AtMost {
        need
    } else {
        need - elsewhere
    };
    let is_exact = elsewhere == 0 && given.iter().all(|bound| bound.limit == Limit::Exactly);
    let limit = if is_exact { Limit::Exactly } else { limit };
    Bound {
        clue,
        given,
        cells: positions(logic, cells),
        limit,
        mines,
    }
}

/// The step in which the given bounds decide the other cells of the clue at `spot`.
pub fn conclude(logic: &Logic, spot: Spot, given: Vec<Bound>, pattern: Pattern) -> Step {
    let clue = clue_at(logic, spot);
    let (mut safe, mut mines, mut clues) = (Vec::new(), Vec::new(), Vec::new());
    // The argument leaves nothing to spare, so each set holds just as many mines as its bound says.
    // That decides the cells that its clue has outside the sets.
    for bound in Bound::in_order(&given) {
        let spare = outside(logic, &bound.clue, &bound.given);
        let decided = if bound.limit == Limit::AtMost {
            &mut safe
        } else {
            &mut mines
        };
        decided.extend(spare.into_iter().filter(|cell| !bound.cells.contains(cell)));
        clues.push(bound.clue.clone());
    }
    clues.push(clue.clone());
    let rest = outside(logic, &clue, &given);
    let reason = if given.iter().map(|bound| bound.mines).sum::<usize>() == clue.need() {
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
