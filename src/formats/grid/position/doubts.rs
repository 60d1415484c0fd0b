//! Looks for signs that a position with no header was misread, since its numbers cannot show that.

use std::collections::{BTreeMap, BTreeSet};

use crate::engine::Pos;
use crate::formats::grid::rows::{TextGrid, rules, titles};
use crate::formats::grid::signs::{self, Sign};
use crate::formats::grid::{GridWarning, TextRow};

/// A count that stops below this is likely to be the numbers of the position.
const LOWEST_LAST_LABEL: u8 = 3;

/// A grid has one sign for a covered cell. A rarer one may be a label, a flag, a zero or a typo.
pub fn stray_sign(grid: &TextGrid) -> Option<GridWarning> {
    let mut uses: BTreeMap<char, usize> = BTreeMap::new();
    for cell in grid.characters() {
        if matches!(
            Sign::of(cell),
            Sign::Covered | Sign::Doubt | Sign::Start | Sign::Other
        ) {
            *uses.entry(cell).or_default() += 1;
        }
    }
    if uses.len() < 2 {
        return None;
    }
    uses.retain(|&cell, _| !matches!(Sign::of(cell), Sign::Covered | Sign::Doubt));
    let (rarest, _) = uses.into_iter().min_by_key(|&(_, count)| count)?;
    Some(GridWarning::StraySign(rarest))
}

/// Labels on one side alone cannot be told from numbers.
pub fn labels(grid: &TextGrid) -> Option<GridWarning> {
    let size = grid.size();
    let top: Vec<Sign> = (0..size.cols())
        .map(|col| grid.sign(Pos::new(0, col)))
        .collect();
    let left: Vec<Sign> = (0..size.rows())
        .map(|row| grid.sign(Pos::new(row, 0)))
        .collect();
    (counts_up(&top) || counts_up(&left)).then_some(GridWarning::LabelsAsNumbers)
}

fn counts_up(signs: &[Sign]) -> bool {
    let numbers: Option<Vec<u8>> = signs.iter().map(|sign| sign.number()).collect();
    let Some(numbers) = numbers else {
        return false;
    };
    let rises_by_one = numbers.windows(2).all(|pair| pair[0] + 1 == pair[1]);
    rises_by_one && numbers[0] <= 1 && numbers.last() >= Some(&LOWEST_LAST_LABEL)
}

/// The line just above or below the grid may be a row, as `ABCD` and `1221 <- here` are.
pub fn row_among_words(lines: &[TextRow], grid: &TextGrid) -> Option<GridWarning> {
    let above = lines.iter().rfind(|row| row.line < grid.lines[0]);
    let below = lines.iter().find(|row| row.line > grid.last_line());
    let mut neighbours = above.into_iter().chain(below);
    let row = neighbours.find(|row| may_hold_a_row(row, grid))?;
    Some(GridWarning::LeftOut { line: row.line })
}

fn may_hold_a_row(row: &TextRow, grid: &TextGrid) -> bool {
    if row.is_fence() || rules::looks_like_rule(row) || titles::has_year(row) {
        return false;
    }
    let width = usize::from(grid.size().cols());
    let own: BTreeSet<char> = grid.characters().collect();
    let is_foreign =
        |cell: &char| !own.contains(cell) && (cell.is_alphabetic() || !signs::is_usual(*cell));
    let has_a_run = row.cells.split(is_foreign).any(|run| run.len() >= width);
    let is_one_word = signs::is_prose(row) && !row.text.trim().contains(' ');
    has_a_run || (is_one_word && row.width() == width)
}
