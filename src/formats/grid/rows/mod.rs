//! Finds the lines that are the rows of a grid.
//!
//! Under a `header`, which may name the `cuts`, `sized` takes as many as it announces. With no
//! header, `search` looks for them between lines of prose, and leaves out the `rules` and `titles`.

pub mod cuts;
pub mod header;
pub mod rules;
pub mod search;
pub mod sized;
pub mod titles;

use super::cells::TextRow;
use super::faults::{GridFault, RowLength, WrittenCell};
use super::signs::Sign;
use crate::engine::{Grid, Pos, Size};

/// The cells that a line was taken to have.
pub struct GridRow {
    pub line: usize,
    pub cells: Vec<char>,
}

/// Rows of equal length, whose signs have no meaning yet.
pub struct TextGrid {
    pub cells: Grid<char>,
    /// For each row, the number of its line in the text.
    pub lines: Vec<usize>,
}

impl TextGrid {
    pub fn new(rows: impl IntoIterator<Item = GridRow>) -> Result<Self, GridFault> {
        let longest = usize::from(Size::MAX_SIDE);
        let mut checked: Vec<GridRow> = Vec::new();
        for row in rows {
            let line = row.line;
            let found = row.cells.len();
            if checked.len() == longest || found > longest {
                return Err(GridFault::TooLarge { line });
            }
            let expected = checked.first().map_or(found, |top| top.cells.len());
            if found != expected {
                return Err(GridFault::Ragged(RowLength {
                    line,
                    found,
                    expected,
                }));
            }
            checked.push(row);
        }

        let top = checked.first().ok_or(GridFault::NoGrid)?;
        let size =
            Size::new(checked.len() as u8, top.cells.len() as u8).ok_or(GridFault::NoGrid)?;
        let cell_at = |pos: Pos| checked[usize::from(pos.row)].cells[usize::from(pos.col)];
        Ok(Self {
            cells: Grid::from_fn(size, cell_at),
            lines: checked.iter().map(|row| row.line).collect(),
        })
    }

    /// Takes no gap for a cell.
    pub fn of_rows(rows: &[&TextRow]) -> Result<Self, GridFault> {
        Self::new(rows.iter().map(|row| GridRow {
            line: row.line,
            cells: row.cells.clone(),
        }))
    }

    pub fn size(&self) -> Size {
        self.cells.size()
    }

    pub fn last_line(&self) -> usize {
        self.lines.last().copied().unwrap_or_default()
    }

    pub fn sign(&self, pos: Pos) -> Sign {
        Sign::of(self.cells[pos])
    }

    /// Every cell, in reading order.
    pub fn characters(&self) -> impl Iterator<Item = char> {
        self.size().positions().map(|pos| self.cells[pos])
    }

    /// The first cell with a wanted sign.
    pub fn find(&self, is_wanted: impl Fn(Sign) -> bool) -> Option<Pos> {
        self.size()
            .positions()
            .find(|&pos| is_wanted(self.sign(pos)))
    }

    pub fn has(&self, is_wanted: impl Fn(Sign) -> bool) -> bool {
        self.find(is_wanted).is_some()
    }

    pub fn written(&self, pos: Pos) -> WrittenCell {
        let [_, column] = pos.numbered();
        WrittenCell {
            line: self.lines[usize::from(pos.row)],
            column,
            sign: self.cells[pos],
        }
    }
}
