//! Tells a rule from a row of dashes. A rule underlines a title, or frames a table.

use std::collections::BTreeSet;

use super::titles;
use crate::formats::grid::signs::Sign;
use crate::formats::grid::{GridWarning, TextRow};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    Board,
    Position,
}

/// What the lines that are surely rows show of the signs in use.
struct Evidence {
    width: usize,
    purpose: Purpose,
    signs: BTreeSet<char>,
}

impl Evidence {
    fn of(lines: &[TextRow], width: usize, purpose: Purpose) -> Self {
        let mut signs = BTreeSet::new();
        for row in lines {
            if row.width() == width && !looks_like_rule(row) && !titles::has_year(row) {
                signs.extend(&row.cells);
            }
        }
        Self {
            width,
            purpose,
            signs,
        }
    }

    fn uses_sign_of(&self, dashes: &TextRow) -> bool {
        self.signs.contains(&dashes.cells[0])
    }

    /// Whether they are as wide as the grid, and in a sign that it uses or needs.
    fn fits(&self, dashes: &TextRow) -> bool {
        let stroke = dashes.cells[0];
        let is_one_sign = dashes.cells.iter().all(|&cell| cell == stroke);
        let is_needed = is_one_sign && self.needs(stroke);
        dashes.width() == self.width && (is_needed || self.uses_sign_of(dashes))
    }

    /// Whether the grid lacks a sign for something that this stroke could stand for.
    fn needs(&self, stroke: char) -> bool {
        let has =
            |is_wanted: fn(Sign) -> bool| self.signs.iter().any(|&cell| is_wanted(Sign::of(cell)));
        match (self.purpose, Sign::of(stroke)) {
            (Purpose::Board, Sign::Blank) => !has(Sign::may_be_zero),
            (Purpose::Board, _) => !has(|sign| !matches!(sign, Sign::Number(_) | Sign::Blank)),
            (Purpose::Position, Sign::Blank) => {
                !self.signs.contains(&'0') || !has(Sign::may_be_covered)
            }
            (Purpose::Position, _) => !has(Sign::may_be_covered),
        }
    }
}

/// Warns of a line that it keeps where a rule would stand. `title` is the line above `lines`.
pub fn without_rules<'a>(
    lines: &'a [TextRow],
    title: Option<&TextRow>,
    width: usize,
    purpose: Purpose,
    warnings: &mut Vec<GridWarning>,
) -> Vec<&'a TextRow> {
    let evidence = Evidence::of(lines, width, purpose);
    let has_title = title.is_some_and(|title| !title.is_fence());
    let table_head = lines.iter().position(|row| row.text.contains('|'));

    let mut kept = Vec::new();
    for (index, row) in lines.iter().enumerate() {
        let is_under_title = index == 0 && has_title;
        let is_under_head = table_head.is_some_and(|head| head + 1 == index);
        let is_row = if !looks_like_rule(row) {
            true
        } else if is_under_head && is_table_rule(&lines[index - 1], row) {
            // Under a row with a mine or a number, no row of a board is all zeros.
            purpose == Purpose::Position && evidence.uses_sign_of(row) && evidence.fits(row)
        } else if is_under_title {
            evidence.fits(row)
        } else {
            // A row of the wrong width must be refused, and not skipped.
            evidence.fits(row) || evidence.uses_sign_of(row)
        };

        if is_row {
            kept.push(row);
        }
        if is_row && looks_like_rule(row) && (is_under_title || is_under_head) {
            warnings.push(GridWarning::RuleAsRow { line: row.line });
        }
    }
    kept
}

/// Whether `row` could be the rule of a Markdown table whose first row is `head`.
pub fn is_table_rule(head: &TextRow, row: &TextRow) -> bool {
    let has_its_signs = row.text.contains('|') && row.text.contains('-');
    has_its_signs && looks_like_rule(row) && !looks_like_rule(head)
}

pub fn looks_like_rule(row: &TextRow) -> bool {
    let is_stroke = |cell: &char| matches!(cell, '-' | '=' | '─'..='╿');
    let is_joint = |cell: &char| matches!(cell, '+' | ':');
    let is_drawn = row
        .cells
        .iter()
        .all(|cell| is_stroke(cell) || is_joint(cell));
    is_drawn && row.width() > 1 && row.cells.iter().any(is_stroke)
}
