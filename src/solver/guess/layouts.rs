//! Lists a region's layouts, each as what every cell would show in it.

use super::chain::Chain;
use crate::solver::budget::{Budget, Exhausted};
use crate::solver::logic::Logic;
use crate::solver::mesh::Spot;

/// Rows are handled in blocks of this many cells, which the compiler turns into vector code.
pub const BLOCK: usize = 16;
pub type Block = [u8; BLOCK];
/// A safe cell holds one more than the mines among its unknown neighbours.
pub const MINE: u8 = 0;

/// What an entry costs. This also bounds the memory.
const ENTRY_STEPS: usize = 8;
/// This bounds the depth of the recursion, here and in the search.
const MOST_CELLS: usize = 1024;

pub struct Layouts {
    /// In reading order.
    pub cells: Vec<Spot>,
    /// The blocks in a row. Its spare entries are mines, which no search opens.
    pub blocks: usize,
    table: Vec<u8>,
}

impl Layouts {
    /// No unknown cell outside `region` may touch it.
    pub fn list(region: &Chain, logic: &Logic, budget: &mut Budget) -> Result<Self, Exhausted> {
        let mut cells = region.all_cells().to_vec();
        if cells.len() > MOST_CELLS {
            return Err(Exhausted);
        }
        cells.sort_unstable();
        let blocks = cells.len().div_ceil(BLOCK).max(1);
        let entries = (region.layouts as usize).saturating_mul(blocks * BLOCK);
        budget.spend(entries.saturating_mul(ENTRY_STEPS))?;
        let index = |cell| cells.partition_point(|&other| other < cell);
        let around = |&cell: &Spot| logic.unknown_around(cell).map(index).collect();
        let columns = |layer| {
            region
                .cells(layer)
                .iter()
                .map(|&cell| index(cell))
                .collect()
        };
        let mut lister = Lister {
            region,
            columns: &Vec::from_iter(region.layers.iter().map(columns)),
            around: &Vec::from_iter(cells.iter().map(around)),
            numbers: vec![1; blocks * BLOCK],
            is_safe: (0..blocks * BLOCK)
                .map(|column| u8::from(column < cells.len()))
                .collect(),
            table: Vec::with_capacity(entries),
        };
        lister.follow(0, 0);
        Ok(Self {
            table: lister.table,
            cells,
            blocks,
        })
    }

    pub fn count(&self) -> usize {
        self.table.len() / (self.blocks * BLOCK)
    }

    pub fn shown(&self, layout: u32, column: usize) -> u8 {
        self.table[layout as usize * self.blocks * BLOCK + column]
    }

    pub fn block(&self, layout: u32, block: usize) -> &Block {
        &self.table.as_chunks().0[layout as usize * self.blocks + block]
    }
}

struct Lister<'a> {
    region: &'a Chain,
    /// The columns of each layer's cells, and those of each column's neighbours.
    columns: &'a [Vec<usize>],
    around: &'a [Vec<usize>],
    numbers: Vec<u8>,
    is_safe: Vec<u8>,
    table: Vec<u8>,
}

impl Lister<'_> {
    /// Lists every way on from a node before `layer`.
    fn follow(&mut self, layer: usize, node: u32) {
        let Some(edges) = self
            .region
            .layers
            .get(layer)
            .map(|it| self.region.edges(it))
        else {
            let row = self.numbers.iter().zip(&self.is_safe);
            return self
                .table
                .extend(row.map(|(number, is_safe)| number * is_safe));
        };
        for edge in edges.iter().filter(|edge| edge.from == node) {
            self.place(&self.columns[layer], edge.mines.into(), layer + 1, edge.to);
        }
    }

    /// Puts `mines` in `columns` in every way, and follows each on.
    fn place(&mut self, columns: &[usize], mines: usize, next_layer: usize, node: u32) {
        if mines == 0 {
            return self.follow(next_layer, node);
        }
        for (taken, &column) in columns[..=columns.len() - mines].iter().enumerate() {
            self.is_safe[column] = 0;
            self.around[column]
                .iter()
                .for_each(|&near| self.numbers[near] += 1);
            self.place(&columns[taken + 1..], mines - 1, next_layer, node);
            self.around[column]
                .iter()
                .for_each(|&near| self.numbers[near] -= 1);
            self.is_safe[column] = 1;
        }
    }
}
