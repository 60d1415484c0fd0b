//! The one reader of grids written as text, for boards and for positions.
//!
//! | Step | Module | Gives |
//! |---|---|---|
//! | 1. Strip the markup | `markup` | Plain lines |
//! | 2. Split into cells | `cells` | A [`TextRow`] for each line |
//! | 3. Find the rows | `rows` | A `TextGrid` |
//! | 4. Give each sign its meaning | `signs` | Numbers, mines, flags and blanks |
//! | 5. Check the result | `board` or `position` | A `Board` or a `Diagram` |
//!
//! [`rows_of`] takes the first two steps. `board::read` and `position::without_header` take the
//! others in order, so begin with one of those. Whatever goes wrong is a [`GridFault`], and whatever
//! is doubtful is a [`GridWarning`].

pub mod board;
mod cells;
mod faults;
mod markup;
pub mod position;
mod rows;
mod signs;

pub use board::mines;
pub use cells::{TextRow, cells_of};
pub use faults::{GridFault, GridWarning, WrittenCell};
pub use rows::{cuts, header, sized};

/// Each line comes with its number.
pub fn rows_of<'a>(lines: impl Iterator<Item = (usize, &'a str)>) -> Vec<TextRow> {
    cells::split(markup::strip(lines))
}
