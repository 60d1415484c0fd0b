//! Finds a grid with no header among the other lines of a text.

use super::rules::{self, Purpose};
use super::{TextGrid, titles};
use crate::formats::grid::{GridFault, GridWarning, TextRow, signs};

/// The lines that a grid takes up. A title without words may still be among them.
pub struct Block<'a> {
    /// The rows, with the empty lines among and around them.
    pub lines: Vec<&'a TextRow>,
    pub warnings: Vec<GridWarning>,
}

/// A grid reaches from a sample of its rows up and down to the nearest prose or code fence.
pub fn find_block(lines: &[TextRow], purpose: Purpose) -> Result<Block<'_>, GridFault> {
    let sample = first_of_two_rows(lines).or_else(|| lone_row(lines));
    let sample = sample.ok_or(GridFault::NoGrid)?;
    let width = lines[sample].width();

    let is_outside = |row: &TextRow| row.is_fence() || (signs::is_prose(row) && !fits(row, width));
    let title = lines[..sample].iter().rposition(is_outside);
    let start = title.map_or(0, |title| title + 1);
    let length = lines[start..].iter().position(is_outside);
    let end = length.map_or(lines.len(), |length| start + length);

    let title = title.map(|title| &lines[title]);
    let mut warnings = Vec::new();
    let kept = rules::without_rules(&lines[start..end], title, width, purpose, &mut warnings);
    warnings.extend(left_out(&lines[..start], width));
    warnings.extend(left_out(&lines[end..], width));
    Ok(Block {
        lines: kept,
        warnings,
    })
}

/// The lines that have cells.
pub fn written<'a>(lines: &[&'a TextRow]) -> Vec<&'a TextRow> {
    lines
        .iter()
        .copied()
        .filter(|row| !row.is_empty())
        .collect()
}

/// Whether the rows are meant as a grid, so that their fault is worth naming.
pub fn is_meant_as_grid(rows: &[&TextRow]) -> bool {
    let cells: Vec<char> = rows.iter().flat_map(|row| row.cells.clone()).collect();
    signs::are_mostly_usual(&cells)
}

/// Warns if more lines lie between two rows of the grid than between two others.
pub fn parted(lines: &[TextRow], grid: &TextGrid) -> Option<GridWarning> {
    let lines_between = |pair: &[usize]| {
        let start = lines.partition_point(|row| row.line <= pair[0]);
        let end = lines.partition_point(|row| row.line < pair[1]);
        end.saturating_sub(start)
    };
    // A table's rule lies under its first row.
    let is_table = lines.iter().any(|row| row.text.contains('|'));
    let mut pairs = grid.lines.windows(2).skip(usize::from(is_table));
    let fewest = pairs.clone().map(lines_between).min()?;
    let wider = pairs.find(|pair| lines_between(pair) > fewest)?;
    Some(GridWarning::Parted { line: wider[1] })
}

/// The index of the first row that is followed by another as wide.
fn first_of_two_rows(lines: &[TextRow]) -> Option<usize> {
    let mut previous: Option<usize> = None;
    for (index, row) in lines.iter().enumerate() {
        if row.is_fence() || signs::is_prose(row) {
            previous = None;
        } else if may_be_a_row(row) {
            if previous.is_some_and(|previous| lines[previous].width() == row.width()) {
                return previous;
            }
            previous = Some(index);
        }
    }
    None
}

/// One row proves little, so it counts only at the end of the text or of a code block.
fn lone_row(lines: &[TextRow]) -> Option<usize> {
    let mut fences = (0..lines.len()).filter(|&index| lines[index].is_fence());
    let end = fences.nth(1).unwrap_or(lines.len());
    let is_written =
        |row: &TextRow| !row.is_empty() && !row.is_fence() && !rules::looks_like_rule(row);
    let last = lines[..end].iter().rposition(is_written)?;
    may_be_a_row(&lines[last]).then_some(last)
}

fn may_be_a_row(row: &TextRow) -> bool {
    !row.is_empty() && !row.is_fence() && !signs::is_prose(row) && !rules::looks_like_rule(row)
}

/// Whether a line may be a row with typos or with labelled cells, even if it has a word.
fn fits(row: &TextRow, width: usize) -> bool {
    let letters = row.cells.iter().filter(|cell| cell.is_alphabetic());
    let is_one_word = !row.text.trim().contains(' ');
    let has_few_letters = 2 * letters.count() <= row.width() && signs::are_mostly_usual(&row.cells);
    has_few_letters && (is_one_word || row.width() == width)
}

/// Warns of a row or of another grid among lines that were not read.
fn left_out(lines: &[TextRow], width: usize) -> Option<GridWarning> {
    let is_row =
        |row: &TextRow| may_be_a_row(row) && row.width() == width && !titles::has_year(row);
    let index = lines
        .iter()
        .position(is_row)
        .or_else(|| first_of_two_rows(lines))?;
    Some(GridWarning::LeftOut {
        line: lines[index].line,
    })
}
