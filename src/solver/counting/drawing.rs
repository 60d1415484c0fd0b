//! Draws one layout, so that all that fit are equally likely.
//!
//! The draw retraces the count from its end. At each fork, it takes a branch with a chance in
//! proportion to the layouts that lie behind it.

use std::collections::HashSet;

use super::{Factors, FloatingPart, Product};
use crate::engine::{Pos, View};
use crate::solver::big_count::BigCount;
use crate::solver::budget::{Budget, Exhausted};
use crate::solver::component::Gatherer;
use crate::solver::logic::{Known, Logic};
use crate::solver::mesh::Spot;
use crate::solver::trellis::Trellis;

/// Gives a random number from 0 up to, but not including, 1.
pub type Fractions<'a> = &'a mut dyn FnMut() -> f64;

/// So many mines, which may lie in any of these cells.
#[derive(Debug)]
pub struct Portion {
    pub cells: Vec<Pos>,
    pub mines: usize,
}

/// Shares out all the mines among the covered cells. `given` says of some that they are a `Mine`
/// or `Safe`. Returns `None` if no layout fits.
pub fn draw_portions(
    view: &View,
    given: &[(Pos, Known)],
    fractions: Fractions,
    budget: &mut Budget,
) -> Result<Option<Vec<Portion>>, Exhausted> {
    let mut logic = Logic::of_view(view);
    for &(cell, known) in given {
        logic.decide(logic.mesh().spot(cell), known);
    }
    if logic.settle().is_err() {
        return Ok(None);
    }

    let clues = logic.frontier().to_vec();
    let components = Gatherer::new(logic.mesh()).all(&logic, &clues, |_| true);
    let trellises = Trellis::build_all(components, budget)?;
    if trellises.iter().any(Trellis::is_impossible) {
        return Ok(None);
    }
    let product = Product::of(&trellises, budget)?;
    let floating = floating_cells(&logic, &trellises);

    let mut portions = vec![found_mines(&logic)];
    let drawn = draw_unknown(&logic, &product, floating, fractions, &mut portions);
    Ok(drawn.map(|()| portions))
}

fn draw_unknown(
    logic: &Logic,
    product: &Product,
    floating: Vec<Pos>,
    fractions: Fractions,
    portions: &mut Vec<Portion>,
) -> Option<()> {
    let spare_mines = logic.mines_left()?.checked_sub(product.ways.least)?;
    let placings = FloatingPart::weigh(floating.len(), spare_mines, &product.ways).placings;
    let pairs = placings.iter().zip(&product.ways.counts);
    let layouts = pairs.map(|(&placings, &arrangements)| placings * arrangements);
    let entry = pick(layouts.enumerate(), fractions)?;

    portions.push(Portion {
        cells: floating,
        mines: spare_mines - entry,
    });
    product.draw(entry, fractions, portions)
}

fn found_mines(logic: &Logic) -> Portion {
    let mesh = logic.mesh();
    let is_mine = |&pos: &Pos| logic.known(mesh.spot(pos)) == Known::Mine;
    Portion {
        cells: mesh.size().positions().filter(is_mine).collect(),
        mines: logic.mines_found(),
    }
}

fn floating_cells(logic: &Logic, trellises: &[Trellis]) -> Vec<Pos> {
    let touched: HashSet<Spot> = trellises
        .iter()
        .flat_map(|trellis| trellis.component.cells())
        .collect();
    logic
        .unknown_spots()
        .filter(|spot| !touched.contains(spot))
        .map(|spot| logic.mesh().pos(spot))
        .collect()
}

impl Product<'_> {
    /// Draws one of the arrangements that this entry of `self.ways` counts.
    fn draw(&self, entry: usize, fractions: Fractions, portions: &mut Vec<Portion>) -> Option<()> {
        match &self.factors {
            Factors::None => Some(()),
            Factors::One(paths) => paths.draw(entry, fractions, portions),
            Factors::Halves(halves) => {
                let [left, right] = &**halves;
                let mut splits = Vec::new();
                for (left_entry, &count) in left.ways.counts.iter().enumerate().take(entry + 1) {
                    if let Some(&other) = right.ways.counts.get(entry - left_entry) {
                        splits.push((left_entry, count * other));
                    }
                }
                let left_entry = pick(splits.into_iter(), fractions)?;
                left.draw(left_entry, fractions, portions)?;
                right.draw(entry - left_entry, fractions, portions)
            }
        }
    }
}

/// One of the choices, with a chance in proportion to its count. `None` if every count is zero.
pub(super) fn pick<T>(
    choices: impl Iterator<Item = (T, BigCount)> + Clone,
    fractions: Fractions,
) -> Option<T> {
    let total: BigCount = choices.clone().map(|(_, count)| count).sum();
    let mut rest = fractions();
    // Rounding may leave a little over at the end. The last possible choice then takes it.
    let mut picked = None;
    for (choice, count) in choices {
        if count.is_zero() {
            continue;
        }
        picked = Some(choice);
        rest -= count.share_of(total);
        if rest < 0.0 {
            break;
        }
    }
    picked
}
