//! A whole board as a text grid, in one of two notations.
//!
//! A plain layout has `*` for a mine, `.` for a safe cell and `o` for the start. A solved grid has
//! digits, which must agree with its mines, and any one sign for a mine.

use thiserror::Error;

use super::text;
use super::text_grid::{GridError, Sign, TextGrid, are_mostly_signs, cells};
use crate::engine::{Board, Grid, Minefield, Size};

/// Each string says which cell is at fault.
#[derive(Debug, Error, PartialEq, Eq)]
pub enum LayoutError {
    #[error(transparent)]
    Grid(#[from] GridError),
    #[error("{0}; use * for a mine, . for a safe cell and o for the start")]
    BadCell(String),
    #[error("{0}, a second start; mark one start in one layout")]
    TwoStarts(String),
    #[error("every cell is a mine; leave at least one safe")]
    NoSafeCell,
    #[error("it has digits but no mines; write * for each mine")]
    NoMineSign,
    #[error("{0}, but the mines have another sign; use digits and one sign for a mine")]
    SecondMineSign(String),
    #[error("{0}, but the mines around that cell number {1}; digits must agree with the mines")]
    WrongNumber(String, u8),
    #[error("{0}, a covered cell; for a position, put COLSxROWSxMINES above it and use analyze")]
    Covered(String),
}

pub fn write(board: &Board) -> String {
    text::grid(board.minefield.size(), |pos| match board.minefield.is_mine(pos) {
        true => '*',
        false if board.start == Some(pos) => 'o',
        false => '.',
    })
}

pub fn read(layout: &str) -> Result<Board, LayoutError> {
    board_of(&TextGrid::read(rows_of(layout))?)
}

/// Whether the text is meant as a grid, so that an error of [`read`] names its real fault.
pub(super) fn is_grid(layout: &str) -> bool {
    let rows = rows_of(layout).take(Size::MAX_SIDE.into());
    let all: Vec<char> = rows.flat_map(|(_, row)| cells(row)).collect();
    !all.is_empty() && are_mostly_signs(&all)
}

pub(super) fn board_of(grid: &TextGrid) -> Result<Board, LayoutError> {
    let is_solved = grid.find(|sign| sign.number().is_some()).is_some();
    let mine = if is_solved { mine_sign(grid)? } else { '*' };
    let is_mine = |pos| {
        grid.cells[pos] == mine || (grid.sign(pos), Sign::of(mine)) == (Sign::Mine, Sign::Mine)
    };
    let minefield = Minefield::new(Grid::from_fn(grid.size(), is_mine));
    let minefield = minefield.ok_or(LayoutError::NoSafeCell)?;
    let mut start = None;
    for pos in grid.size().positions().filter(|&pos| !is_mine(pos)) {
        match grid.sign(pos) {
            Sign::Start if start.replace(pos).is_none() => {}
            Sign::Start => return Err(LayoutError::TwoStarts(grid.quote(pos))),
            _ if !is_solved && grid.cells[pos] == '.' => {}
            _ if !is_solved => return Err(LayoutError::BadCell(grid.quote(pos))),
            Sign::Number(_) | Sign::Blank => {}
            _ => return Err(LayoutError::SecondMineSign(grid.quote(pos))),
        }
    }
    // In a solved grid a blank is a zero. Anything looser would take a position for a board.
    let is_wrong = |&pos: &_| {
        let is_number = is_solved && !is_mine(pos) && start != Some(pos);
        is_number && grid.sign(pos).number().unwrap_or(0) != minefield.number(pos)
    };
    match grid.size().positions().find(is_wrong) {
        Some(pos) => Err(LayoutError::WrongNumber(grid.quote(pos), minefield.number(pos))),
        None => Ok(Board { minefield, start }),
    }
}

/// The character that a solved grid has for a mine.
fn mine_sign(grid: &TextGrid) -> Result<char, LayoutError> {
    if let Some(pos) = grid.find(|sign| matches!(sign, Sign::Covered | Sign::Doubt)) {
        return Err(LayoutError::Covered(grid.quote(pos)));
    }
    // One line such as `1x1` proves too little, unless its mines are unmistakable.
    let signs: &[Sign] = match grid.size().rows() {
        1 => &[Sign::Mine],
        _ => &[Sign::Mine, Sign::Flag, Sign::Other, Sign::Start],
    };
    let found = signs.iter().find_map(|&wanted| grid.find(|sign| sign == wanted));
    found.map(|pos| grid.cells[pos]).ok_or(LayoutError::NoMineSign)
}

/// The lines after any title, up to the end or a closing code fence.
fn rows_of(layout: &str) -> impl Iterator<Item = (usize, &str)> {
    let from = |first: Option<usize>| {
        text::lines(layout)
            .skip_while(move |&(line, _)| first.is_none_or(|first| line < first))
            .take_while(|(_, line)| !text::is_fence(line))
    };
    let unfenced = text::lines(layout).filter(|(_, line)| !text::is_fence(line));
    let plain = first_plain_row(unfenced.clone());
    // Digits above a plain layout are a title, such as a date or a size.
    let has = |wanted: fn(char) -> bool| from(plain).any(|(_, row)| row.contains(wanted));
    let is_plain = has(|cell| cell == '*') && has(|cell| cell == '.') && !has(char::is_numeric);
    let solved = if is_plain { None } else { first_solved_row(unfenced) };
    from(plain.into_iter().chain(solved).min())
}

/// A first row with a typo in it is still mostly cells, or as wide as a row. It is then refused,
/// and never skipped as a title.
fn first_plain_row<'a>(mut lines: impl Iterator<Item = (usize, &'a str)> + Clone) -> Option<usize> {
    let is_title = |line: &str| {
        let cells = cells(line);
        let plain = cells.iter().filter(|cell| matches!(cell, '.' | '*')).count();
        let others = cells.iter().filter(|cell| !matches!(cell, '.' | '*' | 'o')).count();
        let is_word = |word: &str| word.chars().filter(|c| c.is_alphanumeric()).count() > 1;
        others > plain && line.split_whitespace().any(is_word) || line.starts_with("# ")
    };
    let width = cells(lines.clone().find(|(_, line)| !is_title(line))?.1).len();
    let is_as_wide = |line: &str| line.contains(['.', '*']) && cells(line).len() == width;
    lines.find(|(_, line)| !is_title(line) || is_as_wide(line)).map(|(first, _)| first)
}

/// A row of a solved grid is all digits. Or it is as wide as the next line, and has only one sign
/// besides digits and blanks, or few typos.
fn first_solved_row<'a>(lines: impl Iterator<Item = (usize, &'a str)> + Clone) -> Option<usize> {
    let next_widths = lines.clone().skip(1).map(|(_, line)| Some(cells(line).len())).chain([None]);
    lines.zip(next_widths).find_map(|((line, row), next_width)| {
        let row = cells(row);
        let signs = row.iter().map(|&cell| (cell, Sign::of(cell)));
        let mut mines = signs.clone().filter_map(|(cell, sign)| match sign {
            Sign::Number(_) | Sign::Blank | Sign::Start => None,
            Sign::Mine => Some('*'),
            _ => Some(cell),
        });
        let has_one_sign = mines.next().is_none_or(|first| mines.all(|mine| mine == first));
        let has_digits = signs.clone().any(|(_, sign)| sign.number().is_some());
        let is_row = (has_one_sign || has_digits && are_mostly_signs(&row))
            && next_width.is_none_or(|width| width == row.len());
        (is_row || signs.clone().all(|(_, sign)| sign.number().is_some())).then_some(line)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    const CLEAN: &str = "o..*\n....\n*...\n";

    #[test]
    fn layouts_as_people_save_them_read_like_clean_ones() {
        for saved in [
            CLEAN,
            "O..*  \r\n....\r\n\r\n*...",
            "My board, no. 3\n\n```text\no..*\n....\n*...\n```\n",
            "o . . *\r. . . .\r* . . .\r",
        ] {
            assert_eq!(write(&read(saved).unwrap()), CLEAN);
        }
    }

    #[test]
    fn a_title_of_digits_is_not_a_row_of_a_plain_layout() {
        for title in ["2031", "3x4", "2031-05-06", "Easy"] {
            assert_eq!(write(&read(&format!("{title}\n{CLEAN}")).unwrap()), CLEAN, "{title}");
        }
    }

    #[test]
    fn a_fault_is_named_with_its_line() {
        for (layout, cause) in [
            (".x.*\n....", "line 1 has 'x' in column 2; use *"),
            ("XX..X\n....*", "line 1 has 'x' in column 1"),
            (".,.*\n.,..", "line 1 has ',' in column 2"),
            ("..*\n..", "line 2 has 2 cells, but the first row has 3"),
            ("o*\n.o", "line 2 has 'o' in column 2, a second start"),
            (" \n", "it has no rows"),
            ("**", "every cell is a mine"),
            (&".".repeat(256), "line 1 goes past"),
            (&".\n".repeat(256), "line 256 goes past"),
            ("Mine\n*1\n12", "line 3 has '2' in column 2, but the mines around that cell number 1"),
            ("*1\n1.", "line 2 has '.' in column 2, but the mines"),
            ("*2x\n121", "line 1 has 'x' in column 3, but the mines have another sign"),
            ("00\n000\n110\n*10", "line 2 has 3 cells"),
            ("2HH\n2HH", "use analyze"),
            ("010\n000", "digits but no mines"),
        ] {
            let error = read(layout).unwrap_err().to_string();
            assert!(error.contains(cause), "{layout}: {error}");
        }
    }
}
