//! Splits a position into regions that can be played one by one.
//!
//! A *sealed* region is a component that always holds the same number of mines, and touches no
//! other unknown cell. Nothing elsewhere can bear on it, so the chances to win the regions multiply.

use std::ops::Range;

use super::chain::Chain;
use super::position::Position;
use crate::solver::budget::{Budget, Exhausted};
use crate::solver::mesh::Spot;
use crate::solver::trellis::Trellis;

pub struct Regions {
    pub sealed: Vec<Chain>,
    /// All the other unknown cells. `None` if that is the whole position.
    pub rest: Option<Chain>,
}

pub fn regions(position: &Position, budget: &mut Budget) -> Result<Regions, Exhausted> {
    let (mut sealed, mut others) = (Vec::new(), Vec::new());
    let mut mines_left = position.logic.mines_left().unwrap_or(0);
    for (trellis, layers) in components(position) {
        match is_enclosed(position, trellis, &layers)
            .then(|| fixed_mines(trellis))
            .flatten()
        {
            Some(mines) => {
                sealed.push(Chain::new([trellis], &[], mines, budget)?);
                mines_left -= mines;
            }
            None => others.push(trellis),
        }
    }
    let rest =
        (!sealed.is_empty()).then(|| Chain::new(others, &position.floating, mines_left, budget));
    Ok(Regions {
        sealed,
        rest: rest.transpose()?,
    })
}

/// The sealed region that holds a cell. Unlike `regions`, this also finds one whose mines only the
/// mine count fixes.
pub fn sealed_around(
    position: &Position,
    cell: Spot,
    budget: &mut Budget,
) -> Result<Option<Chain>, Exhausted> {
    let own = components(position).find(|(_, layers)| layers.contains(&position.layer_of(cell)));
    let enclosed = own.filter(|(trellis, layers)| is_enclosed(position, trellis, layers));
    let sealed =
        enclosed.and_then(|(trellis, layers)| Some((trellis, position.chain.fixed_mines(layers)?)));
    sealed
        .map(|(trellis, mines)| Chain::new([trellis], &[], mines, budget))
        .transpose()
}

/// Each component, with its layers of the position's chain.
fn components(position: &Position) -> impl Iterator<Item = (&Trellis, Range<usize>)> {
    position.trellises.iter().scan(0, |end, trellis| {
        *end += trellis.layers.len();
        Some((trellis, *end - trellis.layers.len()..*end))
    })
}

fn is_enclosed(position: &Position, trellis: &Trellis, layers: &Range<usize>) -> bool {
    let mut around = trellis
        .component
        .cells()
        .flat_map(|it| position.logic.unknown_around(it));
    around.all(|near| layers.contains(&position.layer_of(near)))
}

/// The number of mines, if every arrangement has the same.
fn fixed_mines(trellis: &Trellis) -> Option<usize> {
    let mut used = vec![None; trellis.node_count()];
    used[0] = Some(0);
    for edge in trellis.all_edges() {
        let mines = used[edge.from as usize]? + usize::from(edge.mines);
        if *used[edge.to as usize].get_or_insert(mines) != mines {
            return None;
        }
    }
    used.pop()?
}
