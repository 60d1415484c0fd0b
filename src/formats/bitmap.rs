//! Mines as bits, row by row, highest bit first: in bytes, or in the digits of codes and links.

use crate::engine::{Grid, Minefield, Size};

const DIGIT_BITS: usize = 5;
const RADIX: u32 = 1 << DIGIT_BITS;

/// Groups of `width` bits, the last one filled up with zeros.
pub fn pack(minefield: &Minefield, width: usize) -> Vec<u8> {
    let size = minefield.size();
    let mut groups = vec![0; size.cells().div_ceil(width)];
    for (index, pos) in size.positions().enumerate() {
        groups[index / width] |= u8::from(minefield.is_mine(pos)) << (width - 1 - index % width);
    }
    groups
}

/// Missing groups are zeros. `None` if a bit is set beyond the board, or if no cell is safe.
pub fn unpack(size: Size, groups: &[u8], width: usize) -> Option<Minefield> {
    let bit = |index: usize| {
        groups
            .get(index / width)
            .is_some_and(|group| group >> (width - 1 - index % width) & 1 == 1)
    };
    let overflows = (size.cells()..groups.len() * width).any(bit);
    Minefield::new(Grid::from_fn(size, |pos| bit(size.index(pos)))).filter(|_| !overflows)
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
    let groups: Option<Vec<u8>> = digits
        .chars()
        .map(|digit| digit.to_digit(RADIX).map(|group| group as u8))
        .collect();
    unpack(size, &groups?, DIGIT_BITS)
}
