//! Deals some of the mines close together, because scattered mines almost never need hard logic.

use super::candidate::Candidate;
use super::dice::Dice;
use crate::solver::Spot;

/// The crowd has about the density of Expert.
const CELLS_PER_MINE: usize = 5;
const MOST_CROWDED_MINES: usize = 30;

pub struct Crowd {
    /// The allowed cells. Those nearest to the crowd's corner come first.
    cells: Vec<Spot>,
    crowded_mines: usize,
    other_mines: usize,
}

impl Crowd {
    /// A crowd in the corner that is farthest from the start. `None` if the whole board is as dense.
    pub fn in_far_corner(candidate: &Candidate, allowed: &[Spot]) -> Option<Self> {
        let mines = usize::from(candidate.spec.mines());
        if mines * CELLS_PER_MINE >= allowed.len() {
            return None;
        }

        let mesh = candidate.mesh;
        let start = mesh.pos(candidate.start);
        let corner = mesh.size().positions().max_by_key(|pos| {
            let rows_apart = usize::from(pos.row.abs_diff(start.row));
            rows_apart + usize::from(pos.col.abs_diff(start.col))
        })?;
        let mut cells = allowed.to_vec();
        cells.sort_by_cached_key(|&spot| mesh.pos(spot).distance(corner));

        let crowded_mines = mines.min(MOST_CROWDED_MINES);
        Some(Self {
            cells,
            crowded_mines,
            other_mines: mines - crowded_mines,
        })
    }

    /// Chooses all the mines, and returns them at the front of `room`, which has a place for each
    /// allowed cell.
    pub fn choose<'a>(&self, room: &'a mut [Spot], dice: &mut Dice) -> &'a [Spot] {
        room.copy_from_slice(&self.cells);
        let corner_cells = self.crowded_mines * CELLS_PER_MINE;
        let (corner, rest) = room.split_at_mut(corner_cells);
        dice.choose(corner, self.crowded_mines);
        dice.choose(rest, self.other_mines);

        let others = corner_cells..corner_cells + self.other_mines;
        room.copy_within(others, self.crowded_mines);
        &room[..self.crowded_mines + self.other_mines]
    }
}
