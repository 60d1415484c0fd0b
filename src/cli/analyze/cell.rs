//! The cell that `--cell` names.

use crate::cli::report::{WrongArguments, wrong_arguments};
use crate::engine::Pos;
use crate::formats::text;
use crate::study::Diagram;

/// A row and a column that have yet to be checked against each position.
#[derive(Clone, Copy, Debug)]
pub struct TypedCell {
    row: i64,
    col: i64,
}

impl TypedCell {
    pub fn parse(typed: &str) -> Result<Self, &'static str> {
        let (row, col) = text::coordinates(typed).ok_or("write a row and a column, such as 2,5")?;
        Ok(Self { row, col })
    }

    pub fn covered_in(self, diagram: &Diagram) -> Result<Pos, WrongArguments> {
        let Self { row, col } = self;
        let size = diagram.size();
        let Some(cell) = size.cell(row, col) else {
            return Err(wrong_arguments(format!(
                "--cell must be ROW,COL with a row from 1 to {} and a column from 1 to {}, \
                 not {row},{col}",
                size.rows(),
                size.cols()
            )));
        };
        match diagram.squares[cell].number() {
            Some(number) => Err(wrong_arguments(format!(
                "--cell {row},{col} is already open and shows {number}; name a covered cell, row first"
            ))),
            None => Ok(cell),
        }
    }
}
