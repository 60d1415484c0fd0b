//! Share codes: `ROWSxCOLS-ROW-COL-DIGITS`.

use thiserror::Error;

use super::{bitmap, text};
use crate::engine::{Board, Minefield, Pos, Size};

/// The row and column that a code has if its board has no start.
const NO_START: [i64; 2] = [0, 0];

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
    let size = board.minefield.size();
    let [row, col] = match board.start {
        Some(start) => start.numbered().map(i64::from),
        None => NO_START,
    };
    let digits = bitmap::to_digits(&board.minefield);
    format!("{}x{}-{row}-{col}-{digits}", size.rows(), size.cols())
}

/// `code` has no white space.
pub fn read(code: &str) -> Result<Board, CodeError> {
    let CodeParts {
        size,
        start,
        digits,
    } = CodeParts::of(code).ok_or(CodeError::Shape)?;

    let found = digits.chars().count();
    let expected = bitmap::digit_count(size);
    if found != expected {
        return Err(CodeError::Length { found, expected });
    }

    let minefield = bitmap::from_digits(size, digits).ok_or(CodeError::Digits)?;
    let start = checked_start(start, &minefield)?;
    Ok(Board { minefield, start })
}

fn checked_start(start: [i64; 2], minefield: &Minefield) -> Result<Option<Pos>, CodeError> {
    if start == NO_START {
        return Ok(None);
    }
    let [row, col] = start;
    match minefield.size().cell(row, col) {
        Some(pos) if !minefield.is_mine(pos) => Ok(Some(pos)),
        _ => Err(CodeError::Start),
    }
}

struct CodeParts<'a> {
    size: Size,
    start: [i64; 2],
    digits: &'a str,
}

impl<'a> CodeParts<'a> {
    fn of(code: &'a str) -> Option<Self> {
        let (sides, rest) = code.split_once('-')?;
        let (row, rest) = rest.split_once('-')?;
        let (col, digits) = rest.split_once('-')?;
        let (rows, cols) = sides.split_once('x')?;
        Some(Self {
            size: Size::new(rows.parse().ok()?, cols.parse().ok()?)?,
            start: [text::integer(row)?, text::integer(col)?],
            digits,
        })
    }
}
