//! MBF and ABF boards, which are one format: as bytes, or pasted as hex.

use super::bytes::{ByteReader, ReadError, size};
use super::text;
use crate::engine::{Board, Minefield, Pos};

pub fn read(bytes: &[u8]) -> Result<Board, ReadError> {
    let mut reader = ByteReader(bytes);
    let minefield = read_minefield(&mut reader)?;
    match reader.0.is_empty() {
        true => Ok(Board { minefield, start: None }),
        false => Err(ReadError::Damaged("more follows its last mine")),
    }
}

/// RMV replays hold their board in this form too.
pub(super) fn read_minefield(reader: &mut ByteReader) -> Result<Minefield, ReadError> {
    let ([cols, rows], mines) = (reader.array()?, reader.u16()?);
    reader.mines(size(rows, cols)?, mines, |[col, row]| (row + 1, col + 1))
}

/// The bytes that a text spells out, if all of it but a title line is hex digits.
pub(super) fn from_hex(source: &str) -> Option<Result<Vec<u8>, ReadError>> {
    let digits = |line: &str| {
        line.chars()
            .filter(|digit| !digit.is_whitespace())
            .map(|digit| digit.to_digit(16))
            .collect::<Option<Vec<_>>>()
    };
    let mut lines = text::lines(source)
        .filter(|(_, line)| !text::is_fence(line))
        .map(|(_, line)| digits(line))
        .peekable();
    lines.next_if(Option::is_none);
    let digits = lines.collect::<Option<Vec<_>>>()?.concat();
    match digits.as_chunks() {
        ([], _) => None,
        (pairs, []) => Some(Ok(pairs.iter().map(|[high, low]| (high << 4 | low) as u8).collect())),
        _ => Some(Err(ReadError::Truncated)),
    }
}

pub fn write(minefield: &Minefield) -> Vec<u8> {
    let size = minefield.size();
    let by_column =
        (0..size.cols()).flat_map(|col| (0..size.rows()).map(move |row| Pos::new(row, col)));
    let mines = by_column.filter(|&pos| minefield.is_mine(pos)).flat_map(|pos| [pos.col, pos.row]);
    [size.cols(), size.rows()]
        .into_iter()
        .chain(minefield.spec().mines().to_be_bytes())
        .chain(mines)
        .collect()
}
