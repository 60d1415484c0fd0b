//! Mines as bits, row by row, highest bit first: in bytes, or in the digits of codes and links.

use crate::engine::{Grid, Minefield, Size};

const DIGIT_BITS: usize = 5;
const RADIX: u32 = 1 << DIGIT_BITS;

/// Packs the mines into groups of `width` bits. The last group is filled up with zeros.
pub fn pack(minefield: &Minefield, width: usize) -> Vec<u8> {
    let size = minefield.size();
    let mut groups = vec![0; size.cells().div_ceil(width)];
    for (index, pos) in size.positions().enumerate() {
        if minefield.is_mine(pos) {
            groups[index / width] |= mask(index, width);
        }
    }
    groups
}

/// Missing groups are zeros. `None` if a bit is set beyond the board, or if no cell is safe.
pub fn unpack(size: Size, groups: &[u8], width: usize) -> Option<Minefield> {
    let is_set = |index: usize| {
        let group = groups.get(index / width).unwrap_or(&0);
        group & mask(index, width) != 0
    };
    let mut bits_beyond_board = size.cells()..groups.len() * width;
    if bits_beyond_board.any(is_set) {
        return None;
    }
    Minefield::new(Grid::from_fn(size, |pos| is_set(size.index(pos))))
}

/// The bit that the cell with this index has in its group.
fn mask(index: usize, width: usize) -> u8 {
    1 << (width - 1 - index % width)
}

pub fn digit_count(size: Size) -> usize {
    size.cells().div_ceil(DIGIT_BITS)
}

pub fn to_digits(minefield: &Minefield) -> String {
    pack(minefield, DIGIT_BITS)
        .into_iter()
        .filter_map(|group| char::from_digit(group.into(), RADIX))
        .collect()
}

pub fn from_digits(size: Size, digits: &str) -> Option<Minefield> {
    let mut groups = Vec::new();
    for digit in digits.chars() {
        groups.push(digit.to_digit(RADIX)? as u8);
    }
    unpack(size, &groups, DIGIT_BITS)
}
