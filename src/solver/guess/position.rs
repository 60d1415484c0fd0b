//! A position, prepared for questions about what its cells may hold and show.

use arrayvec::ArrayVec;

use super::chain::{Chain, chance_of_pattern};
use crate::engine::View;
use crate::solver::budget::{Budget, Exhausted};
use crate::solver::component::Gatherer;
use crate::solver::logic::{Known, Logic};
use crate::solver::mesh::Spot;
use crate::solver::odds::Odds;
use crate::solver::risk::Risk;
use crate::solver::trellis::Trellis;

/// The budget for preparing a position, which also bounds its memory.
const PREPARING_STEPS: u64 = 250_000_000;
/// What preparing a position costs for each cell of the board.
const CELL_STEPS: usize = 20;
const EDGE_STEPS: usize = 3;

pub struct Position {
    pub logic: Logic,
    pub clues: Vec<Spot>,
    pub trellises: Vec<Trellis>,
    /// The unknown cells that touch no number.
    pub floating: Vec<Spot>,
    pub chain: Chain,
    /// For each unknown cell, its layer of the chain.
    layer_of: Vec<u16>,
}

impl Position {
    /// `odds` must be exact.
    pub fn new(view: &View, odds: &Odds, budget: &mut Budget) -> Result<Self, Exhausted> {
        let mut logic = Logic::of_view(view);
        let mesh = logic.mesh();
        for pos in view
            .size()
            .positions()
            .filter(|&pos| odds.risks[pos] == Some(Risk::MINE))
        {
            logic.decide(mesh.spot(pos), Known::Mine);
        }
        let clues = logic.clues();
        budget.part(PREPARING_STEPS, |budget| {
            Self::of_logic(logic, clues, budget)
        })
    }

    /// The position once `cell` is open, with `mines` among its unknown neighbours.
    pub fn after(&self, cell: Spot, mines: usize, budget: &mut Budget) -> Result<Self, Exhausted> {
        let mut logic = self.logic.clone();
        logic.open(cell, (mines as i8 - logic.need(cell)) as u8);
        Self::of_logic(logic, [&self.clues[..], &[cell]].concat(), budget)
    }

    fn of_logic(logic: Logic, clues: Vec<Spot>, budget: &mut Budget) -> Result<Self, Exhausted> {
        let mesh = logic.mesh();
        budget.spend(mesh.spot_count() * CELL_STEPS)?;
        let mut gatherer = Gatherer::new(mesh);
        let components = gatherer.all(&logic, &clues, |_| true);
        let trellises = Trellis::build_all(components, budget)?;
        let is_floating =
            |&spot: &Spot| logic.known(spot) == Known::Nothing && gatherer.visit(spot);
        let floating = Vec::from_iter((0..mesh.spot_count()).filter(is_floating));
        let chain = Chain::new(
            &trellises,
            &floating,
            logic.mines_left().unwrap_or(0),
            budget,
        )?;
        let mut layer_of = vec![0; mesh.spot_count()];
        for (index, layer) in chain.layers.iter().enumerate() {
            chain
                .cells(layer)
                .iter()
                .for_each(|&cell| layer_of[cell] = index as u16);
        }
        Ok(Self {
            logic,
            clues,
            trellises,
            floating,
            chain,
            layer_of,
        })
    }

    pub fn is_unknown(&self, spot: Spot) -> bool {
        self.logic.known(spot) == Known::Nothing
    }

    pub fn layer_of(&self, cell: Spot) -> usize {
        self.layer_of[cell].into()
    }

    pub fn is_floating(&self, cell: Spot) -> bool {
        self.layer_of(cell) + 1 == self.chain.layers.len()
    }

    pub fn risk(&self, cell: Spot) -> f32 {
        self.chain.layers[self.layer_of(cell)].risk
    }

    /// The chance that all of `mined` are mines and all of `safe` are not. They are unknown cells,
    /// eight at most.
    pub fn chance(
        &self,
        mined: &[Spot],
        safe: &[Spot],
        budget: &mut Budget,
    ) -> Result<f32, Exhausted> {
        let layers_of = |cells: &[Spot]| -> ArrayVec<usize, 8> {
            cells.iter().map(|&cell| self.layer_of(cell)).collect()
        };
        let (mined, safe) = (layers_of(mined), layers_of(safe));
        let first = mined.iter().chain(&safe).min().copied().unwrap_or(0);
        let last = mined.iter().chain(&safe).max().copied().unwrap_or(0);
        let layers = &self.chain.layers[first..=last];
        let base = layers[0].before.start;
        let mut reach = vec![0.0; layers[last - first].after.end - base];
        reach[..layers[0].before.len()]
            .copy_from_slice(&self.chain.reach[layers[0].before.clone()]);
        let mut steps = 0;
        for (index, layer) in (first..).zip(layers) {
            let here = |layers: &[usize]| layers.iter().filter(|&&it| it == index).count();
            let (cells, mined, safe) = (self.chain.cells(layer).len(), here(&mined), here(&safe));
            let (before, after) =
                reach[layer.before.start - base..].split_at_mut(layer.before.len());
            for edge in self.chain.edges(layer) {
                let mut share = before[edge.from as usize] * edge.chance;
                if mined + safe > 0 {
                    share *= chance_of_pattern(cells, edge.mines.into(), mined, safe);
                }
                after[edge.to as usize] += share;
            }
            steps += self.chain.edges(layer).len() * EDGE_STEPS;
        }
        budget.spend(steps)?;
        Ok(reach[layers[last - first].after.start - base..]
            .iter()
            .sum())
    }
}
