//! The one reader of grids written as text, for boards and for positions.
//!
//! | Step | File | Gives |
//! |---|---|---|
//! | Strip the markup | `markup`, with `lists` for brackets and `labels` for coordinates | Plain lines |
//! | Split into cells | `cells`, with `gaps` for spaces that may be cells | A `Row` for each line |
//! | Find the rows | `header`, `cuts` and `sized`, or with no header `search`, `rules` and `titles` | A `TextGrid` |
//! | Give each sign its meaning | `signs`, with `blanks` for a position's dots and `zeros` for a board's spaces | Numbers, mines and flags |
//! | Check the result | `mines` for a board, and `position` | A `Board` or a `Diagram` |
//!
//! `board` and `position` take the steps in order, so begin with one of those.
//! Whatever goes wrong is a [`GridFault`], and whatever is doubtful is a [`GridWarning`].

mod blanks;
pub mod board;
mod cells;
pub mod cuts;
mod faults;
mod gaps;
pub mod header;
mod labels;
mod lists;
mod markup;
pub mod mines;
pub mod position;
mod rules;
mod search;
mod signs;
pub mod sized;
mod text_grid;
mod titles;
mod zeros;

pub use cells::{Row, cells_of};
pub use faults::{GridFault, GridWarning, WrittenCell};

/// The first two steps, which are the same for every grid. Each line comes with its number.
pub fn rows_of<'a>(lines: impl Iterator<Item = (usize, &'a str)>) -> Vec<Row> {
    cells::split(markup::strip(lines))
}
