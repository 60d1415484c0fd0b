//! Tells a title that has no words, such as a date or a size, from the first row of a grid.
//!
//! A row with a typo in it must be refused. Skipped as a title, it would leave another grid.

use std::collections::BTreeSet;
use std::ops::Range;

use super::TextGrid;
use crate::engine::{Minefield, Pos, Size};
use crate::formats::grid::cells::gaps::{self, Parting};
use crate::formats::grid::cells::{Gap, TextRow, is_comma};
use crate::formats::grid::signs::{self, Sign};
use crate::formats::text;

/// Such as a number, a date and a size.
const MOST_TITLES: usize = 3;
const YEARS: Range<i64> = 1900..2100;
/// How a heading begins in Markdown.
const HEADING: &str = "# ";

/// The first few lines with cells, which may be titles, and all the lines under them.
pub struct TitleSplit<'a> {
    pub above: Vec<&'a TextRow>,
    pub below: &'a [&'a TextRow],
}

/// The split with the fewest titles comes first.
pub fn splits<'a>(lines: &'a [&'a TextRow]) -> Vec<TitleSplit<'a>> {
    let mut splits = Vec::new();
    let mut above = Vec::new();
    for (index, &row) in lines.iter().enumerate() {
        if !row.is_empty() && above.len() < MOST_TITLES {
            above.push(row);
            splits.push(TitleSplit {
                above: above.clone(),
                below: &lines[index + 1..],
            });
        }
    }
    splits
}

/// A row of a layout has dots or stars.
pub fn is_above_layout(row: &TextRow, minefield: &Minefield) -> bool {
    if gives_size(row, minefield.size()) || has_year(row) {
        return true;
    }
    // Dots alone may be the zeros at the bottom of a solved grid.
    if minefield.spec().mines() == 0 {
        return false;
    }
    let is_plain = |cell: &&char| matches!(cell, '.' | '*');
    let plain = row.cells.iter().filter(is_plain).count();
    if row.width() != usize::from(minefield.size().cols()) {
        return 2 * plain < row.width();
    }
    let is_one_sign = row.cells.iter().all(|&cell| cell == row.cells[0]);
    plain == 0 && (!is_one_sign || is_of_numbers(row))
}

pub fn is_above_solved_grid(row: &TextRow, grid: &TextGrid, minefield: &Minefield) -> bool {
    let foreign = foreign_cells(row, grid).len();
    if gives_size(row, grid.size()) && foreign > 0 {
        return true;
    }
    if is_one_typo_from(&row.cells, &row_above(minefield)) {
        return false;
    }
    // A first row without a mine has no digit above 3.
    let has_high_digit = row.cells.iter().any(|cell| matches!(cell, '4'..='9'));
    if gives_size(row, grid.size()) || has_year(row) || (is_of_numbers(row) && has_high_digit) {
        return true;
    }
    if row.width() == usize::from(grid.size().cols()) {
        2 * foreign > row.width()
    } else {
        foreign > 0 || row.text.starts_with(HEADING)
    }
}

/// Nothing can check the first row of a position, and `2012` is a likely one. So a title must also
/// be laid out in another way than the rows, which are parted by `parting`.
pub fn is_above_position(row: &TextRow, grid: &TextGrid, parting: Parting) -> bool {
    let is_parted_otherwise = gaps::is_partly_parted(row) || Parting::of([row]) != parting;
    if has_year(row) && is_parted_otherwise {
        return true;
    }
    let foreign = foreign_cells(row, grid);
    let is_size = is_of_numbers(row) && gives_size(row, grid.size());
    if row.width() == usize::from(grid.size().cols()) {
        return is_size && !foreign.is_empty();
    }
    // Letters that are all parted may name the columns.
    let has_word =
        row.inner_gaps().contains(&Gap::NONE) && !foreign.into_iter().all(signs::is_usual);
    is_size || has_word || (is_of_numbers(row) && has_year(row))
}

fn is_of_numbers(row: &TextRow) -> bool {
    let is_allowed = |cell: &char| cell.is_ascii_digit() || "x×.-/:,".contains(*cell);
    row.cells[0].is_ascii_digit() && row.cells.iter().all(is_allowed)
}

pub fn has_year(row: &TextRow) -> bool {
    numbers(row).iter().any(|number| YEARS.contains(number))
}

fn gives_size(row: &TextRow, size: Size) -> bool {
    let rows = i64::from(size.rows());
    let cols = i64::from(size.cols());
    let numbers = numbers(row);
    numbers.len() <= 3 && (numbers.starts_with(&[rows, cols]) || numbers.starts_with(&[cols, rows]))
}

fn numbers(row: &TextRow) -> Vec<i64> {
    let words = row.text.split(|sign: char| !sign.is_ascii_digit());
    words.filter_map(text::integer).collect()
}

/// The cells of a line, besides digits, blanks and mines, whose sign the grid lacks.
fn foreign_cells(row: &TextRow, grid: &TextGrid) -> Vec<char> {
    let own: BTreeSet<char> = grid.characters().collect();
    let is_foreign = |&cell: &char| {
        let is_common = matches!(Sign::of(cell), Sign::Number(_) | Sign::Blank | Sign::Mine);
        !is_common && !is_comma(cell) && !own.contains(&cell)
    };
    row.cells.iter().copied().filter(is_foreign).collect()
}

/// The numbers that a row without mines would have above this minefield.
fn row_above(minefield: &Minefield) -> Vec<u8> {
    let cols = minefield.size().cols();
    let mut numbers = Vec::new();
    for col in 0..cols {
        let near = col.saturating_sub(1)..cols.min(col.saturating_add(2));
        let mines = near.filter(|&near| minefield.is_mine(Pos::new(0, near)));
        numbers.push(mines.count() as u8);
    }
    numbers
}

/// Whether at most one cell is changed, added or missing.
fn is_one_typo_from(cells: &[char], numbers: &[u8]) -> bool {
    let is_same = |&(&cell, &number): &(&char, &u8)| match Sign::of(cell) {
        Sign::Blank => number == 0,
        sign => sign == Sign::Number(number),
    };
    let from_left = cells.iter().zip(numbers).take_while(is_same).count();
    let from_right = cells
        .iter()
        .rev()
        .zip(numbers.iter().rev())
        .take_while(is_same)
        .count();
    let longer = cells.len().max(numbers.len());
    cells.len().abs_diff(numbers.len()) <= 1 && from_left + from_right + 1 >= longer
}
