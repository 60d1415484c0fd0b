//! MBF and ABF boards, which are one format: as bytes, or pasted as hex.

use std::borrow::Cow;
use std::collections::BTreeSet;

use super::bytes::{ByteReader, ReadError, size};
use super::text;
use super::text_grid::cells;
use crate::engine::{Board, Minefield, Pos};

const HEADER_DIGITS: usize = 8;

pub fn read(bytes: &[u8]) -> Result<Board, ReadError> {
    let mut reader = ByteReader(bytes);
    let minefield = read_minefield(&mut reader)?;
    match reader.0.is_empty() {
        true => Ok(Board {
            minefield,
            start: None,
        }),
        false => Err(ReadError::Damaged("more follows its last mine")),
    }
}

/// RMV replays hold their board in this form too.
pub(super) fn read_minefield(reader: &mut ByteReader) -> Result<Minefield, ReadError> {
    let ([cols, rows], mines) = (reader.array()?, reader.u16()?);
    reader.mines(size(rows, cols)?, mines, |[col, row]| (row + 1, col + 1))
}

/// Reads the bytes that a text spells out in hex. `None` if the text may be something else: a grid
/// of digits is hex too, and so are many file names.
pub(super) fn read_hex(source: &str) -> Option<Result<Board, ReadError>> {
    let digits_of = |line: &str| -> Option<Vec<u8>> {
        let digits = line.chars().filter(|digit| !digit.is_whitespace());
        digits
            .map(|digit| digit.to_digit(16).map(|digit| digit as u8))
            .collect()
    };
    let lines: Vec<_> = text::lines(source)
        .map(|(_, line)| without_prefixes(line))
        .collect();
    let mut lines = lines.iter().map(AsRef::as_ref).peekable();
    lines.next_if(|line| text::is_fence(line));
    let title = lines.next_if(|line| digits_of(line).is_none()).map(cells);
    lines.next_if(|line| text::is_fence(line));
    let lines = lines.take_while(|line| !text::is_fence(line));
    let first = lines.clone().next()?;
    let rows: Vec<Vec<u8>> = lines.map(digits_of).collect::<Option<_>>()?;
    let digits = rows.concat();

    let words_have = |length| first.split_whitespace().all(|word| word.len() == length);
    let is_in_pairs = words_have(2) && first.len() > 2;
    let title_is_a_row = title.is_some_and(|title| {
        let mine_signs: BTreeSet<_> = title.iter().filter(|cell| !cell.is_ascii_digit()).collect();
        title.len() == rows[0].len() && mine_signs.len() == 1
    });
    let proves_little = digits.len() <= HEADER_DIGITS || digits.iter().all(|&digit| digit <= 1);
    if !is_in_pairs && (title_is_a_row || words_have(1) || rows.len() > 1 && proves_little) {
        return None;
    }

    let (pairs, half_byte) = digits.as_chunks();
    let bytes: Vec<u8> = pairs.iter().map(|[high, low]| high << 4 | low).collect();
    let board = if half_byte.is_empty() {
        read(&bytes)
    } else {
        Err(ReadError::Truncated)
    };
    // A solved grid has at most one sign above 8, for its mines.
    let letters: BTreeSet<_> = digits.iter().filter(|&&digit| digit > 8).collect();
    let is_surely_hex = is_in_pairs && digits.len() >= HEADER_DIGITS
        || has_header(&bytes) && (rows.len() == 1 || letters.len() > 1);
    (board.is_ok() || is_surely_hex).then_some(board)
}

/// Turns `0x04, 0x3` into `04 03`, and leaves any other line as it is.
fn without_prefixes(line: &str) -> Cow<'_, str> {
    let words = line.split(|sign: char| sign.is_whitespace() || ",[]{}".contains(sign));
    let bytes = words.filter(|word| !word.is_empty()).map(|word| {
        let digits = word.strip_prefix("0x").or(word.strip_prefix("0X"))?;
        (!digits.is_empty()).then(|| format!("{digits:0>2}"))
    });
    let bytes = bytes
        .collect::<Option<Vec<_>>>()
        .filter(|bytes| !bytes.is_empty());
    bytes.map_or(line.into(), |bytes| bytes.join(" ").into())
}

/// Whether the bytes begin with a size, a mine count that fits it, and something more.
fn has_header(bytes: &[u8]) -> bool {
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
    let by_column =
        (0..size.cols()).flat_map(|col| (0..size.rows()).map(move |row| Pos::new(row, col)));
    let mines = by_column
        .filter(|&pos| minefield.is_mine(pos))
        .flat_map(|pos| [pos.col, pos.row]);
    [size.cols(), size.rows()]
        .into_iter()
        .chain(minefield.spec().mines().to_be_bytes())
        .chain(mines)
        .collect()
}
