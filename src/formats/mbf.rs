//! MBF and ABF boards, which are one format.
//!
//! The header holds the columns, the rows, and the mine count in two bytes. A column and a row
//! follow for each mine.

use super::bytes::{ByteReader, MineNotation, ReadError, checked_size};
use crate::engine::{Board, Minefield, Pos};

pub fn read(bytes: &[u8]) -> Result<Board, ReadError> {
    let mut reader = ByteReader(bytes);
    let minefield = read_minefield(&mut reader)?;
    if !reader.0.is_empty() {
        return Err(ReadError::Damaged("more follows its last mine"));
    }
    Ok(Board {
        minefield,
        start: None,
    })
}

/// RMV replays hold their board in this form too.
pub(super) fn read_minefield(reader: &mut ByteReader) -> Result<Minefield, ReadError> {
    let [cols, rows] = reader.array()?;
    let mines = reader.u16()?;
    let size = checked_size(rows, cols)?;
    reader.mines(size, mines, MineNotation::ColRowFromZero)
}

/// Whether the bytes begin with a size, a mine count that fits it, and something more.
pub(super) fn has_header(bytes: &[u8]) -> bool {
    let &[cols, rows, high, low, _, ..] = bytes else {
        return false;
    };
    u16::from_be_bytes([high, low]) < u16::from(cols) * u16::from(rows)
}

/// Whether there are exactly as many bytes as the mine count asks for.
pub(super) fn has_its_length(bytes: &[u8]) -> bool {
    let [_, _, high, low, mines @ ..] = bytes else {
        return false;
    };
    mines.len() == 2 * usize::from(u16::from_be_bytes([*high, *low]))
}

pub fn write(minefield: &Minefield) -> Vec<u8> {
    let size = minefield.size();
    let mut file = vec![size.cols(), size.rows()];
    file.extend(minefield.spec().mines().to_be_bytes());
    for col in 0..size.cols() {
        for row in 0..size.rows() {
            if minefield.is_mine(Pos::new(row, col)) {
                file.extend([col, row]);
            }
        }
    }
    file
}
