//! Lists a region's layouts in a table, for the exact search.
//!
//! The table has a row for each layout, and a *column* for each cell. An entry is the cell's *sight*
//! in that layout: `MINE`, or else one more than the mines among its unknown neighbours.

use super::chain::Chain;
use crate::solver::budget::{Budget, Exhausted};
use crate::solver::logic::Logic;
use crate::solver::mesh::Spot;

/// Rows are handled in blocks of this many columns, which the compiler turns into vector code.
pub const BLOCK_WIDTH: usize = 16;
pub type ColumnBlock = [u8; BLOCK_WIDTH];

/// The sight of a mine.
pub const MINE: u8 = 0;
/// How many sights there are: a mine, and the numbers from 0 to 8.
pub const SIGHTS: usize = 10;

/// What an entry costs. This also bounds the memory.
const ENTRY_STEPS: usize = 8;
/// This bounds the depth of the recursion, here and in the search.
const MOST_CELLS: usize = 1024;

pub struct Layouts {
    /// The cell of each column, in reading order.
    pub cells: Vec<Spot>,
    /// The number of blocks in a row. The spare columns hold mines, so that no search opens them.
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

        let blocks = cells.len().div_ceil(BLOCK_WIDTH).max(1);
        let row_width = blocks * BLOCK_WIDTH;
        let entries = (region.layouts as usize).saturating_mul(row_width);
        budget.spend(entries.saturating_mul(ENTRY_STEPS))?;

        let mut layer_columns = Vec::with_capacity(region.layers.len());
        for layer in &region.layers {
            layer_columns.push(columns_of(&cells, region.cells(layer).iter().copied()));
        }
        let mut neighbours = Vec::with_capacity(cells.len());
        for &cell in &cells {
            neighbours.push(columns_of(&cells, logic.unknown_around(cell)));
        }
        let mut is_safe = vec![0; row_width];
        is_safe[..cells.len()].fill(1);

        let mut lister = Lister {
            region,
            layer_columns: &layer_columns,
            neighbours: &neighbours,
            sight_if_safe: vec![1; row_width],
            is_safe,
            table: Vec::with_capacity(entries),
        };
        lister.follow(0, 0);
        Ok(Self {
            cells,
            blocks,
            table: lister.table,
        })
    }

    pub fn count(&self) -> usize {
        self.table.len() / (self.blocks * BLOCK_WIDTH)
    }

    /// `cell` must be one of the region's.
    pub fn column(&self, cell: Spot) -> usize {
        column_of(&self.cells, cell)
    }

    pub fn sight(&self, layout: u32, column: usize) -> u8 {
        self.table[layout as usize * self.blocks * BLOCK_WIDTH + column]
    }

    pub fn is_safe(&self, layout: u32, column: usize) -> bool {
        self.sight(layout, column) != MINE
    }

    /// The number of layouts in which a column is safe.
    pub fn safe_count(&self, column: usize) -> u32 {
        let layouts = 0..self.count() as u32;
        layouts
            .filter(|&layout| self.is_safe(layout, column))
            .count() as u32
    }

    pub fn block(&self, layout: u32, block: usize) -> &ColumnBlock {
        let (blocks, _) = self.table.as_chunks();
        &blocks[layout as usize * self.blocks + block]
    }
}

fn column_of(sorted_cells: &[Spot], cell: Spot) -> usize {
    sorted_cells.partition_point(|&other| other < cell)
}

fn columns_of(sorted_cells: &[Spot], cells: impl Iterator<Item = Spot>) -> Vec<usize> {
    cells.map(|cell| column_of(sorted_cells, cell)).collect()
}

/// Walks every path of a chain, placing and lifting mines as it goes.
struct Lister<'a> {
    region: &'a Chain,
    /// The columns of each layer's cells.
    layer_columns: &'a [Vec<usize>],
    /// The columns of each column's neighbours.
    neighbours: &'a [Vec<usize>],
    /// What each column would show with the mines placed so far, if it were safe.
    sight_if_safe: Vec<u8>,
    /// It is 1 for a safe column and 0 for a mine, so a product gives the sight without a branch.
    is_safe: Vec<u8>,
    table: Vec<u8>,
}

impl Lister<'_> {
    /// Lists every way on from a node before the layer with this index.
    fn follow(&mut self, index: usize, node: u32) {
        let Some(layer) = self.region.layers.get(index) else {
            self.write_row();
            return;
        };
        let columns = &self.layer_columns[index];
        for edge in self.region.edges(layer) {
            if edge.from == node {
                self.place(columns, edge.mines.into(), index + 1, edge.to);
            }
        }
    }

    /// Puts `mines` in `columns` in every way, and follows each way on from `node`.
    fn place(&mut self, columns: &[usize], mines: usize, next_layer: usize, node: u32) {
        if mines == 0 {
            self.follow(next_layer, node);
            return;
        }
        // The first mine must leave room for the others after it.
        let first_places = &columns[..=columns.len() - mines];
        for (index, &column) in first_places.iter().enumerate() {
            self.put_mine(column);
            self.place(&columns[index + 1..], mines - 1, next_layer, node);
            self.lift_mine(column);
        }
    }

    fn put_mine(&mut self, column: usize) {
        self.is_safe[column] = 0;
        for &near in &self.neighbours[column] {
            self.sight_if_safe[near] += 1;
        }
    }

    fn lift_mine(&mut self, column: usize) {
        self.is_safe[column] = 1;
        for &near in &self.neighbours[column] {
            self.sight_if_safe[near] -= 1;
        }
    }

    fn write_row(&mut self) {
        let columns = self.sight_if_safe.iter().zip(&self.is_safe);
        self.table
            .extend(columns.map(|(sight, is_safe)| sight * is_safe));
    }
}
