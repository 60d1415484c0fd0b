//! Decides whether the blanks of a position, such as its dots, are covered cells or open zeros.

use std::collections::BTreeSet;

use crate::engine::{Pos, Size};
use crate::formats::grid::cells::gaps::SPACE;
use crate::formats::grid::rows::TextGrid;
use crate::formats::grid::signs::Sign;
use crate::formats::grid::{GridFault, GridWarning};
use crate::study::{Diagram, Square};

const NEIGHBOURS: usize = 8;

/// Blanks stay covered, unless another sign is used for that and one blank fits as the zero.
pub fn settle(diagram: &mut Diagram, grid: &TextGrid) -> Result<Vec<GridWarning>, GridFault> {
    let blanks = doubtful_blanks(grid);
    let mut fitting = Vec::new();
    if !grid.has(|sign| sign == Sign::Number(0)) {
        for &blank in &blanks {
            if could_arise_in_play(&with_zeros_for(blank, diagram, grid)) {
                fitting.push(blank);
            }
        }
    }

    let zero = match fitting[..] {
        [] => return Ok(blanks.into_iter().map(GridWarning::ReadAsCovered).collect()),
        [only] => only,
        // On a screen it is the zero that looks empty.
        _ if fitting.contains(&SPACE) => SPACE,
        [one, other, ..] => return Err(GridFault::TwoBlanks(one, other)),
    };
    *diagram = with_zeros_for(zero, diagram, grid);
    Ok(vec![GridWarning::ReadAsZero(zero)])
}

/// A blank that is the only sign for a covered cell is beyond doubt, unless it is a space.
fn doubtful_blanks(grid: &TextGrid) -> Vec<char> {
    let may_be_covered = |&cell: &char| Sign::of(cell).may_be_covered();
    let signs: BTreeSet<char> = grid.characters().filter(may_be_covered).collect();
    if signs.len() == 1 && !signs.contains(&SPACE) {
        return Vec::new();
    }
    signs
        .into_iter()
        .filter(|&cell| Sign::of(cell) == Sign::Blank)
        .collect()
}

fn with_zeros_for(blank: char, diagram: &Diagram, grid: &TextGrid) -> Diagram {
    let mut diagram = diagram.clone();
    for pos in grid.size().positions() {
        if grid.cells[pos] == blank {
            diagram.squares[pos] = Square::Number(0);
        }
    }
    diagram
}

/// In play a zero opens all its neighbours, and the covered cells have room for every mine.
fn could_arise_in_play(diagram: &Diagram) -> bool {
    let size = diagram.size();
    let is_covered = |&pos: &Pos| diagram.squares[pos].number().is_none();
    for pos in size.positions() {
        let Some(number) = diagram.squares[pos].number() else {
            continue;
        };
        let covered = size.neighbours(pos).filter(is_covered).count();
        // With no count it may be a crop, whose outer numbers see cells that are not shown.
        let sees_all = diagram.count().is_some() || !is_at_edge(pos, size);
        if (sees_all && usize::from(number) > covered) || (number == 0 && covered > 0) {
            return false;
        }
    }
    let covered = size.positions().filter(is_covered).count();
    covered >= diagram.count().unwrap_or(1)
}

fn is_at_edge(pos: Pos, size: Size) -> bool {
    size.neighbours(pos).count() < NEIGHBOURS
}
