//! Share codes: `ROWSxCOLS-ROW-COL-DIGITS`.

use thiserror::Error;

use super::{bitmap, text};
use crate::engine::{Board, Size};

#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
pub enum CodeError {
    #[error("it is not ROWSxCOLS-ROW-COL-DIGITS or ?b=SIZE&m=DIGITS, with sides from 1 to 255")]
    Shape,
    #[error("it has {found} digits where its size needs {expected}; copy all of it again")]
    Length { found: usize, expected: usize },
    #[error("its digits (0-9, a-v) are not a board of its size; copy it again")]
    Digits,
    #[error("its start is off the board or on a mine; copy it again")]
    Start,
}

pub fn write(board: &Board) -> String {
    let (size, [row, col]) = (
        board.minefield.size(),
        board.start.map_or([0, 0], |start| start.numbered()),
    );
    format!(
        "{}x{}-{row}-{col}-{}",
        size.rows(),
        size.cols(),
        bitmap::to_digits(&board.minefield)
    )
}

/// `code` has no white space.
pub fn read(code: &str) -> Result<Board, CodeError> {
    let parts = || {
        let mut parts = code.splitn(4, '-');
        let (rows, cols) = parts.next()?.split_once('x')?;
        let size = Size::new(rows.parse().ok()?, cols.parse().ok()?)?;
        Some((
            size,
            text::integer(parts.next()?)?,
            text::integer(parts.next()?)?,
            parts.next()?,
        ))
    };
    let (size, row, col, digits) = parts().ok_or(CodeError::Shape)?;
    let (found, expected) = (digits.chars().count(), bitmap::digit_count(size));
    if found != expected {
        return Err(CodeError::Length { found, expected });
    }
    let minefield = bitmap::from_digits(size, digits).ok_or(CodeError::Digits)?;
    let start = size
        .cell(row, col)
        .filter(|&start| !minefield.is_mine(start));
    if start.is_none() && (row, col) != (0, 0) {
        return Err(CodeError::Start);
    }
    Ok(Board { minefield, start })
}
