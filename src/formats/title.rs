//! Tells the title above a grid from its first row.
//!
//! A row with a typo in it must be refused. Skipped as a title, it would leave another board.

use std::collections::BTreeSet;

use super::text;
use super::text_grid::{Sign, are_mostly_signs, cells};
use crate::engine::{Minefield, Pos};

/// The number of the first line that may be a row. It may also be a title of numbers, which only
/// the board under it can show.
pub fn first_row(layout: &str) -> Option<usize> {
    let unfenced = text::lines(layout).filter(|(_, line)| !text::is_fence(line));
    let plain = first_plain_row(unfenced.clone());
    // Digits above a plain layout are a title, such as a date or a size.
    let has = |wanted: fn(char) -> bool| rows(layout, plain).any(|(_, row)| row.contains(wanted));
    if has(|cell| cell == '*') && has(|cell| cell == '.') && !has(char::is_numeric) {
        return plain;
    }
    let first = plain.into_iter().chain(first_solved_row(unfenced)).min()?;
    // A line in the grid's own signs is a row of it, whatever its width.
    let signs: BTreeSet<char> = rows(layout, Some(first))
        .flat_map(|row| cells(row.1))
        .collect();
    let is_sign =
        |cell: &char| signs.contains(cell) || matches!(cell, '0'..='8' | '.' | '*' | ',' | ';');
    let is_solved = signs.iter().any(char::is_ascii_digit);
    let above: Vec<_> = text::lines(layout)
        .take_while(|row| row.0 < first)
        .collect();
    let is_row =
        |line: &str| is_solved && !line.starts_with("# ") && cells(line).iter().all(is_sign);
    Some(
        above
            .iter()
            .rev()
            .take_while(|row| is_row(row.1))
            .last()
            .map_or(first, |row| row.0),
    )
}

/// The lines from `first` up to the end or a closing code fence.
pub fn rows(layout: &str, first: Option<usize>) -> impl Iterator<Item = (usize, &str)> {
    text::lines(layout)
        .skip_while(move |&(line, _)| first.is_none_or(|first| line < first))
        .take_while(|(_, line)| !text::is_fence(line))
}

/// Whether the line could be a year, a date or a size.
pub fn is_of_numbers(line: &str) -> bool {
    let row = cells(line);
    row.first().is_some_and(char::is_ascii_digit)
        && row
            .iter()
            .all(|&cell| cell.is_ascii_digit() || ".-/:,x×".contains(cell))
}

/// Whether a line of numbers has a year, or a digit that no first row without a mine can have.
pub fn is_unlike_a_row(line: &str) -> bool {
    numbers(line)
        .iter()
        .any(|number| (1900..2100).contains(number))
        || cells(line).iter().any(|cell| matches!(cell, '4'..='9'))
}

/// Whether a line of numbers is surely no row of the board that was read under it.
pub fn is_title_of(line: &str, minefield: &Minefield, is_solved: bool) -> bool {
    let (size, row) = (minefield.size(), cells(line));
    let (rows, cols) = (i64::from(size.rows()), i64::from(size.cols()));
    let is_size = [[rows, cols], [cols, rows]]
        .iter()
        .any(|sides| numbers(line).starts_with(sides));
    (is_size || is_unlike_a_row(line)) && !(is_solved && is_mistyped_row(&row, minefield))
}

fn numbers(line: &str) -> Vec<i64> {
    line.split(|sign: char| !sign.is_numeric())
        .filter_map(text::integer)
        .collect()
}

/// Whether one changed, added or missing cell parts `row` from the row that fits above the board.
fn is_mistyped_row(row: &[char], minefield: &Minefield) -> bool {
    let cols = minefield.size().cols();
    let mines_below = |col: u8| {
        let near = (0..cols).filter(|other| other.abs_diff(col) <= 1);
        near.filter(|&other| minefield.is_mine(Pos::new(0, other)))
            .count() as u8
    };
    let fitting: Vec<_> = (0..cols)
        .map(|col| Sign::Number(mines_below(col)))
        .collect();
    let is_same = |&(&cell, &sign): &(&char, &Sign)| {
        Sign::of(cell) == sign || (Sign::of(cell), sign) == (Sign::Blank, Sign::Number(0))
    };
    let from_left = row.iter().zip(&fitting).take_while(is_same).count();
    let from_right = row
        .iter()
        .rev()
        .zip(fitting.iter().rev())
        .take_while(is_same)
        .count();
    row.len().abs_diff(fitting.len()) <= 1
        && from_left + from_right + 1 >= row.len().max(fitting.len())
}

/// A first row with a typo in it is still mostly cells, or as wide as a row. It is then refused,
/// and never skipped as a title.
fn first_plain_row<'a>(mut lines: impl Iterator<Item = (usize, &'a str)> + Clone) -> Option<usize> {
    let is_title = |line: &str| {
        let cells = cells(line);
        let plain = cells
            .iter()
            .filter(|cell| matches!(cell, '.' | '*'))
            .count();
        let others = cells
            .iter()
            .filter(|cell| !matches!(cell, '.' | '*' | 'o'))
            .count();
        let is_word = |word: &str| word.chars().filter(|c| c.is_alphanumeric()).count() > 1;
        others > plain && line.split_whitespace().any(is_word) || line.starts_with("# ")
    };
    let width = cells(lines.clone().find(|(_, line)| !is_title(line))?.1).len();
    let is_as_wide = |line: &str| line.contains(['.', '*']) && cells(line).len() == width;
    lines
        .find(|(_, line)| !is_title(line) || is_as_wide(line))
        .map(|(first, _)| first)
}

/// A row of a solved grid is all digits. Or it is as wide as the next line, and has only one sign
/// besides digits and blanks, or few typos.
fn first_solved_row<'a>(lines: impl Iterator<Item = (usize, &'a str)> + Clone) -> Option<usize> {
    let next_widths = lines
        .clone()
        .skip(1)
        .map(|(_, line)| Some(cells(line).len()))
        .chain([None]);
    lines
        .zip(next_widths)
        .find_map(|((line, row), next_width)| {
            let row = cells(row);
            let signs = row.iter().map(|&cell| (cell, Sign::of(cell)));
            let mut mines = signs.clone().filter_map(|(cell, sign)| match sign {
                Sign::Number(_) | Sign::Blank | Sign::Start => None,
                Sign::Mine => Some('*'),
                _ => Some(cell),
            });
            let has_one_sign = mines
                .next()
                .is_none_or(|first| mines.all(|mine| mine == first));
            let has_digits = signs.clone().any(|(_, sign)| sign.number().is_some());
            let is_row = (has_one_sign || has_digits && are_mostly_signs(&row))
                && next_width.is_none_or(|width| width == row.len());
            (is_row || signs.clone().all(|(_, sign)| sign.number().is_some())).then_some(line)
        })
}
