//! Text layouts: a line a row, `*` a mine, `.` a safe cell, `o` the start.

use thiserror::Error;

use super::text;
use crate::engine::{Board, Grid, Minefield, Pos, Size};

#[derive(Debug, Error, PartialEq, Eq)]
pub enum LayoutError {
    #[error("it has no rows; write a line a row, with * for a mine and . for a safe cell")]
    Empty,
    #[error(
        "line {line} has {found} cells, but the first row has {expected}; make all rows the same length"
    )]
    Ragged { line: usize, found: usize, expected: usize },
    #[error("line {line} goes past the largest board, 255 rows by 255 columns")]
    TooLarge { line: usize },
    #[error(
        "line {line} has '{found}' in column {column}; use * for a mine, . for a safe cell and o for the start"
    )]
    BadCell { line: usize, column: usize, found: String },
    #[error("line {line} has a second o; mark one start in one layout")]
    TwoStarts { line: usize },
    #[error("every cell is a mine; leave at least one safe")]
    NoSafeCell,
}

pub fn write(board: &Board) -> String {
    text::grid(board.minefield.size(), |pos| match board.minefield.is_mine(pos) {
        true => '*',
        false if board.start == Some(pos) => 'o',
        false => '.',
    })
}

pub fn read(layout: &str) -> Result<Board, LayoutError> {
    let longest = usize::from(Size::MAX_SIDE);
    let mut mines = Vec::new();
    let mut start = None;
    let (mut rows, mut cols) = (0, 0);
    for (line, row) in rows_of(layout) {
        let found = cells(row).count();
        if rows == longest || found > longest {
            return Err(LayoutError::TooLarge { line });
        }
        for (col, cell) in cells(row).enumerate() {
            let pos = Pos::new(rows as u8, col as u8);
            match cell {
                '.' => {}
                '*' => mines.push(pos),
                'o' if start.replace(pos).is_none() => {}
                'o' => return Err(LayoutError::TwoStarts { line }),
                _ => {
                    let found = text::printable(&cell.to_string());
                    return Err(LayoutError::BadCell { line, column: col + 1, found });
                }
            }
        }
        if rows > 0 && found != cols {
            return Err(LayoutError::Ragged { line, found, expected: cols });
        }
        (rows, cols) = (rows + 1, found);
    }
    let size = Size::new(rows as u8, cols as u8).ok_or(LayoutError::Empty)?;
    let mut mined = Grid::filled(size, false);
    mines.into_iter().for_each(|pos| mined[pos] = true);
    let minefield = Minefield::new(mined).ok_or(LayoutError::NoSafeCell)?;
    Ok(Board { minefield, start })
}

fn cells(row: &str) -> impl Iterator<Item = char> {
    let written = row.chars().filter(|character| !character.is_whitespace());
    written.map(|character| text::narrow(character).to_ascii_lowercase())
}

/// The lines after any title, up to the end or a closing code fence.
fn rows_of(layout: &str) -> impl Iterator<Item = (usize, &str)> {
    // A first row with a typo in it is still mostly cells: it is refused, never taken for a title.
    let is_title = |line: &str| {
        let plain = cells(line).filter(|cell| matches!(cell, '.' | '*')).count();
        let others = cells(line).filter(|cell| !matches!(cell, '.' | '*' | 'o')).count();
        let has_words = line
            .split_whitespace()
            .any(|word| word.chars().filter(|c| c.is_alphanumeric()).count() > 1);
        others > plain && has_words || line.starts_with("# ")
    };
    let unfenced = text::lines(layout).filter(|(_, line)| !text::is_fence(line));
    let width =
        unfenced.clone().find(|(_, line)| !is_title(line)).map(|(_, line)| cells(line).count());
    let is_as_wide_as_a_row =
        move |line: &str| line.contains(['.', '*']) && Some(cells(line).count()) == width;
    let first = unfenced
        .clone()
        .find(|(_, line)| !is_title(line) || is_as_wide_as_a_row(line))
        .map_or(usize::MAX, |(first, _)| first);
    text::lines(layout)
        .skip_while(move |&(line, _)| line < first)
        .take_while(|(_, line)| !text::is_fence(line))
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
    fn a_fault_is_named_with_its_line() {
        let bad_cell = LayoutError::BadCell { line: 1, column: 2, found: "x".into() };
        assert_eq!(read(".x.*\n....\n"), Err(bad_cell));
        assert_eq!(read("..*\n..\n"), Err(LayoutError::Ragged { line: 2, found: 2, expected: 3 }));
        assert_eq!(read("o*\n.o\n"), Err(LayoutError::TwoStarts { line: 2 }));
        assert!(matches!(read("XX..X\n....*\n"), Err(LayoutError::BadCell { line: 1, .. })));
        assert_eq!(read(" \n"), Err(LayoutError::Empty));
        assert_eq!(read("**"), Err(LayoutError::NoSafeCell));
        assert_eq!(read(&".".repeat(256)), Err(LayoutError::TooLarge { line: 1 }));
        assert_eq!(read(&".\n".repeat(256)), Err(LayoutError::TooLarge { line: 256 }));
    }
}
