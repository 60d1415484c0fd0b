//! A whole board as a text grid, in one of two notations.
//!
//! A plain layout has `*` for a mine, `.` for a safe cell and `o` for the start. A solved grid has
//! digits, which must agree with its mines, and any one sign for a mine.

use thiserror::Error;

use super::spacing::Spacing;
use super::text_grid::{GridError, Sign, TextGrid, are_mostly_signs, cells, is_comma};
use super::{text, title};
use crate::engine::{Board, Grid, Minefield, Size};

/// Such as a date, and a size under it.
const MOST_TITLES_OF_NUMBERS: usize = 3;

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
    #[error("line {0} has spaces or gaps that may be empty cells; write 0 or . for an empty cell")]
    UnclearSpaces(usize),
    #[error(
        "line {0} does not fit the grid under it, so mend it, or remove it if it is a title: {1}"
    )]
    RowOrTitle(usize, Box<LayoutError>),
}

pub fn write(board: &Board) -> String {
    text::grid(board.minefield.size(), |pos| {
        if board.minefield.is_mine(pos) {
            '*'
        } else if board.start == Some(pos) {
            'o'
        } else {
            '.'
        }
    })
}

pub fn read(layout: &str) -> Result<Board, LayoutError> {
    let first = title::first_row(layout).ok_or(GridError::Empty)?;
    let mut error = match read_from(layout, first) {
        Ok(board) => return Ok(board),
        Err(error) => error,
    };
    let top: Vec<_> = title::rows(layout, Some(first))
        .take(MOST_TITLES_OF_NUMBERS + 1)
        .collect();
    for count in (1..top.len()).take_while(|&count| title::is_of_numbers(top[count - 1].1)) {
        let (mut titles, next) = (top[..count].iter(), top[count].0);
        match read_from(layout, next) {
            Ok(board) => {
                let is_solved = has_digits(layout, next);
                let cols = usize::from(board.minefield.size().cols());
                // A layout has no digits, so one line of them can only be its row if it is as wide.
                let is_title = |line| {
                    title::is_title_of(line, &board.minefield, is_solved)
                        || !is_solved && count == 1 && cells(line).len() != cols
                };
                let row = titles.find(|row| !is_title(row.1));
                return match (row, error) {
                    (None, _) => Ok(board),
                    (_, error @ LayoutError::UnclearSpaces(_)) => Err(error),
                    (_, error) if count > 1 => Err(error),
                    (Some(row), error) => Err(LayoutError::RowOrTitle(row.0, error.into())),
                };
            }
            Err(below @ LayoutError::UnclearSpaces(_)) => error = below,
            Err(_) if matches!(error, LayoutError::UnclearSpaces(_)) => {}
            Err(below) if titles.all(|row| title::is_unlike_a_row(row.1)) => error = below,
            Err(_) => {}
        }
    }
    Err(error)
}

fn has_digits(layout: &str, first: usize) -> bool {
    let is_digit = |&cell: &char| Sign::of(cell).number().is_some();
    title::rows(layout, Some(first)).any(|(_, row)| cells(row).iter().any(is_digit))
}

/// Reads the grid whose first row that is not blank is on line `first`.
fn read_from(layout: &str, first: usize) -> Result<Board, LayoutError> {
    let grid = TextGrid::read(title::rows(layout, Some(first)));
    let is_too_large = matches!(grid, Err(GridError::TooLarge { .. }));
    let without_spaces = grid.map_err(Into::into).and_then(|grid| board_of(&grid));
    if is_too_large || !has_digits(layout, first) {
        return without_spaces;
    }
    let above = text::lines(layout)
        .map(|row| row.0)
        .take_while(|&line| line < first)
        .last();
    let lines = text::whole_lines(layout).skip(above.unwrap_or(0));
    let lines: Vec<_> = lines
        .take_while(|(_, line)| !text::is_fence(line.trim()))
        .collect();
    let spacing = Spacing::of(&lines);
    if let Some((grid, is_certain)) = spacing.grid_with_spaces()
        && let Ok(board) = board_of(&grid)
    {
        return if is_certain {
            Ok(board)
        } else {
            Err(LayoutError::UnclearSpaces(first))
        };
    }
    let unclear = match &without_spaces {
        Ok(board) => spacing.line_with_room(&board.minefield),
        Err(LayoutError::Covered(_)) => return without_spaces,
        Err(LayoutError::Grid(_)) => spacing.line_with_empty_field().or(spacing.padded_line()),
        Err(_) => spacing.line_with_empty_field(),
    };
    match spacing
        .uneven_line()
        .or(spacing.indented_line())
        .or(unclear)
    {
        Some(line) => Err(LayoutError::UnclearSpaces(line)),
        None => without_spaces,
    }
}

/// Whether the text is meant as a grid, so that an error of [`read`] names its real fault.
pub(super) fn is_grid(layout: &str) -> bool {
    let rows = title::rows(layout, title::first_row(layout)).take(Size::MAX_SIDE.into());
    let signs = rows.flat_map(|(_, row)| cells(row));
    let all: Vec<char> = signs.filter(|&sign| !is_comma(sign)).collect();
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
        Some(pos) => Err(LayoutError::WrongNumber(
            grid.quote(pos),
            minefield.number(pos),
        )),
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
    let found = signs
        .iter()
        .find_map(|&wanted| grid.find(|sign| sign == wanted));
    found
        .map(|pos| grid.cells[pos])
        .ok_or(LayoutError::NoMineSign)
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
            assert_eq!(
                write(&read(&format!("{title}\n{CLEAN}")).unwrap()),
                CLEAN,
                "{title}"
            );
        }
    }

    #[test]
    fn a_title_of_numbers_is_skipped_where_it_can_be_no_row() {
        for title in [
            "2026",
            "2031",
            "3 4",
            "4 3",
            "3 4 2",
            "3x4",
            "25.12.2026",
            "2026\n3 4",
        ] {
            for grid in [
                "...*\n....\n*...",
                "001*\n1111\n*100",
                "..1x\n1111\nx1..",
                "  1*\n1111\n*1  ",
            ] {
                let board = read(&format!("{title}\n{grid}")).map(|board| write(&board));
                assert_eq!(
                    board.as_deref(),
                    Ok("...*\n....\n*...\n"),
                    "{title}\n{grid}"
                );
            }
        }
    }

    #[test]
    fn a_bad_first_row_is_never_skipped() {
        for top in ["11.", "110", "11*", "0040", "2000", "00400", "000", "11..."] {
            let error = read(&format!("{top}\n....\n..11\n..1*"))
                .unwrap_err()
                .to_string();
            assert!(
                error.contains("line 1") || error.contains("the first row"),
                "{top}: {error}"
            );
        }
    }

    #[test]
    fn spaces_are_zeros_where_that_is_certain() {
        for (grid, meant) in [
            (
                "*1  1*\n11  11\n11  11\n*1  1*",
                "*....*\n......\n......\n*....*\n",
            ),
            ("*2*1\n1211\n    \n", "*.*.\n....\n....\n"),
            ("  1*\r\n  11\r\n    ", "...*\n....\n....\n"),
            ("Look\n```\n  \n11\n*1\n```\n  ", "..\n..\n*.\n"),
            ("*1\n11\n  \n11\n*1", "*.\n..\n..\n..\n*.\n"),
            // In these, no space can be a zero.
            ("  *2*  \n  121  \n", "*.*\n...\n"),
            ("  01*  \n  011  \n       ", "..*\n...\n"),
            ("* 2 * 1\n\n1 2 1 1 ", "*.*.\n....\n"),
            ("| 1 | * |\n| 1 | 1 |", ".*\n..\n"),
            ("  ..  .*  \n  ..  ..  \n          ", "...*\n....\n"),
        ] {
            assert_eq!(
                read(grid).map(|board| write(&board)).as_deref(),
                Ok(meant),
                "{grid}"
            );
        }
    }

    #[test]
    fn spaces_that_may_be_zeros_are_refused() {
        for grid in [
            "  1*\n  11",
            "*1  \n11  ",
            "  1*\n1111\n*1",
            "  *1  1*\n  11  11",
            "*1 1*\n11 11\n\n11 11\n*1 1*",
            "*10 01*\n110 011",
            "* 1     1 *\n1 1     1 1",
            "* 2 * 1\n1 2 1 1\n       ",
            "*\t1\t\t1\t*\n1\t1\t\t1\t1",
            "\t1\t*\n\t1\t1",
            "*\t1\n1\t1\n\t\n",
            ",,1,1,1\n1,1,2,x,2\nx,1,2,x,2",
            "1 -1\n1 1\n   \n",
            "2 3\n 1*\n 11",
            "*,1,,1,*\n1,1,,1,1",
            "|*|1| |1|*|\n|1|1| |1|1|",
        ] {
            let error = read(grid).unwrap_err().to_string();
            assert!(
                error.ends_with("write 0 or . for an empty cell"),
                "{grid}: {error}"
            );
        }
    }

    #[test]
    fn minus_one_is_a_mine_among_parted_cells() {
        for grid in [
            "-1 2 -1 1\n1 2 1 1\n0 0 0 0",
            "-1  2 -1  1\n 1  2  1  1\n 0  0  0  0",
            "-1,2,-1,1\n1,2,1,1\n0,0,0,0",
        ] {
            assert_eq!(write(&read(grid).unwrap()), "*.*.\n....\n....\n", "{grid}");
        }
        assert_eq!(write(&read("-1*\n-11").unwrap()), "..*\n...\n");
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
            (
                "Mine\n*1\n12",
                "line 3 has '2' in column 2, but the mines around that cell number 1",
            ),
            ("*1\n1.", "line 2 has '.' in column 2, but the mines"),
            (
                "*2x\n121",
                "line 1 has 'x' in column 3, but the mines have another sign",
            ),
            ("00\n000\n110\n*10", "line 2 has 3 cells"),
            ("2026\n*1\n12", "line 3 has '2' in column 2"),
            ("2HH\n2HH", "use analyze"),
            ("010\n000", "digits but no mines"),
        ] {
            let error = read(layout).unwrap_err().to_string();
            assert!(error.contains(cause), "{layout}: {error}");
        }
    }
}
