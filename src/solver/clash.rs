//! Finds a few numbers that no arrangement of mines can meet together.

use std::collections::HashSet;

use super::budget::{Budget, Exhausted};
use super::component::Gatherer;
use super::logic::Logic;
use super::mesh::Spot;
use super::trellis::Trellis;
use crate::engine::{Pos, View};

/// The cost in steps, for each clue, of making a set and finding its components.
const CLUE_STEPS: usize = 300;

/// Numbers that clash, in reading order. As far as the budget goes, none of them can be spared.
///
/// `near` is the number that a [`Contradiction`](super::Contradiction) names. Rings of clues are added
/// around it until they clash, and then as many as possible are dropped, the outermost first.
pub fn clash(view: &View, near: Pos, budget: &mut Budget) -> Option<Vec<Pos>> {
    let logic = Logic::of_view(view);
    let mesh = logic.mesh();
    let mut search = ClashSearch {
        logic: &logic,
        gatherer: Gatherer::new(mesh),
    };
    let inner_first = search.grow(mesh.spot(near), budget)?;
    let mut clues = search.shrink(inner_first, budget);
    clues.sort_unstable();
    Some(clues.into_iter().map(|clue| mesh.pos(clue)).collect())
}

struct ClashSearch<'a> {
    logic: &'a Logic,
    gatherer: Gatherer,
}

impl ClashSearch<'_> {
    fn grow(&mut self, seed: Spot, budget: &mut Budget) -> Option<Vec<Spot>> {
        let mut clues = vec![seed];
        let mut seen = HashSet::from([seed]);
        let mut ring_start = 0;
        while !self.do_clash(&clues, budget).ok()? {
            let mut ring = self.around_cells_of(&clues[ring_start..]);
            ring.retain(|&spot| self.logic.is_clue(spot) && seen.insert(spot));
            if ring.is_empty() {
                return None;
            }
            ring_start = clues.len();
            clues.extend(ring);
        }
        Some(clues)
    }

    /// The neighbours of the unknown cells of these clues. Some are listed several times.
    fn around_cells_of(&self, clues: &[Spot]) -> Vec<Spot> {
        let mut spots = Vec::new();
        for &clue in clues {
            for cell in self.logic.unknown_around(clue) {
                spots.extend(self.logic.mesh().around(cell));
            }
        }
        spots
    }

    /// Drops long runs of clues first, and single clues last, which takes far fewer trials.
    fn shrink(&mut self, mut clues: Vec<Spot>, budget: &mut Budget) -> Vec<Spot> {
        let mut run = clues.len() / 2;
        while run > 0 {
            let mut end = clues.len();
            while end > 0 {
                let start = end.saturating_sub(run);
                let others = [&clues[..start], &clues[end..]].concat();
                match self.do_clash(&others, budget) {
                    Ok(true) => clues = others,
                    Ok(false) => {}
                    Err(Exhausted) => return clues,
                }
                end = start;
            }
            run /= 2;
        }
        clues
    }

    fn do_clash(&mut self, clues: &[Spot], budget: &mut Budget) -> Result<bool, Exhausted> {
        budget.spend(clues.len() * CLUE_STEPS)?;
        let members: HashSet<Spot> = clues.iter().copied().collect();
        let components = self
            .gatherer
            .all(self.logic, clues, |clue| members.contains(&clue));
        let trellises = Trellis::build_all(components, budget)?;
        Ok(trellises.iter().any(Trellis::is_impossible))
    }
}
