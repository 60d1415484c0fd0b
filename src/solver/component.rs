//! A component is a set of clues that share unknown cells, directly or through other clues.

use arrayvec::ArrayVec;

use super::logic::Logic;
use super::mesh::{MAX_NEIGHBOURS, Mesh, Spot};

/// More mines than any clue has cells.
const IMPOSSIBLE_NEED: u8 = MAX_NEIGHBOURS as u8 + 1;
/// Room for this many clues and groups spares most components a second allocation.
const TYPICAL_LENGTH: usize = 16;

/// A clue that still needs `need` mines among its unknown `cells`.
#[derive(Clone, Copy, Debug)]
pub struct Constraint {
    pub spot: Spot,
    pub need: u8,
    pub cells: u8,
}

/// Cells that touch exactly the same clues, and so have the same odds.
#[derive(Clone, Debug)]
pub struct Group {
    pub cells: ArrayVec<Spot, MAX_NEIGHBOURS>,
    /// Indexes into the component's clues.
    pub clues: ArrayVec<u16, MAX_NEIGHBOURS>,
}

#[derive(Clone, Debug)]
pub struct Component {
    pub mesh: Mesh,
    pub clues: Vec<Constraint>,
    pub groups: Vec<Group>,
}

impl Component {
    pub fn cells(&self) -> impl Iterator<Item = Spot> {
        self.groups
            .iter()
            .flat_map(|group| group.cells.iter().copied())
    }
}

/// Finds components. It stamps each visited spot with the number of the round, so that starting a
/// new round does not have to clear the whole board.
#[derive(Clone, Debug)]
pub struct Gatherer {
    round: u32,
    seen_in: Vec<u32>,
    /// For a clue seen in this round, its index in its component.
    index: Vec<u16>,
}

impl Gatherer {
    pub fn new(mesh: Mesh) -> Self {
        Self {
            round: 1,
            seen_in: vec![0; mesh.spot_count()],
            index: vec![0; mesh.spot_count()],
        }
    }

    /// Starts a new round, in which no spot has been visited.
    pub fn forget(&mut self) {
        self.round += 1;
    }

    /// Returns whether this is the first visit to the spot since `forget`.
    pub fn visit(&mut self, spot: Spot) -> bool {
        let is_first_visit = self.seen_in[spot] != self.round;
        self.seen_in[spot] = self.round;
        is_first_visit
    }

    /// The components that hold the clues `seeds`. Only clues that `may_join` accepts join them.
    pub fn all(
        &mut self,
        logic: &Logic,
        seeds: &[Spot],
        may_join: impl Fn(Spot) -> bool + Copy,
    ) -> Vec<Component> {
        self.forget();
        seeds
            .iter()
            .filter_map(|&seed| self.gather(logic, seed, may_join))
            .collect()
    }

    /// `None` if the seed is not a clue, or belongs to a component already gathered.
    pub fn gather(
        &mut self,
        logic: &Logic,
        seed: Spot,
        may_join: impl Fn(Spot) -> bool,
    ) -> Option<Component> {
        if !logic.is_clue(seed) || self.seen_in[seed] == self.round {
            return None;
        }
        let mesh = logic.mesh();
        let mut clues = Vec::with_capacity(TYPICAL_LENGTH);
        let mut groups = Vec::with_capacity(TYPICAL_LENGTH);
        self.add_clue(seed, logic, &mut clues);

        // The search is breadth first, and `clues` is its queue.
        let mut next = 0;
        while let Some(&clue) = clues.get(next) {
            next += 1;
            // Cells with the same clues are found at the same clue, so older groups cannot match.
            let first_new_group = groups.len();
            for cell in logic.unknown_around(clue.spot) {
                if !self.visit(cell) {
                    continue;
                }
                let mut touched = ArrayVec::new();
                for near in mesh.around(cell) {
                    if logic.is_clue(near) && may_join(near) {
                        touched.push(self.add_clue(near, logic, &mut clues));
                    }
                }
                add_to_group(&mut groups, first_new_group, cell, touched);
            }
        }
        Some(Component {
            mesh,
            clues,
            groups,
        })
    }

    /// Adds the clue at `spot` to `clues` unless it is there already, and returns its index.
    fn add_clue(&mut self, spot: Spot, logic: &Logic, clues: &mut Vec<Constraint>) -> u16 {
        if self.visit(spot) {
            self.index[spot] = clues.len() as u16;
            clues.push(Constraint {
                spot,
                // The need is negative if the clue has too many mines already.
                need: u8::try_from(logic.need(spot)).unwrap_or(IMPOSSIBLE_NEED),
                cells: logic.unknown_count(spot) as u8,
            });
        }
        self.index[spot]
    }
}

/// Puts `cell` in the group that touches just these `clues`, or in a new one. It looks only at the
/// groups from index `first` on.
fn add_to_group(
    groups: &mut Vec<Group>,
    first: usize,
    cell: Spot,
    clues: ArrayVec<u16, MAX_NEIGHBOURS>,
) {
    match groups[first..]
        .iter_mut()
        .find(|group| group.clues == clues)
    {
        Some(group) => group.cells.push(cell),
        None => groups.push(Group {
            cells: [cell].into_iter().collect(),
            clues,
        }),
    }
}
