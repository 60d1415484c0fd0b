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
/// What it costs to follow one edge of the chain.
const EDGE_STEPS: usize = 3;
/// The most mines, and the most safe cells, that `chance` can be asked about.
pub const MOST_ASKED: usize = 8;

/// A position together with the chain of all its layouts.
///
/// The certain mines are decided. Every other covered cell is *unknown*, even one that is safe.
pub struct ChainedPosition {
    pub logic: Logic,
    pub clues: Vec<Spot>,
    /// One for each component, in the order of the chain.
    pub trellises: Vec<Trellis>,
    /// The unknown cells that touch no number.
    pub floating: Vec<Spot>,
    pub chain: Chain,
    /// For each unknown cell, its layer of the chain.
    layer_of: Vec<u16>,
}

impl ChainedPosition {
    /// `odds` must be exact.
    pub fn new(view: &View, odds: &Odds, budget: &mut Budget) -> Result<Self, Exhausted> {
        let mut logic = Logic::of_view(view);
        let mesh = logic.mesh();
        for pos in view.size().positions() {
            if odds.risks[pos] == Some(Risk::MINE) {
                logic.decide(mesh.spot(pos), Known::Mine);
            }
        }

        let clues = logic.clues();
        budget.part(PREPARING_STEPS, |budget| {
            Self::of_logic(logic, clues, budget)
        })
    }

    /// The position once `cell` is open, with `mines` among its unknown neighbours.
    pub fn after(&self, cell: Spot, mines: usize, budget: &mut Budget) -> Result<Self, Exhausted> {
        let mut logic = self.logic.clone();
        // A covered cell's need starts at zero, and falls by one for each known mine beside it.
        let known_mines = -logic.need(cell);
        let number = mines as i8 + known_mines;
        logic.open(cell, number as u8);

        let clues = [self.clues.as_slice(), &[cell]].concat();
        Self::of_logic(logic, clues, budget)
    }

    fn of_logic(logic: Logic, clues: Vec<Spot>, budget: &mut Budget) -> Result<Self, Exhausted> {
        let mesh = logic.mesh();
        budget.spend(mesh.spot_count() * CELL_STEPS)?;

        let mut gatherer = Gatherer::new(mesh);
        let components = gatherer.all(&logic, &clues, |_| true);
        let trellises = Trellis::build_all(components, budget)?;

        // The gatherer has visited every cell of a component, so a first visit finds a floating one.
        let mut floating = Vec::new();
        for spot in 0..mesh.spot_count() {
            if logic.known(spot) == Known::Nothing && gatherer.visit(spot) {
                floating.push(spot);
            }
        }

        let mines = logic.mines_left().unwrap_or(0);
        let chain = Chain::new(&trellises, &floating, mines, budget)?;
        let mut layer_of = vec![0; mesh.spot_count()];
        for (index, layer) in chain.layers.iter().enumerate() {
            for &cell in chain.cells(layer) {
                layer_of[cell] = index as u16;
            }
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

    /// The unknown cells that touch a number.
    pub fn frontier(&self) -> &[Spot] {
        let cells = self.chain.all_cells();
        &cells[..cells.len() - self.floating.len()]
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

    /// The chance that all of `mined` are mines and all of `safe` are not. They are unknown cells.
    ///
    /// It follows the chain through the layers that hold these cells, and at each layer keeps only
    /// the share of the layouts that agree.
    pub fn chance(
        &self,
        mined: &[Spot],
        safe: &[Spot],
        budget: &mut Budget,
    ) -> Result<f32, Exhausted> {
        let mined_layers = self.layers_of(mined);
        let safe_layers = self.layers_of(safe);
        let asked_layers = mined_layers.iter().chain(&safe_layers).copied();
        let first = asked_layers.clone().min().unwrap_or(0);
        let last = asked_layers.max().unwrap_or(0);

        // This `reach` holds only the nodes of those layers, so its indexes count from `base`.
        let chain = &self.chain;
        let starts = chain.layers[first].before.clone();
        let ends = chain.layers[last].after.clone();
        let base = starts.start;
        let mut reach = vec![0.0; ends.end - base];
        reach[..starts.len()].copy_from_slice(&chain.reach[starts]);

        let mut steps = 0;
        for index in first..=last {
            let layer = &chain.layers[index];
            let cells = chain.cells(layer).len();
            let mined_here = mined_layers.iter().filter(|&&other| other == index).count();
            let safe_here = safe_layers.iter().filter(|&&other| other == index).count();

            let (before, after) =
                reach[layer.before.start - base..].split_at_mut(layer.before.len());
            for edge in chain.edges(layer) {
                let mut share = before[edge.from as usize] * edge.chance;
                if mined_here + safe_here > 0 {
                    share *= chance_of_pattern(cells, edge.mines.into(), mined_here, safe_here);
                }
                after[edge.to as usize] += share;
            }
            steps += chain.edges(layer).len() * EDGE_STEPS;
        }
        budget.spend(steps)?;

        Ok(reach[ends.start - base..].iter().sum())
    }

    fn layers_of(&self, cells: &[Spot]) -> ArrayVec<usize, MOST_ASKED> {
        cells.iter().map(|&cell| self.layer_of(cell)).collect()
    }
}
