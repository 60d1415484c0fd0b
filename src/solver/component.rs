//! A component is a set of clues that share unknown cells, directly or through other clues.

use arrayvec::ArrayVec;

use super::logic::Logic;
use super::mesh::{Mesh, Spot};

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
    pub cells: ArrayVec<Spot, 8>,
    /// Indexes into the component's clues.
    pub clues: ArrayVec<u16, 8>,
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

    pub fn forget(&mut self) {
        self.round += 1;
    }

    /// Returns whether this is the first visit to the spot since `forget`.
    pub fn visit(&mut self, spot: Spot) -> bool {
        std::mem::replace(&mut self.seen_in[spot], self.round) != self.round
    }

    /// The components that hold the clues `seeds`. Only clues that `counts` accepts join them.
    pub fn all(
        &mut self,
        logic: &Logic,
        seeds: &[Spot],
        counts: impl Fn(Spot) -> bool + Copy,
    ) -> Vec<Component> {
        self.forget();
        seeds
            .iter()
            .filter_map(|&seed| self.gather(logic, seed, counts))
            .collect()
    }

    /// `None` if the seed is not a clue, or belongs to a component already gathered.
    pub fn gather(
        &mut self,
        logic: &Logic,
        seed: Spot,
        counts: impl Fn(Spot) -> bool,
    ) -> Option<Component> {
        if !logic.is_clue(seed) || self.seen_in[seed] == self.round {
            return None;
        }
        let mesh = logic.mesh();
        let (mut clues, mut groups) = (Vec::with_capacity(16), Vec::<Group>::with_capacity(16));
        self.index_of(seed, logic, &mut clues);
        let mut next = 0;
        while let Some(&Constraint { spot, .. }) = clues.get(next) {
            next += 1;
            // Cells with the same clues are found at the same clue, so older groups cannot match.
            let first_here = groups.len();
            for cell in logic.unknown_around(spot) {
                if !self.visit(cell) {
                    continue;
                }
                let mut touched = ArrayVec::new();
                for near in mesh.around(cell) {
                    if logic.is_clue(near) && counts(near) {
                        touched.push(self.index_of(near, logic, &mut clues));
                    }
                }
                match groups[first_here..]
                    .iter_mut()
                    .find(|group| group.clues == touched)
                {
                    Some(group) => group.cells.push(cell),
                    None => groups.push(Group {
                        cells: [cell].into_iter().collect(),
                        clues: touched,
                    }),
                }
            }
        }
        Some(Component {
            mesh,
            clues,
            groups,
        })
    }

    fn index_of(&mut self, spot: Spot, logic: &Logic, clues: &mut Vec<Constraint>) -> u16 {
        if self.visit(spot) {
            self.index[spot] = clues.len() as u16;
            // A clue that has too many mines already is given a need that cannot be met.
            let need = u8::try_from(logic.need(spot)).unwrap_or(9);
            clues.push(Constraint {
                spot,
                need,
                cells: logic.unknown_around(spot).count() as u8,
            });
        }
        self.index[spot]
    }
}
