//! Two even chances, of which only one is a true 50/50.

use super::stall::Stall;
use crate::engine::Pos;

/// Both pairs lie at an edge, across it or along it, so that only their lookouts tell them apart.
pub const HOPELESS_SHAPES: &[&str] = &["xxx/ * / - /mmm", "xxxx/m*-m/m  m"];
pub const WAITING_SHAPES: &[&str] = &["xxx/ * / - /???", "xxxx/m*-?/m  ?"];

#[derive(Clone, Debug, PartialEq)]
pub struct Pairs {
    /// Nothing can ever settle this one.
    pub hopeless: EvenPair,
    pub waiting: EvenPair,
    /// A far better guess than the pair that can wait.
    pub safest: Pos,
}

/// Two cells side by side that hold one mine, and that no open number tells apart.
///
/// A *lookout* is a cell that touches just one of the two, so that its number would tell them apart.
#[derive(Clone, Debug, PartialEq)]
pub struct EvenPair {
    pub cells: [Pos; 2],
    pub flagged_lookouts: Vec<Pos>,
    pub covered_lookouts: Vec<Pos>,
}

impl Pairs {
    pub fn holds(&self, cell: Pos) -> bool {
        self.hopeless.cells.contains(&cell) || self.waiting.cells.contains(&cell)
    }

    /// This order does not give the answer away.
    pub fn left_to_right(&self) -> [&EvenPair; 2] {
        let mut pairs = [&self.hopeless, &self.waiting];
        pairs.sort_by_key(|pair| pair.column_sum());
        pairs
    }
}

impl EvenPair {
    fn at(stall: &Stall, cells: [Pos; 2]) -> Option<Self> {
        let [one, other] = cells;
        let is_in_line = one.row == other.row || one.col == other.col;
        if !is_in_line || one.distance(other) != 1 {
            return None;
        }

        let mut pair = Self {
            cells,
            flagged_lookouts: Vec::new(),
            covered_lookouts: Vec::new(),
        };
        for pos in stall.size().positions() {
            let is_lookout = (pos.distance(one) <= 1) != (pos.distance(other) <= 1);
            if !is_lookout {
                continue;
            }
            if stall.is_flagged(pos) {
                pair.flagged_lookouts.push(pos);
            } else if stall.is_covered(pos) {
                pair.covered_lookouts.push(pos);
            } else {
                return None;
            }
        }
        Some(pair)
    }

    fn column_sum(&self) -> u8 {
        self.cells[0].col + self.cells[1].col
    }

    fn touches(&self, other: &Self) -> bool {
        let is_near_other = |cell: &Pos| other.cells.iter().any(|near| near.distance(*cell) <= 1);
        self.cells.iter().any(is_near_other)
    }
}

/// The position's even pairs from left to right, if it has just two and they lie apart.
pub fn two_even_pairs(stall: &Stall) -> Option<[EvenPair; 2]> {
    let mut pairs = Vec::new();
    for clue in stall.clues() {
        if let &[one, other] = clue.undecided.as_slice()
            && let Some(pair) = EvenPair::at(stall, [one, other])
            && !pairs.contains(&pair)
        {
            pairs.push(pair);
        }
    }
    pairs.sort_by_key(EvenPair::column_sum);
    let [left, right]: [EvenPair; 2] = pairs.try_into().ok()?;
    let are_apart = left.column_sum() < right.column_sum() && !left.touches(&right);
    are_apart.then_some([left, right])
}
